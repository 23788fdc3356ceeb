import pytest

from amphibol.morphology import indefinite_article

WORDS = {
    "a": """user European one-time NASA `code` unique unidirectional unanimous utility U-turn URL UI house
            RAM SAFE 110 180 1,800 7 ???""",
    "an": """hour honest SMS FTP HTML API LED 8 80 11 18 11,000 1800 x-ray n-gram mp3 unidentified
             uninstalled unanswered unusual update onerous élan "error" `int` HOUR""",
}


@pytest.mark.parametrize("article", WORDS)
def test_the_sound_decides(article):
    assert [word for word in WORDS[article].split() if indefinite_article(word) != article] == []
