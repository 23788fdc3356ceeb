"""Accuracy figures. Each module runs as `python -m evaluation.NAME`."""
