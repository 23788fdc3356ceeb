import pytest

from amphibol.english import rule_tagger
from amphibol.errors import FormatError, ModelError, SettingError
from amphibol.sequence.rules import Lexicon, RuleTagger, english_rules, parse_rules

# One word for each class of the chapter's sections 5.1.2 and 5.2.2.
CLASSES = dict(
    pair.split(":")
    for pair in """V?N:plan AUX?N:can N?ADJ:kind WH?PRON:which DET?N:any NUM?N:one PREP?CONJ:for PREP?ADV:down
    ADV?CONJ:so PREP?V:regarding PREP?TO:to PRON?DET:those DET?ADV:almost AUX?BE:be V?ADJ:correct AUX?V:have
    ADJ?ADV:hard PRON?ADV:ourselves ADV?THERE:there V?N?ADJ:average V?N?ADV:back ADJ?ADV?N:enough DET?N?ADV:more
    ADJ?ADV?DET:just PREP?CONJ?ADV:before THAT?DET?PRON:that BE?AUX?SS:'s ADJ?PREP?N:past
    PRON?BOTH?DET?ADV:neither""".split()
)
EXAMPLES = [(rule, example) for rule in english_rules() for example in rule.examples]
ENGLISH = rule_tagger()


def test_all_29_classes_have_words_and_rules():
    assert len(CLASSES) == 29
    for name, word in CLASSES.items():
        wanted = set(name.split("?"))
        assert wanted <= set(ENGLISH.trace([word])[0].classes)
        assert any(set(rule.target.doubt) == wanted and rule.examples for rule in english_rules())


@pytest.mark.parametrize(("rule", "example"), EXAMPLES, ids=[" ".join(example.words) for _, example in EXAMPLES])
def test_a_rule_decides_each_of_the_chapters_examples(rule, example):
    for wanted, found in zip(example.wanted, ENGLISH.trace(example.words), strict=True):
        if wanted:
            assert found.word_class != wanted[1:] if wanted[0] == "!" else found.word_class == wanted
            assert found.rule or len(found.classes) == 1


@pytest.mark.parametrize("rule", [rule for rule in english_rules() if rule.examples], ids=lambda rule: rule.text)
def test_each_rule_matches_its_own_example(rule):
    others = [each for each in english_rules() if set(each.target.doubt) != set(rule.target.doubt)]
    tagger = RuleTagger([rule, *others], ENGLISH.lexicon)
    assert rule in [step.rule for each in rule.examples for word in tagger.trace(each.words) for step in word.steps]


def test_the_shipped_rules_have_no_problems():
    assert ENGLISH.check() == []


def test_penn_tags_of_a_whole_sentence():
    tagged = "They/PRP have/VBP planned/VBN to/TO record/VB the/DT record/NN that/WDT broke/VBD in/IN Paris/NNP ./."
    words, tags = zip(*(pair.split("/") for pair in tagged.split()), strict=True)
    assert ENGLISH.tag(words) == list(tags)


def traced(rules, lexicon, sentence):
    return RuleTagger(parse_rules(rules), Lexicon.from_text(lexicon)).trace(sentence.split())


def test_the_first_rule_wins_and_is_cited():
    _, word, _ = traced("\n{N?V} + ADV --> {V}\nDET + {N?V} --> {N}", "zip N V", "the zip too")
    assert (word.word_class, word.classes, word.rule.line) == ("V", ("N", "V"), 2)


def test_a_rule_that_names_more_classes_goes_first():
    assert traced("DET + {N?V} --> {N}\nDET + {N?V?ADJ} --> {ADJ}", "zip V N ADJ", "the zip")[1].word_class == "ADJ"


def test_a_rule_says_nothing_of_the_classes_it_does_not_name():
    word = traced("DET + {N?V} --> {N}", "zip ADJ V N", "the zip")[1]
    assert (word.word_class, word.rule, len(word.steps)) == ("ADJ", None, 1)


def test_a_decision_on_the_right_is_seen_in_the_second_pass():
    found = traced("{N?V} + 'of' --> {N}\n{V?ADJ} + N --> {ADJ}", "zip V ADJ\nzap V N", "zip zap of")
    assert [each.word_class for each in found] == ["ADJ", "N", "PREP"]


def test_a_rule_never_takes_a_words_last_reading():
    assert traced("{N?NN} --> {N}", "zip N/NN N/NN(odd)", "zip")[0].tag == "NN"


def test_odd_sentences():
    assert ENGLISH.tag([]) == []
    assert len(ENGLISH.tag(["", " ", "…", "😀", "İ", "x" * 5000])) == 6
    assert ENGLISH.tag("THE CAR SHALL STOP".split()) == ["DT", "NN", "MD", "VB"]
    with pytest.raises(SettingError, match="list of words"):
        ENGLISH.tag("the plan")


@pytest.mark.parametrize(
    ("text", "message"),
    [("plan N\nwork\n", "own:2:5: 'work' needs a class"), ("plan N verb", "own:1:8: cannot read"), ("", "no words")],
)
def test_lexicon_errors(text, message):
    with pytest.raises(FormatError, match=message):
        Lexicon.from_text(text, "own")


def test_a_learned_lexicon_keeps_its_own_tags_through_saving(tmp_path):
    corpus = [[("they", "PRON"), ("zip", "VERB")]] * 2 + [[("a", "DET"), ("zip", "NOUN"), ("broke", "VERB")]]
    RuleTagger.fit(corpus).save(tmp_path / "model")
    tagger = RuleTagger.load(tmp_path / "model")
    assert tagger.tag_many([["zip"], ["the", "zip"], ["the", "table"]]) == [["VERB"], ["DET", "NOUN"], ["DET", "NOUN"]]
    assert tagger.rules == english_rules()
    (tmp_path / "model").write_bytes((tmp_path / "model").read_bytes()[:-40])
    with pytest.raises(ModelError, match="cut short"):
        RuleTagger.load(tmp_path / "model")
