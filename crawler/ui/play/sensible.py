"""What a sensible player would do now in an encounter, by the bot's own judgement."""

from crawler.model.commands import Command
from crawler.model.content import Spell
from crawler.model.knowledge import Knowledge
from crawler.rules.combat import easy
from crawler.rules.combat.estimate import Estimate
from crawler.rules.verbs import allowed

_FINE_POINTS = ("standing", "shift", "cry", "dog")  # which the footer leaves to the player


def spell_or_item(command: Command | None) -> tuple[str, str]:
    """ "cast" or "use", and what with; both are empty for any other command."""
    match (command.verb, *command.words) if command else ():
        case (
            ("order", _, "cast" | "use" as verb, name, *_)
            | ("cast" as verb, _, name, *_)
            | ("use" as verb, name, *_)
        ):
            return verb, name
    return "", ""


def _in_the_footer(known: Knowledge) -> Command | None:
    return next_command(known, Estimate(known)) if known.encounter else None


def advised(known: Knowledge, verb: str) -> str:
    """The spell to "cast" or the thing to "use" that the footer names, if it names one."""
    how, name = spell_or_item(_in_the_footer(known))
    return name if how == verb else ""


def is_about_the_light(known: Knowledge) -> bool:
    """Whether the footer says to cover or to uncover it."""
    command = _in_the_footer(known)
    return command is not None and command.verb == "light"


def target(known: Knowledge) -> str:
    """The foe whom the footer says to go for, if it names one."""
    command = _in_the_footer(known)
    return command.words[0] if command and command.verb == "target" else ""


def aim(known: Knowledge, spell: Spell) -> str:
    """Whom a spell is for until the player picks a target. On the weakest, most would be wasted."""
    encounter = known.encounter
    if (
        not encounter
        or len(encounter.present) < 2
        or any(it.id == encounter.target for it in encounter.present)
    ):
        return ""
    from crawler.bot import battle_magic  # when first wanted, for a quick start

    return battle_magic.aim(known, encounter, spell)


def next_command(known: Knowledge, estimate: Estimate) -> Command | None:
    if known.encounter and known.encounter.blows and easy.cannot_go_wrong(known, estimate):
        return Command("fight")
    from crawler.bot import encounter  # when first wanted, for a quick start
    from crawler.bot.habits import USUAL
    from crawler.bot.memory import Memory

    choices = encounter.choices(known, known.encounter, USUAL, Memory(), estimate) if known.encounter else ()
    commands = (it.command for it in choices if it.command.verb not in _FINE_POINTS)
    return next((command for command in commands if allowed(known, command)), None)
