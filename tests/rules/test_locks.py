"""lock.pick, search.treasure-trap and trap.disarm."""

import pytest

from crawler.model.depth_map import Chest, Door, Trap
from crawler.model.events.exploring import ChestOpened, Found
from crawler.model.squares import square
from tests.scenes import Scene

AT = square(2, 1)
PICK = [15, 20, 25, 30, 35, 45, 55, 65, 75, 85, 95, 96, 97, 99, 99, 99]
TRAPS = [10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 95, 97, 99, 99, 99]
NEEDLE = (Trap(AT, "poison-needle"),)


def before(mark, level=1, **depth_map):
    scene = Scene(f"######\n#<{mark}..#\n######", depth_map=depth_map)
    scene.hero("h3").level = level
    return scene


@pytest.mark.parametrize(("level", "chance"), list(enumerate(PICK, 1)))
def test_a_thief_picks_a_lock_by_level_and_steps_through(level, chance):
    assert before("L", level).load("lock.pick", chance).do("pick").at == (3, 1)
    assert before("L", level).load("lock.pick", chance + 1).do("pick").at == (1, 1)


def test_one_try_a_lock_until_the_next_level():
    scene = before("L").load("lock.pick", 100, 1).do("pick")
    assert "one try" in scene.refuses("pick")
    scene.hero("h3").level = 2
    assert scene.do("pick").at == (3, 1)


def test_picking_needs_a_thief_and_tools():
    scene = before("L")
    del scene.known.party.pack["thieves-tools"]
    assert "tools" in scene.refuses("pick")
    scene.known.party.order.remove("h3")
    assert "Only a thief" in scene.refuses("pick")


def test_a_lock_cannot_be_forced_but_yields_to_its_key():
    scene = before("L", doors=(Door(AT, "locked", key="iron-key"),)).do("open")
    assert (scene.at, scene.rolls("door.force")) == ((1, 1), [])
    assert "locked" in scene.refuses("open")
    scene.known.party.pack["iron-key"] = 1
    assert scene.do("open").at == (3, 1)


def test_a_lock_yields_to_magic():
    scene = before("L").do("open")
    scene.known.party.pack["scroll-of-unlocking"] = 1
    scene.do("use scroll-of-unlocking 2 1")
    assert AT not in scene.world.here.locked


def test_a_locked_chest_is_picked_like_a_door():
    scene = before("$", chests=(Chest(AT, gold=5, locked=True),))
    assert not scene.do("open").of(ChestOpened)
    assert scene.load("lock.pick", 15).do("pick").of(ChestOpened)[0].gold == 5


@pytest.mark.parametrize("mark", "$L")
@pytest.mark.parametrize(("level", "chance"), list(enumerate(TRAPS, 1)))
def test_a_thief_finds_a_trap_on_a_chest_or_a_lock_by_level(mark, level, chance):
    for face, found in ((chance, 1), (chance + 1, 0)):
        scene = before(mark, level, traps=NEEDLE).load("search.treasure-trap", face).do("search 2 1")
        assert len(scene.of(Found)) == found


def test_only_the_thief_looks_for_treasure_traps_once_in_secret_and_even_if_there_is_none():
    scene = before("$", traps=()).do("search 2 1", "search 2 1")
    assert [(roll.who, roll.hidden) for roll in scene.rolls("search.treasure-trap")] == [("h3", True)]


def test_a_search_for_room_traps_does_not_find_a_treasure_trap():
    scene = before("$", traps=NEEDLE).load("search.treasure-trap", 100).load("search.room-trap", 1, 1, 1)
    assert not scene.do("search 2 1").of(Found)


@pytest.mark.parametrize(("level", "chance"), list(enumerate(TRAPS, 1)))
def test_disarming_has_the_same_chance_and_one_try(level, chance):
    for face, armed in ((chance, False), (chance + 1, True)):
        scene = before("$", level, traps=NEEDLE).load("search.treasure-trap", 1).load("trap.disarm", face)
        scene.do("search 2 1", "pick", "pick")
        assert len(scene.rolls("trap.disarm")) == 1
        assert bool(scene.do("open").rolls("trap.trigger")) == armed


@pytest.mark.parametrize(("once", "left"), [("true", 0), ("false", 1)])
def test_a_one_use_key_stays_in_its_lock(once, left):
    key = f"[lore.items.bone-key]\nname = 'bone key'\nkind = 'key'\nonce = {once}"
    scene = Scene("######\n#<+..#\n######", key, depth_map={"doors": (Door(AT, "locked", key="bone-key"),)})
    scene.known.party.pack["bone-key"] = 1
    assert scene.do("open").door(2, 1).open
    assert scene.known.party.pack.get("bone-key", 0) == left
