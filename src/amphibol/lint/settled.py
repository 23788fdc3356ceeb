"""For `explain`: the words that could be of another class, and the rule that says why they are not."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from amphibol.ambiguity import Finding
from amphibol.documents import Document

# In a sentence with one of these, a word's class is in real doubt, whatever a rule says.
_ABOUT_CLASS = frozenset(
    {"part-of-speech", "garden-path", "her-verb", "be-ing", "have-ed", "gerund", "participle", "passive-state"}
)


@dataclass(frozen=True, slots=True)
class SettledWord:
    """`word` is of `word_class` and none of `other_classes`, by the `rule` on `rule_line` of the English rule file.

    Positions count as in a `Finding`.
    """

    word: str
    start: int
    end: int
    line: int
    column: int
    word_class: str
    other_classes: tuple[str, ...]
    rule: str
    rule_line: int


def settled_words(document: Document, findings: Sequence[Finding], model: str | Path | None) -> list[SettledWord]:
    # These import Numba and ONNX Runtime.
    from amphibol.ambiguity.proposal import analyze
    from amphibol.english import load_model
    from amphibol.english.tagging_rules import rule_tagger, settled_classes

    doubted = {finding.sentence for finding in findings if _ABOUT_CLASS & {finding.kind, *finding.also}}
    tagger, settled = rule_tagger(), []
    for number, sentence in analyze(document.blocks, load_model(model)):
        if sentence.text[slice(*sentence.extent)] in doubted:
            continue
        for place, decision, rivals in settled_classes(tagger, sentence.analysis):
            start, end = document.blocks[number].source_span(*sentence.span(range(place, place + 1)))
            if rule := decision.rule:
                position = (start, end, *document.position(start))
                settled.append(SettledWord(decision.word, *position, decision.word_class, rivals, rule.text, rule.line))
    return settled
