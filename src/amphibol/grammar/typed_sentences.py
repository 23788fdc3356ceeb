"""From a sentence as someone types it to the words of a grammar."""

from amphibol.grammar.cfg import Grammar
from amphibol.text import tokenize


def words_for(grammar: Grammar, text: str) -> list[str]:
    """Split at spaces, and further only where the grammar lacks a word. An opening capital or a final mark can go too.

    >>> words_for(Grammar.from_text("S -> 'the' 'U.S.' ',' 'Ann'"), "The U.S., Ann!")
    ['the', 'U.S.', ',', 'Ann']
    """
    known = grammar.compiled.words
    words = [word for run in text.split() for word in ([run] if run in known else (t.word for t in tokenize(run)))]
    if words and words[0] not in known and words[0].lower() in known and not grammar.guesses_words:
        words[0] = words[0].lower()
    return words[:-1] if len(words) > 1 and words[-1] in ".?!" and words[-1] not in known else words
