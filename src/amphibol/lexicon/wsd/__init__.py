"""Word sense disambiguation: every method is a `Method`, and every answer a `Choice` that can say why."""

from amphibol.lexicon.wsd.cooccurrence import Cooccurrence
from amphibol.lexicon.wsd.frequency import MostFrequent, PartOfSpeech
from amphibol.lexicon.wsd.learned import SelectionalPreferences, shipped_preferences
from amphibol.lexicon.wsd.lesk import ExtendedLesk, Lesk, SimplifiedLesk
from amphibol.lexicon.wsd.lexicon import Lexicon, Meaning, OwnLexicon
from amphibol.lexicon.wsd.method import REJECTED, Choice, Method
from amphibol.lexicon.wsd.selection import FrameDistance, Preferences, Restrictions
from amphibol.lexicon.wsd.sentence import Lemma, Link, Sentence, Word
from amphibol.lexicon.wsd.wordnet_lexicon import WordNetLexicon
from amphibol.lexicon.wsd.yarowsky import Yarowsky

METHODS: dict[str, type[Method]] = {
    "most-frequent": MostFrequent,
    "part-of-speech": PartOfSpeech,
    "lesk": Lesk,
    "simplified-lesk": SimplifiedLesk,
    "extended-lesk": ExtendedLesk,
    "cooccurrence": Cooccurrence,
    "restrictions": Restrictions,
    "preferences": Preferences,
    "frames": FrameDistance,
    "yarowsky": Yarowsky,
}

__all__ = [
    "METHODS",
    "REJECTED",
    "Choice",
    "Cooccurrence",
    "ExtendedLesk",
    "FrameDistance",
    "Lemma",
    "Lesk",
    "Lexicon",
    "Link",
    "Meaning",
    "Method",
    "MostFrequent",
    "OwnLexicon",
    "PartOfSpeech",
    "Preferences",
    "Restrictions",
    "SelectionalPreferences",
    "Sentence",
    "SimplifiedLesk",
    "Word",
    "WordNetLexicon",
    "Yarowsky",
    "shipped_preferences",
]
