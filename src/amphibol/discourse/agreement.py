"""Number, gender and person: what a pronoun asks of its antecedent."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal, NamedTuple

Number = Literal["singular", "plural"]
Gender = Literal["masculine", "feminine", "neuter"]
Case = Literal["subject", "object", "possessive", "reflexive"]


@dataclass(frozen=True, slots=True)
class Agreement:
    """The features of a phrase. None is unknown, and agrees with anything.

    `animate` is true of people, false of things, and unknown for animals, which can be "it" or "she".
    `takes_they` marks a singular that "they" can stand for: a group, or a person whose gender is not given.
    """

    number: Number | None = None
    gender: Gender | None = None
    person: int | None = 3
    animate: bool | None = None
    takes_they: bool = False

    def allows(self, other: "Agreement") -> bool:
        """Whether the two can name the same thing. The order does not matter."""
        return (
            (self.gender == other.gender or self.gender is None or other.gender is None)
            and (self.person == other.person or self.person is None or other.person is None)
            and (self.animate == other.animate or self.animate is None or other.animate is None)
            and (self.takes_they or other.takes_they or self.matches_number(other))
        )

    def matches_number(self, other: "Agreement") -> bool:
        """Whether the numbers agree without help from singular or collective "they"."""
        return self.number == other.number or self.number is None or other.number is None


class Pronoun(NamedTuple):
    """What a pronoun's form says. A form with several cases, such as "it" or "her", has "object"."""

    agreement: Agreement
    case: Case


def _forms(agreement: Agreement, subject: str, object_: str, possessive: str, reflexive: str) -> dict[str, Pronoun]:
    cases: dict[Case, str] = {"subject": subject, "possessive": possessive, "object": object_, "reflexive": reflexive}
    return {form: Pronoun(agreement, case) for case, forms in cases.items() for form in forms.split()}


PRONOUNS: Mapping[str, Pronoun] = MappingProxyType(
    _forms(Agreement("singular", None, 1, True), "i", "me", "my mine", "myself")
    | _forms(Agreement("plural", None, 1, True), "we", "us", "our ours", "ourselves")
    | _forms(Agreement(None, None, 2, True), "", "you", "your yours", "yourself yourselves")
    | _forms(Agreement("singular", "masculine", 3, True), "he", "him", "his", "himself")
    | _forms(Agreement("singular", "feminine", 3, True), "she", "her", "hers", "herself")
    | _forms(Agreement("singular", "neuter", 3, False), "", "it", "its", "itself")
    | _forms(Agreement("plural"), "they", "them", "their theirs", "themselves")
    | _forms(Agreement("singular", None, 3, True), "", "", "", "themself")
)

# "Each other" and "one another" are bound as reflexives are, by a plural of any person.
RECIPROCALS = frozenset({("each", "other"), ("one", "another")})
RECIPROCAL = Agreement("plural", person=None)
