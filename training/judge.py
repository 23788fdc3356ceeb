"""Trains the judge on the frozen word vectors of a model folder."""

import logging
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from amphibol.ambiguity.judge import FILE_NAME, Features, calibration_inputs, features, logits, reading_name, shares_of
from amphibol.ambiguity.kinds import KINDS, choose_kinds
from amphibol.ambiguity.proposal import Proposal, analyze, propose
from amphibol.ambiguity.sentence import Sentence
from amphibol.english import Model, load_model
from training import labels, scope
from training.cases import Case
from training.measures import auc

log = logging.getLogger(__name__)

WIDTH, EPOCHS, BATCH, RATE, DECAY, DROPOUT, RUNS = 64, 20, 64, 2e-3, 1, 0.5, 3
# Each live reading is taken as this much less likely than the one before, and a dead one as nearly impossible.
_NEXT_READING, _DEAD_READING = 0.6, 0.02
_HELD_OUT_EVERY = 6
# The share of the reading that people preferred in the Scope data. One person agrees with the rest about this often.
_PREFERRED_SCOPE = 0.9


class Row(NamedTuple):
    """One labelled candidate. `preferences` is all zeros if its readings are not labelled.

    `target` is None if only they are.
    """

    seen: Features
    target: float | None
    preferences: list[float]
    is_written: bool
    group: int


def _preferences(sentence: Sentence, proposal: Proposal, label: labels.Label | None) -> list[float]:
    readings = [labels.reading_of(sentence, option) for option in proposal.candidate.options]
    live = label.live if label else ()
    if set(readings).isdisjoint(live):
        return [0.0] * len(readings)
    weights = [_NEXT_READING ** live.index(reading) if reading in live else _DEAD_READING for reading in readings]
    return [weight / sum(weights) for weight in weights]


def labelled_rows(folder: Path) -> tuple[list[Row], list[str]]:
    """The candidates that today's kinds propose and that have a label; and the names that they number."""
    known = labels.read_labels()
    wanted = {key.sentence for key in known}
    rows, numbers, groups, model = [], {}, {}, load_model(folder)
    for _, group, passage, sentence in labels.sentences(model):
        if not isinstance(passage, Case) and labels.sentence_hash(sentence.text[slice(*sentence.extent)]) not in wanted:
            continue
        for proposal in propose(sentence, KINDS.values()):
            label = known.get(labels.key_of(sentence, proposal)) or labels.implied_label(passage, sentence, proposal)
            if (target := labels.target(passage, sentence, proposal, label)) is not None:
                seen, preferences = _seen(sentence, proposal, numbers), _preferences(sentence, proposal, label)
                rows.append(
                    Row(seen, target, preferences, isinstance(passage, Case), groups.setdefault(group, len(groups)))
                )
    rows += _scope_rows(model, numbers)
    return rows, list(numbers)


def _seen(sentence: Sentence, proposal: Proposal, numbers: dict[str, int]) -> Features:
    """The candidate's features, once any new names in it are numbered."""
    kind, candidate = proposal
    for name in (kind, *(reading_name(kind, option.name) for option in candidate.options)):
        numbers.setdefault(name, len(numbers) + 1)
    return features(sentence, [proposal], numbers)


def _scope_rows(model: Model, numbers: dict[str, int]) -> Iterator[Row]:
    """The Scope data says which reading people prefer, and not whether the other is worth a finding."""
    items = [item for item in scope.items() if not item.is_held_out]
    for number, sentence in analyze(items, model):
        item = items[number]
        for proposal in propose(sentence, choose_kinds(scope.KINDS)):
            if item.is_about(sentence, proposal.candidate):
                options = proposal.candidate.options
                shares = [_PREFERRED_SCOPE if item.prefers(option) else 1 - _PREFERRED_SCOPE for option in options]
                yield Row(_seen(sentence, proposal, numbers), None, shares, True, number)


def _stacked(rows: list[Row]) -> Features:
    *fields, members = zip(*(row.seen for row in rows), strict=True)
    joined = (torch.from_numpy(np.concatenate(field)) for field in fields)
    return Features(*joined, torch.block_diag(*map(torch.from_numpy, members)))


def _fit_once(rows: list[Row], names: int, seed: int) -> dict[str, Tensor]:
    torch.manual_seed(seed)
    sample = rows[0].seen
    sizes = {
        "context": sample.context.shape[1], "anchors": sample.anchors.shape[1], "evidence": sample.evidence.shape[1],
        "kinds": names + 1, "names": names + 1, "mix": WIDTH,
    }  # fmt: skip
    weights = {name: torch.randn(size, WIDTH) * 0.3 / size**0.5 for name, size in sizes.items()}
    weights |= {name: torch.randn(WIDTH) * 0.1 for name in ("score", "preference")}
    weights |= {name: torch.zeros(names + 1) for name in ("kind_bias", "name_bias")}
    # The few inputs that say which kind and reading this is must not drown among thousands of others.
    wide = [weights[name].requires_grad_() for name in ("context", "anchors")]
    narrow = [value.requires_grad_() for name, value in weights.items() if name not in ("context", "anchors")]
    groups = [{"params": wide, "weight_decay": DECAY}, {"params": narrow, "weight_decay": 0.01}]
    optimizer = torch.optim.AdamW(groups, fused=True)
    steps = EPOCHS * -(-len(rows) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, [RATE / 4, RATE * 3], steps, pct_start=0.1)
    for _ in range(EPOCHS):
        for chosen in torch.randperm(len(rows)).split(BATCH):
            batch = [rows[number] for number in chosen.tolist()]
            seen = _stacked(batch)
            seen = seen._replace(
                context=functional.dropout(seen.context, DROPOUT), anchors=functional.dropout(seen.anchors, DROPOUT)
            )
            scores, preferences = logits(weights, seen)
            shares = torch.where(seen.members > 0, preferences, -1e4).log_softmax(1)
            wanted = seen.members * torch.tensor([share for row in batch for share in row.preferences])
            targets = torch.tensor([row.target or 0.0 for row in batch])
            is_graded = torch.tensor([float(row.target is not None) for row in batch])
            loss = functional.binary_cross_entropy_with_logits(scores, targets, is_graded)
            optimizer.zero_grad()
            (loss - (wanted * shares).sum() / len(batch)).backward()
            optimizer.step()
            schedule.step()
    return {name: value.detach() for name, value in weights.items()}


def fit(rows: list[Row], names: int) -> dict[str, Tensor]:
    """Several runs side by side as one wider network, whose logits are their mean."""
    runs = [_fit_once(rows, names, seed) for seed in range(RUNS)]
    weights = {}
    for name in runs[0]:
        parts = [run[name] for run in runs]
        if name == "mix":
            weights[name] = torch.block_diag(*parts)
        elif name.endswith("bias"):
            weights[name] = sum(parts) / RUNS
        else:
            weights[name] = torch.cat(parts, -1) / (RUNS if name in ("score", "preference") else 1)
    return weights


def _calibrate(inputs: Tensor, targets: Tensor) -> Tensor:
    """Logistic regression."""
    weights = torch.zeros(inputs.shape[1], requires_grad=True)
    optimizer = torch.optim.LBFGS([weights], max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimizer.zero_grad()
        value = functional.binary_cross_entropy_with_logits(inputs @ weights, targets)
        value.backward()
        return value

    optimizer.step(loss)
    return weights.detach()


def calibration_from_held_out(rows: list[Row], names: int) -> Tensor:
    """Train without a sixth of the rows, fit the calibration on that sixth, and log how well it is judged."""
    weights = fit([row for row in rows if row.group % _HELD_OUT_EVERY], names)
    held_out = [row for row in rows if not row.group % _HELD_OUT_EVERY and row.target is not None]
    seen, targets = _stacked(held_out), torch.tensor([row.target for row in held_out])
    raw, preferences = logits(weights, seen)
    shares = shares_of(preferences.numpy(), seen.members.numpy())
    inputs = torch.from_numpy(calibration_inputs(raw.numpy(), shares))
    calibration = _calibrate(inputs, targets)
    scores, is_doubt = inputs @ calibration, targets >= 0.5
    wanted = seen.members * torch.tensor([share for row in held_out for share in row.preferences])
    agrees = torch.from_numpy(shares.argmax(1)) == wanted.argmax(1)
    is_written = torch.tensor([row.is_written for row in held_out])
    for name, chosen in (("written cases", is_written), ("real prose", ~is_written)):
        areas = (auc(each[chosen & is_doubt].tolist(), each[chosen & ~is_doubt].tolist()) for each in (scores, raw))
        right = agrees[chosen & (wanted.sum(1) > 0)].float().mean()
        figures = "AUC {:.3f} ({:.3f} before calibration), first reading right {:.3f}".format(*areas, right)
        log.info("held-out %s: %d candidates, %s", name, chosen.sum(), figures)
    return calibration


def train(folder: Path) -> None:
    """Calibrate on a held-out sixth, then train on everything and write the judge into the folder."""
    rows, names = labelled_rows(folder)
    calibration = calibration_from_held_out(rows, len(names))
    weights = fit(rows, len(names)) | {"calibration": calibration}
    np.savez(
        folder / FILE_NAME,
        vocabulary=np.array(names),
        **{name: each.numpy().astype(np.float16) for name, each in weights.items()},
    )
