"""Finding ambiguity in prose. `analyser` does the work, and is not imported here because it loads the model."""

from amphibol.ambiguity.finding import Finding, GardenPath, Reading

__all__ = ["Finding", "GardenPath", "Reading"]
