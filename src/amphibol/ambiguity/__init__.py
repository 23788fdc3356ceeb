"""Finding ambiguity in prose. `analyser` does the work, and is not imported here because it loads the model."""

from amphibol.ambiguity.finding import Finding, Reading

__all__ = ["Finding", "Reading"]
