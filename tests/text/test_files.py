import gzip

import pytest

from amphibol.errors import DocumentError
from amphibol.text.files import open_text

LINES = ["The café’s “door”\n", "is shut.\n"]


@pytest.mark.parametrize("copies", [1, 200_000])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_way_of_saving_gives_the_same_lines(tmp_path, encoding, copies):
    path, shares = tmp_path / "text.txt", []
    path.write_bytes(("".join(LINES) * copies).replace("\n", "\r\n").encode(encoding))
    with open_text(path, shares.append) as file:
        assert list(file) == LINES * copies
    assert shares[-1] == 1


def test_gzip_is_unpacked_and_a_cut_one_is_named(tmp_path):
    path = tmp_path / "text.txt.gz"
    path.write_bytes(gzip.compress("".join(LINES).encode()))
    with open_text(path) as file:
        assert list(file) == LINES
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(DocumentError, match="cut short"), open_text(path) as file:
        file.read()


@pytest.mark.parametrize(("data", "cause"), [(None, "no such file"), (bytes(range(32)) * 9, "binary")])
def test_what_is_not_text_is_named(tmp_path, data, cause):
    path = tmp_path / "text.txt"
    if data:
        path.write_bytes(data)
    with pytest.raises(DocumentError, match=cause), open_text(path):
        pass
