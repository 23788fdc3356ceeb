import random

import pytest


@pytest.fixture
def taught_model(tmp_path):
    """Trains a network on a few examples, exports it, and loads it as a user's model."""
    torch = pytest.importorskip("torch")
    from amphibol.english import load_model
    from amphibol.english.model import SHIPPED
    from amphibol.english.pieces import PieceVocabulary
    from training.export import export
    from training.network import Batch
    from training.parser import batches

    def teach(network, examples, steps):
        (items,) = batches(examples, PieceVocabulary(SHIPPED / "vocab.txt"), random.Random(0))
        optimizer = torch.optim.Adam(network.parameters(), 1e-3)
        for _ in range(steps):
            optimizer.zero_grad()
            network.loss(Batch.of([pieces for _, pieces in items]), [example for example, _ in items]).backward()
            optimizer.step()
        export(network, examples, SHIPPED / "vocab.txt", tmp_path)
        return load_model(tmp_path)

    return teach
