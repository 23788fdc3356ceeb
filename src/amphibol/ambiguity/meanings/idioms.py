"""An idiom may be meant literally, and a verb with a particle may have two meanings."""

from collections.abc import Iterator

from amphibol.ambiguity.candidate import Candidate
from amphibol.ambiguity.meanings.phrases import ORDINALS, Table, candidate
from amphibol.ambiguity.sentence import Sentence
from amphibol.lexicon.phrase_tables import IDIOMS

TABLE = Table(IDIOMS)
_NAMES = {
    "idiom": ["idiom", "literal"],
    "either": ["idiom", "literal"],
    "phrasal": [f"phrasal-{ordinal}" for ordinal in ORDINALS],
}


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for match in TABLE.matches(sentence):
        yield candidate(sentence, match, _NAMES[match.row.sort])
