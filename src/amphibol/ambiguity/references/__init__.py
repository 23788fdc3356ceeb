"""The three doubts about a pronoun: which noun, which statement, and reflexive or emphatic."""
