"""What a sensible player would do now in an encounter, by the bot's own judgement."""

from crawler.model.commands import Command
from crawler.model.knowledge import Knowledge
from crawler.rules.combat import easy
from crawler.rules.combat.estimate import Estimate
from crawler.rules.verbs import allowed

_FINE_POINTS = ("standing", "shift", "cry", "dog")  # which the footer leaves to the player


def next_command(known: Knowledge, estimate: Estimate) -> Command | None:
    if known.encounter and known.encounter.blows and easy.cannot_go_wrong(known, estimate):
        return Command("fight")
    from crawler.bot import encounter  # when first wanted, for a quick start
    from crawler.bot.habits import USUAL
    from crawler.bot.memory import Memory

    choices = encounter.choices(known, known.encounter, USUAL, Memory(), estimate) if known.encounter else ()
    commands = (it.command for it in choices if it.command.verb not in _FINE_POINTS)
    return next((command for command in commands if allowed(known, command)), None)
