"""What a sensible player would do now in an encounter, by the bot's own judgement."""

from crawler.model.commands import Command
from crawler.model.knowledge import Knowledge
from crawler.rules.verbs import allowed

_FINE_POINTS = ("standing", "shift", "cry", "dog")  # which the footer leaves to the player


def next_command(known: Knowledge) -> Command | None:
    from crawler.bot import encounter  # when first wanted, for a quick start
    from crawler.bot.habits import USUAL
    from crawler.bot.memory import Memory

    choices = encounter.choices(known, known.encounter, USUAL, Memory()) if known.encounter else ()
    commands = (it.command for it in choices if it.command.verb not in _FINE_POINTS)
    return next((command for command in commands if allowed(known, command)), None)
