"""The two methods that ignore the neighbouring words."""

from collections.abc import Sequence

from amphibol.lexicon.wsd.lexicon import Meaning
from amphibol.lexicon.wsd.method import Choice, Method
from amphibol.lexicon.wsd.sentence import WORD_CLASSES, Sentence, Word


class MostFrequent(Method):
    """The sense that is tagged most often, among those that the word's class and capitals allow."""

    def score(self, sentence: Sentence, position: int, meanings: tuple[Meaning, ...]) -> Sequence[float]:
        is_lower = meanings[0].lemma.islower()
        return [meaning.count if meaning.lemma.islower() == is_lower else 0 for meaning in meanings]

    def explain(self, choice: Choice) -> str:
        if not (most := max(choice.scores)):
            return "it is listed first, and no sense is known to be commoner"
        return f"it has {most} of the word's {sum(each.count for each in choice.meanings)} tagged uses"


class PartOfSpeech(Method):
    """Of the word's senses in every class, the first in the class of its tag."""

    def candidates(self, word: Word) -> tuple[Meaning, ...]:
        tagged = super().candidates(word)
        if not tagged:
            return ()
        return (*tagged, *(each for each in self.lexicon.meanings(tagged[0].lemma) if each.pos != tagged[0].pos))

    def score(self, sentence: Sentence, position: int, meanings: tuple[Meaning, ...]) -> Sequence[float]:
        return [float(meaning.pos == meanings[0].pos) for meaning in meanings]

    def explain(self, choice: Choice) -> str:
        left, name = int(sum(choice.scores)), WORD_CLASSES[choice.meanings[0].pos]
        rest = ", and this is the first" if left > 1 else ""
        return f"its class is {name}, which leaves {left} of its {len(choice.meanings)} senses{rest}"
