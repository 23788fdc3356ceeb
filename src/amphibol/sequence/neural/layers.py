"""The parts that the networks are made of. Tensors are batch first, and padded at the end."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from amphibol.errors import needs_extra
from amphibol.sequence.neural.settings import Architecture

with needs_extra("train", "a neural model"):
    import torch
    from torch import Tensor, nn

ACTIVATE: dict[str, Callable[[Tensor], Tensor]] = {"sigmoid": torch.sigmoid, "tanh": torch.tanh, "relu": torch.relu}

_BAND_STARTS = (800, 3000, 12_000, 48_000)


class SimpleRecurrence(nn.Module):
    """Elman's cell, h = g(Wx + Uh + b). PyTorch's own has no sigmoid."""

    def __init__(self, inputs: int, size: int, activation: str) -> None:
        super().__init__()
        self.from_input, self.from_state = nn.Linear(inputs, size), nn.Linear(size, size, bias=False)
        self.activate = ACTIVATE[activation]

    def forward(self, inputs: Tensor, state: Tensor | None = None) -> tuple[Tensor, Tensor]:
        hidden = inputs.new_zeros(len(inputs), self.from_state.in_features) if state is None else state
        states = []
        for step in self.from_input(inputs).unbind(1):
            hidden = self.activate(step + self.from_state(hidden))
            states.append(hidden)
        return torch.stack(states, 1), hidden


def recurrence(shape: Architecture) -> nn.Module:
    """A layer that takes inputs and a state, and gives each step's output and the last state."""
    if shape.cell == "simple":
        return SimpleRecurrence(shape.embedding_size, shape.hidden_size, shape.activation)
    size = shape.hidden_size
    layer = (nn.LSTM if shape.cell == "lstm" else nn.GRU)(shape.embedding_size, size, batch_first=True)
    # In both, the second gate keeps the old state. Starting it open lets distant words be learned from.
    nn.init.ones_(layer.get_parameter("bias_ih_l0")[size : 2 * size])
    return layer


class Window(nn.Module):
    """Each word's vector beside its neighbours', with zeros past the ends of the sentence."""

    def __init__(self, shape: Architecture) -> None:
        super().__init__()
        self.reach, self.size = shape.window, (2 * shape.window + 1) * shape.embedding_size

    def forward(self, vectors: Tensor, present: Tensor) -> Tensor:
        padded = nn.functional.pad(vectors * present[..., None], (0, 0, self.reach, self.reach))
        return torch.cat([padded[:, start : start + vectors.shape[1]] for start in range(2 * self.reach + 1)], 2)


class BothWays(nn.Module):
    """Each word's state from reading forwards, beside its state from reading backwards."""

    def __init__(self, shape: Architecture) -> None:
        super().__init__()
        self.forwards, self.backwards, self.size = recurrence(shape), recurrence(shape), 2 * shape.hidden_size

    def forward(self, vectors: Tensor, present: Tensor) -> Tensor:
        # Each sentence is reversed within its own length, so that no word comes after padding.
        rows, steps = torch.arange(len(vectors))[:, None], torch.arange(vectors.shape[1])
        mirror = torch.where(present, present.sum(1, keepdim=True) - 1 - steps, steps)
        return torch.cat([self.forwards(vectors)[0], self.backwards(vectors[rows, mirror])[0][rows, mirror]], 2)


class BandedSoftmax(nn.Module):
    """A softmax over words in order of frequency, which chooses a band of rare words before a word in it.

    It is exact, and most words cost only the first band. The input embeddings serve as its weights.
    """

    def __init__(self, words: int, size: int) -> None:
        super().__init__()
        self.edges = [*(start for start in _BAND_STARTS if start < words), words]
        self.band_vectors = nn.Parameter(torch.zeros(len(self.edges) - 1, size))
        self.band_bias, self.bias = nn.Parameter(torch.zeros(len(self.edges) - 1)), nn.Parameter(torch.zeros(words))

    def _first_choice(self, hidden: Tensor, embeddings: Tensor) -> Tensor:
        common = self.edges[0]
        weights = torch.cat([embeddings[:common], self.band_vectors])
        return nn.functional.linear(hidden, weights, torch.cat([self.bias[:common], self.band_bias])).log_softmax(1)

    def _bands(self) -> Iterator[tuple[int, slice]]:
        """Each band's place in the first choice, and its words."""
        return enumerate((slice(*band) for band in pairwise(self.edges)), self.edges[0])

    def _within(self, band: slice, hidden: Tensor, embeddings: Tensor) -> Tensor:
        return nn.functional.linear(hidden, embeddings[band], self.bias[band]).log_softmax(1)

    def forward(self, hidden: Tensor, embeddings: Tensor, words: Tensor) -> Tensor:
        """The log probability of one word for each row."""
        choices, scores = words.clone(), hidden.new_zeros(len(words))
        for place, band in self._bands():
            rows = ((band.start <= words) & (words < band.stop)).nonzero()[:, 0]
            choices[rows] = place
            scores[rows] = self._within(band, hidden[rows], embeddings).gather(1, words[rows, None] - band.start)[:, 0]
        return scores + self._first_choice(hidden, embeddings).gather(1, choices[:, None])[:, 0]

    def distribution(self, hidden: Tensor, embeddings: Tensor) -> Tensor:
        """The log probability of every word for each row."""
        first = self._first_choice(hidden, embeddings)
        rare = (first[:, place, None] + self._within(band, hidden, embeddings) for place, band in self._bands())
        return torch.cat([first[:, : self.edges[0]], *rare], 1)
