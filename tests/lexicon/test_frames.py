import math
import random
from itertools import product

import pytest

from amphibol.errors import FormatError, SettingError
from amphibol.lexicon import wordnet
from amphibol.lexicon.frames import WEIGHTS, Frames, WordNetFrames

CHAPTER = Frames(
    {
        "wing": {"isa": "physical_object"},
        "machine": {"isa": "physical_object"},
        "animal": {"isa": "physical_object"},
        "bird": {"isa": "animal", "has_part": "wing"},
        "crane1": {"isa": "bird"},
        "crane2": {"isa": "machine"},
    }
)


@pytest.mark.parametrize(
    ("start", "end", "cost"),
    [("wing", "crane1", 1.75), ("wing", "crane2", 2.0), ("crane1", "wing", 0.4), ("crane2", "wing", 1.15)],
)
def test_the_chapters_directed_distances(start, end, cost):
    assert CHAPTER.path(start, end).cost == cost


def test_the_semantic_distance_is_the_smaller_direction():
    assert (CHAPTER.distance("wing", "crane1"), CHAPTER.distance("wing", "crane2")) == (0.4, 1.15)
    assert CHAPTER.describe(CHAPTER.path("wing", "crane1")) == "wing has_part⁻¹ bird isa⁻¹ crane1"


def test_types_follow_only_isa():
    assert CHAPTER.types("crane1") == {"crane1", "bird", "animal", "physical_object"}


def test_an_unknown_frame_is_infinitely_far():
    assert (CHAPTER.distance("wing", "idea"), CHAPTER.distance("wing", "wing")) == (math.inf, 0)


@pytest.mark.parametrize("seed", range(5))
def test_paths_agree_with_floyd_warshall_on_graphs_with_cycles(seed):
    rng, names = random.Random(seed), "abcdefgh"
    slots = {name: {link: rng.choice(names) for link in WEIGHTS if rng.random() < 0.4} for name in names}
    cost = {(a, b): 0 if a == b else math.inf for a, b in product(names, names)}
    for a, links in slots.items():
        for link, b in links.items():
            cost[a, b], cost[b, a] = min(cost[a, b], WEIGHTS[link][0]), min(cost[b, a], WEIGHTS[link][1])
    for via, a, b in product(names, repeat=3):
        cost[a, b] = min(cost[a, b], cost[a, via] + cost[via, b])
    assert {pair: Frames(slots).path(*pair).cost for pair in cost} == pytest.approx(cost)


def test_a_users_own_link_needs_weights():
    slots = {"pen": {"used_for": "writing"}}
    assert Frames(slots, {"used_for": (0.2, 0.6)}).path("writing", "pen").cost == 0.6
    with pytest.raises(FormatError, match="'used_for' has no weights"):
        Frames(slots)
    for bad in [(-1, 1), (1,), 3, (math.nan, 1)]:
        with pytest.raises(SettingError, match="two weights"):
            Frames(slots, {"used_for": bad})


def test_wordnet_as_frames():
    frames = WordNetFrames()
    crane, wing = (wordnet().sense(key).synset.id for key in ("crane%1:05:00::", "wing%1:05:00::"))
    # Crane is a wading bird, an aquatic bird and a bird, which has a wing.
    assert frames.path(crane, wing).cost == pytest.approx(3 * 0.1 + 0.3)
    back = frames.path(wing, crane)
    assert back.cost == pytest.approx(0.8 + 3 * 0.95)
    assert back.steps[-1] == ("isa⁻¹", crane)
