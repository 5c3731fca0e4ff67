from msgspec.structs import replace

from crawler.model.depth_map import Group
from crawler.model.events.fights import RoundBegan, Struck
from crawler.model.events.time import Roll
from crawler.text.rolls import referee_notes
from tests.scenes import Scene
from tests.text.played import commands

DOOR = "######\n#<+..#\n######"


def notes(scene, rule):
    return [note for note in referee_notes(scene.known, scene.events) if note.rule == rule]


def test_the_overlay_tells_what_the_player_could_not_know():
    scene = Scene(DOOR, '[[lair]]\nat = [4, 1]\nmonsters = "2 skeleton"').load("door.listen", 1).do("listen")
    first = notes(scene, "door.listen")[0]
    assert first[3:7] == ("d6: 1 ≤ 2", "success, but they make no sound (typed in)", True, True)
    assert first.roll == scene.rolls("door.listen")[0]
    assert (first.step, first.who) == (2, scene.hero("h1").name)

    scene = Scene("#####\n#<S.#\n#####").load("search.secret-door", 4, 4, 4, 4).do("search")
    assert notes(scene, "search.secret-door")[1].dice == "d6: 4 > 2"
    assert notes(scene, "search.secret-door")[1].text.startswith("needed 2: the door was there")


def test_wanderers_are_placed_in_step_one_and_walk_in_step_three():
    scene = Scene("#" * 20 + "\n#<" + "." * 17 + "#\n" + "#" * 20, wandering_chance=6, wandering_every=1)
    scene.world.depth_maps[1] = replace(scene.world.depth_map, wandering=(Group("goblin", "2"),))
    scene.load("wandering.distance", 6, 6).do("wait")
    assert notes(scene, "wandering.place")[0][:5] == (
        1,
        "wandering.place",
        "",
        "",
        "2 goblins placed at 13,1",
    )
    assert [note.step for note in notes(scene, "wandering.distance")][:2] == [1, 3]


def test_sums_are_whole_and_modifiers_cite_their_rules():
    attack = Roll("combat.attack", [6, 3], 16, False, who="h1", plus=8, mods=(("rest.due", -1),))
    blow = Struck("h1", "orc#2", 6, 4, 3, (("rest.due", -1),))
    rolled, damage = referee_notes(Scene(DOOR).known, [RoundBegan(1), attack, blow])
    assert (rolled.step, rolled.dice, rolled.text) == (3, "d6: 6+3 +8 −1 = 16", "(rest.due −1)")
    assert (damage.dice, damage.text) == ("4 +3 −1 = 6", "to orc 2 (rest.due −1)")


def test_every_roll_and_every_wound_has_one_note():
    for known, events in commands():
        sums = [it for it in events if isinstance(it, Roll) or (isinstance(it, Struck) and it.damage)]
        found = referee_notes(known, events)
        assert sum(bool(note.dice) for note in found) == len(sums)
        assert all(1 <= note.step <= 4 and (note.dice or note.text) for note in found)
