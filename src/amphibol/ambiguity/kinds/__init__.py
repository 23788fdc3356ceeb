"""The kinds of ambiguity, one module each.

A module's docstring explains the kind: a one-line summary, then how to rewrite. `FLAGGED` and `QUIET`
are its examples, and `propose(sentence)` yields its candidates. Help, docs and tests all read these.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from importlib import import_module
from inspect import cleandoc

from amphibol.ambiguity.candidate import Candidate
from amphibol.ambiguity.sentence import Sentence
from amphibol.errors import SettingError

# Most specific first: where several kinds name one doubt about equally well, the earliest is reported.
_NAMES = """her-verb be-ing have-ed be-to ready-to double-object wh-clause if-clause comparison gerund
    passive-state infinitive participle clause-attachment negation-scope distributive quantifier-scope
    coordination pp-attachment adverbial
    modifier-scope part-of-speech garden-path pronoun connective preposition-sense number abbreviation word-sense"""


@dataclass(frozen=True, slots=True)
class Kind:
    name: str
    summary: str
    advice: str
    flagged: tuple[str, ...]
    quiet: tuple[str, ...]
    propose: Callable[[Sentence], Iterable[Candidate]]


def _load(name: str) -> Kind:
    module = import_module(f"{__name__}.{name.replace('-', '_')}")
    summary, advice = cleandoc(module.__doc__ or "").split("\n\n", 1)
    return Kind(name, summary, " ".join(advice.split()), module.FLAGGED, module.QUIET, module.propose)


KINDS = {name: _load(name) for name in _NAMES.split()}


def kind_named(name: str) -> Kind:
    if name in KINDS:
        return KINDS[name]
    close = get_close_matches(name, KINDS, n=1)
    fix = f"Did you mean {close[0]!r}?" if close else f"Choose from: {', '.join(sorted(KINDS))}."
    raise SettingError(f"unknown ambiguity kind {name!r}. {fix}")


def choose_kinds(select: Iterable[str] | None = None, ignore: Iterable[str] = ()) -> tuple[Kind, ...]:
    """The kinds named in `select`, or all of them, less those in `ignore`."""
    wanted = (set(KINDS.values()) if select is None else _named(select)) - _named(ignore)
    if not wanted:
        raise SettingError("no kind is left to check: select at least one that is not ignored")
    return tuple(kind for kind in KINDS.values() if kind in wanted)


def _named(names: Iterable[str]) -> set[Kind]:
    return set(map(kind_named, [names] if isinstance(names, str) else names))
