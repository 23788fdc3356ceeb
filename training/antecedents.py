"""Trains the pronoun resolver on the frozen word vectors of a model folder."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from amphibol.english import Model, load_model
from amphibol.english.antecedents import Context, Nominal, is_resolvable
from amphibol.english.antecedents.candidates import Candidate, candidates, window
from amphibol.english.antecedents.evidence import Evidence, evidence, traits
from amphibol.english.antecedents.resolver import FILE_NAME, logits
from training.coreference import Chained, Gap, Passage, analysed, gap, gum, read_passage
from training.pronoun_labels import Pronoun, labelled, place_of

log = logging.getLogger(__name__)

WIDTH, FIT_WIDTH, EPOCHS, BATCH, RATE, DECAY, DROPOUT, TRAIT_DROPOUT = 48, 16, 4, 32, 3e-3, 5, 0.6, 0.2
_RAREST_TRAIT, _LONGEST_CHAIN = 4, 4


class Link(NamedTuple):
    """One pronoun's choice. For having no antecedent and then for each candidate, `right` says whether it is.

    Where a candidate is a pronoun that nobody labelled, `through` is how many links back its own link stands, else 0.
    """

    sentences: Sequence[Context]
    word: int
    found: list[Candidate]
    right: list[bool]
    through: list[int]


# The links that one labelled pronoun depends on, with its own last.
Problem = list[Link]


def _problem(
    passage: Passage, sentence: int, word: int, is_right: Callable[[Candidate], bool], has_none: bool
) -> Problem:
    """The pronoun's link, after those of the earlier pronouns that it may go through."""
    links: Problem = []
    places: dict[tuple[int, int], int | None] = {}

    def add(sentence: int, word: int) -> int | None:
        if (sentence, word) not in places:
            near = window(passage.sentences[: sentence + 1], word)
            found = candidates(near, word)
            right = [has_none, *map(is_right, found)]
            earlier = [
                add(each.nominal.sentence, each.nominal.mention.head) if each.nominal.sort == "pronoun" else None
                for each in found
            ]
            through = [0 if place is None else len(links) - place for place in (None, *earlier)]
            places[sentence, word] = len(links) if found else None
            links.extend([Link(near, word, found, right, through)] * bool(found))
        return places[sentence, word]

    return links if is_resolvable(passage.sentences[sentence], word) and add(sentence, word) is not None else []


def gap_problem(case: Gap, passage: Passage) -> Problem:
    """Where neither name is right, anything else may be."""

    def is_right(candidate: Candidate) -> bool:
        named = [any(passage.is_headed_in(each, name) for each in candidate.referent) for name in case.names]
        return named[case.answers.index(True)] if any(case.answers) else not any(named)

    return _problem(passage, *passage.word_at(case.offset), is_right, not any(case.answers))


def _direct(near: Sequence[Context], word: int, is_right: Callable[[Nominal], bool]) -> Problem:
    """Where every mention is labelled, pronouns included, one link is the whole problem."""
    found = candidates(near, word) if is_resolvable(near[-1], word) else []
    right = [is_right(each.nominal) for each in found]
    return [Link(near, word, found, [not any(right), *right], [0] * (len(found) + 1))] if found else []


def chained_problems(document: Chained, passage: Passage) -> Iterator[Problem]:
    for context, word, chain in document.pronouns(passage):
        near = window(passage.sentences[: context.number + 1], word)
        yield _direct(near, word, lambda nominal, chain=chain: any(passage.is_mention(nominal, span) for span in chain))


def labelled_problem(pronoun: Pronoun, places: frozenset[str], model: Model) -> Problem:
    return _direct(pronoun.analysed(model), pronoun.word, lambda nominal: place_of(nominal) in places)


class Row(NamedTuple):
    seen: Evidence
    right: Tensor
    through: Tensor


def vocabulary(problems: list[Problem]) -> list[str]:
    counts = Counter(trait for problem in problems for row in traits(*problem[-1][:3]) for trait in row if trait)
    return sorted(trait for trait, count in counts.items() if count >= _RAREST_TRAIT)


def as_rows(problems: list[Problem], names: list[str]) -> list[list[Row]]:
    numbers = {name: number for number, name in enumerate(names, 1)}
    return [
        [
            Row(Evidence(*map(torch.from_numpy, evidence(*link[:3], numbers))), *map(torch.tensor, link[3:]))
            for link in problem
        ]
        for problem in problems
    ]


def chance_of_right(weights: dict[str, Tensor], batch: list[list[Row]], *, noisy: bool = False) -> Tensor:
    """For each problem, the probability that its links lead to a right antecedent."""
    rows = [row for problem in batch for row in problem]
    seen = Evidence(
        *(pad_sequence(list(field), batch_first=True) for field in zip(*(r.seen for r in rows), strict=True))
    )
    right, through = (pad_sequence([row[part] for row in rows], batch_first=True) for part in (1, 2))
    if noisy:
        seen = seen._replace(
            traits=seen.traits * (torch.rand(seen.traits.shape) > TRAIT_DROPOUT),
            **{name: functional.dropout(getattr(seen, name), DROPOUT) for name in ("vectors", "names", "pronoun")},
        )
    shares = logits(weights, seen).masked_fill(seen.present[..., 0] == 0, -1e4).softmax(1)
    earlier, chance = torch.arange(len(rows))[:, None] - through, torch.zeros(len(rows))
    for _ in range(_LONGEST_CHAIN):
        chance = (shares * torch.where(right | (through == 0), right, chance[earlier])).sum(1)
    return chance[torch.tensor([len(problem) for problem in batch]).cumsum(0) - 1]


def fit(problems: list[list[Row]], names: int) -> dict[str, Tensor]:
    torch.manual_seed(0)
    sample = problems[0][0].seen
    vectors, pronoun, name = (part.shape[1] for part in (sample.vectors, sample.pronoun, sample.names))
    wide = {
        "vectors": (vectors, WIDTH), "pronoun": (pronoun, WIDTH), "key": (vectors, FIT_WIDTH),
        "query": (pronoun, FIT_WIDTH), "gender": (name, 1),
    }  # fmt: skip
    narrow = {"fit": (FIT_WIDTH, WIDTH), "gender_out": (1, WIDTH), "own": (WIDTH, WIDTH), "rivals": (WIDTH, WIDTH)}
    weights = {name: torch.randn(shape) * 0.3 / shape[0] ** 0.5 for name, shape in (wide | narrow).items()}
    weights |= {"traits": torch.randn(names + 1, WIDTH) * 0.02, "score": torch.randn(WIDTH) * 0.2}
    optimizer = torch.optim.AdamW(
        [
            {"params": [weights[name].requires_grad_() for name in wide], "weight_decay": DECAY},
            {
                "params": [each.requires_grad_() for name, each in weights.items() if name not in wide],
                "weight_decay": 0.1,
            },
        ],
        fused=True,
    )
    steps = EPOCHS * -(-len(problems) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, [RATE / 8, RATE], steps, pct_start=0.1)
    for _ in range(EPOCHS):
        for chosen in torch.randperm(len(problems)).split(BATCH):
            chance = chance_of_right(weights, [problems[number] for number in chosen.tolist()], noisy=True)
            optimizer.zero_grad()
            (-(chance + 1e-3).log().mean()).backward()
            optimizer.step()
            schedule.step()
    return {name: value.detach() for name, value in weights.items()}


def save(weights: dict[str, Tensor], names: list[str], folder: Path) -> None:
    arrays = {name: each.numpy().astype(np.float16) for name, each in weights.items()}
    np.savez_compressed(folder / FILE_NAME, vocabulary=np.array(names), **arrays)


def train(folder: Path) -> None:
    model = load_model(folder)
    problems = [gap_problem(case, read_passage(case.text, model)) for case in gap("development")]
    for document in gum("train"):
        problems += chained_problems(document, analysed(document.sentences, model))
    problems += [labelled_problem(pronoun, places, model) for pronoun, places in labelled()]
    problems = [problem for problem in problems if problem]
    names = vocabulary(problems)
    log.info("resolver: %d pronouns, %d traits", len(problems), len(names))
    save(fit(as_rows(problems, names), len(names)), names, folder)
