import json

import pytest
from click.testing import CliRunner

from amphibol.cli import command
from amphibol.cli.morph import morph


def run(*arguments, text=None):
    return CliRunner().invoke(command, ["morph", *arguments], input=text)


def as_json(*arguments, text=None):
    return json.loads(run(*arguments, "--format", "json", text=text).stdout)


@pytest.mark.parametrize("name", sorted(morph.commands))
def test_help_has_an_example(name):
    assert "Example: " in run(name, "--help").stdout


def test_analyse_shows_three_levels():
    assert run("analyse", "foxes").stdout == "foxes\tfox^s#\tfox +N +Pl\nfoxes\tfox^s#\tfox +V +3Sg\n"


def test_an_unknown_word_is_an_ordinary_answer():
    result = run("analyse", "blorfs")
    assert (result.exit_code, result.stdout) == (0, "blorfs\t(not in the lexicon: try --guess)\n")
    assert "blorf +N +Pl +Guess" in run("analyse", "blorfs", "--guess").stdout
    assert as_json("analyse", "the", "--guess") == [{"word": "the", "recognized": True, "analyses": []}]


def test_generate():
    assert run("generate", "fox", "+N", "+Pl", "go+V+Past").stdout == "fox +N +Pl\tfoxes\ngo+V+Past\twent\n"
    assert run("generate", "blorf +V +Past", "--guess").stdout == "blorf +V +Past\tblorfed (guess)\n"
    assert "no such form" in run("generate", "beautiful +Adj +Comp").stdout
    result = run("generate", "fox +Plural")
    assert result.exit_code == 2
    assert "+N +Pl" in result.stderr


def test_segment():
    assert run("segment", "unhappiness").stdout == "unhappiness\tun+happy+ness\tbound prefix, free root, bound suffix\n"
    assert as_json("segment", "blorf")[0]["guessed"]


def test_stems_from_standard_input():
    assert (
        run("stem", "-", "--algorithm", "porter", text="ponies\r\n\r\ncats\r\n").stdout == "ponies\tponi\ncats\tcat\n"
    )


def test_ratio_skips_code():
    counts = as_json("ratio", "-", text="The `unhappiness`'s foxes.\n")
    assert counts == {"words": 2, "free": 2, "bound": 1, "guessed": 0, "ratio": 1.5}
    assert run("ratio", "-", text="").stdout.startswith("no words")


def test_control_codes_are_not_printed():
    assert "\a" not in run("segment", "a\ab").stdout
