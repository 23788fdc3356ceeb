from training.labels import Key, Label
from training.sheets import merge_answers, write_sheets

KEY = Key("0123456789", "4", "coordination", "wide")
ITEM = {"source": "pairs", "key": KEY, "readings": ["wide@4", "narrow@9"], "shown": "old ⟦men and women⟧"}


def answered(folder, line, labels):
    write_sheets(folder, [ITEM])
    (folder / "answers-0.txt").write_text(line)
    return merge_answers(folder, labels)


def test_letters_become_readings_in_their_order(tmp_path):
    assert answered(tmp_path / "a", "0 2 ba", {}) == {KEY: Label("pairs", (2,), ("narrow@9", "wide@4"))}


def test_a_second_labelling_adds_its_grade_and_keeps_the_first(tmp_path):
    first = {KEY: Label("pairs", (2,), ("wide@4",))}
    assert answered(tmp_path / "a", "0 0 -", first) == {KEY: Label("pairs", (2, 0), ("wide@4",))}
