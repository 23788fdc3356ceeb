"""Rebuilds the shipped models: `python -m training`."""
