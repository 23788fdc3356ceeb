"""A preposition may have two meanings in one place, as "by" can name a doer or a place.

Use a narrower one, such as "beside", "about", "against" or "on behalf of", or make the sentence active.
"""

from collections.abc import Callable, Iterator

from amphibol.ambiguity.candidate import Candidate
from amphibol.ambiguity.moves import agreeing, that
from amphibol.ambiguity.preposition_uses import Use, uses
from amphibol.ambiguity.sentence import Sentence
from amphibol.ambiguity.syntax import is_passive, is_past, subject_of
from amphibol.ambiguity.word_classes import categories, category, is_agent, is_person, is_sort_of
from amphibol.ambiguity.wordings import Wording, choice_of
from amphibol.grammar.edits import as_run

FLAGGED = ("The cyclist was knocked over by the crane.", "The supplier shall deliver the goods in thirty days.")
QUIET = ("The cyclist was questioned by the police.", "He gave me a cup of tea.")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# These lists are model-written.
_PICTURES = _words("bust drawing film image painting photo photograph picture portrait sculpture sketch statue video")
_ACCOUNTS = _words(
    """account assessment biography criticism description dream evaluation impression memoir memory opinion
    recollection reminiscence report review story tale"""
)
_TALK = _words(
    """argue argument article book chat debate discussion dispute documentary essay fight film interview lecture
    meeting negotiate novel paper poem presentation programme quarrel report seminar speak speech story talk
    workshop write"""
)
_CONTESTS = _words("argue battle clash compete contend debate fight play quarrel race spar struggle war wrestle")
_SORTING = _words("arrange classify filter group index list order organise organize rank search sort")
_MOVING = _words(
    """bounce climb crawl creep dance dive drift drive fall float fly hop jump leap march ride roll run sail skate slide
    swim walk"""
)
_THROWING = _words("fire fling hurl kick shoot shout throw toss wave yell")
_CHASING = _words("come go ride run send set swim")
_MAKING = _words("build compose design draw model paint sculpt style write")
_GETTING = _words("bake buy choose collect cook create draft make order prepare")
_STANDING_IN = _words(
    """act answer approve book cancel complete enter file fill pay perform present read record register sell sign sing
    speak submit testify translate upload"""
)
_SERVICES = _MAKING | _GETTING | _STANDING_IN
_OCCASIONS = _words("audit election hearing inspection launch meeting release review session test trial update upgrade")
_FEELINGS = _words("admiration betrayal dislike distrust envy fear hatred love mistrust suspicion")
_MEDIA = _words("blog internet phone radio telephone television tv web website")
_PLACING = _words("bury drop find hide kill lay leave park place put seat see shoot sit spot stand station stop")
_SERVING = frozenset(f"verb.{name}" for name in "communication contact creation possession".split())
# After these, "for" is part of the verb.
_SEEKING = _words(
    "apply ask blame call charge criticize exchange have indemnify leave look make mistake search sue take thank trade"
)
# For a verb of motion: where it ends, and where it all happens.
_PATHS = {
    "in": ("into", "around inside"),
    "inside": ("into", "around inside"),
    "outside": ("out of", "around outside"),
    "on": ("onto", "while on"),
    "over": ("to the far side of", "around above"),
    "across": ("to the far side of", "while on the far side of"),
    **{
        word: (f"to a place {word}", f"while staying {word}")
        for word in "above behind below beneath between under underneath".split()
    },
}
_HOURS = _words("one two three four five six seven eight nine ten eleven twelve 1 2 3 4 5 6 7 8 9 10 11 12")

_AGENT = Wording("agent", "say who or what did it", "through the action of")
_SUPPORT = Wording("support", "mean support", "in support of")
_MEANS = Wording("means", "say by what means", "by way of")
_TOPIC = Wording("topic", "give the topic", "on the subject of")


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for use in uses(sentence, _PREPOSITIONS):
        rule = _RULES.get(use.word.text)
        if wordings := (rule and rule(use)) or _path(use):
            yield choice_of(sentence, as_run(use.word), use.thing, wordings)


def _path(use: Use) -> list[Wording]:
    if not (use.word.text in _PATHS and use.doing in _MOVING and use.follows_verb and use.is_place):
        return []
    goal, place = _PATHS[use.word.text]
    return [Wording("goal", "say where to", goal), Wording("place", "say where it all happens", place)]


def _is_talk(use: Use) -> bool:
    return use.doing in _TALK or use.topic in _TALK or (use.noun.is_noun and category(use.noun) == "noun.communication")


def _by(use: Use) -> list[Wording]:
    if use.doing == "stand" and not is_passive(use.verb) and use.is_party:
        return [_SUPPORT, Wording("place", "say where", "beside")]
    if not (use.verb.is_verb and is_passive(use.verb)):
        return []
    if use.doing in _SORTING and use.is_party:
        return [_AGENT, Wording("criterion", "give the basis for it", "according to")]
    if use.is_place or (use.doing in _PLACING and use.is_party):
        return [_AGENT, Wording("place", "say where", "beside")]
    is_occasion = is_sort_of(use.thing.lemma, "meeting", "examination", "social_event") or use.thing.lemma in _OCCASIONS
    if is_occasion and use.thing.child("det"):
        return [_AGENT, Wording("deadline", "say by when", "no later than")]
    return []


def _of(use: Use) -> list[Wording]:
    if not any(use.topic in nouns for nouns in (_PICTURES, _ACCOUNTS, _FEELINGS)) or not use.is_party:
        return []
    if use.topic in _FEELINGS:
        return [
            Wording("target", "say towards whom", "directed at"),
            Wording("source", "say whose it is", "coming from"),
        ]
    if use.topic in _ACCOUNTS:
        return [Wording("topic", "give the topic", "concerning"), Wording("source", "say whose it is", "coming from")]
    return [
        Wording("subject", "say who is shown", "showing"),
        Wording("maker", "name the maker", "made by"),
        Wording("owner", "name the owner", "owned by"),
    ]


def _for(use: Use) -> list[Wording]:
    if use.thing.text in _HOURS and use.word.index + 1 == use.thing.index == use.thing.stop - 1:
        return [
            Wording("size", "say for how many", "for a party of"),
            Wording("time", "give a time", "for the hour of"),
        ]
    has_object = use.verb.child("obj", "nsubj:pass") is not None
    can_serve = has_object and use.doing not in _SEEKING and not _SERVING.isdisjoint(categories(use.doing, "v")[:1])
    if not (use.doing in _SERVICES or can_serve) or use.verb.child("xcomp") or not use.is_party:
        return []
    behalf = Wording("behalf", "say in whose place", "on behalf of")
    if use.doing == "pay":
        return [behalf, Wording("exchange", "say what the payment buys", "in return for")]
    if use.doing in ("speak", "testify", "act", "answer"):
        return [behalf, Wording("support", "say in whose favour", "in favour of")]
    if use.verb.child("obj") and use.doing in _MAKING | _GETTING:
        return [Wording("recipient", "say who gets it", "to be given to"), behalf]
    return [Wording("benefit", "say who gains", "so as to benefit"), behalf]


def _with(use: Use) -> list[Wording]:
    if use.follows_be and use.is_party and not _is_said_of_a_party(use):
        return []  # "The risk is with you" says who bears it.
    if use.follows_be and use.is_party:
        return [
            Wording("company", "say in whose company", "in the same place as"),
            Wording("support", "mean agreement", "in agreement with"),
        ]
    partner = Wording("partner", "name a partner", "on the same side as")
    if use.doing == "play" and use.is_place:
        return [
            Wording("tool", "name a plaything", "by handling"),
            Wording("playmate", "name a playmate", "together with"),
        ]
    if use.doing in _CONTESTS and use.is_party:
        return [Wording("opponent", "name an opponent", "against"), partner]
    if use.doing == "leave" and use.noun.relation == "obj" and not use.noun.is_name and not is_person(use.thing):
        has = agreeing("have", use.noun, is_past(use.verb))
        return [
            Wording("taken", "say what was taken", ", taking along"),
            Wording("left", "say what stayed behind", f", {'who' if is_person(use.noun) else 'which'} then {has}"),
        ]
    return []


def _is_said_of_a_party(use: Use) -> bool:
    subject = subject_of(use.thing) or subject_of(use.verb)
    return subject is None or subject.tag == "PRP" or is_agent(subject)


def _in(use: Use) -> list[Wording]:
    if use.is_duration and use.verb.is_verb and not is_past(use.verb) and use.doing not in ("be", "have"):
        return [
            Wording("delay", "say how long until it happens", "after a wait of"),
            Wording("span", "say how long it takes", "in the space of"),
        ]
    return []


def _on(use: Use) -> list[Wording]:
    place = Wording("place", "say where", "while on")
    if use.is_place and use.verb.index + 1 == use.word.index:
        if use.doing in ("decide", "agree", "settle", "vote"):
            return [Wording("choice", "name the choice", "to choose"), place]
        if use.doing == "work":
            return [Wording("task", "name the task", "to build or repair"), place]
    if not _is_talk(use):
        return []
    if use.thing.lemma in _MEDIA:
        return [_TOPIC, _MEANS._replace(words="delivered by way of") if use.noun.is_noun else _MEANS]
    if use.noun.is_noun and use.doing not in _TALK:
        place = place._replace(words=f"{that(use.noun)} located on")
    return [_TOPIC, place] if use.is_place or (use.is_named_place and use.doing in _TALK) else []


def _over(use: Use) -> list[Wording]:
    if use.sentence[use.word.index + 1].tag == "CD" and use.follows_verb:
        amount = Wording("amount", "mean more than", "more than")
        if use.is_duration and not use.verb.child("obj"):
            return [amount._replace(words="for more than"), Wording("span", "give a period", "in the course of")]
        if use.doing in _MOVING:
            return [amount, Wording("place", "say where", "above a stretch of")]
    if _is_talk(use) and not use.is_place and category(use.thing) in ("noun.food", "noun.time"):
        return [_TOPIC, Wording("span", "give a period", "in the course of")]
    if not ((use.is_place or use.is_named_place) and _is_talk(use)):
        return []
    return [_TOPIC, _MEANS if use.thing.lemma in _MEDIA else Wording("place", "say where", "while at")]


def _about(use: Use) -> list[Wording]:
    is_area = "noun.location" in categories(use.thing.lemma) or is_sort_of(use.thing.lemma, "structure")
    return (
        [_TOPIC, Wording("place", "say where", "here and there in")]
        if is_area and use.is_place and use.follows_verb and _is_talk(use)
        else []
    )


def _under(use: Use) -> list[Wording]:
    if use.doing in ("work", "serve", "study", "train") and (use.is_party or use.is_place):
        return [
            Wording("authority", "say who is in charge", "under the authority of"),
            Wording("place", "say where", "in a place below"),
        ]
    return []


def _behind(use: Use) -> list[Wording]:
    if (use.follows_be or use.doing == "stand") and use.is_party:
        return [_SUPPORT, Wording("place", "say where", "at the back of")]
    return []


def _against(use: Use) -> list[Wording]:
    if not (use.follows_be and use.is_place):
        return []
    return [Wording("opposition", "mean opposition", "opposed to"), Wording("place", "say where", "pressed up against")]


def _before(use: Use) -> list[Wording]:
    if not (use.verb.is_verb and use.is_party):
        return []
    return [Wording("place", "say in whose presence", "in front of"), Wording("time", "say when", "earlier than")]


def _after(use: Use) -> list[Wording]:
    time = Wording("time", "say when", "later than")
    if use.is_party and use.doing in _CHASING:
        return [Wording("pursuit", "mean pursuit", "in pursuit of"), time]
    return [Wording("style", "name a model", "in the style of"), time] if use.is_party and use.doing in _MAKING else []


def _through(use: Use) -> list[Wording]:
    if use.doing not in ("get", "bring", "move", "send", "take") or not (use.is_party or is_agent(use.thing)):
        return []
    return [Wording("means", "name a go-between", "with the help of"), Wording("path", "name an obstacle", "past")]


def _at(use: Use) -> list[Wording]:
    if use.doing not in _THROWING or not use.is_place:
        return []
    return [Wording("target", "name a target", "towards"), Wording("place", "say where", "while standing at")]


def _from(use: Use) -> list[Wording]:
    if use.topic in ("news", "report", "story") and (use.is_place or use.is_named_place):
        return [
            Wording("topic", "say where it happened", "about events in"),
            Wording("source", "say where it was sent from", "sent from"),
        ]
    return []


_RULES: dict[str, Callable[[Use], list[Wording]]] = {
    "by": _by, "of": _of, "for": _for, "with": _with, "in": _in, "on": _on, "over": _over, "about": _about,
    "under": _under, "behind": _behind, "against": _against, "before": _before, "after": _after, "through": _through,
    "at": _at, "from": _from,
}  # fmt: skip
_PREPOSITIONS = frozenset({*_RULES, *_PATHS})
