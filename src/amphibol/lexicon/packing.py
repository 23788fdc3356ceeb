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
from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from amphibol.lexicon.database import FORMAT_VERSION, WordNet
from amphibol.lexicon.dict_files import Entry, find_database, read_entries, read_exceptions, read_sense_index
from amphibol.lexicon.relations import PARTS_OF_SPEECH
from amphibol.lexicon.table import write_table


def load_wordnet(source: str | PathLike[str]) -> WordNet:
    """Open a WordNet 3.0 or 3.1 `dict` folder. It takes seconds: to pay that once, use `pack_wordnet`."""
    from tempfile import TemporaryDirectory  # Importing it takes longer than opening the shipped WordNet.

    # The tables stay mapped after their files are deleted.
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        pack_wordnet(source, folder)
        return WordNet(folder)


def pack_wordnet(source: str | PathLike[str], target: str | PathLike[str]) -> None:
    """Pack the database in `source`, with any licence beside it, into a folder that `WordNet` opens."""
    database, packed = find_database(Path(source).expanduser()), Path(target)
    entries = read_entries(database)
    bases, exceptions = _exception_records(database)
    tables = {
        "synsets": {name: _synset_record(entry) for name, entry in entries.items()},
        "senses": _sense_records(database, entries),
        "bases": bases,
        "exceptions": exceptions,
    }
    packed.mkdir(parents=True, exist_ok=True)
    for name, records in tables.items():
        write_table(packed / f"{name}.table", records, FORMAT_VERSION)
    if (database / "LICENSE").is_file():
        (packed / "LICENSE").write_bytes((database / "LICENSE").read_bytes())


def _synset_record(entry: Entry) -> str:
    pointers = (f"{symbol}|{other}|{source}|{target}" for symbol, other, source, target in entry.pointers)
    frames = (f"{frame}|{word}" for frame, word in entry.frames)
    return "\t".join([entry.lexname, " ".join(entry.lemmas), " ".join(pointers), " ".join(frames), entry.gloss])


def _sense_records(database: Path, entries: Mapping[str, Entry]) -> dict[str, str]:
    numbered = defaultdict(list)
    for key, synset_id, number, count in read_sense_index(database, entries):
        lemma, _, key_end = key.partition("%")
        spellings = entries[synset_id].lemmas
        # Where a synset has both "Earth" and "earth", they are one sense: keep the lower case.
        written = max(spelling for spelling in spellings if spelling.lower() == lemma)
        numbered[synset_id[0] + lemma].append((number, f"{written}|{key_end}|{count}|{synset_id}"))
    return {name: " ".join(item for _, item in sorted(items)) for name, items in numbered.items()}


def _exception_records(database: Path) -> tuple[dict[str, str], dict[str, str]]:
    bases: dict[str, str] = {}
    exceptions: dict[str, str] = {}
    for pos in PARTS_OF_SPEECH:
        for form, lemma in read_exceptions(database, pos):
            bases[pos + form] = f"{bases.get(pos + form, '')} {lemma}".lstrip()
            exceptions[pos + lemma] = f"{exceptions.get(pos + lemma, '')} {form}".lstrip()
    return bases, exceptions
