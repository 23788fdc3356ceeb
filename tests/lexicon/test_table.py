import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from amphibol.errors import ModelError
from amphibol.lexicon.table import Table, write_table

KEYS = st.text("abé ", max_size=3)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(records=st.dictionaries(KEYS, st.text("xé\t", max_size=4)), probe=KEYS)
def test_a_table_agrees_with_its_dict(tmp_path_factory, records, probe):
    path = tmp_path_factory.mktemp("table") / "words.table"
    write_table(path, records, version=1)
    table = Table(path, version=1)
    assert [(key, table.get(key)) for key in table] == list(records.items())
    assert table.get(probe) == records.get(probe, "")


@pytest.mark.parametrize(
    ("keep", "version", "cause"), [(None, 2, "version 1, not 2"), (-1, 1, "damaged"), (0, 1, "unreadable")]
)
def test_a_bad_file_names_the_cause_and_the_fix(tmp_path, keep, version, cause):
    path = tmp_path / "words.table"
    write_table(path, {"a": "b"}, version=1)
    path.write_bytes(path.read_bytes()[:keep])
    with pytest.raises(ModelError, match=f"{cause}.*Reinstall"):
        Table(path, version)


def test_a_missing_file_names_the_fix(tmp_path):
    with pytest.raises(ModelError, match=r"missing.*Reinstall"):
        Table(tmp_path / "absent.table", 1)
