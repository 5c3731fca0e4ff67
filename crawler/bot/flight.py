"""Carrying the Lamp up: running, and spiking doors when what follows is near."""

from crawler.bot import features
from crawler.bot.choice import Choices, say
from crawler.bot.habits import Habits
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge, Pursuit
from crawler.model.party import SPIKE
from crawler.rules.campaign.spiking import door_to_spike
from crawler.rules.core import chances
from crawler.rules.moving import routes

NEAR, WORTH_A_SPIKE, FAR = 3, 5, 6  # turns behind


def choices(known: Knowledge, pursuit: Pursuit, habits: Habits) -> Choices:
    yield from features.in_flight(known)
    if habits.rests and pursuit.turns >= FAR and chances.rest_due(known):
        yield say(N_("It is far enough behind for a rest."), "rest")
    if habits.spikes and pursuit.turns <= WORTH_A_SPIKE and SPIKE in known.party.pack:
        yield from _hold_a_door(known, pursuit)
    yield say(N_("We have what we came for: now to carry it out."), "go", "up")


def _hold_a_door(known: Knowledge, pursuit: Pursuit) -> Choices:
    """One that this turn's run gets past; or one just passed, if there is a turn to stand at it."""
    if not (door := door_to_spike(known)):
        return
    run = routes.by_turns(known, door.run)
    if len(run) == 1 and (door.run or pursuit.turns > 1):
        yield say(N_("A spiked door will hold it for a while."), "spike", "behind")
