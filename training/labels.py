"""Model-made labels on the candidates that the kinds propose, and the sheets that they are made on.

    python -m training.labels sheets FOLDER --document 300     # unlabelled candidates, for labelling
    python -m training.labels merge FOLDER                     # the answers, into data/labels.tsv

A label names its sentence by a hash, so no outside text is copied. `data/README.md` is the labelling guide.
"""

import argparse
import hashlib
import json
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from amphibol.ambiguity.candidate import Option
from amphibol.ambiguity.kinds import Kind, choose_kinds
from amphibol.ambiguity.proposal import Proposal, analyze, propose
from amphibol.ambiguity.rewriting import rewrite
from amphibol.ambiguity.sentence import Sentence
from amphibol.documents import Block
from amphibol.english import Model, load_model
from training import prose
from training.cases import DATA, DRAFTED, GARDEN_PATHS, PAIRS, Case, garden_path_cases, read_cases, read_rows

LABELS = DATA / "labels.tsv"
_LONGEST_SENTENCE, _SHEET_SIZE, _CONTEXT_WORDS = 70, 1000, 4
_CASES_IN_A_GROUP = 20


class Key(NamedTuple):
    """A candidate, in terms that outlast a change of model. `head` is an offset in the sentence."""

    sentence: str
    head: str
    kind: str
    first_reading: str


class Label(NamedTuple):
    """`grade` is 0 (settled or harmless), 1 (borderline) or 2 (ambiguous). `live` is likeliest first."""

    source: str
    grade: int
    live: tuple[str, ...]


def sentence_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def key_of(sentence: Sentence, proposal: Proposal) -> Key:
    kind, candidate = proposal
    head = sentence.tokens[candidate.head.index].start - sentence.extent.start
    return Key(sentence_hash(sentence.text[slice(*sentence.extent)]), str(head), kind, candidate.options[0].name)


def reading_of(sentence: Sentence, option: Option) -> str:
    return f"{option.name}@{sentence.tokens[option.anchor.index].start - sentence.extent.start}"


def read_labels() -> dict[Key, Label]:
    rows = read_rows(LABELS)
    return {Key(*key): Label(source, int(grade), tuple(live.split())) for source, *key, grade, live in rows}


class Located(NamedTuple):
    """A sentence that may be labelled. Sentences of one `group`, a document or a run of pairs, belong in one split."""

    source: str
    group: str
    passage: Block | Case
    sentence: Sentence


def sentences(model: Model) -> Iterator[Located]:
    """Every written case on its own, and then real prose with the sentences around it."""
    written = [(path.stem, read_cases(path)) for path in (DRAFTED, PAIRS)] + [(GARDEN_PATHS.stem, garden_path_cases())]
    for source, cases in written:
        for number, sentence in analyze(cases, model):
            yield Located(source, f"{source} {number // _CASES_IN_A_GROUP}", cases[number], sentence)
    for source, name, blocks in (*prose.document_texts(), *prose.treebank_texts()):
        for number, sentence in analyze(blocks, model, one_document=True):
            yield Located(source, name, blocks[number], sentence)


def is_the_case(passage: Block | Case, sentence: Sentence, proposal: Proposal) -> bool:
    """Whether the candidate is the doubt that a written case is about."""
    return (
        isinstance(passage, Case)
        and passage.kind == proposal.kind
        and passage.is_at(*sentence.span(proposal.candidate.focus))
    )


def implied_label(passage: Block | Case, sentence: Sentence, proposal: Proposal) -> Label | None:
    """A written garden path needs no labeller: its real reading is always live, and its false start if it misleads."""
    if not (isinstance(passage, Case) and proposal.candidate.collapse and is_the_case(passage, sentence, proposal)):
        return None
    false_start, real = (reading_of(sentence, option) for option in proposal.candidate.options)
    return Label("written", 2, (real, false_start)) if passage.ambiguous else Label("written", 0, (real,))


def _changed_part(original: str, paraphrase: str) -> str:
    before, after = original.split(), paraphrase.split()
    same_start, same_end = (
        next((n for n, (a, b) in enumerate(zip(before[::step], after[::step], strict=False)) if a != b), len(after))
        for step in (1, -1)
    )
    return " ".join(after[max(0, same_start - _CONTEXT_WORDS) : len(after) - max(0, same_end - _CONTEXT_WORDS)])


def _item(source: str, sentence: Sentence, proposal: Proposal) -> dict[str, object]:
    (start, end), (first, last) = sentence.extent, sentence.span(proposal.candidate.focus)
    text, options = sentence.text, proposal.candidate.options
    lines = [f"{text[start:first]}⟦{text[first:last]}⟧{text[last:end]}"]
    if proposal.kind == "pronoun" and sentence.earlier:
        before = sentence.earlier[-1]
        lines[0] = f"{before.text[slice(*before.extent)]} {lines[0]}"
    for letter, option in zip(ascii_lowercase, options, strict=False):
        lines.append(f"  {letter} [{option.gloss}] {_changed_part(text[start:end], rewrite(sentence, option.edits()))}")
    readings = [reading_of(sentence, option) for option in options]
    return {"source": source, "key": key_of(sentence, proposal), "readings": readings, "shown": "\n".join(lines)}


def _unlabelled(model: Model, kinds: Sequence[Kind]) -> Iterator[tuple[tuple[str, ...], str, Sentence, Proposal]]:
    """Each candidate, after the family that it is sampled within."""
    done, seen = (read_labels() if LABELS.exists() else {}), set()
    for source, _, passage, sentence in sentences(model):
        for proposal in propose(sentence, kinds) if len(sentence) <= _LONGEST_SENTENCE else ():
            kind, candidate = proposal
            # Specifications repeat their phrases many times over.
            likeness = (kind, sentence.original(candidate.focus), *(option.anchor.text for option in candidate.options))
            is_labelled = key_of(sentence, proposal) in done or implied_label(passage, sentence, proposal)
            if not is_labelled and likeness not in seen:
                seen.add(likeness)
                sort = (
                    "written"
                    if isinstance(passage, Case)
                    else "treebank"
                    if source in ("ud-ewt", "gum")
                    else "document"
                )
                yield (("case" if is_the_case(passage, sentence, proposal) else sort, kind), source, sentence, proposal)


def write_sheets(folder: Path, model: Model, kinds: Sequence[Kind], quotas: dict[str, int]) -> None:
    families = defaultdict(list)
    for family, *candidate in _unlabelled(model, kinds):
        families[family].append(candidate)
    rng = random.Random(0)
    samples = (rng.sample(found, min(quotas[sort], len(found))) for (sort, _), found in families.items())
    items = [_item(*candidate) for sample in samples for candidate in sample]
    rng.shuffle(items)
    folder.mkdir(parents=True)
    (folder / "items.json").write_text(json.dumps(items), encoding="utf-8")
    for start in range(0, len(items), _SHEET_SIZE):
        sheet = (f"{number} {item['shown']}\n" for number, item in enumerate(items[start : start + _SHEET_SIZE], start))
        (folder / f"sheet-{start // _SHEET_SIZE}.txt").write_text("".join(sheet), encoding="utf-8")


def merge_answers(folder: Path) -> None:
    """Read `answers-*.txt`, whose lines are an item's number, its grade and its live readings' letters."""
    items = json.loads((folder / "items.json").read_text(encoding="utf-8"))
    labels = read_labels() if LABELS.exists() else {}
    for path in sorted(folder.glob("answers-*.txt")):
        for number, grade, letters in map(str.split, path.read_text(encoding="utf-8").splitlines()):
            item = items[int(number)]
            live = tuple(item["readings"][ascii_lowercase.index(letter)] for letter in letters.strip("-"))
            labels[Key(*item["key"])] = Label(item["source"], int(grade), live)
    rows = sorted((source, *key, str(grade), " ".join(live)) for key, (source, grade, live) in labels.items())
    header = ("source", *Key._fields, "grade", "live")
    LABELS.write_text("".join("\t".join(row) + "\n" for row in (header, *rows)), encoding="utf-8")


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    arguments.add_argument("action", choices=("sheets", "merge"))
    arguments.add_argument("folder", type=Path)
    arguments.add_argument("--model")
    arguments.add_argument("--select", nargs="+", metavar="KIND")
    for sort in ("document", "treebank", "written", "case"):
        arguments.add_argument(f"--{sort}", type=int, default=100, help=f"how many {sort} candidates of each kind")
    options = arguments.parse_args()
    if options.action == "merge":
        merge_answers(options.folder)
    else:
        write_sheets(options.folder, load_model(options.model), choose_kinds(options.select), vars(options))


if __name__ == "__main__":
    main()
