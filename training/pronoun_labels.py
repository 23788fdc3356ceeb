"""Model-made labels on "it" and "they" in real prose, which GAP lacks, and the sheets that they are made on.

    python -m training.pronoun_labels sheets FOLDER
    python -m training.pronoun_labels merge FOLDER

A label names its passage by a hash, so no outside text is copied. `data/README.md` is the labelling guide.
"""

import argparse
import json
import random
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from amphibol.discourse import PRONOUNS
from amphibol.english import MOST_WORDS, Model, load_model
from amphibol.english.antecedents import Context, Nominal, is_resolvable
from amphibol.english.antecedents.candidates import FARTHEST_THING, Candidate, candidates
from amphibol.text import split_sentences
from training import prose
from training.cases import DATA, read_rows
from training.corpora import dependencies, genres, trees
from training.labels import sentence_hash

LABELS = DATA / "antecedents.tsv"
_MASC_GENRES = frozenset({"essays", "govt-docs", "journal", "letters", "newspaper", "non-fiction", "technical"})
_QUOTAS, _SHEET_SIZE, _LONGEST_PASSAGE = {"ud-ewt": 900, "masc": 2200}, 650, 110

Words = tuple[str, ...]


class Pronoun(NamedTuple):
    """The pronoun at `word` of the last sentence."""

    source: str
    sentences: tuple[Words, ...]
    word: int

    @property
    def key(self) -> tuple[str, str]:
        return sentence_hash(" ".join(word for words in self.sentences for word in words)), str(self.word)

    def analysed(self, model: Model) -> list[Context]:
        return [Context(analysis, model, number) for number, analysis in enumerate(model.analyze(self.sentences))]


def _sentences() -> Iterator[tuple[str, Words]]:
    for source, block in prose.documents():
        yield from ((source, tuple(t.word for t in tokens)) for tokens in split_sentences(block.text, block.atoms))
    yield from (("ud-ewt", sentence.words) for sentence in dependencies("ud-ewt", "train"))
    for genre, tree in zip(genres("masc", "train"), trees("masc", "train"), strict=True):
        if genre.split("/")[1] in _MASC_GENRES:
            yield "masc", tuple(tree.words())


def pronouns() -> Iterator[Pronoun]:
    """Every "it" and "they", in any case, that may be labelled."""
    for source, rows in groupby(_sentences(), lambda row: row[0]):
        near: deque[Words] = deque(maxlen=FARTHEST_THING + 1)
        for _, words in rows:
            near.append(words[:MOST_WORDS])
            for place, word in enumerate(near[-1]):
                if word.lower() in PRONOUNS and not PRONOUNS[word.lower()].agreement.animate:
                    yield Pronoun(source, tuple(near), place)


def place_of(nominal: Nominal) -> str:
    """Its sentence in the passage and its head word. A list has the head of its first item, so it is marked."""
    return f"{nominal.sentence}:{nominal.mention.head}{'+' * (nominal.sort == 'list')}"


def labelled() -> list[tuple[Pronoun, frozenset[str]]]:
    """Each labelled pronoun, with the places of the mentions that it stands for."""
    known = {(passage, word): frozenset(places.split()) for _, passage, word, places in read_rows(LABELS)}
    return [(pronoun, known.pop(pronoun.key)) for pronoun in pronouns() if pronoun.key in known]


def _shown(pronoun: Pronoun, found: Sequence[Candidate]) -> str:
    rows = [list(words) for words in pronoun.sentences]
    for letter, (_, nominal, *_) in zip(ascii_lowercase, found, strict=False):
        is_list = nominal.sort == "list"
        rows[nominal.sentence][nominal.mention.span[-1] if is_list else nominal.mention.head] += (
            f"{{list {letter}}}" if is_list else f"{{{letter}}}"
        )
    rows[-1][pronoun.word] = f"⟦{rows[-1][pronoun.word]}⟧"
    return " ".join(word for row in rows for word in row)


def write_sheets(folder: Path, model: Model) -> None:
    rng, items = random.Random(0), []
    done = {pronoun.key for pronoun, _ in labelled()} if LABELS.exists() else set()
    for source, rows in groupby(pronouns(), lambda pronoun: pronoun.source):
        new = {each.key: each for each in rows if each.key not in done}
        short = [
            each for each in new.values() if source not in _QUOTAS or sum(map(len, each.sentences)) <= _LONGEST_PASSAGE
        ]
        for pronoun in rng.sample(short, min(_QUOTAS.get(source, len(short)), len(short))):
            sentences = pronoun.analysed(model)
            if is_resolvable(sentences[-1], pronoun.word) and (found := candidates(sentences, pronoun.word)):
                places = [place_of(each.nominal) for each in found]
                items.append({"row": (source, *pronoun.key), "places": places, "shown": _shown(pronoun, found)})
    rng.shuffle(items)
    folder.mkdir(parents=True)
    (folder / "items.json").write_text(json.dumps(items), encoding="utf-8")
    for start in range(0, len(items), _SHEET_SIZE):
        sheet = (f"{number} {item['shown']}\n" for number, item in enumerate(items[start : start + _SHEET_SIZE], start))
        (folder / f"sheet-{start // _SHEET_SIZE}.txt").write_text("".join(sheet), encoding="utf-8")


def merge_answers(folder: Path) -> None:
    """Read `answers-*.txt`, whose lines are an item's number and its letters."""
    items = json.loads((folder / "items.json").read_text(encoding="utf-8"))
    rows = read_rows(LABELS) if LABELS.exists() else []
    for path in sorted(folder.glob("answers-*.txt")):
        for number, letters in map(str.split, path.read_text(encoding="utf-8").splitlines()):
            if letters != "?":
                item = items[int(number)]
                rows.append(
                    [*item["row"], " ".join(item["places"][ascii_lowercase.index(c)] for c in letters.strip("-"))]
                )
    lines = ("\t".join(row) + "\n" for row in (("source", "passage", "word", "antecedents"), *sorted(rows)))
    LABELS.write_text("".join(lines), encoding="utf-8")


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    arguments.add_argument("action", choices=("sheets", "merge"))
    arguments.add_argument("folder", type=Path)
    options = arguments.parse_args()
    if options.action == "merge":
        merge_answers(options.folder)
    else:
        write_sheets(options.folder, load_model())


if __name__ == "__main__":
    main()
