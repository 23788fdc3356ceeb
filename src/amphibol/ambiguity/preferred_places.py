"""Which place for a phrase minimal attachment and right association each prefer."""

from collections.abc import Sequence
from functools import cache

from amphibol.ambiguity.candidate import Option
from amphibol.grammar.principles import favourites
from amphibol.grammar.tree import Tree


def with_preferences(options: Sequence[Option]) -> list[Option]:
    """The options, each marked with the principles that prefer it. Each anchor is a place before the phrase."""
    places = sorted({option.anchor.index: option.anchor.is_noun for option in options}.items())
    preferred = _preferred(tuple(is_noun for _, is_noun in places))
    names = {index: tuple(name for name in preferred if preferred[name] == n) for n, (index, _) in enumerate(places)}
    return [option._replace(preferred_by=names[option.anchor.index]) for option in options]


@cache
def _preferred(are_nouns: tuple[bool, ...]) -> dict[str, int]:
    return favourites([_sketch(are_nouns, chosen) for chosen in range(len(are_nouns))]) if len(are_nouns) > 1 else {}


def _sketch(are_nouns: tuple[bool, ...], chosen: int) -> Tree:
    """Each place inside the one before, and the phrase at one of them: in a flat VP, or in a new NP over the old."""
    is_noun, *inner = are_nouns
    below = (_sketch(tuple(inner), chosen - 1),) if inner else ()
    tree = Tree("NP" if is_noun else "VP", ("head", *below))
    return tree if chosen else Tree(tree.label, ((tree,) if is_noun else tree.children) + (Tree("XP", ("phrase",)),))
