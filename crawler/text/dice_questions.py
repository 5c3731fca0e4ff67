"""Asking for a real die: who rolls, for what, which die, and what it needs."""

from crawler.model.errors import N_
from crawler.model.events.time import AT_MOST, Roll
from crawler.model.knowledge import Knowledge
from crawler.text import rulebook
from crawler.text.labels import dice_text, signed
from crawler.text.language import _
from crawler.text.phrases import say
from crawler.text.rolls import OPEN_ENDED, referee_notes

_DOING = {
    "door.listen": N_("{who:The} listens"),
    "door.force": N_("{who:The} forces the door"),
    "search.secret-door": N_("{who:The} searches for secret doors"),
    "search.room-trap": N_("{who:The} searches for traps"),
    "search.treasure-trap": N_("{who:The} searches for traps"),
    "lock.pick": N_("{who:The} picks the lock"),
    "trap.disarm": N_("{who:The} disarms the trap"),
    "combat.attack": N_("{who:The} attacks"),
    "combat.defence": N_("{who:The} defends"),
    "save": N_("{who:The} saves"),
}


def purpose(known: Knowledge, roll: Roll) -> str:
    if roll.rule in _DOING and roll.who:
        return say(known, _(_DOING[roll.rule]), who=roll.who)
    title = entry.title if (entry := rulebook.entry(roll.rule)) else roll.rule
    who = referee_notes(known, [roll])[0].who
    return f"{title} ({who})" if who else title


def question(known: Knowledge, roll: Roll, die: int) -> str:
    """`die` counts the roll's own dice, from 0. It says nothing of how any of them fall."""
    count = 1 if roll.rule in OPEN_ENDED else len(roll.faces)
    added = sum(amount for _rule, amount in roll.terms)
    parts = [dice_text(f"{count}d{roll.sides}") + (f" {signed(added)}" if added else "")]
    if roll.target is not None:
        words = _("needs {target} or less") if roll.needs == AT_MOST else _("needs {target} or more")
        parts.append(words.format(target=roll.target))
    if count > 1:
        parts.append(_("die {number} of {of}").format(number=die + 1, of=count))
    elif die:
        parts.append(_("rolled again after a 6"))
    return f"{purpose(known, roll)}: {', '.join(parts)}"


def result(known: Knowledge, roll: Roll) -> str:
    return f"{purpose(known, roll)}, {referee_notes(known, [roll])[0].dice}"
