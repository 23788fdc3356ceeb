"""Hearst patterns from raw text. The sentences and their relations are model-written."""

import pytest

from amphibol.english.relations import find_relations


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We grow fruits such as apples, pears and plums.", "apple<fruit pear<fruit plum<fruit"),
        ("She read works by such authors as Herrick and Shakespeare.", "herrick<author shakespeare<author"),
        ("He treats bruises, wounds or other injuries.", "bruise<injury wound<injury"),
        ("Many countries, including Canada and England, agreed.", "canada<country england<country"),
        ("Most metals, especially copper, conduct heat.", "copper<metal"),
        ("A monkey is a kind of mammal.", "monkey<mammal"),
        ("Smoking causes cancer.", "smoking>cancer"),
        ("The drug can induce sleep.", "drug>sleep"),
        ("The delay stems from a shortage of parts.", "shortage>delay"),
        ("They repaired the damage caused by the storm.", "storm>damage"),
        ("The crash was caused by a leak.", "leak>crash"),
        ("Avoid moisture, which leads to corrosion.", "moisture>corrosion"),
        ("Vaccines do not cause autism.", ""),
        ("No vaccine causes autism.", ""),
        ("Does smoking cause cancer?", ""),
        ("Children like sweets.", ""),
        ("", ""),
    ],
)
def test_relations_in_text(text, expected):
    signs = {"is-a": "<", "cause": ">"}
    found = [relation.first.head + signs[relation.kind] + relation.second.head for relation in find_relations(text)]
    assert found == expected.split()
