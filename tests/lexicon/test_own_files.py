"""A user's own WordNet folder and pronouncing dictionary, on small files written in their documented formats."""

import pytest

from amphibol.errors import FormatError
from amphibol.lexicon import (
    Pronunciations,
    WordNet,
    load_wordnet,
    pack_wordnet,
    path_similarity,
    sense_groups,
    wordnet,
)

FILES = {
    "data.noun": """  1 The licence.
00001740 03 n 01 thing 0 001 ~ 02084071 n 0000 | anything
02084071 05 n 02 wug 0 Dog 0 001 @ 00001740 n 0000 | a small creature; "two wugs"
""",
    "data.verb": "00000010 38 v 01 wug 1 000 01 + 02 00 | to hop\n",
    "data.adj": """00000010 00 a 01 big(a) 2 001 & 00000020 a 0000 | large
00000020 00 s 01 wuggy 0 001 & 00000010 a 0000 | huge
""",
    "data.adv": "",
    "index.noun": "dog n 1 1 @ 1 0 02084071\nthing n 1 1 ~ 1 0 00001740\nwug n 1 1 @ 1 1 02084071\n",
    "index.verb": "wug v 1 0 1 0 00000010\n",
    "index.adj": "big a 1 1 & 1 0 00000010\nwuggy a 1 1 & 1 1 00000020\n",
    "index.adv": "",
    "cntlist.rev": "wug%1:05:00:: 1 7\nwuggy%5:00:00:big(a):02 1 3\n",
    "index.sense": """big%3:00:02:: 00000010 1 0
dog%1:05:00:: 02084071 1 0
thing%1:03:00:: 00001740 1 0
wug%1:05:00:: 02084071 1 7
wug%2:38:01:: 00000010 1 0
wuggy%5:00:00:big:02 00000020 1 3
""",
    "noun.exc": "wuggen wug\n",
}
CMUDICT = """;;; A comment
#HASH-MARK  HH AE1 M AA2 R K
DÉJÀ  D EY2 JH AA1
LEAD  L EH1 D
LEAD(1)  L IY1 D
led L EH1 D # a note
THE  DH AH0
THE(1)  DH AH1
INSIGHT  IH1 N S AY2 T
INCITE  IH2 N S AY1 T
"""


def write(folder, changes=(), newline="\n"):
    folder.mkdir(exist_ok=True)
    for name, text in (FILES | dict(changes)).items():
        if text is not None:
            (folder / name).write_text(text, newline=newline)
    return folder


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("missing", ["index.sense", "cntlist.rev"])
def test_a_folder_loads_with_or_without_its_sense_index(tmp_path, newline, missing):
    write(tmp_path / "dict", {missing: None}, newline)
    own = load_wordnet(tmp_path)
    noun, verb = own.senses("wug")
    assert (noun.key, noun.count, noun.synset.examples) == ("wug%1:05:00::", 7, ("two wugs",))
    assert (verb.key, verb.synset.lexname, verb.frame_texts) == ("wug%2:38:01::", "verb.motion", ("Somebody ----s",))
    assert own.sense("wuggy%5:00:00:big:02").count == 3
    assert own.exception_bases("wuggen", "n") == ("wug",)
    assert sense_groups("wug", "n", own) == ((noun,),)


def test_two_wordnets_that_share_ids_are_kept_apart(tmp_path):
    pack_wordnet(write(tmp_path / "dict"), tmp_path / "packed")
    for lexicon, links in ((wordnet(), 8), (WordNet(tmp_path / "packed"), 1)):
        assert path_similarity(lexicon.sense("dog%1:05:00::"), lexicon.synset("n00001740")) == 1 / (1 + links)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"data.noun": None}, "has no data.noun"),
        ({"data.verb": None}, "data.verb cannot be read"),
        ({"data.verb": "00000010 38 v 01 wug 1 002 | to hop"}, "data.verb:1"),
        ({"data.noun": FILES["data.noun"][:-40]}, "data.noun:3"),
        ({"data.noun": FILES["data.noun"].split("\n02084071")[0]}, "lacks synset n02084071"),
        ({"index.sense": "cat%1:05:00:: 02084071 1 0"}, "index.sense:1"),
        ({"index.sense": None, "index.verb": "wug v 1 0 1 0 00000099"}, "index.verb:1"),
    ],
)
def test_a_damaged_folder_is_refused_by_file_and_line(tmp_path, changes, message):
    with pytest.raises(FormatError, match=message):
        load_wordnet(write(tmp_path, changes))


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8", "utf-8-sig", "utf-16"])
def test_a_pronouncing_dictionary(tmp_path, encoding):
    (tmp_path / "cmudict").write_text(CMUDICT, encoding=encoding, newline="\r\n")
    sounds = Pronunciations.from_file(tmp_path / "cmudict")
    assert sounds.homographs("lead") == ("L EH1 D", "L IY1 D")
    assert (sounds.homophones("Lead"), sounds.homophones("led")) == (("led",), ("lead",))
    assert (sounds.of("déjà"), sounds.of("#hash-mark")) == (("D EY2 JH AA1",), ("HH AE1 M AA2 R K",))
    assert sounds.homographs("the") == sounds.homographs("led") == sounds.homophones("insight") == ()
    assert sounds.of("blorf") == sounds.homophones("blorf") == sounds.homographs("") == ()


@pytest.mark.parametrize(
    ("text", "message"), [(None, "cannot be read"), ("", "no pronunciations"), ("a AH0\nsun /sʌn/", "line 2")]
)
def test_a_bad_dictionary_is_refused(tmp_path, text, message):
    if text is not None:
        (tmp_path / "cmudict").write_text(text, encoding="utf-8")
    with pytest.raises(FormatError, match=f"cmudict.*{message}"):
        Pronunciations.from_file(tmp_path / "cmudict")
