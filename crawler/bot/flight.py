"""Carrying the Lamp up: running, and spiking doors when what follows is near."""

from crawler.bot import features
from crawler.bot.choice import Choice, Choices, say
from crawler.bot.habits import Habits
from crawler.model.commands import Command
from crawler.model.depth_map import UP
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge, Pursuit
from crawler.model.party import SPIKE
from crawler.rules.core import chances, constants
from crawler.rules.doors import spikes
from crawler.rules.moving import routes, targets

NEAR, FAR = 3, 6  # turns behind


def choices(known: Knowledge, pursuit: Pursuit, habits: Habits) -> Choices:
    yield from features.in_flight(known)
    if habits.rests and pursuit.turns >= FAR and chances.rest_due(known):
        yield say(N_("It is far enough behind for a rest."), "rest")
    if habits.spikes and pursuit.turns <= NEAR and SPIKE in known.party.pack:
        yield from _hold_a_door(known)
    yield say(N_("We have what we came for: now to carry it out."), "go", "up")


def _hold_a_door(known: Knowledge) -> Choices:
    """One that we have just come through; or else stop just past one, if little of the turn is lost by it."""
    chart, way = known.chart, routes.route(known, known.chart.stairs(UP)) or []
    came_through = known.at - known.facing
    for door in targets.targets(known, spikes.can_spike, 1):
        if door.at == came_through and door.at not in way and not chart.doors[door.at].secret:
            yield Choice(Command.at("spike", door.at, "shut"), N_("A spiked door will hold it for a while."))
    run = routes.by_turns(known, way[: -routes.steps_in_reach(known, way)])[0]
    doors = [step for step, at in enumerate(run[:-1]) if at in chart.doors and not chart.doors[at].spiked]
    if doors and (2 * doors[-1] >= len(run) or len(run) < constants.REACH**2):
        yield Choice(Command.at("go", run[doors[-1] + 1]), N_("Through that door, to spike it behind us."))
