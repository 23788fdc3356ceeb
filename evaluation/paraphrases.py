"""Samples of paraphrases from documents that nothing was trained on, and the share labelled good.

`--sheet` prints the unlabelled ones for labelling. A label is kept in `paraphrases.tsv` under a hash of its
paraphrase, so a paraphrase that changes counts as unlabelled until it is labelled again.
"""

import argparse
from pathlib import Path

import amphibol
from training.labels import sentence_hash
from training.prose import DOCUMENTS

LABELS = Path(__file__).with_suffix(".tsv")
_FILES = ("smirk/system-requirements.md", "licences/GPL-3.txt", "licences/MPL-2.0.txt", "rfc/rfc792.txt")
_SAMPLE = 100
# These documents have too few findings at the default scores to fill a sample.
_MIN_SCORES = (0.1, 0.0)


def sample(min_score: float) -> dict[str, tuple[amphibol.Finding, amphibol.Reading]]:
    """Any reading, not only the first, of any finding; by hash, whose order is the random one."""
    reports = amphibol.check([DOCUMENTS / name for name in _FILES], min_score=min_score)
    findings = (finding for report in reports for finding in report.findings)
    shown = {sentence_hash(each.paraphrase): (finding, each) for finding in findings for each in finding.readings}
    return {key: shown[key] for key in sorted(shown)[-_SAMPLE:]}


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--sheet", action="store_true")
    wants_sheet = arguments.parse_args().sheet
    labels = dict(line.split("\t")[:2] for line in LABELS.read_text(encoding="utf-8").splitlines()[1:])
    for min_score in _MIN_SCORES:
        sampled = sample(min_score)
        if wants_sheet:
            for key in sorted(sampled.keys() - labels.keys()):
                finding, reading = sampled[key]
                print(f"{key}\n  original: {finding.sentence}\n  question: {finding.question}")
                print(f"  paraphrase: {reading.paraphrase}")
        else:
            verdicts = [labels.get(key, "unlabelled") for key in sampled]
            counts = ", ".join(f"{verdicts.count(name)} {name}" for name in ("good", "bad", "unlabelled"))
            print(f"Findings scoring {min_score} or more, {len(sampled)} paraphrases (model-labelled): {counts}")


if __name__ == "__main__":
    main()
