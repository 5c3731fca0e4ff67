"""The referee's hand, `try`, one hero alone, and real dice."""

import pytest

from crawler.model.commands import MAX_TEXT, Command
from crawler.model.events.fights import Reacted
from crawler.model.events.heroes import XpGained
from crawler.model.events.table import Attempted, RefereeSaid
from crawler.model.events.time import Roll, TurnStep
from crawler.model.squares import square
from crawler.rules.time.light import turns_of_light
from crawler.rules.typed import read_command
from crawler.text.narration import narrate
from tests.scenes import Scene, lair

HALL = """
    #############
    #<..%...S...#
    #...#.^.#.$.#
    #############
"""
WANDERERS = "wandering = ['2 goblin']"


def told(scene):
    return " ".join(entry.text for entry in narrate(scene.known, scene.events))


def fighting(number=2):
    scene = Scene(HALL).do(f"referee place {number} skeleton 3 2")
    return scene.load("encounter.surprise", 6, 6).do("wait")


def test_placed_monsters_take_no_time_and_are_met_in_the_coming_turn():
    scene = Scene(HALL).do("referee place 2 goblin 3 2")
    assert scene.known.turn == 0 and told(scene) == "You catch sight of 2 goblins."
    scene.do("referee reaction hostile").load("encounter.surprise", 6, 6).do("wait")
    assert [foe.kind for foe in scene.known.encounter.foes] == ["goblin"] * 2


def test_monsters_placed_behind_a_door_are_secret_stay_there_and_can_be_heard():
    scene = Scene(HALL).do("referee place 1d4+1 goblin 6 1")
    assert not scene.known.chart.bands and 2 <= len(scene.bands[0].kinds) <= 5
    scene.do(*["wait"] * 8).load("door.listen", 1).do("listen")
    assert scene.door(4, 1).heard == ("goblin",)
    scene.do("referee remove 6 1")
    assert not scene.bands and told(scene) == ""


def test_removing_the_last_foe_ends_the_encounter_and_its_turn_and_gives_no_xp():
    scene = fighting().do("referee remove skeleton#1")
    assert len(scene.known.encounter.present) == 1
    scene.do("referee remove 3 2")
    assert not (scene.known.encounter or scene.bands or scene.of(XpGained)) and TurnStep(4) in scene.events


def test_a_check_is_skipped_once_or_made_now_or_made_to_succeed():
    scene = Scene(HALL, WANDERERS, wandering_every=1).do("referee wandering skip", "wait")
    assert not scene.rolls("wandering.check") and scene.do("wait").rolls("wandering.check")
    assert scene.do("referee wandering check").rolls("wandering.check") and not scene.bands
    assert scene.do("referee wandering force").bands[0].aim == "hunt"


def test_revealing_charts_a_secret_door_a_trap_a_band_or_a_room():
    scene = Scene(HALL, depth_map={"lairs": (lair(11, 1, "goblin"),)})
    chart = scene.do("referee reveal 8 1", "referee reveal 6 2", "referee reveal 11 1").known.chart
    assert scene.door(8, 1).secret and square(6, 2) in chart.traps and square(11, 1) in chart.bands
    assert (
        square(9, 2) not in chart.floor and square(9, 2) in scene.do("referee reveal 9 1").known.chart.floor
    )


def test_a_stuck_door_opens_and_the_party_sees_through_it():
    scene = Scene(HALL).do("referee open 4 1")
    assert scene.door(4, 1).open and square(5, 1) in scene.known.chart.floor and not scene.world.here.stuck


def test_a_trap_is_sprung_on_the_hero_named():
    scene = Scene(HALL).do("referee spring 6 2 h4")
    assert "h4" in [roll.who for roll in scene.rolls("trap.damage")]
    assert square(6, 2) in scene.known.chart.traps


def test_hit_points_are_set_or_changed_within_their_limits():
    scene = Scene(HALL)
    most = scene.hero("h1").max_hp
    assert [scene.do(f"referee hp h1 {it}").hero("h1").hp for it in ("3", "-1", "+999")] == [3, 2, most]


def test_a_hero_at_no_hit_points_is_dying_and_gets_up_when_given_some():
    scene = fighting().do("referee hp h1 0")
    assert "dying" in scene.hero("h1").conditions
    assert not scene.do("referee hp h1 2").hero("h1").conditions
    assert scene.do(*(f"referee hp h{n} 0" for n in range(1, 5))).known.ending.outcome == "wiped"


def test_a_foe_at_no_hit_points_is_slain():
    scene = fighting(1).do("referee hp skeleton# 0")
    assert not scene.known.encounter and scene.of(XpGained)


@pytest.mark.parametrize("pack", [{}, {"torch": 3}, {"lantern": 1, "oil": 2, "torch": 1}])
def test_the_light_becomes_exactly_what_the_referee_says(pack):
    scene = Scene(HALL)
    scene.known.party.pack = dict(pack)
    for turns in (70, 49, 48, 25, 24, 7, 6, 1, 0, 13):
        assert turns_of_light(scene.do(f"referee light {turns}").known) == turns
        assert bool(scene.known.party.light_left) == bool(turns)
    assert turns_of_light(scene.do("referee light -3", "wait").known) == 9


def test_a_reaction_is_set_in_an_encounter_or_for_the_next_one():
    assert not fighting().do("referee reaction friendly").known.encounter
    scene = Scene(HALL).do("referee reaction indifferent", "referee place skeleton 3 2", "wait")
    assert scene.of(Reacted) == [Reacted("indifferent")] and not scene.world.next_reaction


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("referee", "Say one of: say"),
        ("referee say", "Say what"),
        ("referee place goblin", "how many"),
        ("referee place 2 dragonfly 3 2", "no such thing"),
        ("referee place 0 goblin 3 2", "from 1 to"),
        ("referee place 9d9 goblin 3 2", "from 1 to"),
        ("referee place 2 goblin 0 0", "free square"),
        ("referee place 2 goblin 1 1", "free square"),
        ("referee place 2 goblin 9999 -9", "free square"),
        ("referee remove 3 2", "no monsters"),
        ("referee reveal 2 1", "nothing there"),
        ("referee open 2 1", "no shut door"),
        ("referee spring 2 1", "no trap"),
        ("referee hp h1 999", "from 0 to"),
        ("referee hp goblin#1 1", "for a fight"),
        ("referee light lots", "from 0 to"),
        ("referee reaction sad", "Say one of"),
        ("referee wandering force", "Nothing wanders"),
        ("try", "Say what"),
        ('try ""', "Say what"),
        ('try "jump" 7 in 6', "from 1 to 6"),
        ('try "jump" 1 in 8', "only a chance"),
        ('try "jump" high', "only a chance"),
        ("try " + "a" * MAX_TEXT, "too long"),
        ("listen by", "needs a name"),
        ("listen by h9", "nobody called"),
        ("search 4 1 by h1", "Only a thief"),
        ("wait dice:three", "place and a face"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(command, reason):
    scene = Scene(HALL, "wandering = []")
    assert reason in scene.refuses(command)


@pytest.mark.parametrize(
    ("typed", "text", "chance"),
    [
        ('try "Tap the Floor"', "Tap the Floor", None),
        ('TRY "Tap {it} [b]" 2 IN 6', "Tap {it} [b]", 2),
        ('try "Bet 2 in 6"', "Bet 2 in 6", None),
        ('try "Say "Boo" dice:1=1"', 'Say "Boo" dice:1=1', None),
        ("try „Zaťukáme“ 1-in-6", "Zaťukáme", 1),
        ("try Jump over 3 in 6", "Jump over", 3),
        ("try Run in 6", "Run in 6", None),
    ],
)
def test_trying_something_takes_a_turn_and_keeps_its_text(typed, text, chance):
    scene = Scene(HALL)
    scene.do(str(read_command(scene.known, typed)))
    (attempt,) = scene.of(Attempted)
    assert scene.known.turn == 1 and attempt.text == text and text in told(scene)
    rolls = [(roll.target, roll.success) for roll in scene.rolls("table.try")]
    assert rolls == ([(chance, attempt.success)] if chance else [])


def test_what_the_referee_says_stays_as_it_was_typed():
    scene = Scene(HALL)
    scene.do(str(read_command(scene.known, "Referee SAY Room #3, {who} 4,7 dice:1=1")))
    assert scene.events[0] == RefereeSaid("Room #3, {who} 4,7 dice:1=1")
    assert told(scene) == "The referee: Room #3, {who} 4,7 dice:1=1"


def test_one_hero_listens_and_the_others_keep_their_tries():
    scene = Scene(HALL).do("listen by h3")
    assert [roll.who for roll in scene.rolls("door.listen")] == ["h3"]
    assert "one try" in scene.refuses("listen 4 1 by h3")
    assert [roll.who for roll in scene.do("listen").rolls("door.listen")] == ["h1", "h2", "h4"]


def test_one_hero_searches_or_forces():
    assert {roll.who for roll in Scene(HALL).do("search 2 1 by h3").of(Roll) if roll.who} == {"h3"}
    assert [roll.who for roll in Scene(HALL).do("open by h4").rolls("door.force")] == ["h4"]


def test_names_are_read_in_the_new_commands():
    known = fighting().known
    name = known.people["h3"].name
    for typed, stored in {
        f"search 2,1 by {name}": "search 2 1 by h3",
        f"listen východ by {name} dice:1=2": "listen east by h3 dice:1=2",
        "referee place 2 giant rats 7,1": "referee place 2 giant-rat 7 1",
        "referee place Goblin 7 1": "referee place goblin 7 1",
        f"referee hp {name} −2": "referee hp h3 -2",
        "referee hp skeleton 2 1": "referee hp skeleton#2 1",
        "referee remove skeleton 1": "referee remove skeleton#1",
        "referee remove 3 2": "referee remove 3 2",
        f"referee spring 6 2 {name}": "referee spring 6 2 h3",
    }.items():
        assert str(read_command(known, typed)) == stored


def test_real_dice_go_by_their_places_and_a_face_that_the_die_lacks_is_rolled():
    rolls = Scene(HALL).do("listen dice:1=6,3=1,4=7").rolls("door.listen")
    assert [roll.typed for roll in rolls] == [1, 0, 1, 0] and (rolls[0].faces, rolls[2].faces) == ([6], [1])


def test_the_players_see_neither_the_referees_words_nor_the_dice():
    typed = ("referee place 2 goblin 7 1", "referee say Hush", "listen dice:1=6")
    assert [str(Command.parse(it).as_seen()) for it in typed] == ["referee", "referee say Hush", "listen"]
