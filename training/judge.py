"""The judge as a head: trained with the encoder, or on the frozen word vectors of a model folder."""

import logging
import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from amphibol.ambiguity.judge import FILE_NAME, Features, calibration_inputs, logits, shares_of
from amphibol.english import load_model
from training.corpora import Example
from training.doubts import Doubts, collect
from training.heads import Head
from training.measures import auc
from training.network import WIDTH as VECTOR_WIDTH

log = logging.getLogger(__name__)

WIDTH, EPOCHS, BATCH, RATE, DECAY, DROPOUT = 192, 6, 48, 4e-3, 3, 0.55
_CONTEXTS, _EVIDENCE = 4, 7
# Beside the other heads, which have a loss for every word.
JOINT_WEIGHT = 4
# Added to the calibrated logit: a little calibration is traded for three points of recall.
_LEANING = 0.15


class JudgeHead(Head):
    """Its labels are the kinds and the names of readings. It reads the word vectors as they are."""

    def __init__(self, labels: list[str]) -> None:
        super().__init__(labels, [])
        names = len(labels) + 1
        sizes = {
            "context": _CONTEXTS * VECTOR_WIDTH, "anchors": VECTOR_WIDTH, "evidence": _EVIDENCE,
            "kinds": names, "names": names, "mix": WIDTH,
        }  # fmt: skip
        weights = {name: torch.randn(size, WIDTH) * 0.3 / size**0.5 for name, size in sizes.items()}
        weights |= {name: torch.randn(WIDTH) * 0.1 for name in ("score", "preference")}
        self.weights = nn.ParameterDict(weights | {name: torch.zeros(names) for name in ("kind_bias", "name_bias")})

    def learns_from(self, example: Example) -> bool:
        return example.doubts is not None

    def loss(self, vectors: Tensor, examples: list[Example]) -> Tensor:
        rows = [row[1 : len(example.words) + 1] for row, example in zip(vectors.unbind(), examples, strict=True)]
        return JOINT_WEIGHT * self.loss_on([example.doubts for example in examples], rows)

    def weigh(self, batch: Sequence[Doubts], vectors: Sequence[Tensor]) -> tuple[Tensor, Tensor, Tensor]:
        """The logits of the candidates and of their readings, and which candidate owns which reading."""
        filled = (each.layout.filled(rows.float()) for each, rows in zip(batch, vectors, strict=True))
        *fields, members = zip(*filled, strict=True)
        seen = Features(*map(torch.cat, fields), torch.block_diag(*members))
        context, anchors = (functional.dropout(each, DROPOUT, self.training) for each in (seen.context, seen.anchors))
        seen = seen._replace(context=context, anchors=anchors)
        with torch.autocast("cpu", torch.bfloat16, enabled=self.training):
            scores, preferences = logits(self.weights, seen)
        return scores.float(), preferences.float(), seen.members

    def loss_on(self, batch: Sequence[Doubts], vectors: Sequence[Tensor]) -> Tensor:
        scores, preferences, members = self.weigh(batch, vectors)
        targets, weights, readings = _answers(batch)
        shares = torch.where(members > 0, preferences, -1e4).log_softmax(1)
        graded = functional.binary_cross_entropy_with_logits(scores, targets, weights, reduction="sum")
        return graded - (members * readings * shares).sum()


def _answers(batch: Sequence[Doubts]) -> tuple[Tensor, Tensor, Tensor]:
    targets, weights, readings = zip(*((each.targets, each.weights, each.readings) for each in batch), strict=True)
    return torch.cat(targets), torch.cat(weights), torch.cat(readings)


def fit(head: JudgeHead, doubts: Sequence[Doubts], epochs: int = EPOCHS) -> JudgeHead:
    """Train on frozen vectors, without the dev part."""
    rng, rows = random.Random(0), [each for each in doubts if not each.is_dev]
    # The few inputs that say which kind and reading this is must not drown among thousands of others.
    wide = [head.weights[name] for name in ("context", "anchors")]
    narrow = [value for name, value in head.weights.items() if name not in ("context", "anchors")]
    groups = [{"params": wide, "weight_decay": DECAY}, {"params": narrow, "weight_decay": 0.01}]
    optimizer = torch.optim.AdamW(groups, fused=True)
    starts = range(0, len(rows), BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, [RATE / 4, RATE], epochs * len(starts), pct_start=0.1)
    head.train()
    for _ in range(epochs):
        rng.shuffle(rows)
        for batch in (rows[start : start + BATCH] for start in starts):
            optimizer.zero_grad()
            head.loss_on(batch, [each.vectors for each in batch]).backward()
            optimizer.step()
            schedule.step()
    return head.eval()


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


@torch.no_grad()
def _outputs(head: JudgeHead, doubts: Doubts) -> tuple[Tensor, ...]:
    """For each labelled candidate: the calibration's inputs, its target, and 1, 0 or NaN for its first reading."""
    scores, preferences, members = head.weigh([doubts], [doubts.vectors])
    shares, wanted = shares_of(preferences.numpy(), members.numpy()), members * doubts.readings
    agrees = (torch.from_numpy(shares.argmax(1)) == wanted.argmax(1)) * wanted.sum(1) / wanted.sum(1)
    columns = (torch.from_numpy(calibration_inputs(scores.numpy(), shares)), doubts.targets, agrees)
    return tuple(column[doubts.weights == 1] for column in (*columns, torch.full_like(scores, doubts.is_written) > 0))


def calibration(head: JudgeHead, doubts: Sequence[Doubts]) -> Tensor:
    """Fit the calibration on the dev part, and log how well that is judged."""
    outputs = (_outputs(head, each) for each in doubts if each.is_dev)
    inputs, targets, agrees, is_written = map(torch.cat, zip(*outputs, strict=True))
    is_doubt = targets >= 0.5
    weights = _calibrate(inputs, is_doubt.float())
    scores = inputs @ weights
    for name, chosen in (("written cases", is_written), ("real prose", ~is_written)):
        area = auc(scores[chosen & is_doubt].tolist(), scores[chosen & ~is_doubt].tolist())
        right = agrees[chosen].nanmean()
        log.info("dev, %s: %d candidates, AUC %.3f, first reading right %.3f", name, chosen.sum(), area, right)
    return weights + torch.tensor([0, 0, _LEANING])


def save(head: JudgeHead, weights: Tensor, folder: Path) -> None:
    arrays = {name: each.detach().numpy().astype(np.float16) for name, each in head.weights.items()}
    np.savez(folder / FILE_NAME, vocabulary=np.array(head.labels), calibration=weights.numpy(), **arrays)


def train(folder: Path) -> None:
    """Write into the folder a judge for its encoder."""
    torch.manual_seed(0)
    doubts, names = collect(load_model(folder))
    head = fit(JudgeHead(names), doubts)
    save(head, calibration(head, doubts), folder)
