import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from amphibol.cli import command
from amphibol.cli.senses import METHOD_NAMES
from amphibol.lexicon import wordnet
from amphibol.lexicon.wsd import METHODS

CRANES = str(Path(__file__).parents[2] / "examples" / "cranes.toml")


def run(text, *arguments):
    return CliRunner().invoke(command, ["senses", "-", *arguments], input=text, catch_exceptions=False)


def test_the_command_offers_every_method():
    assert ["supervised", *METHODS] == METHOD_NAMES


@pytest.mark.parametrize("method", METHOD_NAMES)
def test_tokenized_json_has_one_item_for_each_word(method):
    lines = ["The trial took_place with a jury .", "zzyzx _ __init__ a_ 1_000 ☃"]
    sentences = json.loads(run("\r\n".join(lines), "--tokenized", "--format", "json", "--method", method).stdout)
    assert [[item["word"] for item in sentence] for sentence in sentences] == [line.split() for line in lines]
    assert sentences[0][2] == {"word": "took_place", "lemma": "take_place", "sense": "take_place%2:30:00::"}
    assert sentences[1][0] == {"word": "zzyzx", "lemma": "zzyzx", "sense": None}
    assert all(wordnet().sense(item["sense"]) for sentence in sentences for item in sentence if item["sense"])


def test_empty_input_has_no_sentences():
    assert json.loads(run("", "--format", "json").stdout) == []


def test_a_users_lexicon_with_reasons():
    result = run("The builder operated the crane.", "--lexicon", CRANES, "--method", "restrictions", "--why")
    assert "  crane     crane2   a machine that lifts loads\n" in result.stdout
    assert 'why: "operate" needs machine as its object, and "crane" is one' in result.stdout


def test_a_rejected_sense_scores_null():
    result = run("The crane flew.", "--lexicon", CRANES, "--method", "restrictions", "--why", "--format", "json")
    assert json.loads(result.stdout)[0][1]["scores"] == {"crane1": 0, "crane2": None}


def test_a_prepositions_function_is_not_a_sense_key():
    (sentence,) = json.loads(run("I ate a fish with a fork.", "--method", "lesk", "--format", "json").stdout)
    assert sentence[4] == {"word": "with", "lemma": "with", "sense": None, "function": "with/instrument"}


def test_a_bad_lexicon_is_named(tmp_path):
    (tmp_path / "bad.toml").write_text("[senses")
    result = run("A crane.", "--lexicon", str(tmp_path / "bad.toml"), "--method", "lesk")
    assert result.exit_code == 2
    assert "bad.toml: the lexicon is not TOML" in result.stderr
