"""What each network learns from, and for how long."""

import random
from pathlib import Path

from training.corpora import Example, gold_examples
from training.parser import Network, train

TEACHER_EPOCHS = 12
# CRAFT is as large as MASC but all biomedical: a fresh fifth each epoch keeps it from dominating.
_CRAFT_SHARE = 0.2


def _sample(examples: list[Example], share: float, rng: random.Random) -> list[Example]:
    return rng.sample(examples, round(share * len(examples)))


def train_teacher(checkpoint: Path, workers: int) -> None:
    """Six layers, on the treebanks alone."""
    gold, rng = gold_examples(), random.Random(0)
    craft = gold.pop("craft")
    always = [example for examples in gold.values() for example in examples]
    epochs = [always + _sample(craft, _CRAFT_SHARE, rng) for _ in range(TEACHER_EPOCHS)]
    train(Network.pretrained(always), epochs, checkpoint, workers)
