import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from amphibol.text import Span, split_sentences, tokenize


@pytest.mark.parametrize(
    "marked",
    [
        "It stops. | Does it? | Yes! | It does.",
        "Stop within 80 m. | The brake holds for 5 ms. | Drivers wait 2 min. | 10 cars pass.",
        "Supply 5 V. | Current flows.",
        "Dr. J. R. Lee met Mr. Ng of Acme Inc. in the U.S. Senate, e.g. The Hall.",
        "They sell in the U.S. | The rest is exported.",
        "Bring nuts, bolts, etc. | Workers wait.",
        "Bring nuts, bolts, etc. to bay No. 5 (see Fig. 2).",
        "Lee et al. (2020) agree.",
        "See Exhibit A. | Customer shall pay.",
        "See section 5.1.2. | It applies.",
        "it stops. | then it starts. | .NET is used.",
        "He said, “Stop.” | She left.",
        'It shows "Error. Try again." to the user.',
        '"Why?" she asked.',
        "The pump (it is old. Very old) shall stop. | (It leaks. | Badly.) | Fix it.",
        "It leaks.[1] | Fix it.",
        "It was... odd.",
        "THE SOFTWARE IS SOLD AS IS. | ACME INC. SHALL NOT BE LIABLE.",
        "SYS-PER-REQ5: | The pump SHALL stop.",
        "REQ-12. | The pump shall stop.",
        "REQ-12 | The pump shall stop.",
        "REQ-12 - | Pumps shall stop.",
        "[R-3] | The pump shall stop.",
        "3.1.2 | Pumps shall stop. | 3.1.3. | Valves shall close.",
        "4.2 | (a) | the pump shall stop",
        "Note: | Pumps leak.",
        "Do this: | 1. | Stop. | 2. | Wait.",
        "REQ-12 shall be met by (a) pumps and (b) valves.",
        "[R-3] applies here.",
        "2.4 GHz is the band. | 3.5 million people use it.",
    ],
)
def test_boundaries(marked: str) -> None:
    text = marked.replace(" | ", " ")
    assert " | ".join(text[s[0].start : s[-1].end] for s in split_sentences(text)) == marked


def test_no_sentence_ends_inside_an_atom() -> None:
    assert len(split_sentences("Run `a. B` now.", [Span(4, 10)])) == 1


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*' .?:"()[]1a-', " The ", "R-1", "etc.", ". "])).map("".join))
def test_sentences_partition_the_tokens(text: str) -> None:
    sentences = split_sentences(text)
    assert all(sentences)
    assert [token for sentence in sentences for token in sentence] == tokenize(text)


@pytest.mark.parametrize("unit", [".", "(", '"', "a.", "1,", "a-", "(a) ", ". "])
def test_long_degenerate_lines_are_covered(unit: str) -> None:
    text = unit * 20_000
    assert split_sentences(text)[-1][-1].end == len(text.rstrip())
