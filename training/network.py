"""The encoder in PyTorch: BERT's layers, started from MiniLM, with one vector for each word."""

import random
from pathlib import Path
from typing import NamedTuple

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from amphibol.english.pieces import Pieces, Shape

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH, ATTENTION_HEADS, INNER_WIDTH, POSITIONS, VOCABULARY, NORM_EPSILON = 384, 12, 1536, 512, 30522, 1e-12

_DROPOUT = 0.1
# Drawing fresh masks would take a third of a CPU training step; a random slice of one long mask is free.
_MASKS = (torch.rand(1 << 23, generator=torch.Generator().manual_seed(0)) > _DROPOUT) / (1 - _DROPOUT)
_MASKS = _MASKS.bfloat16()


def dropout(values: Tensor, training: bool) -> Tensor:
    if not training:
        return values
    offset = random.randrange(len(_MASKS) - values.numel())
    return values * _MASKS[offset : offset + values.numel()].view(values.shape)


def pretrained_file(name: str) -> Path:
    return Path(hf_hub_download(PRETRAINED, name))


def padded(rows: list[list[int]], fill: int = 0) -> Tensor:
    width = max(map(len, rows))
    return torch.tensor([row + [fill] * (width - len(row)) for row in rows])


class Batch(NamedTuple):
    """The fields of `Pieces`, padded with zeros."""

    ids: Tensor
    shapes: Tensor
    firsts: Tensor
    lasts: Tensor

    @staticmethod
    def of(sentences: list[Pieces]) -> "Batch":
        return Batch(*(padded(list(field)) for field in zip(*sentences, strict=True)))


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.attend = nn.Linear(WIDTH, 3 * WIDTH)
        self.merge = nn.Linear(WIDTH, WIDTH)
        self.merge_norm = nn.LayerNorm(WIDTH, NORM_EPSILON)
        self.expand = nn.Linear(WIDTH, INNER_WIDTH)
        self.contract = nn.Linear(INNER_WIDTH, WIDTH)
        self.contract_norm = nn.LayerNorm(WIDTH, NORM_EPSILON)

    def forward(self, states: Tensor, padding: Tensor) -> Tensor:
        split = self.attend(states).unflatten(-1, (3, ATTENTION_HEADS, -1)).permute(2, 0, 3, 1, 4).float()
        with torch.autocast("cpu", enabled=False):  # Many tiny products are slower in bfloat16.
            attended = functional.scaled_dot_product_attention(*split.unbind(), attn_mask=padding)
        merged = self.merge(attended.transpose(1, 2).flatten(2))
        states = self.merge_norm(states + dropout(merged, self.training))
        contracted = self.contract(functional.gelu(self.expand(states)))
        return self.contract_norm(states + dropout(contracted, self.training))


class Encoder(nn.Module):
    def __init__(self, layers: int) -> None:
        super().__init__()
        self.pieces = nn.Embedding(VOCABULARY, WIDTH).requires_grad_(False)
        self.positions = nn.Embedding(POSITIONS, WIDTH)
        self.shapes = nn.Embedding(len(Shape), WIDTH)
        self.norm = nn.LayerNorm(WIDTH, NORM_EPSILON)
        self.layers = nn.ModuleList(Layer() for _ in range(layers))

    def forward(self, batch: Batch) -> Tensor:
        """Vectors for `[CLS]`, each word and `[SEP]`: the mean of the first and last piece."""
        states = self.pieces(batch.ids) + self.shapes(batch.shapes)
        states = dropout(self.norm(states + self.positions.weight[: states.shape[1]]), self.training)
        padding = (batch.ids != 0)[:, None, None, :]
        for layer in self.layers:
            states = layer(states, padding)
        offsets = torch.arange(len(states))[:, None] * states.shape[1]
        flat = states.flatten(0, 1)
        first, last = (functional.embedding(ends + offsets, flat) for ends in (batch.firsts, batch.lasts))
        return (first + last) / 2

    def load_pretrained(self) -> None:
        source = load_file(pretrained_file("model.safetensors"))
        state = {
            "pieces.weight": source["embeddings.word_embeddings.weight"],
            "positions.weight": source["embeddings.position_embeddings.weight"],
            "shapes.weight": source["embeddings.token_type_embeddings.weight"][0].repeat(len(Shape), 1),
        }
        names = {
            "attend": [f"attention.self.{part}" for part in ("query", "key", "value")],
            "merge": ["attention.output.dense"],
            "merge_norm": ["attention.output.LayerNorm"],
            "expand": ["intermediate.dense"],
            "contract": ["output.dense"],
            "contract_norm": ["output.LayerNorm"],
        }
        for kind in ("weight", "bias"):
            state[f"norm.{kind}"] = source[f"embeddings.LayerNorm.{kind}"]
            for layer in range(len(self.layers)):
                for ours, theirs in names.items():
                    parts = [source[f"encoder.layer.{layer}.{name}.{kind}"] for name in theirs]
                    state[f"layers.{layer}.{ours}.{kind}"] = torch.cat(parts)
        self.load_state_dict(state)
