"""A PCFG from a treebank, by maximum likelihood, with more context or less than plain rules have.

A phrase's children are a Markov chain, drawn from the last to the first: that gives every sequence the probability
that the forward chain gives it, and lets a parser build the phrase from the left. A hidden symbol such as
`NP<DT-JJ>` stands for the first children of an NP, ending in DT and JJ.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from amphibol.errors import SettingError
from amphibol.grammar.cfg import Grammar
from amphibol.grammar.rules import Rule, Symbol, Terminal
from amphibol.grammar.tree import Tree
from amphibol.grammar.unknown_words import word_classes


class _Child(NamedTuple):
    """A phrase, a tag over one word (which is given no context), or a bare word."""

    label: str
    sort: str


class _State(NamedTuple):
    """A phrase with its nearest ancestors; or, with `ending`, its first children up to those."""

    labels: tuple[str, ...]
    ending: tuple[_Child, ...] = ()


_EDGE, _ANY = _Child("", "edge"), _Child("", "any")
_Context = tuple[tuple[str, ...], tuple[_Child, ...]]
# A rule that only a lower order gives is left out below this probability, or there would be millions.
_FAINTEST_LOAN = 1e-3
_TOP = "\0"  # The label of the hidden phrase above every root.


def learn_pcfg(
    trees: Iterable[Tree],
    *,
    vertical: int = 0,
    horizontal: int | None = None,
    interpolation: float = 0.0,
    rare: int = 0,
) -> Grammar:
    """The grammar of these trees. With the defaults, a rule's probability is its count over its left side's.

    Each phrase knows `vertical` ancestors, and each child `horizontal` siblings (None is all of them). Each
    order gives the share `interpolation` to the one below it. A word that is seen at most `rare` times also
    counts for its class, by which unknown words are then parsed.

    >>> trees = map(Tree.from_text, ["(S (N ducks) (V swim))", "(S (N geese) (V swim))"])
    >>> print(learn_pcfg(trees))
    S -> N V [1.0]
    N -> 'ducks' [0.5]
    N -> 'geese' [0.5]
    V -> 'swim' [1.0]
    """
    if min(vertical, horizontal or 0, rare) < 0 or not 0 <= interpolation < 1:
        raise SettingError("the orders and `rare` must not be negative, and `interpolation` must be from 0 to under 1")
    chains = _Chains(vertical, horizontal, interpolation)
    lexicon: defaultdict[str, Counter[str]] = defaultdict(Counter)
    opening: set[str] = set()
    for tree in trees:
        if not isinstance(tree, Tree):
            kind = f"{type(tree).__module__}.{type(tree).__name__}"
            raise TypeError(f"learn_pcfg takes amphibol's trees, not {kind}: use Tree.from_text(str(tree))")
        chains.count(tree)
        tagged = tree.tagged()
        opening.update(word for word, _ in tagged[:1])
        for word, tag in tagged:
            lexicon[tag][word] += 1
    if not chains.phrases:
        raise SettingError("there are no trees to learn from")
    if rare:
        _count_word_classes(lexicon, opening, rare)
    return _assembled(chains, lexicon, guesses_words=rare > 0, splits=vertical > 0)


def _count_word_classes(lexicon: dict[str, Counter[str]], opening: set[str], rare: int) -> None:
    seen = sum(lexicon.values(), Counter[str]())
    for words in lexicon.values():
        for word, times in list(words.items()):
            if seen[word] <= rare:
                words.update(dict.fromkeys(word_classes(word, word in opening), times))


def _child(node: Tree | str) -> _Child:
    return _Child(node, "word") if isinstance(node, str) else _Child(node.label, "tag" if node.is_tag else "phrase")


class _Chains:
    def __init__(self, vertical: int, horizontal: int | None, interpolation: float) -> None:
        self._vertical, self._horizontal, self._interpolation = vertical, horizontal, interpolation
        self.phrases: Counter[tuple[tuple[str, ...], tuple[_Child, ...]]] = Counter()

    def _below(self, labels: tuple[str, ...], child: _Child) -> tuple[str, ...]:
        return tuple(label for label in (child.label, *labels[: self._vertical]) if label != _TOP)

    def count(self, tree: Tree) -> None:
        todo: list[tuple[tuple[str, ...], tuple[Tree | str, ...]]] = [((_TOP,), (tree,))]
        while todo:
            labels, nodes = todo.pop()
            children = tuple(map(_child, nodes))
            self.phrases[labels, children] += 1
            for node, child in zip(nodes, children, strict=True):
                if isinstance(node, Tree) and not node.is_tag:
                    todo.append((self._below(labels, child), node.children))

    def _contexts(self, labels: tuple[str, ...], after: tuple[_Child, ...]) -> list[_Context]:
        """What a child is drawn from, given the siblings after it: the highest order, then each below it."""
        is_fixed = self._horizontal is None or after == (_EDGE,) or labels == (_TOP,)
        after = after if is_fixed else after[: self._horizontal]
        if not self._interpolation:
            return [(labels, after)]
        fewer_siblings = () if is_fixed else range(len(after) - 1, -1, -1)
        return [(labels[:size], after) for size in range(len(labels), 0, -1)] + [
            (labels[:1], after[:size]) for size in fewer_siblings
        ]

    def _unsplit_phrases(self) -> Counter[_Context]:
        """Without ancestors, `(NP Ann)` and `(NP the dog)` are one symbol, and two would make each tree twice."""
        phrasal = {labels[0] for labels, _ in self.phrases}
        found: Counter[_Context] = Counter()
        for (labels, children), times in self.phrases.items():
            alike = (_Child(c.label, "phrase") if c.sort == "tag" and c.label in phrasal else c for c in children)
            found[labels, tuple(alike)] += times
        return found

    def rules(self) -> dict[_State, list[tuple[tuple[_State | _Child, ...], float]]]:
        counts: defaultdict[_Context, Counter[_Child]] = defaultdict(Counter)
        states: dict[_State, None] = {}
        for (labels, children), times in (self.phrases if self._vertical else self._unsplit_phrases()).items():
            states[_State(labels)] = None
            padded = (_EDGE, *children, _EDGE)
            for place, (child, _) in enumerate(pairwise(padded)):
                for context in self._contexts(labels, padded[place + 1 :]):
                    counts[context][child] += times
            if (window := self._window(labels)) is not None:
                for end in range(max(window, 1), len(children)):
                    states[_State(labels, children[end - window : end] or (_ANY,))] = None
        # Interpolation lends rules between the symbols that the trees gave, and makes no new ones.
        found = {
            state: [side for side in self._sides(state, counts, states) if not self._is_a_tags_rule(state, side[0])]
            for state in states
        }
        totals = {state: sum(share for _, share in sides) for state, sides in found.items()}
        return {state: [(rhs, share / totals[state]) for rhs, share in sides] for state, sides in found.items()}

    def _is_a_tags_rule(self, state: _State, rhs: tuple[_State | _Child, ...]) -> bool:
        """A split phrase over one bare word would look the same as the tag, and repeat its trees."""
        is_one_word = len(rhs) == 1 and isinstance(rhs[0], _Child) and rhs[0].sort == "word"
        return is_one_word and self._vertical > 0 and not state.ending

    def _window(self, labels: tuple[str, ...]) -> int | None:
        """How many children a hidden symbol names. None if there are no such symbols."""
        return None if self._horizontal is None or labels == (_TOP,) else self._horizontal

    def _distribution(self, contexts: list[_Context], counts: dict[_Context, Counter[_Child]]) -> dict[_Child, float]:
        seen = [counts[context] for context in contexts if context in counts]
        shares: defaultdict[_Child, float] = defaultdict(float)
        for order, outcomes in enumerate(seen):
            weight = self._interpolation**order * (1 - self._interpolation * (order < len(seen) - 1)) / outcomes.total()
            for child, times in outcomes.items():
                shares[child] += weight * times
        return shares

    def _sides(
        self, state: _State, counts: dict[_Context, Counter[_Child]], known: dict[_State, None]
    ) -> Iterator[tuple[tuple[_State | _Child, ...], float]]:
        labels, window = state.labels, self._window(state.labels)

        def symbol(child: _Child) -> _State | _Child:
            return _State(self._below(labels, child)) if child.sort == "phrase" else child

        if window == 0:
            # With no sibling to remember, a rule draws one child and whether there are more.
            stop = self._distribution(self._contexts(labels, (_ANY,)), counts).get(_EDGE, 0)
            for child, share in self._distribution(self._contexts(labels, state.ending or (_EDGE,)), counts).items():
                if child == _EDGE:
                    yield from [((), share)] * (not state.ending)
                elif child.sort != "phrase" or symbol(child) in known:
                    yield (symbol(child),), share * stop
                    if (rest := _State(labels, (_ANY,))) in known:
                        yield (rest, symbol(child)), share * (1 - stop)
            return
        todo = [(state.ending, 1.0, True)]
        for drawn, reached, was_seen in todo:
            after = drawn if state.ending else (*drawn, _EDGE)
            contexts = self._contexts(labels, after)
            seen = counts.get(contexts[0], ()) if was_seen else ()
            for child, share in self._distribution(contexts, counts).items():
                if child not in seen and reached * share < _FAINTEST_LOAN:
                    continue
                longer = (child, *drawn)
                if child == _EDGE:
                    yield tuple(map(symbol, drawn)), reached * share
                elif child.sort == "phrase" and symbol(child) not in known:
                    continue
                elif window is None or len(longer) <= window:
                    todo.append((longer, reached * share, child in seen))
                elif (rest := _State(labels, longer[:-1])) in known:
                    yield (rest, symbol(longer[-1])), reached * share


def _assembled(chains: _Chains, lexicon: dict[str, Counter[str]], guesses_words: bool, splits: bool) -> Grammar:
    found = chains.rules()
    names: dict[_State, str] = {}
    labels: dict[str, str | None] = {}
    taken = set(lexicon) | {state.labels[0] for state in found}
    for state in found:
        own = state.labels[0]
        name = "^".join(state.labels) + (f"<{'-'.join(c.label for c in state.ending)}>" if state.ending else "")
        name = "START" if own == _TOP else name
        if name != own or (splits and own in lexicon):
            while name in taken:
                name += "_"
            taken.add(name)
            labels[name] = None if state.ending or own == _TOP else own
        names[state] = name

    def spelt(part: _State | _Child) -> Symbol:
        return names[part] if isinstance(part, _State) else Terminal(part.label) if part.sort == "word" else part.label

    # One label can be both a tag and a phrase, and then shares out its probability by their counts.
    as_phrase: Counter[str] = Counter()
    for (ancestry, _), times in chains.phrases.items():
        as_phrase[names[_State(ancestry)]] += times
    as_tag = Counter({tag: words.total() for tag, words in lexicon.items()})
    rules = []
    for state, sides in found.items():
        lhs = names[state]
        part = as_phrase[lhs] / (as_phrase[lhs] + as_tag[lhs]) if as_tag[lhs] else 1
        rules += [Rule(lhs, tuple(map(spelt, rhs)), part * share) for rhs, share in sides]
    for tag, words in lexicon.items():
        rules += [Rule(tag, (Terminal(word),), times / (as_tag[tag] + as_phrase[tag])) for word, times in words.items()]
    if rules[1].lhs != rules[0].lhs:  # All the trees have one root, which can be the start itself.
        del labels[rules[0].lhs]
        return Grammar(rules[1:], str(rules[0].rhs[0]), labels, guesses_words)
    return Grammar(rules, None, labels, guesses_words)
