"""A seeded sample of paraphrases from documents that nothing was trained on, and the share labelled good.

`--sheet` prints the sample for labelling. A label is kept in `paraphrases.tsv` under a hash of its
paraphrase, so a paraphrase that changes counts as unlabelled until it is labelled again.
"""

import argparse
import random
from pathlib import Path

import amphibol
from amphibol.lint import EXPLAIN_MIN_SCORE
from training.labels import sentence_hash
from training.prose import DOCUMENTS

LABELS = Path(__file__).with_suffix(".tsv")
_FILES = ("smirk/system-requirements.md", "licences/GPL-3.txt", "licences/MPL-2.0.txt", "rfc/rfc792.txt")
_SAMPLE = 100


def sample(seed: int) -> list[tuple[amphibol.Finding, amphibol.Reading]]:
    """Any reading, not only the first, of any finding that `explain` would show."""
    reports = amphibol.check([DOCUMENTS / name for name in _FILES], min_score=EXPLAIN_MIN_SCORE)
    shown = {
        reading.paraphrase: (finding, reading)
        for report in reports
        for finding in report.findings
        for reading in finding.readings
    }
    return random.Random(seed).sample(list(shown.values()), _SAMPLE)


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--sheet", action="store_true")
    arguments.add_argument("--seed", type=int, default=0)
    options = arguments.parse_args()
    sampled = sample(options.seed)
    if options.sheet:
        for finding, reading in sampled:
            print(
                f"{sentence_hash(reading.paraphrase)}\n  original: {finding.sentence}\n  question: {finding.question}"
            )
            print(f"  paraphrase: {reading.paraphrase}")
        return
    labels = dict(line.split("\t")[:2] for line in LABELS.read_text(encoding="utf-8").splitlines()[1:])
    verdicts = [labels.get(sentence_hash(reading.paraphrase)) for _, reading in sampled]
    print(f"Of {_SAMPLE} sampled paraphrases, {verdicts.count('good')} are grammatical and true to their reading,")
    print(f"{verdicts.count('bad')} are not, and {verdicts.count(None)} have no label (model-labelled).")


if __name__ == "__main__":
    main()
