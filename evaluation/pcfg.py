"""Bracket F1 of PCFGs learned from MASC's training trees, for each order of markovization."""

import argparse
import time
from typing import NamedTuple

from amphibol.errors import LimitError
from amphibol.grammar import Grammar, Tree, learn_pcfg, score_brackets
from training.corpora import trees

RARE, SHORT = 1, 40


class Orders(NamedTuple):
    vertical: int
    horizontal: int | None
    interpolation: float = 0.0


ORDERS = [
    *(Orders(vertical, horizontal) for vertical in (0, 1, 2) for horizontal in (0, 1, 2, None)),
    Orders(2, 2, 0.05),
]


def best_tree(grammar: Grammar, words: list[str]) -> Tree | None:
    try:
        return next((tree for tree, _ in grammar.parse(words).best()), None)
    except LimitError:
        return None


def _orders(text: str) -> Orders:
    vertical, horizontal, interpolation = text.split(",")
    return Orders(int(vertical), None if horizontal == "all" else int(horizontal), float(interpolation))


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("orders", nargs="*", type=_orders, default=ORDERS, help="such as 1,2,0.1 or 0,all,0")
    arguments.add_argument("--split", default="test", choices=("dev", "test"))
    arguments.add_argument("--every", type=int, default=1, help="take every nth sentence")
    options = arguments.parse_args()
    train, gold = trees("masc", "train"), trees("masc", options.split)[:: options.every]
    print(f"| Vertical | Horizontal | Interpolation | Rules | F1 | F1 to {SHORT} words | Unparsed | Words a second |")
    print("|---|---|---|---|---|---|---|---|")
    for orders in options.orders:
        grammar = learn_pcfg(train, **orders._asdict(), rare=RARE)
        started = time.process_time()
        found = [best_tree(grammar, tree.words()) for tree in gold]
        speed = sum(len(tree.words()) for tree in gold) / (time.process_time() - started)
        # A sentence with no parse counts, with no brackets.
        pairs = [
            (tree, parsed or Tree("ROOT", tuple(Tree("X", (word,)) for word in tree.words())))
            for tree, parsed in zip(gold, found, strict=True)
        ]
        scores = (score_brackets(pair for pair in pairs if len(pair[0].words()) <= most) for most in (1e9, SHORT))
        names = " | ".join("all" if order is None else f"{order:g}" for order in orders)
        figures = " | ".join(f"{100 * score.f1:.1f}" for score in scores)
        print(f"| {names} | {len(grammar.rules):,} | {figures} | {found.count(None)} | {speed:,.0f} |", flush=True)


if __name__ == "__main__":
    main()
