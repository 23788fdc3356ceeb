"""What goes without saying: axioms for the names that some formulas use, from WordNet and from arithmetic."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import pairwise, permutations

from amphibol.discourse.nouns import noun_agreement
from amphibol.english.meaning.comparisons import MORE
from amphibol.english.meaning.descriptions import PERSON
from amphibol.english.meaning.idioms import plain_verbs
from amphibol.english.meaning.quantifiers import HALF, MOST
from amphibol.english.meaning.symbols import AMONG, AT_LEAST, IN_WORLD, SIZE, individual
from amphibol.english.meaning.worlds import PERMITTED, POSSIBLE
from amphibol.lexicon import Sense, wordnet
from amphibol.logic import (
    And,
    Application,
    Constant,
    Exists,
    ForAll,
    Iff,
    Implies,
    Not,
    Or,
    Term,
    Variable,
    operands,
    uncurry,
)

_X, _W = Variable("x"), Variable("w")
_MAJORITIES = (
    "all g.((exists x.among(x, g)) -> (most_of(g, g) & half_of(g, g)))",
    """all g h p q.((most_of(p, g) & half_of(q, h) & all x.(among(x, g) <-> among(x, h)))
        -> exists x.(among(x, p) & among(x, q)))""",
)


def axioms(formulas: Iterable[Term]) -> list[Term]:
    """Only those that link two names in these formulas."""
    nodes = [node for formula in formulas for node in formula.subterms()]
    atoms = [uncurry(node) for node in nodes if isinstance(node, Application)]
    arities: dict[str, int] = {}
    for head, arguments in atoms:
        if isinstance(head, Constant):
            arities[head.name] = max(arities.get(head.name, 0), len(arguments))
    names = {node.name for node in nodes if isinstance(node, Constant)} - arities.keys()
    # Florence, who is a nurse, is no city.
    names -= {str(each[0]) for head, each in atoms if len(each) == 1 and noun_agreement(str(head), "NN").animate}
    compared = [pair for head, pair in atoms if head == AT_LEAST and len(pair) == 2]
    found = [*_lexical(arities), *_places(names, arities), *_comparisons(arities), *_arithmetic(compared)]
    if MOST.name in arities or HALF.name in arities:
        found += [*map(Term.from_text, _MAJORITIES), *_groups(nodes)]
    return list(dict.fromkeys(found))


def _lexical(arities: dict[str, int]) -> Iterator[Term]:
    """A dog is an animal, and nothing is both wet and dry, in this world and in any other."""
    for suffix, variables in (("", (_X,)), (IN_WORLD, (_X, _W))):
        named = (name for name, arity in arities.items() if arity == len(variables) and name.endswith(suffix))
        for first, second in permutations([name.removesuffix(suffix) for name in named], 2):
            if (is_included := _includes(second, first)) or _are_opposite(first, second):
                condition, result = (Constant(name + suffix)(*variables) for name in (first, second))
                axiom: Term = Implies(condition, result if is_included else Not(result))
                for variable in variables:
                    axiom = ForAll(variable, axiom)
                yield axiom


def _commonest(name: str) -> tuple[Sense, ...]:
    """A word is taken in its commonest sense. Nouns and adjectives share their names, so the commoner is meant."""
    if name[0].isupper():
        return wordnet().senses(name, "v")[:1]
    firsts = [next((each for each in wordnet().senses(name, pos) if each.lemma.islower()), None) for pos in "na"]
    return tuple(sorted(filter(None, firsts), key=lambda sense: -sense.count)[:1])


def _includes(wide: str, narrow: str) -> bool:
    if wide[0].isupper() != narrow[0].isupper():
        return False
    if (wide, narrow) == (POSSIBLE, PERMITTED) or plain_verbs().get(narrow.lower()) == wide.lower():
        return True
    if wide == PERSON and noun_agreement(narrow, "NN").animate:
        return True
    for sense in _commonest(narrow):
        synonyms = {each.synset for each in _commonest(wide)}
        kinds = {each.synset for each in wordnet().senses(wide, sense.synset.pos)[:2]}
        return sense.synset in synonyms or not kinds.isdisjoint(sense.synset.ancestors())
    return False


def _are_opposite(first: str, second: str) -> bool:
    """Adjectives, alone or before the same noun: a small animal is no large animal."""
    (one, _, noun), (other, _, other_noun) = first.partition("_"), second.partition("_")
    senses = wordnet().senses(one, "a")[:1] if noun == other_noun and first.islower() else ()
    opposites = {each.synset for sense in senses for each in sense.related("antonym")}
    return any(sense.synset in opposites for sense in wordnet().senses(other, "a")[:3])


def _places(names: set[str], arities: dict[str, int]) -> Iterator[Term]:
    """Rome is a city."""
    for name in sorted(names):
        for sense in wordnet().senses(name, "n")[:1]:
            if sense.synset.lexname == "noun.location" and sense.synset.related_ids("instance_hypernym"):
                kinds = {lemma for synset in sense.synset.ancestors() for lemma in synset.lemmas}
                yield from (Constant(kind)(individual(name)) for kind in sorted(kinds) if arities.get(kind) == 1)


def _comparisons(arities: dict[str, int]) -> Iterator[Term]:
    x, y, z = map(Variable, "xyz")
    for name in (name for name, arity in arities.items() if name.startswith(MORE) and arity == 2):
        more, plain = Constant(name), Constant(name.removeprefix(MORE))
        yield ForAll(x, ForAll(y, Not(And(more(x, y), more(y, x)))))
        # With the first axiom, this makes both "taller" and "as tall" transitive.
        yield ForAll(x, ForAll(y, ForAll(z, Implies(And(more(x, z), Not(more(x, y))), more(y, z)))))
        yield ForAll(x, ForAll(y, Implies(And(plain(y), Not(more(y, x))), plain(x))))
        for other in (each for each in arities if each.startswith(MORE) and arities[each] == 2):
            if _are_opposite(plain.name, other.removeprefix(MORE)):
                yield ForAll(x, ForAll(y, Iff(more(x, y), Constant(other)(y, x))))


def _arithmetic(pairs: list[list[Term]]) -> Iterator[Term]:
    """The order of the numbers that are compared with each size or amount."""
    numbers: dict[Term, set[Constant]] = {}
    for pair in pairs:
        number, amount = sorted(pair, key=lambda each: each.size)
        assert isinstance(number, Constant)
        numbers.setdefault(uncurry(amount)[0], set()).add(number)
    for measure, found in numbers.items():
        amount = measure(_X)
        for low, high in pairwise(sorted(found, key=lambda number: Decimal(number.name))):
            yield ForAll(_X, Implies(AT_LEAST(amount, high), And(AT_LEAST(amount, low), Not(AT_LEAST(low, amount)))))
            yield ForAll(_X, Implies(AT_LEAST(low, amount), AT_LEAST(high, amount)))
        if measure != SIZE:
            yield from (ForAll(_X, Or(AT_LEAST(amount, number), AT_LEAST(number, amount))) for number in found)


def _groups(nodes: list[Term]) -> Iterator[Term]:
    """There is a group of all the dogs, if a formula speaks of one."""
    for node in nodes:
        if isinstance(node, Exists) and isinstance(members := operands(node.body, And)[0], ForAll):
            is_group = isinstance(members.body, Iff) and uncurry(members.body.left)[0] == AMONG
            if is_group and members.free_variables == {node.variable}:
                yield Exists(node.variable, members)
