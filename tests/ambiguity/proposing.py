"""A kind's candidates before the judge sees them."""

from amphibol.ambiguity.proposal import analyze
from amphibol.ambiguity.rewriting import rewrite
from amphibol.documents import read_markdown
from amphibol.english import load_model


def candidates(kind, text, one_document=True):
    sentences = analyze(read_markdown(text).blocks, load_model(), one_document=one_document)
    return [(sentence, candidate) for _, sentence in sentences for candidate in kind.propose(sentence)]


def paraphrases(kind, text):
    found = candidates(kind, text)
    return [rewrite(sentence, option.edits()) for sentence, candidate in found for option in candidate.options]
