import json
import re

import pytest
from click.testing import CliRunner

from amphibol.cli import command

TEXT = "Ann likes her office. The windows are large, so it is easy to read there."


def run(*arguments, text=None):
    return CliRunner().invoke(command, ["resolve", *arguments], input=text, catch_exceptions=False)


def test_a_text_a_file_and_standard_input_agree(tmp_path):
    (path := tmp_path / "my notes").write_text(TEXT, encoding="utf-16")
    outputs = {run(*arguments, text=TEXT).stdout for arguments in ([TEXT], TEXT.split(), [str(path)], ["-"])}
    (output,) = outputs
    assert re.search(r'her: means "Ann" \d+%', output)
    assert 'The windows: goes with "her office" [1]' in output
    assert "it: stands for nothing (extraposition)" in output
    assert "so: marks result" in output


def test_the_trace_reads_as_steps():
    assert run("--method", "hobbs", "--trace", "--only-pronouns", "Bob saw Ann. She left.").stdout.splitlines() == [
        "[1] Bob saw Ann.",
        "[2] She left.",
        '    She: means "Ann" [1]',
        '        step 1: begin at NP "She"',
        '        step 2: go up to S "She left."',
        '        step 4: go back to S "Bob saw Ann."',
        '        step 4: propose "Bob": rejected (gender)',
        '        step 4: propose "Ann": accepted',
    ]


def test_json_offsets_point_into_the_markdown(tmp_path):
    source = "# Pumps\n\nThe **valve** leaks.\n\n```\nit = 1\n```\n\n- Close it with `stop()`.\n"
    (path := tmp_path / "spec.md").write_text(source)
    (reference,) = json.loads(run(str(path), "--format", "json", "--method", "hobbs").stdout)["pronouns"]
    assert reference["pronoun"]["start"] == source.index("it with")
    phrase = reference["antecedents"][0]["phrase"]
    assert (phrase["text"], phrase["start"], phrase["line"]) == ("The valve", source.index("The"), 3)


def test_text_cannot_control_the_terminal():
    assert "\x1b" not in run("Ann \x1b[2J saw \x1b]0;x\x07 her dog.").stdout


@pytest.mark.parametrize("name", ["missing.md", "missing", "my notes.txt"])
def test_a_missing_file_is_not_taken_for_text(name):
    result = run(name)
    assert (result.exit_code, result.stderr) == (2, f"error: {name}: no such file\n")


def test_a_bad_model_folder_is_named(tmp_path):
    result = run(TEXT, "--model", str(tmp_path))
    assert result.exit_code == 2
    assert "not a usable model folder" in result.stderr


@pytest.mark.parametrize("text", ["", "Pumps fail."])
def test_nothing_to_resolve(text):
    assert run(text).stdout == "Nothing to resolve.\n"
