"""door.listen."""

import pytest

from crawler.model.depth_map import Group
from crawler.model.events.doors import Listened
from crawler.model.events.fights import Surprised
from tests.random_play import seen_by_players
from tests.scenes import Scene, lair

GRID = "########\n#<+....#\n########"


def outside(monster, **more):
    return Scene(GRID, depth_map={"lairs": (lair(5, 1, monster),) if monster else ()}, **more)


def hears(who, face, level=1, race=None):
    scene = outside("orc")
    hero = scene.hero(who)
    hero.level, hero.race = level, race or hero.race
    scene.load("door.listen", *(face if other == who else 6 for other in scene.known.party.order))
    return scene.do("listen").of(Listened)[0].heard == ("orc",)


@pytest.mark.parametrize(("race", "chance"), [("human", 1), ("dwarf", 2), ("elf", 2), ("halfling", 2)])
def test_one_in_six_and_more_for_some(race, chance):
    assert hears("h4", chance, race=race)
    assert not hears("h4", chance + 1, race=race)


@pytest.mark.parametrize(
    ("level", "chance"), [(1, 2), (2, 2), (3, 3), (6, 3), (7, 4), (10, 4), (11, 5), (16, 5)]
)
def test_a_thief_hears_better_by_level(level, chance):
    assert hears("h3", chance, level, "human")
    assert not hears("h3", chance + 1, level, "human")


def test_all_listen_in_the_same_turn_and_the_referee_rolls_in_secret_even_if_nothing_is_there():
    rolls = outside(None).do("listen").rolls("door.listen")
    assert [(roll.who, roll.hidden) for roll in rolls] == [(who, True) for who in ("h1", "h2", "h3", "h4")]


def test_each_character_has_one_try_a_door_and_both_sides_are_one_door():
    scene = outside(None).do("listen")
    assert "one try" in scene.refuses("listen")
    assert "one try" in scene.do("open", "spike shut").refuses("listen")


def test_someone_who_has_not_tried_still_may():
    scene = outside(None)
    scene.known.party.order.remove("h2")
    scene.do("listen").known.party.order.append("h2")
    assert [roll.who for roll in scene.do("listen").rolls("door.listen")] == ["h2"]


def test_failure_absence_and_the_silent_undead_all_read_the_same():
    failure, absence, undead = (
        outside(monster).load("door.listen", *[face] * 4).do("listen")
        for monster, face in (("orc", 6), (None, 1), ("skeleton", 1))
    )
    assert (
        seen_by_players(failure.events) == seen_by_players(absence.events) == seen_by_players(undead.events)
    )
    assert failure.known == absence.known == undead.known
    assert undead.rolls("door.listen")[0].success


def test_wanderers_behind_the_door_can_be_heard():
    scene = Scene(GRID, depth_map={"wandering": (Group("orc"),)}, wandering_chance=6)
    scene.load("wandering.distance", 2, 2).load("door.listen", 1).do("spike", "listen")
    assert scene.of(Listened)[0].heard == ("orc",)


@pytest.mark.parametrize(("face", "surprised"), [(1, False), (6, True)])
def test_monsters_that_were_heard_cannot_surprise(face, surprised):
    scene = (
        outside("orc").load("door.listen", *[face] * 4).load("encounter.surprise", 1, 1).do("listen", "open")
    )
    assert ("party" in scene.of(Surprised)[0].sides) == surprised
