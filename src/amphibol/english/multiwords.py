"""Finds the runs of words that WordNet lists as one, such as "took place" and "interest rates"."""

from collections.abc import Iterator

from amphibol.english.sense_lemmas import entries
from amphibol.grammar import Dependencies
from amphibol.lexicon.wsd.sentence import word_class

_LONGEST = 5
_PARTICLE = "compound:prt"
_CLAUSE_RELATIONS = frozenset({"nsubj", "nsubj:pass", "cop", "aux", "aux:pass", "expl"})


def head_of(parsed: Dependencies, words: range) -> int:
    """The word of the run that hangs from outside it; if several do, the one nearest the root."""

    def depth(word: int) -> int:
        steps = 0
        while (word := parsed.heads[word]) >= 0:
            steps += 1
        return steps

    return words.start if len(words) == 1 else min(words, key=depth)


def split_units(parsed: Dependencies) -> Iterator[range]:
    """The sentence as multiwords and single words, taking the longest at each place."""
    start = 0
    while start < len(parsed.words):
        runs = (range(start, end) for end in range(min(start + _LONGEST, len(parsed.words)), start + 1, -1))
        unit = next((run for run in runs if _is_multiword(parsed, run)), range(start, start + 1))
        yield unit
        start = unit.stop


def parted_particle(parsed: Dependencies, verb: int) -> str | None:
    """The "up" of "picked it up", if WordNet has the two as a verb."""
    pairs = zip(parsed.words, parsed.heads, parsed.relations, strict=True)
    particles = (word for word, head, relation in pairs if head == verb and relation == _PARTICLE)
    return next((word for word in particles if any(e.pos == "v" for e in entries((parsed.words[verb], word), 0))), None)


def _is_multiword(parsed: Dependencies, run: range) -> bool:
    tops = [word for word in run if parsed.heads[word] not in run]
    words = parsed.words[run.start : run.stop]
    if len(tops) > 1 or not all(any(map(str.isalnum, word)) for word in (words[0], words[-1])):
        return False
    (head,) = tops
    if any(parsed.relations[word] in _CLAUSE_RELATIONS for word in run if word != head):
        return False
    # Two words that close up into another, as "in to" does, are still two.
    found = [each for each in entries(words, head - run.start) if not each.text.isalpha() or "-" in words]
    return any(_is_credible(parsed, run, head, each.pos, each.uses) for each in found)


def _is_credible(parsed: Dependencies, run: range, head: int, pos: str, count: int) -> bool:
    """WordNet lists "do it", "the city" and "in that", which are nearly always plain words."""
    tags = parsed.tags[run.start : run.stop]
    if pos == "v":
        return head == run.start and tags[0].startswith("VB") and "PRP" not in tags
    if pos == "n":
        return word_class(parsed.tags[head]) == "n" and tags[0] not in ("DT", "IN")
    has_outside_dependent = any(above in run and word not in run for word, above in enumerate(parsed.heads))
    is_phrase = word_class(parsed.tags[head]) in ("n", "v")
    return "HYPH" in tags or (count > 0 and not (is_phrase and has_outside_dependent and tags[0] != "IN"))
