"""Penn tag accuracy of the tagging rules on EWT, beside the same lexicon with no rules, with gold tokens."""

import argparse
import time

from amphibol.sequence.corpus import read_tagged
from amphibol.sequence.rules import ENGLISH_RULES, Lexicon, RuleTagger, english_rules
from training.corpora import SHARED

Tagged = list[list[tuple[str, str]]]


def ewt(split: str) -> Tagged:
    return read_tagged(SHARED / "data" / "ud-ewt" / f"en_ewt-ud-{split}.conllu.gz", "xpos")


def words_of(sentences: Tagged) -> list[list[str]]:
    return [[word for word, _ in sentence] for sentence in sentences]


def report(name: str, tagger: RuleTagger, sentences: Tagged) -> None:
    words = words_of(sentences)
    started = time.process_time()
    decisions = [decision for sentence in words for decision in tagger.trace(sentence)]
    speed = len(decisions) / (time.process_time() - started)
    plain = [tag for tags in RuleTagger((), tagger.lexicon).tag_many(words) for tag in tags]
    rows = list(zip((tag for sentence in sentences for _, tag in sentence), decisions, plain, strict=True))
    print(f"{name} ({len(tagger.rules)} rules, {speed:,.0f} words a second)")
    for label, chosen in (("all", rows), ("decided", [row for row in rows if row[1].rule or row[1].tag_rule])):
        ruled = sum(gold == decision.tag for gold, decision, _ in chosen) / len(chosen)
        unruled = sum(gold == tag for gold, _, tag in chosen) / len(chosen)
        print(f"  {label:8}{len(chosen):7,} words: {ruled:.1%} with rules, {unruled:.1%} without")


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--split", choices=("dev", "test"), default="test")
    held_out = ewt(arguments.parse_args().split)
    lines = ENGLISH_RULES.read_text(encoding="utf-8").splitlines()
    chapter = [rule for rule in english_rules() if not lines[rule.line - 1].endswith("# added")]
    for name, lexicon in (("Shipped lexicon", Lexicon()), ("Lexicon learned from train", Lexicon.learn(ewt("train")))):
        report(f"{name}, all rules", RuleTagger(None, lexicon), held_out)
        report(f"{name}, the chapter's rules", RuleTagger(chapter, lexicon), held_out)


if __name__ == "__main__":
    main()
