"""Learns the shipped selectional preferences from the gold dependencies of EWT and GUM's commercial genres."""

import logging

from amphibol.lexicon.wsd import SelectionalPreferences, Sentence
from amphibol.lexicon.wsd.learned import SHIPPED_PREFERENCES
from amphibol.morphology import lemma
from training.corpora import GUM_COMMERCIAL_GENRES, dependencies, genres


def sentences(split: str) -> list[Sentence]:
    gum = zip(genres("gum", split), dependencies("gum", split), strict=True)
    parsed = dependencies("ud-ewt", split) + [each for genre, each in gum if genre in GUM_COMMERCIAL_GENRES]
    return [
        Sentence.of(each.words, list(map(lemma, each.words, each.tags)), each.tags, each.heads, each.relations)
        for each in parsed
    ]


def main() -> None:
    SelectionalPreferences.learn(sentences("train")).save(SHIPPED_PREFERENCES)
    logging.info("wrote %s, %d bytes", SHIPPED_PREFERENCES, SHIPPED_PREFERENCES.stat().st_size)


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO)
    main()
