import pytest

import amphibol
from amphibol.ambiguity.kinds import KINDS, choose_kinds
from amphibol.errors import SettingError
from evaluation.judge.running import remembering_model
from evaluation.judge.written import outcomes_of
from training.cases import DRAFTED, read_cases


def examples(field):
    return [(kind.name, text) for kind in KINDS.values() for text in getattr(kind, field)]


@pytest.mark.parametrize(("kind", "text"), examples("flagged"))
def test_a_flagged_example_is_shown(kind, text):
    assert amphibol.explain(text, select=[kind])


@pytest.mark.parametrize(("kind", "text"), examples("quiet"))
def test_a_quiet_example_is_not(kind, text):
    assert amphibol.explain(text, select=[kind]) == []


@pytest.mark.parametrize("kind", KINDS)
def test_written_cases_are_proposed(kind):
    cases = [case for case in read_cases(DRAFTED) if case.kind == kind and case.ambiguous]
    assert sum(each.is_found(0) for each in outcomes_of(cases, remembering_model(), [0])) >= 0.8 * len(cases)


def test_a_misspelt_kind_gets_the_nearest_name():
    with pytest.raises(SettingError, match="Did you mean 'pp-attachment'"):
        choose_kinds(["pp-atachment"])
