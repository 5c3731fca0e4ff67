"""The debrief, on the last lesson's map with dice that each test loads."""

import pytest

from crawler.lessons.debrief import findings
from crawler.lessons.lesson_file import LessonReader
from crawler.lessons.loaded_run import LoadedRun
from crawler.model.commands import Command
from crawler.ui.lessons.captions import KEY_NAMES

SETUP = LessonReader("on-your-own", KEY_NAMES).lesson().setup
QUIET = {
    "wandering.check": (6,), "encounter.surprise": (6,), "encounter.reaction": (3,), "trap.trigger": (5, 6),
    "combat.attack": (1,), "combat.defence": (5,), "combat.threat": (6,), "combat.initiative": (5, 2),
}  # fmt: skip
THREAT = {"combat.threat": (1,), "encounter.morale": (1,), "monster.vitality": (8,)}
DEADLY = {
    "combat.attack": (5,),
    "combat.defence": (1,),
    "encounter.morale": (1,),
    "combat.initiative": (2, 5),
}
TO_THE_DRAUGHT = "east, east, east"


def debrief(commands, dice):
    run = LoadedRun.begin(SETUP, QUIET | dice)
    for command in commands.split(", "):
        run.play(Command.parse(command))
    return [("+ " if it.good else "− ") + it.text for it in findings(run.world, run.lines())]


def test_a_party_that_goes_straight_home_has_only_missed_things():
    assert debrief("stairs", {}) == [
        "− A secret door that you never searched for.",
        "− 380 gold is still lying down there.",
    ]


@pytest.mark.parametrize(
    ("commands", "dice", "says"),
    [
        ("east, open", {}, "− Turn 2: you opened a door without listening, and met 3 goblins."),
        (
            "east, listen",
            {"door.listen": (5, 2)},
            "+ Turn 2: you listened, and heard a lair in time (dice: 5, 2).",
        ),
        (
            "east, listen",
            {"door.listen": (5, 6)},
            "+ Turn 2: you were right to listen, but the dice failed you (5, 6).",
        ),
        ("east, listen, lure", {"door.listen": (1,)}, "+ Turn 3: you met a lair with a plan."),
        ("east, open, flee spike", {}, "+ Turn 2: you ran, and got away."),
        ("east, open, fight, fight", THREAT, "− Threats that you left unanswered: 1."),
        ("east, open, fight, order h1 answer, fight", THREAT, "+ Threats that you answered: 1."),
        ("east, wait, wait, wait, wait, wait, wait, open, fight", {}, "− Turn 8: you fought at −1"),
        ("march h2 1, east, open, fight, fight, tend", DEADLY | {"save": (9,)}, "you tended the dying"),
        ("standing h1 hold, standing h2 hold, east, open, fight, fight, fight", DEADLY, "Jitka died."),
        (TO_THE_DRAUGHT, {}, "only luck kept a trap from springing (dice: 5, 6)."),
        (TO_THE_DRAUGHT, {"trap.trigger": (1,)}, "you sprang a trap that you had not searched for."),
        ("east, east, search", {"search.room-trap": (1,)}, "+ Turn 3: you found a trap before it found you."),
        (f"{TO_THE_DRAUGHT}, search 12 4", {"search.secret-door": (4, 6)}, "but the dice failed you (4, 6)."),
        (
            f"{TO_THE_DRAUGHT}, search 12 4",
            {"search.secret-door": (1,)},
            "your search found what was hidden.",
        ),
        (", ".join(["wait"] * 18), {}, "− Turn 18: your light went out."),
    ],
)
def test_it_tells_what_the_rolls_show(commands, dice, says):
    assert says in " ".join(debrief(commands, dice))


def test_a_door_that_was_listened_at_in_vain_is_not_held_against_the_pupil():
    assert "without listening" not in " ".join(debrief("east, listen, open", {"door.listen": (6,)}))
