"""The engine's front door: a command goes in, and events come out."""

from crawler.model.commands import Command
from crawler.model.events.base import Event
from crawler.model.setup import Setup
from crawler.model.world import World
from crawler.rules import turn
from crawler.rules.core import real_dice
from crawler.rules.core.referee import Referee, RunOver
from crawler.rules.moving import stairs
from crawler.rules.town import homecoming, wares
from crawler.rules.verbs import plan


def begin(setup: Setup) -> tuple[World, list[Event]]:
    """A new world with the party at the foot of the stairs or in town, and the events that put it there."""
    ref = Referee(World.at_start(setup))
    if setup.in_town:
        homecoming.fill_the_tavern(ref)
        wares.lay_out(ref)
    else:
        stairs.enter(ref, setup.depth)
    return ref.world, ref.events


def play(world: World, command: Command) -> list[Event]:
    """Carry out a command. Raises `Refused`, with nothing changed, if the party knows it cannot be done."""
    intent = plan(world.known, command)
    ref = Referee(world)
    if command.has_real_dice:
        ref.given = real_dice.split(command)[1]
    try:
        for event in intent.declare:
            ref.emit(event)
        if intent.kind == "free":
            intent.act(ref)
        elif world.known.encounter:
            turn.play_round(ref, intent)
        else:
            turn.play_turn(ref, intent)
    except RunOver:
        pass
    return ref.events
