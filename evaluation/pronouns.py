"""Accuracy of the pronoun resolvers, from raw text and with their own mentions.

python -m evaluation.pronouns [--model DIR] [--validation]
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

from amphibol.discourse import PRONOUNS, Proposal, Syntax, antecedents, hobbs
from amphibol.english import Model, load_model
from amphibol.english.antecedents import Context, Nominal, is_resolvable, resolver_of
from amphibol.english.antecedents.candidates import window
from amphibol.english.antecedents.entities import group
from training.cases import read_rows
from training.coreference import Gap, Passage, analysed, gap, gum, read_passage
from training.corpora import SHARED

Method = Callable[[Sequence[Context], int], Nominal | None]


def methods(model: Model) -> dict[str, Method]:
    def trained(sentences: Sequence[Context], word: int) -> Nominal | None:
        return next((each.nominal for each in resolver_of(model).rank(sentences, word)), None)

    def first_by(search: Callable[[Sequence[Syntax], int], Iterable[Proposal]]) -> Method:
        def first(sentences: Sequence[Context], word: int) -> Nominal | None:
            near = window(sentences, word)
            proposed = search([context.syntax for context in near], word)
            nominals = (near[number].nominals[mention.span] for number, mention, _ in proposed)
            return next((nominal for nominal in nominals if nominal.sort != "pronoun"), None)

        return first

    return {
        "trained": trained,
        "Hobbs, with agreement and binding": first_by(antecedents),
        "Hobbs's nine steps alone": first_by(hobbs),
    }


def _choice(method: Method, passage: Passage, offset: int) -> list[Nominal]:
    """The phrase that the method chooses, and then the other mentions that repeat its name."""
    number, word = passage.word_at(offset)
    sentences = passage.sentences[: number + 1]
    chosen = method(sentences, word) if is_resolvable(sentences[-1], word) else None
    return [chosen, *group(sentences)[chosen]] if chosen else []


def f1(counts: Counter[tuple[bool, bool]]) -> float:
    return 200 * counts[True, True] / (2 * counts[True, True] + counts[True, False] + counts[False, True])


def gap_counts(model: Model, cases: Iterable[Gap]) -> dict[tuple[str, str], Counter[tuple[bool, bool]]]:
    """By method and gender, how often each name was chosen or not, and right or not. One at most is chosen."""
    counts: dict[tuple[str, str], Counter[tuple[bool, bool]]] = defaultdict(Counter)
    for case in cases:
        passage = read_passage(case.text, model)
        for name, method in methods(model).items():
            named = (
                [passage.is_headed_in(each, span) for span in case.names]
                for each in _choice(method, passage, case.offset)
            )
            pairs = zip(next(filter(any, named), [False, False]), case.answers, strict=True)
            counts[name, PRONOUNS[case.pronoun.lower()].agreement.gender].update(pairs)
    return counts


def report_gap(model: Model, split: str) -> None:
    counts = gap_counts(model, gap(split))
    for name in methods(model):
        masculine, feminine = counts[name, "masculine"], counts[name, "feminine"]
        figures = (f1(masculine + feminine), f1(masculine), f1(feminine))
        print("GAP {}, {}: F1 {:.1f} (masculine {:.1f}, feminine {:.1f})".format(split, name, *figures))


def report_winogender(model: Model) -> None:
    trained, chosen = methods(model)["trained"], defaultdict(dict)
    for name, text in read_rows(SHARED / "data" / "winogender" / "all_sentences.tsv"):
        *people, answer, gender, _ = name.split(".")
        passage = read_passage(text, model)
        tokens = (token for row in passage.tokens for token in row if token.word in PRONOUNS and token.word[0] in "hst")
        choice = _choice(trained, passage, next(tokens).start)[:1]
        chosen[gender][*people, answer] = (
            any(people[int(answer)] in each.key for each in choice),
            [e.key for e in choice],
        )
    for gender, answers in chosen.items():
        print(f"Winogender, {gender}: {sum(right for right, _ in answers.values()) / len(answers):.1%} right")
    differing = sum(chosen["male"][key] != chosen["female"][key] for key in chosen["male"])
    print(f'Winogender: "he" and "she" are resolved differently in {differing} of {len(chosen["male"])} pairs')


def report_gum(model: Model, split: str) -> None:
    """Third-person pronouns whose chain has an earlier noun or name within the sentences searched."""
    right: Counter[tuple[str, str]] = Counter()
    total: Counter[str] = Counter()
    for document in gum(split):
        passage = analysed(document.sentences, model)
        for context, word, chain in document.pronouns(passage):
            sentences = passage.sentences[: context.number + 1]
            near = [each for earlier in window(sentences, word) for each in earlier.nominals.values()]
            if any(passage.is_mention(each, span) for each in near if each.sort != "pronoun" for span in chain):
                agreement = PRONOUNS[context.syntax.lower[word]].agreement
                form = "he and she" if agreement.animate else "they" if agreement.number == "plural" else "it"
                total[form] += 1
                for name, method in methods(model).items():
                    chosen = method(sentences, word)
                    right[name, form] += bool(chosen) and any(passage.is_mention(chosen, span) for span in chain)
    for name in methods(model):
        print(f"GUM {split}, {name}:", *(f"{form} {right[name, form] / n:.1%} of {n};" for form, n in total.items()))


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    arguments.add_argument("--model")
    arguments.add_argument(
        "--validation", action="store_true", help="use the tuning splits, and leave the tests unread"
    )
    options = arguments.parse_args()
    model = load_model(options.model)
    report_gap(model, "validation" if options.validation else "test")
    report_gum(model, "dev" if options.validation else "test")
    if not options.validation:
        report_winogender(model)


if __name__ == "__main__":
    main()
