"""A sample of paraphrases from documents that nothing is trained on, and the share labelled good.

A label is kept in `paraphrases.tsv` under a hash of its paraphrase, so a paraphrase that changes counts as unlabelled
until it is labelled again.
"""

from collections.abc import Iterator, Mapping
from pathlib import Path

from amphibol import Finding, Reading
from amphibol.ambiguity.analyser import find
from amphibol.ambiguity.kinds import choose_kinds
from amphibol.english import Model
from amphibol.lint import EXPLAIN_MIN_SCORE
from evaluation.judge.documents import licences, specifications
from evaluation.judge.tables import share, table
from training.cases import read_rows
from training.labels import sentence_hash

LABELS = Path(__file__).with_suffix(".tsv")
SHEET, ANSWERS = "paraphrases.txt", "paraphrase-answers.txt"
_SAMPLE = 200
_GUIDE = f"""\
A good paraphrase is grammatical and true to one reading that its question offers; it may still be clumsy.
Answer in {ANSWERS}, a line for each: `KEY good`, or `KEY bad` and the fault in a few words.
"""

Sample = Mapping[str, tuple[Finding, Reading]]


def sample(model: Model) -> Sample:
    """Any reading, not only the first, of any finding that `explain` shows; by hash, whose order is the random one."""
    shown = {
        sentence_hash(reading.paraphrase): (finding, reading)
        for text in (*specifications(), *licences())
        for found in find(text.blocks, model, choose_kinds(None), EXPLAIN_MIN_SCORE)
        for finding in found.findings
        for reading in finding.readings
    }
    return {key: shown[key] for key in sorted(shown)[-_SAMPLE:]}


def read_verdicts(path: Path) -> dict[str, bool]:
    return {key: label == "good" for key, label, *_ in read_rows(path)}


def write_sheet(folder: Path, sampled: Sample, verdicts: Mapping[str, bool]) -> int:
    """Write the unlabelled paraphrases, and say how many there are."""
    items = [
        f"{key}\n  original: {finding.sentence}\n  question: {finding.question}\n  paraphrase: {reading.paraphrase}\n"
        for key, (finding, reading) in sampled.items()
        if key not in verdicts
    ]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / SHEET).write_text("\n".join((_GUIDE, *items)), encoding="utf-8")
    return len(items)


def merge(folder: Path, path: Path) -> int:
    """Store the folder's answers in `path`, and say how many there were."""
    answers = [line.split() for line in (folder / ANSWERS).read_text(encoding="utf-8").splitlines() if line.strip()]
    if strays := [" ".join(answer) for answer in answers if answer[1:2] not in (["good"], ["bad"])]:
        raise SystemExit(f"{folder / ANSWERS}: {strays[0]!r} says neither good nor bad")
    rows = {row[0]: row for row in read_rows(path)}
    rows |= {key: [key, label, " ".join(fault)] for key, label, *fault in answers}
    lines = ("\t".join(row) + "\n" for row in (("paraphrase", "label", "fault"), *sorted(rows.values())))
    path.write_text("".join(lines), encoding="utf-8")
    return len(answers)


def report(model: Model) -> Iterator[str]:
    sampled, verdicts = sample(model), read_verdicts(LABELS)
    groups = {"all kinds": list(sampled)}
    for key in sorted(sampled, key=lambda key: sampled[key][0].kind):
        groups.setdefault(f"`{sampled[key][0].kind}`", []).append(key)
    rows = (
        (name, len(keys), share(verdicts[key] for key in keys if key in verdicts), len(set(keys) - verdicts.keys()))
        for name, keys in groups.items()
    )
    yield table(("Paraphrases", "Sampled", "Good", "Unlabelled"), rows)
