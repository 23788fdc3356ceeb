import pytest

from amphibol.errors import AmphibolError, FormatError
from amphibol.sequence.rules import Lexicon, RuleTagger, parse_rules, read_rules

LEXICON = Lexicon.from_text("zip V N\nzap V N\nzup V N ADJ\nred ADJ\nmen N\ngo V\nseems V")


def classes(rules, sentence):
    return [each.word_class for each in RuleTagger(parse_rules(rules), LEXICON).trace(sentence.split())]


@pytest.mark.parametrize(
    ("rule", "matched", "unmatched"),
    [
        ("DET + {N?V} + 'of' --> {N}", "the zip of", "the zip in"),
        ("---- DET {N?V} AUX → {N}", "the zip should", "the zip"),
        ("- DET + (N?V) -> N", "the zip", "they zip"),
        ("DET+{V?N}+‘of’-->{N}", "The zip OF", "zip of"),
        ("(DET or NUM) + {N?V} --> {N}", "three zip", "red zip"),
        ("{N?V} + PUNC|V|AUX --> {N}", "zip go", "zip men"),
        ("'very' or 'rather' + {N?V} --> {N}", "rather zip", "very men zip"),
        ("!AUX + {N?V} --> {N}", "zip", "should zip"),
        ("!(BE or AUX) + {N?V} --> {N}", "red zip", "is zip"),
        (r"\$START + {N?V} --> {N}", "“ zip men", "men zip"),
        ("{N?V} + $END --> {N}", "men zip .", "zip . men"),
        ("{N?V} + $END --> {N}", "men zip", "zip men"),
        ("{N?V}&lex!=‘zap’ + N --> {N}", "zip men", "zap men"),
        ("{N?V}&lex='zip' --> {N}", "zip", "zap"),
        ("{N?V} 'zip' + V 'go' --> {N}", "zip go", "zip seems"),
        ("{N?V} + PRON (accusative) --> {N}", "zip us", "zip we"),
        ("{N?V} + PRON (possessive case) --> {N}", "zip ours", "zip us"),
        ("{N?V} + V(ed) --> {N}", "zip arrived", "zip go"),
        ("{N?V} + 'as' (PREP) --> {N}", "zip as", "zip of"),
        ("N + , + {N?V} + by --> {N}", "men , zip by", "men zip by"),
        ("{N?V} + (‘,‘ or ‘?’ or ‘!’) --> {N}", "zip ?", "zip ."),
        ("'able to' + {N?V} --> {N}", "able to zip", "to zip"),
        ("'seem' + {N?V} --> {N}", "seems zip", "go zip"),
        ("''s' + {N?V} --> {N}  # comment", "men ’s zip", "men zip"),
        ("{N?V} + N? --> {N}", "zip zap", "zip go"),
        ("{N?V} + NNS --> {N}", "zip cats", "zip cat"),
        ("DET + {N?V} --> !V", "the zip", "zip"),
    ],
)
def test_each_form_of_the_notation(rule, matched, unmatched):
    def class_of_zip(sentence):
        place = next(at for at, word in enumerate(sentence.split()) if word in ("zip", "zap"))
        return classes(rule, sentence)[place]

    assert (class_of_zip(matched), class_of_zip(unmatched)) == ("N", "V")


def test_one_rule_can_decide_two_words():
    assert classes("{N?ADJ?V} + {N?V} --> {ADJ} + {N}", "zup zip") == ["ADJ", "N"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("DET + {N?V}", r"own:1:12: expected --> and a conclusion"),
        ("\n# note\nDET + {N?V --> N", r"own:3:7: this \{ is never closed"),
        ("DET + N --> {N}", r"own:1:1: no word is in doubt"),
        ("DET + + {N?V} --> {N}", r"own:1:7: expected a class or a quoted word, and found '\+'"),
        ("{PREP?CONJ} ‘down’ + V ‘go’ --> {ADV}", r"own:1:33: ADV is not one of the classes in \{PREP\?CONJ\}"),
        ("(!BE! or !AUX) + {N?V} --> {N}", r"own:1:5: expected 'or' or '\)'"),
        ("{N?V} + $ENG --> {N}", r"own:1:9: unknown mark \$ENG"),
        ("{N} + V --> {N}", r"own:1:1: \{N\} must name two"),
        ("{N?V} + 'of --> {N}", r"own:1:9: this ' is never closed"),
        ("{N?V} + {N?V} --> {N}", r"own:1:22: expected one conclusion"),
        ("{N?V} --> {N} + {V}", r"own:1:15: expected the end of the rule"),
        ('"the plan(N)"', r"own:1:1: an example follows its rule"),
        ("(" * 5000, "over 400 parts"),
        ("!(" + " or ".join(f"A{n}&B{n}" for n in range(30)) + ") + {N?V} --> N", "over 500 ways"),
    ],
)
def test_an_error_points_at_its_line_and_column(text, message):
    with pytest.raises(FormatError, match=message):
        parse_rules(text, "own")


def test_a_rule_file_from_windows_reads_the_same(tmp_path):
    path = tmp_path / "own.rules"
    path.write_bytes("# règles\r\nDET + {N?V} + ‘of’ → {N}\r\n".encode("utf-16"))
    (rule,) = read_rules(path)
    assert (rule.line, rule.text) == (2, "DET + {N?V} + ‘of’ → {N}")
    path.write_text("# nothing\n")
    with pytest.raises(AmphibolError, match="no rules"):
        read_rules(path)
