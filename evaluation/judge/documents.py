"""Real documents that nothing is trained on."""

from collections.abc import Iterator

from amphibol.documents import read_file, read_plain
from evaluation.judge.extraction import html_paragraphs, pdf_paragraphs, unpaginated
from training.prose import DOCUMENTS, Text

# Counted from 0. The other pages hold covers, contents, references, diagrams and a data dictionary's tables.
_PAGES_OF_PROSE = {"digital-home.pdf": range(3, 14), "themas.pdf": range(5, 21)}


def _text(source: str, name: str, paragraphs: list[str]) -> Text:
    return Text(source, name, list(read_plain("\n\n".join(paragraphs)).blocks))


def specifications() -> Iterator[Text]:
    path = DOCUMENTS / "smirk" / "system-requirements.md"
    yield Text("SMIRK", path.name, list(read_file(path).blocks))
    for name, pages in _PAGES_OF_PROSE.items():
        yield _text("PURE", name, pdf_paragraphs(DOCUMENTS / "pure" / name, pages))
    for name in ("rfc6265.html", "rfc9111.html"):
        yield _text("RFCs", name, html_paragraphs((DOCUMENTS / "rfc" / name).read_text(encoding="utf-8")))
    path = DOCUMENTS / "rfc" / "rfc792.txt"
    yield _text("RFCs", path.name, [unpaginated(path.read_text(encoding="utf-8"))])


def licences() -> Iterator[Text]:
    for name in ("GPL-3.txt", "MPL-2.0.txt"):
        yield Text("licences", name, list(read_file(DOCUMENTS / "licences" / name).blocks))
