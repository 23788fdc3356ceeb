from importlib.util import find_spec

# Collecting doctests imports every module, and these need PyTorch.
collect_ignore = [] if find_spec("torch") else ["src/amphibol/sequence/neural", "docs/neural.md"]
