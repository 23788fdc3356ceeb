"""The heads that are trained together with the encoder.

To add one, subclass `Head` and list it in `HEADS`. Training and export need no other change: its
`projection` becomes an output of the ONNX graph, and its other parameters go into `heads.npz`.
"""

from collections import Counter

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from amphibol.english.heads import FARTHEST, LABEL_WIDTH, PAIR_WIDTH
from amphibol.grammar.dependency import ROOT
from amphibol.grammar.span_chart import span_chart
from training.corpora import CONVENTIONS, PENN_TAGS, Example
from training.network import WIDTH, dropout, padded

_IGNORED = -100
_RAREST_LABEL = 12


class Head(nn.Module):
    """A stack of linear layers with GELU between them, read by a loss."""

    # Whether the projection reads each word together with the next, giving one row for each gap.
    reads_gaps = False

    def __init__(self, labels: list[str], widths: list[int]) -> None:
        super().__init__()
        self.labels = labels
        self.numbers = {label: number for number, label in enumerate(labels)}
        inputs = [WIDTH * (1 + self.reads_gaps), *widths[:-1]]
        self.projection = nn.ModuleList(map(nn.Linear, inputs, widths))

    @staticmethod
    def labels_in(examples: list[Example]) -> list[str]:
        raise NotImplementedError

    def learns_from(self, example: Example) -> bool:
        raise NotImplementedError

    def loss(self, vectors: Tensor, examples: list[Example]) -> Tensor:
        """The summed loss over `examples`, given their padded word vectors."""
        raise NotImplementedError

    def project(self, vectors: Tensor, shift: Tensor | float = 0.0) -> Tensor:
        if self.reads_gaps:
            vectors = torch.cat([vectors[:, :-1], vectors[:, 1:]], -1)
        values = self.projection[0](dropout(vectors, self.training))
        for layer in self.projection[1:]:
            values = layer(dropout(functional.gelu(values + shift), self.training))
        return values.float()

    def label_loss(self, scores: Tensor, labels: list[str | None]) -> Tensor:
        targets = torch.tensor([self.numbers.get(label or "", _IGNORED) for label in labels], dtype=torch.long)
        return functional.cross_entropy(scores.float(), targets, reduction="sum", label_smoothing=0.01)


def _common(labels: list[str]) -> list[str]:
    return sorted(label for label, count in Counter(labels).items() if count >= _RAREST_LABEL)


class TagHead(Head):
    def __init__(self, labels: list[str]) -> None:
        super().__init__(labels, [len(labels)])

    @staticmethod
    def labels_in(examples: list[Example]) -> list[str]:
        return list(PENN_TAGS)

    def learns_from(self, example: Example) -> bool:
        return any(example.tags)

    def loss(self, vectors: Tensor, examples: list[Example]) -> Tensor:
        scores = self.project(vectors)[:, 1:]
        tags = [tag for e in examples for tag in (*e.tags, *[None] * (scores.shape[1] - len(e.tags)))]
        return self.label_loss(scores.flatten(0, 1), tags)


class PairHead(Head):
    """Scores and labels pairs of rows. `amphibol.english.heads.PairHead` reads the same layout."""

    def __init__(self, labels: list[str]) -> None:
        super().__init__(labels, [WIDTH, 2 * PAIR_WIDTH + 2 * LABEL_WIDTH])
        self.distance = nn.Parameter(torch.zeros(2 * FARTHEST + 1))
        self.label = nn.Linear(LABEL_WIDTH, len(labels))

    def pair_scores(self, rows: Tensor) -> Tensor:
        first, second = rows[..., : 2 * PAIR_WIDTH].chunk(2, -1)
        positions = torch.arange(rows.shape[1])
        distances = (positions - positions[:, None]).clamp(-FARTHEST, FARTHEST) + FARTHEST
        with torch.autocast("cpu", enabled=False):
            return first @ second.transpose(1, 2) / PAIR_WIDTH**0.5 + self.distance[distances]

    def pair_label_loss(self, rows: Tensor, pairs: list[tuple[int, int, int, str]]) -> Tensor:
        """The loss for `(sentence, first row, second row, label)` pairs."""
        first, second = rows[..., 2 * PAIR_WIDTH :].flatten(0, 1).chunk(2, -1)
        index = torch.tensor([pair[:3] for pair in pairs], dtype=torch.long).view(-1, 3)
        offsets = index[:, 0] * rows.shape[1]
        hidden = first.index_select(0, offsets + index[:, 1]) + second.index_select(0, offsets + index[:, 2])
        return self.label_loss(self.label(hidden.relu()), [pair[3] for pair in pairs])


class BracketHead(PairHead):
    """A CRF over bracketings, with each bracket's label chosen on its own."""

    reads_gaps = True

    def __init__(self, labels: list[str]) -> None:
        super().__init__(labels)
        self.conventions = nn.Embedding(len(CONVENTIONS), WIDTH, padding_idx=0)
        nn.init.zeros_(self.conventions.weight)

    @staticmethod
    def labels_in(examples: list[Example]) -> list[str]:
        return _common([b.label for e in examples if e.convention == "masc" for b in e.brackets or ()])

    def learns_from(self, example: Example) -> bool:
        return example.brackets is not None

    def loss(self, vectors: Tensor, examples: list[Example]) -> Tensor:
        conventions = torch.tensor([[CONVENTIONS.index(example.convention)] for example in examples])
        rows = self.project(vectors, self.conventions(conventions))
        scores = self.pair_scores(rows)
        gold = [(number, *bracket) for number, e in enumerate(examples) for bracket in e.brackets or ()]
        # The gradient of a CRF is its marginals less the gold counts.
        values = scores.detach().numpy()
        gradient, loss = np.zeros_like(values), 0.0
        for number, example in enumerate(examples):
            chart = span_chart(len(example.words))
            weights = chart.weights(values[number, chart.starts, chart.ends, None])
            through, total = chart.graph.through_edges(weights)
            gradient[number, chart.starts, chart.ends] = np.exp(through[chart.edges[:, 0]] - total)
            loss += total
        for number, start, end, _ in gold:
            gradient[number, start, end] -= 1
            loss -= float(values[number, start, end])
        surrogate = (scores * torch.from_numpy(gradient)).sum()
        return surrogate - surrogate.detach() + loss + self.pair_label_loss(rows, gold)


class ArcHead(PairHead):
    """Each word picks its head; the root picks itself."""

    @staticmethod
    def labels_in(examples: list[Example]) -> list[str]:
        return _common([relation for example in examples for relation in example.relations or ()])

    def learns_from(self, example: Example) -> bool:
        return example.heads is not None

    def loss(self, vectors: Tensor, examples: list[Example]) -> Tensor:
        heads = [[word if head == ROOT else head for word, head in enumerate(e.heads or ())] for e in examples]
        targets = padded(heads, _IGNORED)
        rows = self.project(vectors[:, 1 : targets.shape[1] + 1])
        scores = self.pair_scores(rows).masked_fill((targets == _IGNORED)[:, None, :], -1e9)
        arcs = [
            (number, word, heads[number][word], relation)
            for number, example in enumerate(examples)
            for word, relation in enumerate(example.relations or ())
        ]
        attachment = functional.cross_entropy(scores.flatten(0, 1), targets.flatten(), reduction="sum")
        return attachment + self.pair_label_loss(rows, arcs)


HEADS: dict[str, type[TagHead | PairHead]] = {"tags": TagHead, "brackets": BracketHead, "arcs": ArcHead}
