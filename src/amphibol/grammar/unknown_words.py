"""Classes that stand in for words which a grammar has never seen."""

_SUFFIXES = tuple("ing ed ly ion er est ity al ive ous able ic ment ness y s".split())


def word_classes(word: str, is_first: bool) -> list[str]:
    """The word's classes, from the narrowest to the widest.

    >>> word_classes("Snarfing", is_first=False)
    ['<unk-Capital-ing>', '<unk-Capital>', '<unk>']
    """
    if any(map(str.isdigit, word)):
        shape = "code" if any(map(str.isalpha, word)) else "number"
    elif not any(map(str.isalpha, word)):
        shape = "mark"
    elif word[0].isupper():
        shape = "CAPITALS" if word.isupper() else "First" if is_first else "Capital"
    else:
        shape = "hyphen" if "-" in word else "lower"
    lower = word.lower()
    endings = (end for end in _SUFFIXES if lower.endswith(end) and len(word) > len(end) + 1 and lower[-2:] != "ss")
    ending = next(endings, "ss" * lower.endswith("ss") or "other")
    return [f"<unk-{shape}-{ending}>", f"<unk-{shape}>", "<unk>"]
