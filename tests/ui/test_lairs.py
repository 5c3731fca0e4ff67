"""A lair's door on the screen: its sign, the plans, and the ground of the fight."""

import pytest

from crawler.model.chart import Sighting
from crawler.model.events.doors import DoorSwung
from crawler.model.squares import square
from tests.rules.combat.arena import Arena, hero, monster
from tests.scenes import Scene
from tests.ui.sitting import playing

SIGN = "[[door]]\nat = [2, 0]\nsign = 'Bones lie by the door.'"


def test_from_a_sign_to_a_fight_at_the_doorway(tmp_path):
    scene = Arena("#<+..M#", monster("fierce", vitality=20), [hero(hp=500)], number=3, extra=SIGN)
    with playing(scene.setup, tmp_path) as it:
        assert all(words in it.words for words in ("+?", "Bones lie by the door.", "Signs of a lair."))
        give = it.ui.top.controller.give
        assert give("die door.listen 1") and give("die lair.lure 1")
        assert "o plans" in it.press("l").words
        assert "Smoke them out" in it.press("o").words and "83%" in it.words
        assert "They are in a doorway" in it.choose("Lure them").words
        assert "Thrust: 2d6" in it.press("u").words


@pytest.mark.parametrize(
    ("heard", "at", "counted"),
    [
        (("goblin",), 8, True),
        (("goblin",), 18, True),
        (("goblin",), 26, False),
        (None, 8, True),
        (("orc",), 8, False),
        (("goblin",), 2, False),
    ],
)
def test_the_plans_reckon_with_all_who_were_counted_behind_the_door(tmp_path, heard, at, counted):
    with playing(Scene(f"#....<+{'.' * 20}#").setup, tmp_path) as it:
        it.known.chart.mark_door(square(6, 0), heard=heard)
        it.known.chart.bands[1] = Sighting(square(at, 0), ("goblin", *["skeleton"] * 10))
        words = it.press("o").words
        assert ("Their number: 11." in words) == counted
        assert ("Their usual number" in words) != counted


def test_what_was_heard_is_forgotten_on_passing_a_door_that_monsters_opened(tmp_path):
    with playing(Scene("#.<+..#").setup, tmp_path) as it:
        door, world = square(3, 0), it.play.run.secrets().world
        it.known.chart.mark_door(door, heard=("goblin",))
        DoorSwung(door, open=True).apply(world)
        assert it.play.controller.give("wait") and it.known.chart.doors[door].heard
        assert it.play.controller.give("go 5 0") and it.known.at == square(5, 0)
        assert it.known.chart.doors[door].heard is None
        log = it.press("m").words
        assert "2 You walk 30 ft and arrive." in log and "2 Someone" not in log


@pytest.mark.parametrize(("grid", "out_of_sight"), [("#<+..M#", False), ("#<+.......M#", True)])
def test_an_ambush_says_so_when_the_lair_is_beyond_the_light(tmp_path, grid, out_of_sight):
    scene = Arena(grid, monster("fierce", vitality=20), [hero(hp=500)], number=3)
    with playing(scene.setup, tmp_path) as it:
        assert it.ui.top.controller.give("die door.listen 1")
        words = it.press("l", "o", "o").words
        assert ("farther in" in words) == out_of_sight == (not it.known.encounter)
