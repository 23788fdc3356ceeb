from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from amphibol.text import ATOM, Span, Token, tokenize

FRAGMENTS = [*"ab1A .,'’\"(-/…ﬁ\xad\u200b\n\x01\xa0", "n't", "'s", "e.g.", "cm", "http://", ". ."]


def words(text: str) -> str:
    return " ".join(token.word for token in tokenize(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It wasn’t, and I can't or won't.", "It was n't , and I ca n't or wo n't ."),
        ("Cannot, DON'T, we'll, I'd've", "Can not , DO N'T , we 'll , I 'd 've"),
        ("John's users' O'Brien's co-worker’s", "John 's users ' O'Brien 's co-worker 's"),
        ("“Stop” (now) ‘here’", "\" Stop \" ( now ) ' here '"),
        ("50cm 2.5GHz 30s $5 10% 20°C 5pm", "50 cm 2.5 GHz 30 s $ 5 10 % 20 °C 5 pm"),
        ("one—two--three…four", "one — two -- three ... four"),
        ("a,b 1,2 x<=5", "a , b 1 , 2 x <= 5"),
        ("See (https://a.org/b?c=1).", "See ( https://a.org/b?c=1 ) ."),
        ("Open notes.txt.", "Open notes.txt ."),
        ("It ended.The next began", "It ended . The next began"),
        ("The answer is no.", "The answer is no ."),
        ("the ﬁrst in\xadput\u200b\xa0line\x1b", "the first input line"),
    ],
)
def test_splits(text: str, expected: str) -> None:
    assert words(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "real-time SYS-REQ-12 and/or km/h snake_case C++ C# user(s) stop() R&D pre- and post-test",
        "5.1.2 v1.0 1,000.50 -5 .5 12:30 2024-01-31 3–5 1990s 2nd 3D 0x1F",
        r"ann+x@example.org www.example.org/a_(b) /etc/hosts ../a/b.py ~/.config C:\Temp\a.txt .env --force",
        "e.g. i.e. U.S. Fig. 3 et al. Inc. No. 5 Dr. J. Smith max. speed",
        "naïve cafe\u0301 Ωmega",
    ],
)
def test_stays_whole(text: str) -> None:
    assert words(text) == text


def test_an_atom_is_one_token() -> None:
    assert tokenize("`a. b`'s`c`", [Span(0, 6), Span(8, 11)]) == [
        Token(ATOM, 0, 6),
        Token("'s", 6, 8),
        Token(ATOM, 8, 11),
    ]


@pytest.mark.parametrize("atoms", [[Span(1, 1)], [Span(0, 9)], [Span(0, 2), Span(1, 3)]])
def test_bad_atoms_are_refused(atoms: list[Span]) -> None:
    with pytest.raises(ValueError, match="atom"):
        tokenize("abcd", atoms)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(FRAGMENTS)).map("".join) | st.text())
def test_tokens_are_in_order_and_cover_every_letter(text: str) -> None:
    tokens = tokenize(text)
    assert all(left.end <= right.start for left, right in pairwise(tokens))
    assert all(token.start < token.end and token.word.split() == [token.word] for token in tokens)
    covered = "".join(text[token.start : token.end] for token in tokens)
    assert list(filter(str.isalnum, covered)) == list(filter(str.isalnum, text))


@settings(derandomize=True, deadline=None)
@given(st.text("abnst'\" .,"))
def test_curly_quotes_change_nothing(text: str) -> None:
    assert tokenize(text.replace("'", "’").replace('"', "”")) == tokenize(text)
