"""The subject and verb of a clause, and the subject that a clause without one is understood to have."""

from amphibol.discourse.nodes import CLAUSES, Node
from amphibol.discourse.syntax import Syntax, is_possessor
from amphibol.morphology import lemma
from amphibol.text.words import listed

VERBS = listed("VB VBD VBG VBN VBP VBZ MD V")
# The subject of these is simply that of the infinitive after them: "it seems to rain", "it is going to rain".
RAISING = listed("appear begin cease continue go happen have need ought prove seem start tend turn use")
# With these, the object does what the infinitive says. With others ("promise Bill to go", "use a knife to cut"),
# the subject does.
_OBJECT_CONTROL = listed(
    """advise allow ask assign authorise authorize beg cause challenge command compel convince dare direct empower
    enable encourage entitle expect forbid force get help hire inspire instruct invite lead motivate need oblige order
    permit persuade prompt remind request require send teach tell tempt train trust urge want warn"""
)
_OBJECT_CONTROL_WITH_PREPOSITION = listed(
    "accuse aid assist bar blame discourage keep praise prevent prohibit punish stop suspect talk thank"
)


# In "it is easy to use", the subject is what is used.
_TOUGH = listed("cheap dangerous difficult easier easy expensive fun hard harder impossible safe simple tough")


def subject_of(clause: Node) -> Node | None:
    """The phrase that is written as the clause's subject."""
    if clause.label != "S":
        return clause.child("NP")
    subject = None
    for child in clause.children:
        if child.label == "VP":
            return subject
        if child.label == "NP" or (child.label in ("S", "SBAR") and _comes_before_verb(child)):
            subject = child
    # With no verb, this is a small clause, as in "found [him guilty]".
    return clause.child("NP") if len(clause.children) > 1 else None


def _comes_before_verb(node: Node) -> bool:
    return next((sister.label for sister in node.later_sisters() if sister.label != "ADVP"), "") == "VP"


def clause_above(node: Node) -> Node | None:
    return next((above for above in node.ancestors() if above.label in CLAUSES), None)


def main_phrase(node: Node) -> Node:
    """The VP of a clause's main verb, below any auxiliaries. Of joined VPs, the first."""
    while below := node.child("VP"):
        node = below
    return node


def verb_of(syntax: Syntax, phrase: Node) -> str:
    """The lemma of the verb directly under a node, or an empty string."""
    verb = phrase.child(*VERBS)
    if not verb:
        return ""
    form = syntax.lower[verb.start]
    return "be" if form == "s" else lemma(form, verb.label)  # "Its" is often typed for "it's".


def is_infinitive(clause: Node) -> bool:
    phrase = clause.child("VP")
    return phrase is not None and phrase.child("TO") is not None


def is_finite(clause: Node) -> bool:
    node: Node | None = clause
    while node:
        if verb := node.child(*VERBS, "TO"):
            return verb.label in ("VBD", "VBP", "VBZ", "MD", "V")
        node = node.child("VP")
    return False


def owner(node: Node) -> Node:
    """The node that holds the mention of which this NP is the head, or the node itself."""
    while not node.mention and node.label == "NP" and node.parent and node.parent.label == "NP":
        node = node.parent
    return node


def possessor_of(noun_phrase: Node) -> Node | None:
    """The possessor that opens a noun phrase: "his" or "John's"."""
    node = noun_phrase
    while node.children:
        node = node.children[0]
        if node.mention:
            return node if is_possessor(node) else None
    return None


def understood_subject(syntax: Syntax, clause: Node) -> Node | None:
    """The clause's own subject, or else its controller, or the noun that it is a relative clause on."""
    while not (subject := subject_of(clause)):
        below = clause
        for above in clause.ancestors():
            if above.label == "SBAR" and above.child("WHNP") and is_finite(clause):
                return owner(above.parent) if above.parent and above.parent.label == "NP" else None
            if above.label == "NP" and syntax.lower[above.start] != "order":
                return owner(above) if below.label == "VP" else possessor_of(above)
            if above.label == "ADJP" and syntax.lower[clause.start - 1] in _TOUGH:
                return None
            if above.label == "VP" and (controller := _controlling_object(syntax, above, below)):
                return controller
            if above.label in CLAUSES:
                break
            below = above
        else:
            return None
        if subject_of(above) is below or (is_finite(clause) and below is not clause):
            return None
        clause = above
    return subject


def _controlling_object(syntax: Syntax, phrase: Node, complement: Node) -> Node | None:
    verbs = _OBJECT_CONTROL_WITH_PREPOSITION if complement.label == "PP" else _OBJECT_CONTROL
    noun_phrase = phrase.child("NP")
    if noun_phrase and noun_phrase.end <= complement.start and verb_of(syntax, phrase) in verbs:
        return noun_phrase if complement.label == "PP" or syntax.tags[complement.start] != "IN" else None
    return None
