"""The file that a command is about to write."""

import os
from collections.abc import Sequence
from pathlib import Path

from amphibol.errors import DocumentError
from amphibol.text.corpus import corpus_files
from amphibol.text.files import STANDARD_INPUT


def check_target(target: str, sources: Sequence[str]) -> None:
    """Refuse before the work, if its result could not be saved or would replace an input file, or one in a folder."""
    real = os.path.realpath(target)
    if target == STANDARD_INPUT or target.endswith(("/", os.sep)) or os.path.isdir(real):  # noqa: PTH112 - Path's can raise
        raise DocumentError(f"{target}: name a file to write")
    if not os.path.isdir(Path(real).parent):  # noqa: PTH112
        raise DocumentError(f"{target}: cannot be written: no such folder")
    if os.path.isfile(real) and real in map(os.path.realpath, corpus_files(sources)):  # noqa: PTH113
        raise DocumentError(f"{target}: this is also the input: name another file to write")
