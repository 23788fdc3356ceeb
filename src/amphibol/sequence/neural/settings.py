"""The choices that shape a network. The command line reads them without importing PyTorch."""

from dataclasses import dataclass

from amphibol.errors import SettingError

ACTIVATIONS = ("sigmoid", "tanh", "relu")
CELLS = ("simple", "gru", "lstm")
LANGUAGE_MODEL_KIND = "recurrent language model"

_WIDEST = 4096


def require_range(name: str, value: int, lowest: int, highest: int) -> None:
    if not isinstance(value, int) or not lowest <= value <= highest:
        raise SettingError(f"{name} is {value!r}; it must be a whole number from {lowest} to {highest:,}")


def refuse_arpa(path: object) -> None:
    if str(path).lower().endswith((".arpa", ".arpa.gz")):
        raise SettingError(f"{path}: ARPA holds only n-gram models: choose another name")


@dataclass(frozen=True, slots=True)
class Architecture:
    """`window` is how many words a feed-forward network sees on each side. A recurrent one has a `cell`."""

    activation: str
    embedding_size: int
    hidden_size: int
    cell: str = "simple"
    window: int = 0

    def __post_init__(self) -> None:
        for name, value, choices in (("activation", self.activation, ACTIVATIONS), ("cell", self.cell, CELLS)):
            if value not in choices:
                raise SettingError(f"unknown {name} {value!r}. Choose from: {', '.join(choices)}.")
        require_range("embedding_size", self.embedding_size, 1, _WIDEST)
        require_range("hidden_size", self.hidden_size, 1, _WIDEST)
        require_range("window", self.window, 0, 10)
