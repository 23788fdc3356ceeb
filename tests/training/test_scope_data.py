import pytest

from amphibol.ambiguity.kinds import quantifier_scope
from tests.ambiguity.proposing import candidates
from training import scope


@pytest.mark.parametrize(("is_surface", "preferred"), [(True, "a-every-same"), (False, "a-every-varies")])
def test_surface_scope_puts_the_first_quantifier_outside(is_surface, preferred):
    item = scope.Item("An usher stood at every door.", ("a", "every"), is_surface)
    ((sentence, candidate),) = candidates(quantifier_scope, item.text)
    assert item.is_about(sentence, candidate)
    assert [option.name for option in candidate.options if item.prefers(option)] == [preferred]
    assert not item._replace(operators=("every", "a")).is_about(sentence, candidate)


@pytest.mark.skipif(not scope.PREFERENCES.exists(), reason="needs ../shared")
def test_the_split_is_by_sentence():
    items = scope.items()
    assert len({item.text for item in items}) == len(items) == 438
    assert 0.25 < sum(item.is_held_out for item in items) / len(items) < 0.4
