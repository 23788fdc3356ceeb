"""What `english.discourse` finds in a text. Every place is a half-open range of code points."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Phrase:
    """`text` is the source from `start` to `end`. `sentence` counts from 0."""

    text: str
    start: int
    end: int
    sentence: int


@dataclass(frozen=True, slots=True)
class Referent:
    """What a pronoun may stand for. An answer by rule has no probability."""

    phrase: Phrase
    probability: float | None


@dataclass(frozen=True, slots=True)
class Step:
    """One of Hobbs's steps: a move to a node with this label, or with no label, a proposal and any objection to it."""

    number: int
    phrase: Phrase
    label: str | None = None
    objection: str | None = None


@dataclass(frozen=True, slots=True)
class Reference:
    """A pronoun with its antecedents, best first. What their probabilities leave of 1 is the chance of none."""

    pronoun: Phrase
    antecedents: tuple[Referent, ...]
    trace: tuple[Step, ...] = ()


@dataclass(frozen=True, slots=True)
class NonReferential:
    pronoun: Phrase
    use: str


@dataclass(frozen=True, slots=True)
class ClauseReference:
    """A bare "this" or "that", and the clauses that it could point at, widest first."""

    pronoun: Phrase
    clauses: tuple[Phrase, ...]


@dataclass(frozen=True, slots=True)
class Omission:
    """A verb with no subject of its own, and the phrase that supplies one or else the pronoun that is implied."""

    verb: Phrase
    sort: str
    subject: Phrase | None
    implied: str | None


@dataclass(frozen=True, slots=True)
class Bridging:
    phrase: Phrase
    anchor: Phrase
    link: str


@dataclass(frozen=True, slots=True)
class Connective:
    """A discourse marker, the relations that it can signal, and the words that it ties to their context."""

    marker: Phrase
    relations: tuple[str, ...]
    unit: Phrase


@dataclass(frozen=True, slots=True)
class LexicalChain:
    """Related nouns, with each one's tie to those before it. `lemmas` has no repeats."""

    lemmas: tuple[str, ...]
    words: tuple[Phrase, ...]
    ties: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Discourse:
    """Chains come longest first, and all else in the order of the text. One sentence alone has no `cohesion`."""

    sentences: tuple[Phrase, ...]
    pronouns: tuple[Reference, ...]
    non_referential: tuple[NonReferential, ...]
    clause_references: tuple[ClauseReference, ...]
    omitted_subjects: tuple[Omission, ...]
    bridges: tuple[Bridging, ...]
    markers: tuple[Connective, ...]
    chains: tuple[LexicalChain, ...]
    cohesion: float | None
