"""Unlabelled real text that a shipped model may learn from."""

import csv
import gzip
from collections.abc import Iterator

from amphibol.documents import Block, read_file, read_plain
from training.corpora import GUM_COMMERCIAL_GENRES, SHARED, genres

DOCUMENTS = SHARED / "ambiguity" / "documents"
_MARKDOWN_FOLDERS = ("commonpaper", "github-terms", "nist", "prompts", "seriesseed")


def documents() -> Iterator[tuple[str, Block]]:
    """Each paragraph of the specifications, contracts and prompts, with the name of its folder."""
    for folder in _MARKDOWN_FOLDERS:
        for path in sorted((DOCUMENTS / folder).glob("*.md")):
            yield from ((folder, block) for block in read_file(path).blocks)
    with (DOCUMENTS / "nasa-cfe" / "cFE_FunctionalRequirements.csv").open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            for column in ("Description", "Custom field (Requirement Rationale)"):
                yield from (("nasa-cfe", block) for block in read_plain(row[column]).blocks)
    for path in sorted((DOCUMENTS / "peps").glob("*.rst")):
        # Code in reStructuredText is indented, and inline code has doubled backticks.
        lines = path.read_text(encoding="utf-8").replace("``", "`").splitlines()
        text = "\n".join("" if line.startswith(("    ", "..")) else line for line in lines)
        yield from (("peps", block) for block in read_plain(text).blocks)


def treebank_text() -> Iterator[tuple[str, Block]]:
    """The training sentences of EWT and of GUM's commercial genres, as they were written."""
    for corpus, name in (("ud-ewt", "en_ewt-ud-train.conllu.gz"), ("gum", "train.conllu.gz")):
        with gzip.open(SHARED / "data" / corpus / name, "rt", encoding="utf-8") as file:
            texts = [line.removeprefix("# text = ") for line in file if line.startswith("# text = ")]
        if corpus == "gum":
            texts = [
                text
                for text, genre in zip(texts, genres("gum", "train"), strict=True)
                if genre in GUM_COMMERCIAL_GENRES
            ]
        yield from ((corpus, block) for text in texts for block in read_plain(text).blocks)
