import gzip

import pytest

from amphibol.errors import AmphibolError
from amphibol.sequence import ColumnFile, read_tagged

CONLLU = """# text = Don't go
1-2\tDon't\t_\t_\t_\t_\t_\t_\t_\t_
1\tDo\tdo\tAUX\tVB\t_\t3\taux\t_\t_
2\tn't\tnot\tPART\tRB\t_\t3\tadvmod\t_\tOdd|SpaceAfter=No
2.1\tyou\t_\t_\t_\t_\t_\t_\t_\t_
3\tgo\tgo\tVERB\tVB\t_\t0\troot\t_\t_

"""
PAIRS = [[("#", "O"), ("1/2", "B-X")], [("New", "B-X"), ("#tag", "O")]]


def read(tmp_path, text, column=None):
    (tmp_path / "f").write_text(text, encoding="utf-8", newline="")
    return read_tagged(tmp_path / "f", column)


def test_conllu_keeps_all_but_the_filled_column():
    table = ColumnFile.from_lines(CONLLU.splitlines())
    assert (table.words(), table.tags("upos")) == ([["Do", "n't", "go"]], [["AUX", "PART", "VERB"]])
    assert table.with_tags([["VB", "XX", "VB"]]) == CONLLU.replace("RB\t_\t3", "XX\t_\t3")
    assert table.with_tags([["AUX", "ADV", "VERB"]]) == CONLLU.replace("PART", "ADV")
    marked = table.with_tags([["O", "B-X", "O"]], "misc:NER")
    assert marked == CONLLU.replace("=No", "=No|NER=B-X")
    assert ColumnFile.from_lines(marked.splitlines()).tags("misc:NER") == [["O", "B-X", "O"]]


@pytest.mark.parametrize(
    "text",
    [
        "-DOCSTART- -X- O\n\n# SYM O\n1/2 CD B-X\n\n\nNew  JJ B-X \n#tag NN O",
        "\ufeff# about\r\n#\tO\r\n1/2\tB-X\r\n\t\r\nNew\tB-X\t\r\n#tag\tO\r\n",
        "# id = 1\n1\t#\tO\t-\n2\t1/2\tB-X\t-\n\n1\tNew\tB-X\t-\n2\t#tag\tO\t-\n",
        "#/O 1/2/B-X\n\nNew/B-X  #tag/O\n",
    ],
)
def test_each_layout(tmp_path, text):
    assert read(tmp_path, text) == PAIRS


def test_words_may_be_numbers(tmp_path):
    assert read(tmp_path, "1 fair\n6 loaded\n6 loaded\n") == [[("1", "fair"), ("6", "loaded"), ("6", "loaded")]]


def test_gzip(tmp_path):
    (tmp_path / "f.gz").write_bytes(gzip.compress(CONLLU.encode()))
    assert read_tagged(tmp_path / "f.gz")[0][1] == ("n't", "RB")


@pytest.mark.parametrize(
    ("text", "column", "message"),
    [
        ("", None, "f: there are no words"),
        ("a X\nb\nc Y\n", None, "f:2: this line has 1 column, and others have 2"),
        ("a\nb\n", None, "f:1: a word with no tag"),
        ("a/X b/Y\nc/X d\n", None, "f:2: 'd' is not word/TAG"),
        (CONLLU * 2 + CONLLU.replace("\n3", "\nx"), None, "f:20: this line starts with 'x'"),
        (CONLLU, "feats", "feats, is empty"),
        (CONLLU, "misc:NER", "no word has NER"),
        (CONLLU, 2, "give a number from 3 to 10"),
    ],
)
def test_bad_files(tmp_path, text, column, message):
    with pytest.raises(AmphibolError, match=message):
        read(tmp_path, text, column)
