"""How well the kinds and the judge do together. `python -m evaluation.judge` prints every table."""
