import shutil

import pytest

from amphibol.english import load_model
from amphibol.english.antecedents import Resolver, is_resolvable, resolver_of
from amphibol.english.antecedents.resolver import FILE_NAME
from amphibol.english.model import SHIPPED
from amphibol.errors import ModelError
from evaluation.pronouns import f1, gap_counts
from training.coreference import gap, read_passage
from training.corpora import SHARED


def last_pronoun(text):
    """Its antecedents' words and probabilities, after ranking every pronoun in order."""
    model = load_model()
    sentences = read_passage(text, model).sentences
    ranked = [
        resolver_of(model).rank(sentences[: context.number + 1], word)
        for context in sentences
        for word in range(len(context.syntax.words))
        if is_resolvable(context, word)
    ]
    return {sentences[each.sentence].syntax.text(each.mention.core): each.probability for each in ranked[-1]}


@pytest.mark.parametrize(
    ("text", "antecedent"),
    [
        ("Maria told Jonas that she had won.", "Maria"),
        ("Maria told Jonas that he had won.", "Jonas"),
        ("Before she left, Ann fed the cats.", "Ann"),
        ("Ann's brother hurt himself.", "Ann 's brother"),
        ("The clerk opened the boxes. They were empty.", "the boxes"),
    ],
)
def test_the_only_agreeing_phrase_comes_first(text, antecedent):
    assert next(iter(last_pronoun(text))) == antecedent


def test_binding_rules_out_the_subject():
    assert "Omar" not in last_pronoun("Viktor came in. Omar greeted him.")


def test_probabilities_fall_and_leave_room_for_no_antecedent():
    shares = list(last_pronoun("The parser sends a record to the validator when it is ready.").values())
    assert len(shares) > 1
    assert shares == sorted(shares, reverse=True)
    assert 0.5 < sum(shares) <= 1


def test_mentions_of_one_person_add_up():
    found = last_pronoun("Ann Lee founded the firm. Lee sold the shares in May. She retired.")
    assert [share > 0.8 for name, share in found.items() if "Lee" in name] == [True]


def test_a_chain_of_pronouns_reaches_a_name_far_back():
    assert next(iter(last_pronoun("Ingrid woke early." + " She read a page." * 12))) == "Ingrid"


@pytest.mark.parametrize("jobs", [("nurse", "surgeon"), ("engineer", "secretary"), ("Engineer", "Nurse")])
def test_an_occupation_gives_no_gender(jobs):
    he, she = (last_pronoun("The {} told the {} that {} was late.".format(*jobs, word)) for word in ("he", "she"))
    assert len(he) == 2
    assert he == she


def test_a_model_folder_without_a_resolver_says_so(tmp_path):
    shutil.copytree(SHIPPED, tmp_path / "old", ignore=shutil.ignore_patterns(FILE_NAME))
    with pytest.raises(ModelError, match="no pronoun resolver"):
        Resolver(load_model(tmp_path / "old"))


@pytest.mark.skipif(not SHARED.exists(), reason="needs ../shared")
def test_gap_validation_beats_the_published_baseline():
    counts = gap_counts(load_model(), gap("validation")[:200])
    assert f1(counts["trained", "masculine"] + counts["trained", "feminine"]) > 70
