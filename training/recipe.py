"""What each network learns from, and for how long."""

import multiprocessing
import random
from pathlib import Path

import torch

from amphibol.english import MOST_WORDS
from training import silver
from training.corpora import Example, gold_examples
from training.export import export
from training.network import MINILM, ROBERTA, pretrained_file
from training.parser import Network, train

_TEACHER_EPOCHS, _FIRST_EPOCHS = 4, 12
# The layers of the six that a smaller student starts from.
KEPT_LAYERS = {6: (0, 1, 2, 3, 4, 5), 4: (0, 1, 3, 5), 3: (0, 2, 5)}
_DISTILLING_EPOCHS = {6: 8, 4: 2, 3: 2}
_SEMCOR_SHARE, _CALIBRATION_SENTENCES = 0.7, 400
# CRAFT is as large as MASC but all biomedical: a fresh part each epoch keeps it from dominating.
_CRAFT_SHARE = 0.2


def _sample(examples: list[Example], share: float, rng: random.Random) -> list[Example]:
    return rng.sample(examples, round(share * len(examples)))


def train_teacher(checkpoint: Path, workers: int) -> None:
    """RoBERTa on MASC's trees. Too slow to ship, it only labels text."""
    masc = gold_examples()["masc"]
    train(Network.pretrained(ROBERTA, masc), [masc] * _TEACHER_EPOCHS, checkpoint, workers)


def train_on_treebanks(checkpoint: Path, workers: int) -> None:
    """All six layers of MiniLM, on the treebanks alone."""
    gold, rng = gold_examples(), random.Random(0)
    craft = gold.pop("craft")
    always = [example for examples in gold.values() for example in examples]
    epochs = [always + _sample(craft, _CRAFT_SHARE, rng) for _ in range(_FIRST_EPOCHS)]
    train(Network.pretrained(MINILM, always), epochs, checkpoint, workers)


def _label_corpus(teacher: Path, examples: list[Example], path: Path) -> None:
    torch.set_num_threads(1)
    silver.save(silver.with_trees(examples, Network.load(teacher, ROBERTA)), path)


def label_text(teacher: Path, folder: Path, workers: int) -> None:
    """Give the teacher's trees to the dependency treebanks and to the unlabelled text."""
    gold, plain = gold_examples(), silver.unlabelled()
    half = len(plain["semcor"]) // 2
    parts = {
        "semcor-1": plain["semcor"][:half],
        "semcor-2": plain["semcor"][half:],
        "ewt": gold["ewt"],
        "documents": plain["documents"],
        "gum": gold["gum"],
    }
    folder.mkdir(exist_ok=True)
    with multiprocessing.get_context("fork").Pool(workers) as pool:
        pool.starmap(_label_corpus, [(teacher, part, folder / f"{name}.json") for name, part in parts.items()], 1)


def distil(start: Path, labelled: Path, layers: int, checkpoint: Path, workers: int) -> None:
    """Go on from six trained layers, or some of them, with gold and teacher's trees together."""
    gold, rng = gold_examples(), random.Random(1)
    taught = {path.stem: silver.load(path) for path in sorted(labelled.glob("*.json"))}
    semcor = taught.pop("semcor-1") + taught.pop("semcor-2")
    always = gold["masc"] + [example for examples in taught.values() for example in examples]
    schedule = [
        always + _sample(semcor, _SEMCOR_SHARE, rng) + _sample(gold["craft"], _CRAFT_SHARE / 2, rng)
        for _ in range(_DISTILLING_EPOCHS[layers])
    ]
    network = Network.load(start)
    network.keep_layers(KEPT_LAYERS[layers])
    train(network, schedule, checkpoint, workers)


def export_checkpoint(checkpoint: Path, folder: Path) -> None:
    gold = gold_examples()
    fitting = [e for name in ("masc", "ewt", "gum") for e in gold[name] if len(e.words) <= MOST_WORDS]
    calibration = random.Random(0).sample(fitting, _CALIBRATION_SENTENCES)
    export(Network.load(checkpoint), calibration, pretrained_file("vocab.txt"), folder)
