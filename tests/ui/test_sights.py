"""Looking at a square tells what is there now, in sentences that stand apart."""

from crawler.model.chart import KnownChest, KnownRoom
from crawler.model.depth_map import WATER
from crawler.model.squares import square
from crawler.ui.overlay.true_sights import disclose
from crawler.ui.paint.bands import groups
from crawler.ui.paint.features import known_monsters
from crawler.ui.paint.themes import DARK
from crawler.ui.play.sights import describe
from tests.rules.combat.arena import Arena, melee, monster
from tests.scenes import Scene

MIXED = '[[lair]]\nat = [4, 1]\nmonsters = ["2 goblin", "orc"]'
HALL = "########\n#<.....#\n########"


def test_each_kind_in_a_band_has_its_name_before_its_numbers():
    scene = Scene(HALL, MIXED).load("encounter.surprise", 6).do("wait")
    here, goblin, orc = describe(scene.known, scene.known.encounter.at)
    assert here == "Here: 2 goblins and an orc."
    assert goblin.startswith("Goblin: vitality 1,") and goblin.endswith(".")
    assert orc.startswith("Orc: vitality 3,") and orc.endswith(".")


def test_the_slain_are_not_counted():
    scene = melee(number=3, foe_hp=1).round(attack=(5,), defence=(1,))
    at = scene.known.encounter.at
    assert describe(scene.known, at)[0] == "Here: 2 brutes." and disclose(scene.world, at) == []


def test_monsters_are_last_seen_only_once_they_are_out_of_sight():
    scene = Arena("#M<..........#", monster("animal")).meet(reaction=(5, 5))
    [at] = [band.at for band in scene.known.chart.bands.values()]
    assert not scene.known.encounter and describe(scene.known, at)[0] == "Here: a brute."
    assert describe(scene.do("east").known, at)[0] == "Last seen here: a brute."


def test_ground_that_changes_a_fight_is_named_under_whatever_stands_on_it():
    scene = melee(number=1)
    at = scene.known.encounter.at
    scene.known.chart.scenery[at] = WATER
    here, water, effect = describe(scene.known, at, numbers=False)
    assert (here, water) == ("Here: a brute.", "Shallow water.") and effect.startswith("Whoever fights in it")


def test_a_trap_ends_its_sentence_and_the_overlay_does_not_repeat_it():
    scene, at = Scene("#####\n#<^.#\n#####", '[[clue]]\nat = [2, 1]\ntext = "Dust."'), square(2, 1)
    [trap] = disclose(scene.world, at)
    scene.known.chart.traps[at] = "pit"
    assert trap.startswith("Trap: pit. ") and trap.endswith(".")
    assert describe(scene.known, at) == ["Floor.", trap, "Dust."] and disclose(scene.world, at) == []


def test_a_chest_tells_its_key_and_counts_what_it_holds():
    scene = Scene("#####\n#<.$#\n#####", '[[chest]]\nat = [3, 1]\ngold = 0\nitems = ["torch", "torch"]')
    scene.known.chart.chests[square(3, 1)] = KnownChest(locked=True, key="iron-key")
    assert describe(scene.known, square(3, 1)) == ["A locked chest.", "Its key: iron key."]
    assert disclose(scene.world, square(3, 1)) == ["Holds: 2 torches."]


def test_a_sound_is_named_once_and_never_left_blank():
    known = Scene("#####\n#<+.#\n#####").known
    known.chart.mark_door(square(2, 1), heard=("skeleton", "zombie", "goblin"))
    assert describe(known, square(2, 1))[-1] == "Heard behind it: movement; squabbling."


def test_a_room_with_only_a_name_leaves_no_colon_hanging():
    known, at = Scene(HALL).known, square(2, 1)
    known.chart.room_of[at], known.chart.entered[at] = at, KnownRoom("Cell")
    assert describe(known, at) == ["Floor.", "Cell."]


def test_the_map_counts_only_the_foes_that_are_left():
    scene = melee(number=3, foe_hp=1).round(attack=(5,), defence=(1,))
    assert [glyph for _, glyph, _ in known_monsters(scene.known, DARK, groups(scene.known))] == ["b2"]
