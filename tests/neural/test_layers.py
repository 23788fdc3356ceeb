import math

import pytest


@pytest.mark.parametrize(
    ("activation", "g"),
    [("sigmoid", lambda x: 1 / (1 + math.exp(-x))), ("tanh", math.tanh), ("relu", lambda x: max(0, x))],
)
def test_the_simple_cell_follows_its_formula(torch, activation, g):
    from amphibol.sequence.neural.layers import SimpleRecurrence

    cell = SimpleRecurrence(1, 1, activation)
    weights = {"from_input.weight": [[2.0]], "from_input.bias": [0.5], "from_state.weight": [[-1.0]]}
    cell.load_state_dict({name: torch.tensor(value) for name, value in weights.items()})
    first = g(2 * 1 + 0.5)
    states, _ = cell(torch.tensor([[[1.0], [-0.25]]]))
    assert states.flatten().tolist() == pytest.approx([first, g(2 * -0.25 + 0.5 - first)])


def test_the_banded_softmax_sums_to_one_and_has_true_gradients(torch):
    from amphibol.sequence.neural.layers import BandedSoftmax

    generator, softmax = torch.Generator().manual_seed(0), BandedSoftmax(3500, 3).double()
    embeddings, hidden = (torch.randn(rows, 3, generator=generator).double() for rows in (3500, 5))
    words = torch.tensor([0, 799, 800, 3000, 3499])
    whole = softmax.distribution(hidden, embeddings)
    assert whole.exp().sum(1).tolist() == pytest.approx([1] * 5)
    assert torch.allclose(softmax(hidden, embeddings, words), whole[range(5), words])
    assert torch.autograd.gradcheck(lambda rows: softmax(rows, embeddings, words), hidden.requires_grad_())
