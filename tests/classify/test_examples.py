import csv

import pytest

from amphibol.classify import read_examples
from amphibol.classify.tables import as_csv
from amphibol.errors import AmphibolError

TEXTS, LABELS = ('Café, "so" good;\nreally', "Bad"), ("yes", "no")
QUOTED = '"Café, ""so"" good;\nreally"'


@pytest.fixture
def read(tmp_path):
    def from_text(source, name="data.csv", encoding="utf-8", **options):
        (tmp_path / name).write_bytes(source.encode(encoding))
        return read_examples(tmp_path / name, **options)

    return from_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "source",
    [
        f"text,label\n{QUOTED},yes\nBad,no",
        f"Label;Text\r\nyes;{QUOTED}\r\n;\r\n\r\nno;Bad\r\n",
        f"sep=;\r\ntext;label;;\r\n{QUOTED};yes;;\r\nBad;no\r\n",
        f"Reviews, March\t\t\r\n\r\nid\tReview \tclass\r\n1\t{QUOTED}\t yes\r\n2\tBad\tno\r\n",
        f",text,label\n0,{QUOTED},yes\n,text,label\n1,Bad,no\n",
        '{"text": "Café, \\"so\\" good;\\nreally", "label": "yes"}\n\n{"label": "no", "text": "Bad"}\n',
        '[{"text": "Café, \\"so\\" good;\\nreally", "label": "yes"},\n{"label": "no", "text": "Bad"}]',
    ],
)
def test_files_as_they_are_saved(read, source, encoding):
    examples = read(source, "data.txt", encoding)
    assert (examples.texts, examples.labels) == (TEXTS, LABELS)


def test_columns_by_name_or_number(read):
    examples = read("who,said,mood\nAnn,Hi,up\n", text="Said", label="3", group="who")
    assert (examples.texts, examples.labels, examples.groups, examples.places) == (
        ("Hi",),
        ("up",),
        ("Ann",),
        ("line 2",),
    )
    bare = read('ham\t"Go" he said, twice\nspam\tWin\n', "sms.tsv", text="2", label="1", header=False)
    assert bare.texts == ('"Go" he said, twice', "Win")


def test_a_long_cell(read):
    limit = csv.field_size_limit()
    assert len(read(f"text,label\n{'word ' * 100_000}end,yes\n").texts[0]) == 500_003
    assert csv.field_size_limit() == limit


def test_a_label_typed_in_another_case_is_the_same_class(read):
    assert read("text,label\na,Spam\nb,spam\nc,ham\nd,spam\n").labels == ("spam", "spam", "ham", "spam")


def test_numbers(read):
    assert read("text;stars\na;3,5\nb;-2\nc;1e2\n", numeric=True).labels == (3.5, -2, 100)
    assert read('{"text": "a", "label": 1.0}\n{"text": "b", "label": true}', "a.jsonl").labels == ("1", "true")


def test_texts_without_labels(read):
    assert read("One, two.\n\nThree\n", "plain.txt", labelled=False).texts == ("One, two.", "Three")
    assert read('text\nOne, two.\n"Three, four"\n', labelled=False).texts == ("One, two.", "Three, four")


def test_a_folder_for_each_class(tmp_path):
    for name in ("README.md", "no/2020/b.txt", "yes/a.txt", "yes/.DS_Store", ".git/HEAD"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name, encoding="utf-16")
    examples = read_examples(tmp_path)
    assert (examples.texts, examples.labels) == (("no/2020/b.txt", "yes/a.txt"), ("no", "yes"))
    with pytest.raises(AmphibolError, match="one folder for each class"):
        read_examples(tmp_path / "yes")


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        ("", {}, "empty"),
        ("text,label\n", {}, "no texts"),
        ('text,label\n"a\nb",x\nc, d,y\n', {}, "line 4 has 3 columns, and line 1 has 2: put quotes"),
        ("text,label\na,x\nb\n", {}, "line 3 has 1 column"),
        ('text,label\na,x\n"b,y\nc,z\n', {}, "line 3: a quoted cell is not closed"),
        ("text,label\na,x\nb,\n", {}, "line 3 has no label"),
        ("words;label\na;x\n", {}, "no text column among 'words', 'label'"),
        ("text,label\na,x\n", {"label": "text"}, "the same column"),
        ("text,label\na,nan\n", {"numeric": True}, "line 2: regression needs a number"),
        ("text;label\na;1,234\n", {"numeric": True}, "line 2: the comma"),
        ('{"text": "a", "label": 1}\n{"text": "b"', {}, "line 2 is not JSON"),
        ('{"text": "a", "label": 1}\n{"text": "b"}', {}, "line 2 has no string or number for 'label'"),
    ],
)
def test_a_bad_file_names_its_cause(read, source, options, cause):
    with pytest.raises(AmphibolError, match=f"data: .*{cause}"):
        read(source, "data", **options)


def test_no_formula_is_written():
    assert (
        as_csv([["=1+1", " @SUM(A1)", "-a", "+a", "a;=1", -0.5]])
        == """"'=1+1","' @SUM(A1)","'-a","'+a","a;=1",-0.5\n"""
    )
