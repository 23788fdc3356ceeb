"""Finds where English text can be read in more than one way, and paraphrases each reading."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from amphibol.errors import AmphibolError

if TYPE_CHECKING:
    from amphibol.ambiguity import Finding, Reading
    from amphibol.lint import Report, check, explain

__all__ = ["AmphibolError", "Finding", "Reading", "Report", "check", "explain"]

# Imported on first use, so that using one toolkit package does not load the linter.
_HOMES = {
    "Finding": "ambiguity",
    "Reading": "ambiguity",
    "Report": "lint",
    "check": "lint",
    "explain": "lint",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'amphibol' has no attribute {name!r}")
    return getattr(import_module(f"amphibol.{_HOMES[name]}"), name)
