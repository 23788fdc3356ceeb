"""The rule-based detectors of `amphibol.discourse` on the English model's trees, against EWT's and GUM's labels."""

import argparse
import gzip
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from amphibol import discourse
from amphibol.discourse import Mention, Syntax
from amphibol.english import parse_words
from training.corpora import SHARED

# In GUM's notes, "(7-" opens a mention of entity 7, with its link as the seventh field, and "7)" closes it.
_EDGE = re.compile(r"\((\d+)(?:-[^-()]*){5}-(\w+)[^()]*(\))?|(\d+)\)")
_SHUFFLES = 20


class Row(NamedTuple):
    word: str
    relation: str
    notes: str


class Entity(NamedTuple):
    name: str
    span: range
    link: str


class Document(NamedTuple):
    rows: list[list[Row]]
    sentences: list[Syntax]


def documents(path: str) -> Iterator[Document]:
    with gzip.open(SHARED / "data" / path, "rt", encoding="utf-8") as file:
        texts = file.read().split("# newdoc")[1:]
    for text in texts:
        tables = ([line.split("\t") for line in block.splitlines()] for block in text.split("\n\n"))
        rows = [[Row(cells[1], cells[7], cells[9]) for cells in table if cells[0].isdecimal()] for table in tables]
        rows = list(filter(None, rows))
        parses = parse_words([row.word for row in sentence] for sentence in rows)
        yield Document(rows, [Syntax(parsed.best()[0][0]) for parsed in parses])


def _note(row: Row, name: str) -> str:
    return next((note[len(name) + 1 :] for note in row.notes.split("|") if note.startswith(f"{name}=")), "")


def _entities(rows: list[Row]) -> list[Entity]:
    """The mentions of one sentence, in the order in which they end."""
    found, unclosed = [], defaultdict(list)
    for place, row in enumerate(rows):
        for opened, link, at_once, closed in _EDGE.findall(_note(row, "Entity")):
            if opened:
                unclosed[opened].append((place, link))
            if at_once or closed:
                start, link = unclosed[opened or closed].pop()
                found.append(Entity(opened or closed, range(start, place + 1), link))
    return found


def _pleonastic(document: Document, counts: Counter) -> None:
    for rows, syntax in zip(document.rows, document.sentences, strict=True):
        anaphoric = {each.span.start for each in _entities(rows) if len(each.span) == 1 and each.link != "cata"}
        for word, row in enumerate(rows):
            if syntax.lower[word] == "it":
                is_found, is_expletive = bool(discourse.pleonastic(syntax, word)), row.relation == "expl"
                counts["expl", is_found, is_expletive] += 1
                counts["expl, or no mention", is_found, is_expletive or word not in anaphoric] += 1


def _references(document: Document, counts: Counter) -> None:
    entities = [_entities(rows) for rows in document.rows]
    links: dict[str, set[str]] = defaultdict(set)
    for here, (rows, syntax) in enumerate(zip(document.rows, document.sentences, strict=True)):
        first = max(here - 4, 0)
        window, pronouns = document.sentences[first : here + 1], discourse.anaphors(syntax)
        for entity in entities[here]:
            word, before = entity.span.start, links[entity.name]
            if len(entity.span) == 1 and word in pronouns and before:
                chosen = next(discourse.antecedents(window, word), None)
                is_right = chosen and entity.name == _named(entities[first + chosen.sentence], chosen.mention)
                counts["antecedent", bool(is_right)] += 1
            if len(entity.span) == 1 and syntax.lower[word] in ("this", "that"):
                # A clause that is later pointed at has the link "disc".
                counts["this", discourse.points_at_clause(syntax, word), "disc" in before] += 1
            before.add(entity.link)
        for bridge in discourse.bridges(window):
            counts["bridge", "Bridge=" in rows[bridge.mention.span.start].notes] += 1
        counts["gold bridges"] += sum("Bridge=" in row.notes for row in rows)


def _named(entities: list[Entity], mention: Mention) -> str | None:
    """The smallest entity around the mention's head, or around all of a coordination."""
    words = mention.core if mention.is_coordination else [mention.head]
    return next((each.name for each in entities if words[0] in each.span and words[-1] in each.span), None)


def _markers(document: Document, counts: Counter) -> None:
    """GUM lists each relation's markers by their positions in the document, counted from 1."""
    signals = " ".join(_note(row, "Discourse") for rows in document.rows for row in rows)
    gold = {int(first) for first in re.findall(r"\b(?:dm|orphan)-[^\d]+-(\d+)", signals)}
    found, offset = set(), 1
    for syntax in document.sentences:
        found |= {offset + marker.span.start for marker in discourse.markers(syntax)}
        offset += len(syntax.words)
    counts.update(("marker", place in found, place in gold) for place in found | gold)


def _order(document: Document, counts: Counter, rng: random.Random) -> None:
    def score(sentences: list[Syntax]) -> float:
        return discourse.cohesion(len(sentences), discourse.lexical_chains(sentences)) or 0

    own = score(document.sentences)
    for _ in range(_SHUFFLES):
        counts["order", own > score(rng.sample(document.sentences, len(document.sentences)))] += 1


def _print_detection(label: str, counts: Counter, name: str) -> None:
    hits = counts[name, True, True]
    found, gold = hits + counts[name, True, False], hits + counts[name, False, True]
    print(f"{label:56} precision {hits / found:.1%} of {found}, recall {hits / gold:.1%} of {gold}")


def _print_share(label: str, counts: Counter, name: str) -> None:
    total = counts[name, True] + counts[name, False]
    print(f"{label:56} {counts[name, True] / max(total, 1):.1%} of {total}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=["train", "dev", "test"], default="dev")
    split, ewt, gum, rng = parser.parse_args().split, Counter(), Counter(), random.Random(0)
    for document in documents(f"ud-ewt/en_ewt-ud-{split}.conllu.gz"):
        _pleonastic(document, ewt)
    for document in documents(f"gum/{split}.conllu.gz"):
        _pleonastic(document, gum)
        _references(document, gum)
        _markers(document, gum)
        _order(document, gum, rng)
    _print_detection("EWT, pleonastic it: expl", ewt, "expl")
    for name in ("expl", "expl, or no mention"):
        _print_detection(f"GUM, pleonastic it: {name}", gum, name)
    _print_detection("GUM, bare this or that: points at a clause", gum, "this")
    _print_detection("GUM, discourse markers", gum, "marker")
    _print_share("GUM, first antecedent by rule is right", gum, "antecedent")
    _print_share(f"GUM, bridges found that are among its {gum['gold bridges']}", gum, "bridge")
    _print_share("GUM, lexical cohesion beats a shuffle's", gum, "order")


if __name__ == "__main__":
    main()
