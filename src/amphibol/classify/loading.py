"""Opening a saved model of any kind."""

from amphibol.classify.estimators import TextClassifier, TextClusterer, TextRegressor
from amphibol.classify.linear import TextModel
from amphibol.classify.sentiment import SentimentLexicon
from amphibol.classify.tagging import Tagger
from amphibol.storage import PathLike, kind_of_model


def load_text_model(path: PathLike, *, tagger: Tagger | None = None) -> TextModel | SentimentLexicon:
    """Whichever model or lexicon the file holds."""
    kind = kind_of_model(path)
    if kind == SentimentLexicon.KIND:
        return SentimentLexicon.load(path)
    sort: type[TextModel] = next((each for each in (TextRegressor, TextClusterer) if kind == each.KIND), TextClassifier)
    return sort.load(path, tagger=tagger)
