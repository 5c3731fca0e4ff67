"""Flavour promises nothing that a dungeon does not keep."""

import re

import pytest

from crawler.content import loader
from crawler.dungeons.generator import generate
from crawler.dungeons.generator.recipes import hints, room_words, themes
from crawler.dungeons.loading import load_map, shipped_maps
from crawler.model.depth_map import MOSS, PILLAR, RUBBLE, WATER

FEATURES = {WATER: r"\bwater\b(?! made)", MOSS: "moss", RUBBLE: "rubble", PILLAR: "pillar|column"}


def sentences():
    words, people = room_words(), (hints().captive, hints().rival, hints().hermit)
    yield from (kind.text for kind in words.kinds.values())
    introductions = (theme.text for theme in themes().values())
    for source in (*introductions, *words.details.values(), *people, hints().door, hints().cache):
        yield from source.values()
    for name in shipped_maps():
        for depth_map in load_map(name, seed="").dungeon.depths:
            yield from (depth_map.text, *(clue.text for clue in depth_map.clues))
            yield from (text for room in depth_map.rooms for text in room.text)


def test_no_sentence_takes_the_party_to_have_a_light():
    assert [text for text in sentences() if re.search(r"\b(light|torch|flame)\b", text)] == []


def test_the_dead_are_as_silent_as_they_are_said_to_be():
    undead = [it for it in loader.content().monsters.values() if "undead" in it.abilities]
    assert undead and all("silent" in it.abilities for it in undead)


def test_no_depth_is_said_to_be_empty_or_quiet():
    claim = r"nothing (moves|lives|stirs)|what lives here|makes no sound"
    assert [text for text in sentences() if re.search(claim, text, re.IGNORECASE)] == []


@pytest.mark.parametrize("seed", ["1", "2", "3", "4"])
def test_a_depth_has_the_features_that_its_introduction_names(seed):
    for depth in range(1, 9):
        depth_map = generate(loader.content(), seed, depth)
        for mark, words in FEATURES.items():
            assert not re.search(words, depth_map.text, re.IGNORECASE) or mark in "".join(depth_map.rows), (
                depth_map.text
            )


def test_a_room_names_only_the_features_that_it_needs():
    for kind in room_words().kinds.values():
        for need, words in zip(("water", "moss", "rubble", "pillars"), FEATURES.values(), strict=True):
            assert not re.search(words, kind.text, re.IGNORECASE) or need in kind.needs, kind.name
