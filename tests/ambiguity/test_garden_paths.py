import shutil

import numpy as np
import pytest

import amphibol
from amphibol.english.model import SHIPPED
from evaluation.garden_paths import FOLDER, finding_in, items

PATHS = [
    # The sentence, the misread words, the breaking word, the false start and the repair.
    ("The horse raced past the barn fell.", "raced", "fell",
     "The horse raced past the barn.", "The horse that was raced past the barn fell."),
    ("When the boy handed the trumpet blew it, we left.", "handed", "blew",
     "When the boy handed the trumpet, we left.", "When the boy who was handed the trumpet blew it, we left."),
    ("When Fred eats food gets thrown.", "food", "gets",
     "When Fred eats food, something else gets thrown.", "When Fred eats, food gets thrown."),
    ("The clerk forgot the key to the safe was broken.", "key", "was",
     "The clerk forgot the key to the safe, and something else was broken.",
     "The clerk forgot that the key to the safe was broken."),
    ("I convinced her children are noisy.", "her children", "are",
     "I convinced her children, and other people are noisy.", "I convinced her that children are noisy."),
    ("Fat people eat accumulates.", "Fat people", "accumulates",
     "Fat people eat.", "Fat that people eat accumulates."),
    ("The old man the boats.", "man", "the", "There is the old man.", "The old people man the boats."),
    ("The government plans to raise taxes were defeated.", "plans", "were",
     "The government does plan to raise taxes.", "Those government plans to raise taxes were defeated."),
]  # fmt: skip


@pytest.mark.parametrize(("text", "focus", "breaker", "false_start", "repaired"), PATHS)
def test_the_path_its_end_and_its_repair(text, focus, breaker, false_start, repaired):
    (finding,) = amphibol.explain(text, select=["garden-path"])
    path = finding.garden_path
    assert (finding.focus, path.breaker, text[path.start : path.end]) == (focus, breaker, breaker)
    assert [reading.paraphrase for reading in finding.readings] == [repaired, false_start]
    assert path.false_start == false_start
    assert amphibol.explain(repaired, select=["garden-path"]) == []


@pytest.mark.parametrize(
    "text",
    [
        "If the gateway processing a datagram finds the field is zero it must discard the datagram.",
        "The source network and address from the original datagram's data.",
        "The car that was driven into the yard filled with people crashed.",
        "The horse raced past the barn and fell.",
    ],
)
def test_a_verb_that_could_not_be_misread_is_not_blamed(text):
    blamed = {finding.focus for finding in amphibol.explain(text, select=["garden-path"])}
    assert blamed.isdisjoint({"datagram", "network", "filled", "raced"})


def test_the_breaking_word_is_placed_in_the_file(tmp_path):
    source = "# Title\n\nThe **horse** raced past\nthe barn *fell*.\n"
    (tmp_path / "a.md").write_text(source)
    ((finding,),) = (report.findings for report in amphibol.check(tmp_path, select=["garden-path"]))
    assert source[finding.garden_path.start : finding.garden_path.end] == "fell"


def test_each_principle_marks_its_reading():
    (finding,) = amphibol.explain("John hid the photo in the drawer.")
    assert {reading.paraphrase: reading.preferred_by for reading in finding.readings} == {
        "In the drawer, John hid the photo.": ("minimal-attachment",),
        "John hid the photo that was in the drawer.": ("right-association",),
    }
    (finding,) = amphibol.explain("John thought Mary arrived yesterday.", select=["adverbial"], min_score=0)
    assert {reading.preferred_by for reading in finding.readings} == {(), ("right-association",)}


def test_a_model_folder_whose_judge_never_met_the_kind_reports_the_others(tmp_path):
    folder = shutil.copytree(SHIPPED, tmp_path / "model")
    judge = dict(np.load(folder / "judge.npz"))
    judge["vocabulary"] = np.array(["?" if "garden" in name else name for name in judge["vocabulary"]])
    np.savez(folder / "judge.npz", **judge)
    findings = amphibol.explain("The old man the boats. I saw her duck.", min_score=0, model=folder)
    assert {finding.kind for finding in findings} & {"her-verb", "garden-path"} == {"her-verb"}


@pytest.mark.skipif(not FOLDER.exists(), reason="needs ../shared")
def test_the_psycholinguists_items():
    shown = {True: [], False: []}
    for item in items():
        shown[item.breaker is not None].append(finding_in(item) is not None)
    assert np.mean(shown[True]) >= 0.8
    assert np.mean(shown[False]) <= 0.1
