"""The errors that amphibol raises for bad input. Each message names the cause and, if known, the fix."""


class AmphibolError(Exception):
    """Base of every error that the command line prints as one line."""


class FormatError(AmphibolError, ValueError):
    """Text does not follow the notation that it was read as."""


class DocumentError(AmphibolError):
    """A file cannot be read as a document."""


class ModelError(AmphibolError):
    """A model folder is missing, damaged or of another format version."""


class LimitError(AmphibolError, ValueError):
    """Input is past a stated limit."""


class SettingError(AmphibolError, ValueError):
    """An option names something that does not exist, or has a value out of range."""


class UnknownWordError(AmphibolError, ValueError):
    """A sentence has a word that the grammar lacks."""
