"""Reads the files of a WordNet `dict` folder. Offsets serve only as names, so CRLF line ends do no harm."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar

from amphibol.errors import FormatError
from amphibol.lexicon.relations import LEXNAMES, PARTS_OF_SPEECH, POS_OF_KEY

_Record = TypeVar("_Record")
_KEY_DIGITS = {"n": 1, "v": 2, "a": 3, "r": 4, "s": 5}


class Entry(NamedTuple):
    """One line of a data file. `kind` is the part of speech, or "s" for a satellite adjective."""

    kind: str
    lexname: str
    lemmas: list[str]
    lex_ids: list[int]
    pointers: list[tuple[str, str, int, int]]
    frames: list[tuple[int, int]]
    gloss: str


class IndexedSense(NamedTuple):
    key: str
    synset_id: str
    number: int
    times_tagged: int


def find_database(folder: Path) -> Path:
    """The folder itself, or the `dict` inside it."""
    for place in (folder, folder / "dict"):
        if (place / "data.noun").is_file():
            return place
    raise FormatError(f"{folder} has no data.noun. Name the unpacked `dict` folder of WordNet 3.0 or 3.1.")


def read_entries(folder: Path) -> dict[str, Entry]:
    """Every synset, by id."""
    entries: dict[str, Entry] = {}
    for pos, name in PARTS_OF_SPEECH.items():
        entries.update(_read(folder / f"data.{name}", partial(_entry, pos)))
    for synset_id, entry in entries.items():
        for _, other, _, _ in entry.pointers:
            if other not in entries:
                path = folder / f"data.{PARTS_OF_SPEECH.get(other[0], '*')}"
                raise FormatError(f"{path} lacks synset {other}, which {synset_id} points to. Is it cut short?")
    return entries


def read_sense_index(folder: Path, entries: Mapping[str, Entry]) -> Iterator[IndexedSense]:
    """Every sense. Some distributions leave out `index.sense`; the other files hold the same facts."""
    if (folder / "index.sense").exists():
        yield from _read(folder / "index.sense", partial(_listed_sense, entries))
        return
    counts = dict(_read(folder / "cntlist.rev", _count)) if (folder / "cntlist.rev").exists() else {}
    for pos, name in PARTS_OF_SPEECH.items():
        for senses in _read(folder / f"index.{name}", partial(_lemma_senses, entries, counts, pos)):
            yield from senses


def read_exceptions(folder: Path, pos: str) -> list[tuple[str, str]]:
    """Each irregular form with its lemma, or none if the folder lacks the list."""
    path = folder / f"{PARTS_OF_SPEECH[pos]}.exc"
    lines = _read(path, str.split) if path.exists() else ()
    return list(dict.fromkeys((form, lemma) for form, *lemmas in lines for lemma in lemmas))


def _read(path: Path, parse: Callable[[str], _Record]) -> Iterator[_Record]:
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except OSError as error:
        raise FormatError(f"{path} cannot be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise FormatError(f"{path} is not text in UTF-8") from error
    for number, line in enumerate(lines, 1):
        # The licence at the top is indented.
        if line and not line[0].isspace():
            try:
                yield parse(line)
            except (ValueError, LookupError, StopIteration) as error:
                problem = "is not in WordNet's format, or does not match the data files"
                raise FormatError(f"{path}:{number}: {line[:40]!r} {problem}") from error


def _entry(pos: str, line: str) -> tuple[str, Entry]:
    data, gloss = line.split("|", 1)
    fields = iter(data.split())

    def groups(count: int, width: int) -> list[tuple[str, ...]]:
        found = list(islice(zip(*[fields] * width, strict=True), count))
        if len(found) < count:
            raise ValueError(f"{count} items announced, {len(found)} given")
        return found

    offset, lexfile, kind, size = islice(fields, 4)
    words = groups(int(size, 16), 2)
    return pos + offset, Entry(
        kind,
        LEXNAMES[int(lexfile)],
        # An adjective may end in a mark of its position, such as "(p)".
        lemmas=[word.partition("(")[0] for word, _ in words],
        lex_ids=[int(lex_id, 16) for _, lex_id in words],
        pointers=[
            (symbol, other_kind.replace("s", "a") + other, int(ends[:2], 16), int(ends[2:], 16))
            for symbol, other, other_kind, ends in groups(int(next(fields)), 4)
        ],
        frames=[(int(frame), int(word, 16)) for _, frame, word in groups(int(next(fields, 0)), 3)],
        gloss=gloss.strip().replace("\t", " "),
    )


def _listed_sense(entries: Mapping[str, Entry], line: str) -> IndexedSense:
    key, offset, number, count = line.split()
    lemma, key_end = key.split("%")
    synset_id = POS_OF_KEY[key_end[0]] + offset
    if lemma not in map(str.lower, entries[synset_id].lemmas):
        raise ValueError(f"{synset_id} has no lemma {lemma}")
    return IndexedSense(key, synset_id, int(number), int(count))


def _count(line: str) -> tuple[str, int]:
    key, _, count = line.split()
    # Only this file keeps the position mark on a satellite's head word.
    return key.replace("(a)", "").replace("(p)", "").replace("(ip)", ""), int(count)


def _lemma_senses(entries: Mapping[str, Entry], counts: Mapping[str, int], pos: str, line: str) -> list[IndexedSense]:
    lemma, _, size, *rest = line.split()
    ids = [pos + offset for offset in rest[-int(size) :]]
    keys = [_sense_key(lemma, entries[synset_id], entries) for synset_id in ids]
    return [
        IndexedSense(key, synset_id, number, counts.get(key, 0))
        for number, (key, synset_id) in enumerate(zip(keys, ids, strict=True), 1)
    ]


def _sense_key(lemma: str, entry: Entry, entries: Mapping[str, Entry]) -> str:
    lex_id = entry.lex_ids[[word.lower() for word in entry.lemmas].index(lemma)]
    head_part = ":"
    if entry.kind == "s":
        head = next(entries[other] for symbol, other, _, _ in entry.pointers if symbol == "&")
        head_part = f"{head.lemmas[0].lower()}:{head.lex_ids[0]:02}"
    return f"{lemma}%{_KEY_DIGITS[entry.kind]}:{LEXNAMES.index(entry.lexname):02}:{lex_id:02}:{head_part}"
