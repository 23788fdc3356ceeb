"""Checking texts, files and folders."""

from amphibol.lint.checking import CHECK_MIN_SCORE, EXPLAIN_MIN_SCORE, Report, check, explain

__all__ = ["CHECK_MIN_SCORE", "EXPLAIN_MIN_SCORE", "Report", "check", "explain"]
