"""How often a finding's first reading is the scope that people prefer, on the held-out third of the Scope data."""

import argparse
from typing import NamedTuple

import amphibol
from amphibol.ambiguity.kinds import choose_kinds
from amphibol.ambiguity.proposal import analyze, propose
from amphibol.ambiguity.rewriting import rewrite
from amphibol.english import load_model
from training import scope

# Two sentences are near copies if this share of their words is common to both.
_NEAR_COPY = 0.5


class Outcome(NamedTuple):
    item: scope.Item
    has_finding: bool
    is_right: bool


def outcome(item: scope.Item, model: str | None = None) -> Outcome:
    """The verdict of `explain --all`. With no finding on the item's two quantifiers, the guess is surface scope."""
    is_preferred = {
        rewrite(sentence, option.edits()): item.prefers(option)
        for _, sentence in analyze([item], load_model(model))
        for _, candidate in propose(sentence, choose_kinds(scope.KINDS))
        if item.is_about(sentence, candidate)
        for option in candidate.options
    }
    for finding in amphibol.explain(item.text, min_score=0, select=scope.KINDS, model=model):
        if finding.readings[0].paraphrase in is_preferred:
            return Outcome(item, True, is_preferred[finding.readings[0].paraphrase])
    return Outcome(item, False, item.is_surface)


def is_near_copy(item: scope.Item, other: scope.Item) -> bool:
    words, others = (set(each.text.lower().rstrip(".").split()) for each in (item, other))
    return len(words & others) >= _NEAR_COPY * len(words | others)


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--model")
    model, items = arguments.parse_args().model, scope.items()
    trained_on = [item for item in items if not item.is_held_out]
    outcomes = [outcome(item, model) for item in items if item.is_held_out]
    groups = {
        "All": outcomes,
        "With a finding": [each for each in outcomes if each.has_finding],
        "With none, so guessed surface": [each for each in outcomes if not each.has_finding],
        "With no near copy in training": [
            each for each in outcomes if not any(is_near_copy(each.item, other) for other in trained_on)
        ],
    }
    print("| Held-out sentences | Number | First reading preferred | Always surface |\n|---|---|---|---|")
    for name, group in groups.items():
        right, surface = sum(each.is_right for each in group), sum(each.item.is_surface for each in group)
        print(f"| {name} | {len(group)} | {right / len(group):.1%} | {surface / len(group):.1%} |")


if __name__ == "__main__":
    main()
