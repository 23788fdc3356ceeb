"""Labels that stand before a sentence and are no part of it: "REQ-12:", "3.1.2", "(a)", "Note:"."""

import re

from amphibol.text.words import SENTENCE_OPENERS, any_of

BULLET = r"[-*+•◦▪▫■□●○‣⁃·–—\uf0b7]"
ENUMERATOR = r"(?:\d{1,3}|[a-z]|[ivx]{2,5}|[IVX]{2,5})"
_OPENER = rf"{any_of(SENTENCE_OPENERS)}\s"
_IDENTIFIER = r"(?=[\w.-]{0,40}\d)[A-Za-z]\w{0,20}+(?:[-.]\w{1,20}+){0,6}+"
_CLAUSE_NUMBER = r"(?:\d{1,3}|[A-Z])(?:\.\d{1,3}){1,8}+"

NUMBERING = rf"""(?:
      \((?:{ENUMERATOR}|[A-Z])\) | {ENUMERATOR}[.)] | [A-Z]\) | {_CLAUSE_NUMBER}[.)]
    | {_CLAUSE_NUMBER}(?=\s+(?:["“(]|[A-Z][a-z]{{2}}|[A-Z]{{4}}|{_OPENER}))    # but not "2.4 GHz"
)"""

LABEL = re.compile(
    rf"""(?:
      {BULLET} | {NUMBERING}
    | {_IDENTIFIER}(?:\s?[:.]|\s[-–—])
    | (?:[\[(]{_IDENTIFIER}[\])] | \[\d{{1,3}}\])(?::|(?=\s+[^\sa-z]))
    | (?:{_IDENTIFIER}|\d{{1,3}})(?=\s+{_OPENER})
    | [A-Z][A-Za-z]{{1,20}}(?:\s\d[\d.]{{0,12}})?:(?=\s+[A-Z])                 # "Note:", "Step 2:"
    | [A-Z][\w-]{{0,20}}(?:\s[\w-]{{1,20}}){{1,3}}:(?=\s+{_OPENER})            # a run-in heading
    )(?=\s|\Z)""",
    re.VERBOSE,
)
