"""The heads that are trained together with the encoder.

To add one, subclass `Head` and list it in `HEADS`. Training and export need no other change: its
`projection` becomes an output of the ONNX graph, and its other parameters go into `heads.npz`.
"""

from collections import Counter
from functools import cache

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from amphibol.english.heads import FARTHEST, LABEL_WIDTH, PAIR_WIDTH
from amphibol.english.sense_head import RECORD, SENSE_WIDTH, TOPIC_WIDTH, log_priors, synset_number
from amphibol.grammar.dependency import ROOT
from amphibol.grammar.span_chart import span_chart
from amphibol.lexicon import wordnet
from training.corpora import CONVENTIONS, PENN_TAGS, Example
from training.network import WIDTH, dropout, padded

_IGNORED = -100
_RAREST_LABEL = 12
_SENSE_WEIGHT = 1.5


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

    def last_steps(self) -> dict[str, np.ndarray]:
        """What is stored beside the graph."""
        return {name: value.float().numpy() for name, value in self.state_dict().items() if "projection" not in name}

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


class SenseHead(Head):
    """A word's vector meets one for each of its senses, made from the synset's gloss. A common synset adds its own.

    `labels` is the ids of all the synsets, each common one marked with a star.
    """

    def __init__(self, labels: list[str]) -> None:
        super().__init__(labels, [WIDTH, SENSE_WIDTH])
        self.numbers = {label.rstrip("*"): number for number, label in enumerate(labels)}
        is_common = torch.tensor([label.endswith("*") for label in labels])
        self.own_rows = is_common.cumsum(0) * is_common
        self.own = nn.Embedding(int(is_common.sum()) + 1, SENSE_WIDTH, padding_idx=0)
        nn.init.zeros_(self.own.weight)
        self.from_gloss = nn.Linear(2 * WIDTH, SENSE_WIDTH, bias=False)
        self.register_buffer("glosses", torch.zeros(len(labels), 2 * WIDTH, dtype=torch.bfloat16))
        self._rivals = cache(self._read_rivals)

    @staticmethod
    def labels_in(examples: list[Example]) -> list[str]:
        return []  # The head is added to a trained network, with its glosses.

    def learns_from(self, example: Example) -> bool:
        return bool(example.senses)

    def _read_rivals(self, key: str, is_counted: bool) -> tuple[list[int], list[float]]:
        """The rows and priors of the senses of the key's word in any class, with the key's own first."""
        senses = sorted(wordnet().senses(key.split("%")[0]), key=lambda sense: sense.key != key)
        # A use must not vouch for itself, or the head would trust the counts more than new text deserves.
        counts = [max(sense.count - (is_counted and sense.key == key), 0) for sense in senses]
        is_known = bool(senses) and senses[0].key == key
        return [self.numbers[sense.synset.id] for sense in senses if is_known], log_priors(counts).tolist()

    def _synset_vectors(self, rows: Tensor) -> Tensor:
        vectors = self.from_gloss(dropout(self.glosses[rows].float(), self.training)).float() + self.own(
            self.own_rows[rows]
        )
        return vectors / SENSE_WIDTH**0.5

    def loss(self, vectors: Tensor, examples: list[Example]) -> Tensor:
        uses = [
            (number * vectors.shape[1] + 1, tagged, *rivals)
            for number, example in enumerate(examples)
            for tagged in example.senses
            if len((rivals := self._rivals(tagged.key, tagged.is_counted))[0]) > 1
        ]
        if not uses:
            return torch.zeros(())
        # A multiword is the mean of its words.
        words = [offset + word for offset, tagged, *_ in uses for word in range(tagged.start, tagged.stop)]
        widths = torch.tensor([tagged.stop - tagged.start for _, tagged, *_ in uses])
        projected = self.project(vectors.flatten(0, 1).index_select(0, torch.tensor(words)))
        owners = torch.arange(len(uses)).repeat_interleave(widths)
        means = torch.zeros(len(uses), SENSE_WIDTH).index_add(0, owners, projected) / widths[:, None]
        distinct, places = padded([rows for *_, rows, _ in uses]).unique(return_inverse=True)
        priors = padded([priors for *_, priors in uses], -1e4)
        scores = (means @ self._synset_vectors(distinct).T).float().gather(1, places) + priors
        return -_SENSE_WEIGHT * scores.log_softmax(1)[:, 0].sum()

    def last_steps(self) -> dict[str, np.ndarray]:
        return {"numbers": np.array(list(map(synset_number, self.numbers)), np.int32)}

    def records(self) -> np.ndarray:
        """The table of synset vectors, in int8; with the principal components of each gloss as its topic."""
        with torch.no_grad():
            vectors = self._synset_vectors(torch.arange(len(self.labels))).numpy()
        records = np.zeros(len(vectors), RECORD)
        records["step"] = np.abs(vectors).max(1) / 127
        records["vector"] = np.round(vectors / records["step"][:, None])
        glosses = self.glosses[:, :WIDTH].float()
        topics = (glosses @ torch.linalg.eigh(glosses.T @ glosses).eigenvectors[:, -TOPIC_WIDTH:]).numpy()
        high, low = np.hsplit(np.round(7 * topics / np.abs(topics).max(1, keepdims=True)).astype(np.int8), 2)
        records["topic"] = high << 4 | low & 15
        return records


HEADS: dict[str, type[TagHead | PairHead | SenseHead]] = {
    "tags": TagHead,
    "brackets": BracketHead,
    "arcs": ArcHead,
    "senses": SenseHead,
}
