"""Turns a folder of WordNet database files into the tables that `database` reads.

A synset's id is its part of speech and offset, as in `n02084071`. Fields are separated by tabs, the
items of a field by spaces, and the parts of an item by `|`.

    synsets     id               -> lexname, lemmas, symbol|id|source|target, frame|word, gloss
    senses      pos + lemma      -> lemma as written|sense key after the %|count|id
    bases       pos + exception  -> lemmas
    exceptions  pos + lemma      -> exceptions

`source`, `target` and `word` count a synset's lemmas from 1, and 0 means the whole synset.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from amphibol.lexicon.database import FORMAT_VERSION
from amphibol.lexicon.relations import PARTS_OF_SPEECH, POS_OF_KEY
from amphibol.lexicon.table import write_table


def pack_wordnet(source: Path, target: Path) -> None:
    """Pack the database in `source`, with its licence, into the folder `target`."""
    lexnames = {number: name for number, name, _ in map(str.split, _lines(source / "lexnames"))}
    synsets = dict(
        _synset_record(line, pos, lexnames)
        for pos, name in PARTS_OF_SPEECH.items()
        for line in _lines(source / f"data.{name}")
    )
    bases, exceptions = _exception_records(source)
    tables = {
        "synsets": synsets,
        "senses": _sense_records(source, synsets),
        "bases": bases,
        "exceptions": exceptions,
    }
    target.mkdir(parents=True, exist_ok=True)
    for name, records in tables.items():
        write_table(target / f"{name}.table", records, FORMAT_VERSION)
    (target / "LICENSE").write_bytes((source / "LICENSE").read_bytes())


def _lines(path: Path) -> Iterator[str]:
    # Offsets serve only as names, so CRLF line ends, which shift them, do no harm.
    with path.open(encoding="utf-8") as file:
        yield from (line.rstrip() for line in file if not line[0].isspace())


def _synset_record(line: str, pos: str, lexnames: dict[str, str]) -> tuple[str, str]:
    data, _, gloss = line.partition("|")
    fields = iter(data.split())

    def groups(count: int, width: int) -> Iterator[tuple[str, ...]]:
        return islice(zip(*[fields] * width, strict=True), count)

    offset, lexfile, _, size = islice(fields, 4)
    # An adjective may end in a mark of its position, such as "(p)".
    lemmas = [word.partition("(")[0] for word, _ in groups(int(size, 16), 2)]
    pointers = [
        f"{symbol}|{kind.replace('s', 'a')}{other}|{int(ends[:2], 16)}|{int(ends[2:], 16)}"
        for symbol, other, kind, ends in groups(int(next(fields)), 4)
    ]
    frames = [f"{int(frame)}|{int(word, 16)}" for _, frame, word in groups(int(next(fields, 0)), 3)]
    record = [lexnames[lexfile], " ".join(lemmas), " ".join(pointers), " ".join(frames), gloss.strip()]
    return pos + offset, "\t".join(record)


def _sense_records(source: Path, synsets: dict[str, str]) -> dict[str, str]:
    numbered = defaultdict(list)
    for key, offset, number, count in map(str.split, _lines(source / "index.sense")):
        lemma, _, key_end = key.partition("%")
        pos = POS_OF_KEY[key_end[0]]
        spellings = synsets[pos + offset].split("\t")[1].split()
        # Where a synset has both "Earth" and "earth", they are one sense: keep the lower case.
        written = max(spelling for spelling in spellings if spelling.lower() == lemma)
        numbered[pos + lemma].append((int(number), f"{written}|{key_end}|{count}|{pos}{offset}"))
    return {name: " ".join(item for _, item in sorted(items)) for name, items in numbered.items()}


def _exception_records(source: Path) -> tuple[dict[str, str], dict[str, str]]:
    bases: dict[str, str] = {}
    exceptions: dict[str, str] = {}
    for pos, name in PARTS_OF_SPEECH.items():
        lines = map(str.split, _lines(source / f"{name}.exc"))
        for form, lemma in dict.fromkeys((form, lemma) for form, *lemmas in lines for lemma in lemmas):
            bases[pos + form] = f"{bases.get(pos + form, '')} {lemma}".lstrip()
            exceptions[pos + lemma] = f"{exceptions.get(pos + lemma, '')} {form}".lstrip()
    return bases, exceptions
