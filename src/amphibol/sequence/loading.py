"""Opening a saved tagger of any kind."""

from amphibol.errors import ModelError
from amphibol.sequence.tagger import Tagger
from amphibol.storage import PathLike, kind_of_model

_METHODS = {
    "HMM tagger": "hmm",
    "CRF tagger": "crf",
    "rule tagger": "rules",
    "feed-forward tagger": "feed-forward",
    "recurrent tagger": "recurrent",
}


def method_of(path: PathLike) -> str:
    """How the saved tagger works: "hmm", "crf", "rules", "feed-forward" or "recurrent"."""
    if (kind := kind_of_model(path)) not in _METHODS:
        raise ModelError(f"{path}: it holds a model of the kind {kind!r}, not a tagger")
    return _METHODS[kind]


def tagger_class(method: str) -> type[Tagger]:
    """Imports only what the method needs, which is Numba, WordNet or PyTorch."""
    if method == "hmm":
        from amphibol.sequence.hmm_tagger import HMMTagger

        return HMMTagger
    if method == "crf":
        from amphibol.sequence.crf import CRF

        return CRF
    if method == "rules":
        from amphibol.sequence.rules import RuleTagger

        return RuleTagger
    from amphibol.sequence.neural import FeedForwardTagger, RecurrentTagger

    return FeedForwardTagger if method == "feed-forward" else RecurrentTagger


def load_tagger(path: PathLike) -> Tagger:
    return tagger_class(method_of(path)).load(path)
