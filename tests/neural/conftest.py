import pytest


@pytest.fixture(autouse=True)
def torch():
    """Skips each test without PyTorch. These networks are too small to gain from threads."""
    torch = pytest.importorskip("torch")
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield torch
    torch.set_num_threads(threads)
