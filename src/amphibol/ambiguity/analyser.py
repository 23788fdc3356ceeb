"""Findings from prose: propose, judge, keep one finding for each doubt, and paraphrase."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from amphibol.ambiguity.candidate import Candidate, Option
from amphibol.ambiguity.finding import Finding, GardenPath, Reading
from amphibol.ambiguity.judge import Judge, Verdict
from amphibol.ambiguity.kinds import Kind
from amphibol.ambiguity.proposal import Passage, analyze, propose
from amphibol.ambiguity.rewriting import rewrite
from amphibol.ambiguity.scopes.formulas import formulas
from amphibol.ambiguity.sentence import Sentence
from amphibol.english import Model
from amphibol.grammar.edits import as_run
from amphibol.lexicon import sense_relation

# A third or later reading is shown only from this probability.
_FAINTEST_READING = 0.05
# A more specific kind names a doubt if it scores at least this share of the best kind's score.
_NEAR_ENOUGH = 0.7

_judge_of = cache(Judge)


class _Judged(NamedTuple):
    kind: str
    candidate: Candidate
    verdict: Verdict


def find(
    passages: Iterable[Passage], model: Model, kinds: Sequence[Kind], min_score: float
) -> Iterator[tuple[int, list[Finding]]]:
    """For each sentence, the number of its passage and its findings, placed as if that passage were a file."""
    judge = _judge_of(model)
    kinds = [kind for kind in kinds if judge.knows(kind.name)]
    for number, sentence in analyze(passages, model, one_document=True):
        proposals = propose(sentence, kinds)
        doubts = defaultdict(list)
        for (kind, candidate), verdict in zip(proposals, judge.weigh(sentence, proposals), strict=True):
            doubts[_doubt(sentence, candidate)].append(_Judged(kind, candidate, verdict))
        findings = (_finding(sentence, rivals, min_score) for rivals in doubts.values())
        yield number, sorted(filter(None, findings), key=lambda finding: (finding.start, finding.end))


def _doubt(sentence: Sentence, candidate: Candidate) -> Hashable:
    """Where a phrase belongs is one doubt, what its head word means is another, and its scope is a third."""
    return candidate.between or (candidate.head, candidate.focus.start <= sentence.phrase(candidate.head).start)


def _focus(candidate: Candidate, rivals: list[_Judged]) -> range:
    """Where two kinds each point at one of the same two operators, both operators are in doubt."""
    runs = [rival.candidate.focus for rival in rivals] if candidate.between else [candidate.focus]
    return range(min(run.start for run in runs), max(run.stop for run in runs))


def _finding(sentence: Sentence, rivals: list[_Judged], min_score: float) -> Finding | None:
    """The one finding for candidates that share a head. They come most specific kind first."""
    best = max(rival.verdict.score for rival in rivals)
    score = round(best, 3)
    if score < min_score:
        return None
    kind, candidate, verdict = next(rival for rival in rivals if rival.verdict.score >= _NEAR_ENOUGH * best)
    original = sentence.text[slice(*sentence.extent)]
    shown: dict[str, tuple[float, Option]] = {}
    for probability, option in sorted(
        zip(verdict.probabilities, candidate.options, strict=True), key=lambda pair: -pair[0]
    ):
        if len(shown) < 2 or probability >= _FAINTEST_READING:
            shown.setdefault(rewrite(sentence, option.edits()), (probability, option))
            shown.pop(original, None)
    if len(shown) < 2:
        return None
    shares = _rounded([probability for probability, _ in shown.values()])
    options = [option for _, option in shown.values()]
    glosses = [option.gloss for option in candidate.options if any(option is kept for kept in options)]
    first, second = (option.sense for option in options[:2])
    others = (rival.kind for rival in rivals if round(rival.verdict.score, 3) >= min_score)
    start, end = sentence.span(_focus(candidate, rivals))
    return Finding(
        kind=kind,
        also=tuple(other for other in dict.fromkeys(others) if other != kind),
        score=score,
        start=start,
        end=end,
        line=1,
        column=start + 1,
        focus=sentence.text[start:end],
        sentence=original,
        question=f"{candidate.asks} {', '.join(glosses[:-1])}, or {glosses[-1]}?",
        readings=tuple(
            Reading(share, paraphrase, option.preferred_by, option.sense.key if option.sense else None, formula)
            for share, paraphrase, option, formula in zip(
                shares, shown, options, formulas(sentence, options), strict=True
            )
        ),
        garden_path=_garden_path(sentence, candidate),
        relation=sense_relation(first, second) if first and second else None,
    )


def _garden_path(sentence: Sentence, candidate: Candidate) -> GardenPath | None:
    if candidate.collapse is None:
        return None
    breaker, repair = candidate.collapse
    false_start = rewrite(sentence, candidate.options[0].edits())
    return GardenPath(sentence.original(breaker), *sentence.span(as_run(breaker)), false_start, repair)


def _rounded(weights: list[float]) -> list[float]:
    """Whole hundredths, none of them zero, that sum to 1 and stay in falling order."""
    hundredths = [max(1, int(100 * weight / sum(weights))) for weight in weights]
    for place in range(100 - sum(hundredths)):
        hundredths[place] += 1
    hundredths[0] += 100 - sum(hundredths)
    return [share / 100 for share in hundredths]
