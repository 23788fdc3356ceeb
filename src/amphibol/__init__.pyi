from .ambiguity import Finding, Reading
from .errors import AmphibolError
from .lint import Report, check, explain

__all__ = ["AmphibolError", "Finding", "Reading", "Report", "check", "explain"]
