import pytest

from amphibol.english import chunks, entities, load_model, parse
from amphibol.english.model import SHIPPED
from amphibol.errors import ModelError


def test_names_keep_their_places_in_the_text():
    text = "It rained.  Then Grace\nHopper left New York for the World Health Organization."
    found = entities(text)
    assert [(name.text, name.label) for name in found] == [
        ("Grace\nHopper", "PER"),
        ("New York", "LOC"),
        ("World Health Organization", "ORG"),
    ]
    assert all(text[name.start : name.end] == name.text for name in found)


def test_chunks():
    found = [(each.label, each.text) for each in chunks("The old pump has been running for two days.")]
    assert found == [("NP", "The old pump"), ("VP", "has been running"), ("PP", "for"), ("NP", "two days")]


def test_empty_and_very_long_text():
    assert chunks(" ") == entities("") == []
    assert [name.text for name in entities("they walked and " * 60 + "they came to Paris")] == ["Paris"]


def test_a_folder_without_them_still_parses(tmp_path):
    for path in SHIPPED.iterdir():
        if path.stem not in ("chunks", "entities"):
            (tmp_path / path.name).symlink_to(path)
    model = load_model(tmp_path)
    assert parse("It works.", model)[0].tags == ("PRP", "VBZ", ".")
    with pytest.raises(ModelError, match=r"no tagger for chunks.*training\.spans"):
        chunks("It works.", model)
