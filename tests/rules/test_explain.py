import json

from click.testing import CliRunner

from amphibol.cli.findings import check, explain


def settled(text):
    return json.loads(CliRunner().invoke(explain, [text, "--format", "json"]).stdout)["documents"][0]["settled"]


def test_explain_cites_the_rule():
    text = "It is here.\n\nThe operator shall record it."
    (word,) = settled(text)
    assert text[word["start"] : word["end"]] == word["word"] == "record"
    assert (word["line"], word["column"], word["word_class"], word["other_classes"]) == (3, 20, "V", ["N"])
    assert '"record" is a verb, not a noun:  AUX + {N?V} --> {V}' in CliRunner().invoke(explain, [text]).stdout


def test_no_rule_is_cited_against_a_finding_or_the_model():
    assert settled("I saw her duck.") == []
    # The rules take "her" for a possessive, and so "work" for a noun.
    assert settled("Please let her work.") == []


def test_a_long_list_is_cut_short():
    text = " ".join(f"We shall {verb} it." for verb in "plan work record study test report change".split())
    assert "and 2 more: use --all" in CliRunner().invoke(explain, [text]).stdout


def test_check_does_not_run_the_rules():
    report = json.loads(CliRunner().invoke(check, ["-", "--format", "json"], input="We shall record it.").stdout)
    assert "settled" not in report["documents"][0]
