import numpy as np
import pytest

from amphibol.errors import DocumentError, MissingExtraError, ModelError, needs_extra
from amphibol.storage import kind_of_model, loading_model, replacing, save_model


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "toy.model"
    save_model(path, "toy", 1, {"words": ["a", "é\n"]}, {"weights": np.arange(500.0)})
    return path


def test_a_model_comes_back_as_it_was_saved(saved):
    with loading_model(saved, "toy", 1) as (settings, arrays):
        assert settings == {"words": ["a", "é\n"]}
        assert arrays["weights"].tolist() == list(range(500))
    assert kind_of_model(saved) == "toy"


@pytest.mark.parametrize(("kind", "version", "cause"), [("other", 1, "kind 'toy'"), ("toy", 2, "format is 1")])
def test_another_kind_or_version_is_refused(saved, kind, version, cause):
    with pytest.raises(ModelError, match=cause), loading_model(saved, kind, version):
        pass


def test_a_file_cut_at_any_point_is_reported(saved):
    whole = saved.read_bytes()
    for length in range(0, len(whole), 97):
        saved.write_bytes(whole[:length])
        with pytest.raises(ModelError, match=r"cut short|empty"), loading_model(saved, "toy", 1):
            pass


def test_a_failed_write_leaves_the_old_file_and_no_draft(saved):
    before = saved.read_bytes()
    with pytest.raises(KeyboardInterrupt), replacing(saved) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert saved.read_bytes() == before
    assert list(saved.parent.iterdir()) == [saved]


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(DocumentError, match="cannot be written: no such file"):
        save_model(tmp_path / "nowhere" / "toy.model", "toy", 1, {}, {})


def test_a_missing_library_names_its_extra():
    with pytest.raises(MissingExtraError, match=r"amphibol\[plot\]"), needs_extra("plot", "Plotting"):
        import a_library_that_is_not_there  # noqa: F401
