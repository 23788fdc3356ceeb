import pytest

import amphibol
from amphibol.ambiguity.kinds import KINDS, choose_kinds
from amphibol.errors import SettingError
from evaluation.kinds import TEXTBOOK, score_of, textbook_groups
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
    assert sum(score_of(case, 0) is not None for case in cases) >= 0.8 * len(cases)


@pytest.mark.skipif(not TEXTBOOK.exists(), reason="needs ../shared")
@pytest.mark.parametrize(("group", "share"), [("structure", 0.9), ("words", 0.8)])
def test_the_textbook_is_shown(group, share):
    cases = textbook_groups()[group]
    assert sum(score_of(case, 0.2) is not None for case in cases) >= share * len(cases)


def test_a_misspelt_kind_gets_the_nearest_name():
    with pytest.raises(SettingError, match="Did you mean 'pp-attachment'"):
        choose_kinds(["pp-atachment"])
