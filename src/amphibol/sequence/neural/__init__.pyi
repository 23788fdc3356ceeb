from .language_model import RecurrentLanguageModel as RecurrentLanguageModel
from .settings import ACTIVATIONS as ACTIVATIONS
from .settings import CELLS as CELLS
from .taggers import FeedForwardTagger as FeedForwardTagger
from .taggers import RecurrentTagger as RecurrentTagger
