"""The file that a command is about to write."""

import os
from collections.abc import Sequence

from amphibol.errors import DocumentError


def check_target(target: str, sources: Sequence[str]) -> None:
    """Refuse before the work, if its result could not be saved or would replace its own input."""
    if target == "-" or os.path.isdir(target):  # noqa: PTH112 - Path's methods can raise
        raise DocumentError(f"{target}: name a file to write")
    if not os.path.isdir(os.path.dirname(target) or "."):  # noqa: PTH112, PTH120
        raise DocumentError(f"{target}: cannot be written: no such folder")
    if os.path.realpath(target) in map(os.path.realpath, sources):
        raise DocumentError(f"{target}: this is also the input: name another file to write")
