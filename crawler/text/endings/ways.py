"""The ways in which a run ends, each with its title and its few sentences."""

from typing import Literal

from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.model.setup import FOLLOWER, PRIZE
from crawler.rules.core.chances import has_light
from crawler.text.language import _
from crawler.text.phrases import say

Way = Literal[
    "lamp", "deep", "prize", "through",
    "slain", "trap", "dark", "lamp lost", "snuffed",
    "retired", "late", "out of time",
    "haul", "dark haul", "no haul",
]  # fmt: skip

_WORDS: dict[Way, tuple[str, str]] = {
    "lamp": (
        N_("The Lamp Comes Home"),
        N_(
            "You climb the last stair with the Lamp held high, and its light runs ahead of you down every "
            "street. Shutters open. Somebody starts ringing a bell and forgets to stop. Nobody in this town "
            "will count torches again."
        ),
    ),
    "deep": (
        N_("The Bottom of the World"),
        N_(
            "The last stair ends at a black shore that no map has a name for. Your own light looks back at "
            "you from the water. There is no further down, and for the first time in all these depths "
            "nothing is coming."
        ),
    ),
    "prize": (
        N_("What You Came For"),
        N_(
            "You bring {item:the} up into the open air, where it looks smaller than it did below, and "
            "brighter. By tomorrow the tavern will have doubled the monsters. You were there, and know that "
            "there were enough."
        ),
    ),
    "through": (
        N_("Out the Other Side"),
        N_(
            "The last stair is under your feet, and nothing follows you onto it. Behind you the doors swing "
            "shut one after another, as they always did. The only map of this place worth having is the one "
            "in your pack."
        ),
    ),
    "slain": (
        N_("The Line Breaks"),
        N_(
            "It ends on depth {depth}, with nobody left to take the next place in the line. The light burns "
            "on a while where it fell. Some other party will stop here one day, count the bones, and listen "
            "at the next door with more care."
        ),
    ),
    "trap": (
        N_("One Small Click"),
        N_(
            "No foe can boast of this. On depth {depth} {trap:a} had waited since before you were born, with "
            "one thing to do, and it did it. Whoever built it was paid long ago, and went home to supper."
        ),
    ),
    "dark": (
        N_("No Light to Die By"),
        N_(
            "On depth {depth} you are down to a hand on the wall and the breathing of whoever is next to "
            "you. Then there is more breathing than there should be. Then there is less. The things that "
            "live here never needed a torch."
        ),
    ),
    "lamp lost": (
        N_("So Near the Sky"),
        N_(
            "You had it. You had it in your hands, and you were on the way home. The Lamp rolls to the wall "
            "on depth {depth} and lies there shining on you all, while above the town keeps looking at the "
            "stairs."
        ),
    ),
    "snuffed": (
        N_("Snuffed Out"),
        N_(
            "The cold catches up on depth {depth}. It is in no hurry now. It closes round the last of you as "
            "finger and thumb close on a wick, gathers up the Lamp, and starts on the long way down."
        ),
    ),
    "retired": (
        N_("A Seat by the Fire"),
        N_(
            "You hang the packs on a nail and leave them there. The stairs still go down, and younger feet "
            "will take them. Some nights you wake and lie listening at the bedroom door. It is only ever the "
            "cat."
        ),
    ),
    "late": (
        N_("The Lamp Goes Out"),
        N_(
            "You come up for the last time, and the whole town looks at your hands. Far under the streets "
            "something that has always burned sinks, steadies, and is gone. Nobody blames you. They go in, "
            "and count their candles."
        ),
    ),
    "out of time": (
        N_("The Way Is Shut"),
        N_(
            "That was the last descent, and the masons are waiting when you come up. By evening there is a "
            "wall where the stairs were. Whatever you left down there will keep, and so will the thought of "
            "one more door."
        ),
    ),
    "haul": (
        N_("Out with a Light"),
        N_(
            "You come up with a flame still burning, and tip out the sacks on the tavern table. Somebody "
            "asks whether there was more down there. There was."
        ),
    ),
    "dark haul": (
        N_("One Room Too Many"),
        N_(
            "The light gave out below, and you come up with skinned knuckles and whatever you did not drop "
            "in the dark. Each of you remembers being the one who said to turn back."
        ),
    ),
    "no haul": (
        N_("Nothing but the Story"),
        N_("You come up with empty sacks. Everyone agrees that it was behind the next door."),
    ),
}


def way_of(known: Knowledge) -> Way:
    assert known.ending
    outcome, cause = known.ending.outcome, known.ending.cause
    for_the_lamp = known.goal == PRIZE and not known.title
    if known.challenge and outcome != "wiped":
        return "no haul" if not known.banked else "dark haul" if known.benighted else "haul"
    if outcome == "won" and known.depth:
        return "through" if known.title else "deep"
    if outcome == "won":
        return "lamp" if for_the_lamp else "prize"
    if outcome == "late":
        return "late" if for_the_lamp else "out of time"
    if outcome == "retired":
        return "retired"
    if for_the_lamp and PRIZE in known.party.pack:
        return "snuffed" if cause == FOLLOWER else "lamp lost"
    if cause in known.content.traps and cause not in known.content.monsters:
        return "trap"
    return "slain" if has_light(known) else "dark"


def title(known: Knowledge) -> str:
    return _(_WORDS[way_of(known)][0])


def tale(known: Knowledge) -> list[str]:
    """Its paragraphs."""
    assert known.ending
    words = _(_WORDS[way_of(known)][1])
    told = [say(known, words, depth=known.depth, item=known.goal, trap=known.ending.cause)]
    dead = [who for who, person in known.people.items() if person.role == "dead" or who in known.captives]
    if dead and known.ending.outcome != "wiped":
        told.append(say(known, _("{who} {who:is/are} not here to see it."), who=dead))
    return told
