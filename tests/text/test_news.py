"""What changes for the party is told, once, and in words that are true."""

import pytest

from crawler.model.chart import Sighting
from crawler.model.events import exploring, fights, heroes, time
from crawler.model.events.bands import BandSeen
from crawler.rules.verbs import allowed
from tests.rules.combat.arena import Arena, hero, melee, monster, spell, town, wizard
from tests.scenes import Scene
from tests.text.test_narration import HALL, log

TOGETHER = "both act at the same moment"


def befriended(grid, foe=None):
    return Arena(grid, foe or monster("talker")).meet(reaction=(6, 6))


def test_friends_who_chart_the_way_down_are_heard_to():
    scene = befriended("#<M............>#")
    assert scene.known.chart.stairs(">") and "You are shown the way down." in log(scene)


def test_friends_who_give_a_secret_away_are_heard_to():
    told = log(befriended("#<M>S.#"))
    assert "You are told of something hidden. A secret door is now marked on your map." in told


@pytest.mark.parametrize("scene", [("#<M>#",), ("#<M............>#", monster("animal"))])
def test_friends_with_nothing_to_tell_say_nothing(scene):
    told = log(befriended(*scene))
    assert "greeted as friends" in told and "shown" not in told and "hidden" not in told


def test_a_spell_that_maps_says_so_only_when_it_does():
    magic = {"charm": spell("map", range=200)}
    scene = Arena("#<............#", heroes=[wizard("charm", level=9)], spells=magic)
    scene.world.loaded["spell.cast"] = [1, 1]
    assert "appear on your map" in log(scene.do("cast h1 charm"))
    assert log(scene.do("cast h1 charm")) == "H1 casts charm. Nothing comes of it."


def test_the_inn_tells_its_price_and_the_mags_that_return():
    scene = town([wizard(mags=5)])
    gold = scene.known.party.gold
    told = log(scene.do("sleep 3"))
    assert f"Board and lodging cost {gold - scene.known.party.gold} gold." in told
    assert "H1 regains 15 mags." in told


def test_training_tells_its_price():
    scene = town([hero(xp=10**4), hero("thief", xp=10**4)], gold=5000).do("train")
    assert f"The training costs {5000 - scene.known.party.gold} gold." in log(scene)
    assert len(scene.of(heroes.Levelled)) > 1 and log(scene).count("costs") == 1


def test_a_key_that_is_used_up_is_told():
    key = '[[door]]\nat = [2, 1]\nkey = "bit"\n[lore.items.bit]\nname = "bit"\nkind = "key"\nonce = {}'
    for once in ("true", "false"):
        scene = Scene("#####\n#<L.#\n#####", key.format(once))
        scene.known.party.pack["bit"] = 1
        told = log(scene.do("open"))
        assert "turns in the lock" in told
        assert ("stays in the lock" in told) == (once == "true") == ("bit" not in scene.known.party.pack)


def test_a_single_point_of_strength_from_a_spell_is_told():
    assert "refreshed" in log(Scene(HALL), [heroes.Cast("h4", "sleep"), fights.Tired(("h1",), -1)])


def test_the_slain_who_strike_back_do_so_in_the_same_moment():
    told = log(melee(foe_hp=1).round(first="both", attack=(5, 5), defence=(1, 1)))
    assert told.index(TOGETHER) < told.index("H1 kills the brute!") < told.index("The brute hits H1")


def test_only_a_tie_in_a_fight_is_told_as_one():
    assert TOGETHER not in log(melee().round(first="party")) + log(melee().round(first="foes"))
    assert TOGETHER not in log(Arena("#<....M#").meet().round("flee", first="both"))


def test_no_other_roll_and_no_hidden_one_is_told():
    for rule, hidden in (("combat.attack", False), ("combat.initiative", True)):
        assert log(Scene(HALL), [time.Roll(rule, [3], 3, hidden)] * 2) == "Nothing comes of it."


def test_a_threat_does_not_offer_talk_where_there_is_none():
    scene = Arena("#<.M#", monster("animal")).meet(reaction=(2, 2))
    assert scene.known.encounter.mood == "hostile" and not allowed(scene.known, "talk")
    assert "threatened" in log(scene) and "talk" not in log(scene)


def test_like_clues_in_one_view_are_told_once():
    clues = "".join(
        f'[[clue]]\nat = [{x}, 1]\ntext = "{text}"\n' for x, text in ((2, "Ash."), (3, "Mud."), (4, "Ash."))
    )
    told = log(Scene(HALL, clues))
    assert "Ash. You notice this in 2 places. Mud." in told and told.count("Ash.") == 1


OGRES = [BandSeen(band, Sighting(at, ("ogre",))) for band, at in ((1, 1003), (1, 1004), (2, 1005))]


@pytest.mark.parametrize(
    ("events", "told"),
    [
        ([exploring.ChestSeen(1003), exploring.ChestSeen(1004)], "There are 2 chests."),
        ([exploring.ChestSeen(at, True) for at in (3, 4, 5)], "Something lies on the floor in 3 places."),
        (
            [exploring.Found("trap", at, kind="pit") for at in (3, 4)],
            "A trap is now marked on your map: pit. There are 2 of them.",
        ),
        (OGRES[:2], "You catch sight of an ogre."),
        (OGRES, "You catch sight of an ogre, in each of 2 places."),
        ([fights.Pilfered(f"gremlin#{n}", 20) for n in (1, 2)], "Gremlins 1 and 2 snatch 40 gold!"),
        ([heroes.SpellWasted("sleep", "missed", f"orc#{n}") for n in (1, 2)], "It misses orcs 1 and 2."),
        (
            [heroes.Cast(f"harpy#{n}", "sleep") for n in (1, 2)],
            "Harpy 1 casts sleep. Harpy 2 casts sleep.",
        ),
    ],
)
def test_what_happens_twice_is_neither_repeated_nor_lost(events, told):
    assert log(Scene(HALL), events) == told


def test_a_room_is_described_before_the_person_in_it():
    scene = Scene(HALL)
    events = [heroes.PersonMet(scene.hero("h1"), 1004), exploring.RoomEntered(1003, "cell", ("It is cold.",))]
    assert log(scene, events) == "Cell: It is cold. H1, a warrior, is here."


@pytest.mark.parametrize(("fatigue", "told"), [(10, False), (11, True), (12, False)])
def test_the_point_of_fatigue_that_lowers_a_bonus_is_told(fatigue, told):
    scene = melee(heroes=[hero(fatigue=fatigue)], foe_hp=1).round(attack=[5])
    assert ("is tiring" in log(scene)) is told


@pytest.mark.parametrize(("xp", "told"), [(349, False), (350, True), (450, False)])
def test_the_xp_that_earns_a_level_is_told(xp, told):
    scene = melee(heroes=[hero(xp=xp)], foe_hp=1).round(attack=[5])
    assert ("can train for a new level" in log(scene)) is told


def test_the_rest_in_town_is_told_after_the_climb():
    told = log(town())
    assert told.index("You climb out") < told.index("You rest a while in town.")
