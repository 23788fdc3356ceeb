"""The doubts about what a word means that make up the `word-sense` kind, one module for each sort."""
