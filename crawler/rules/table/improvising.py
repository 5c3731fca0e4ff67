"""table.try: the party does something that no rule covers."""

import re

from crawler.model.errors import Refused
from crawler.model.events.table import Attempted
from crawler.model.knowledge import Knowledge
from crawler.rules.core import arguments
from crawler.rules.core.referee import Intent, Referee

RULE = "table.try"
SIDES = 6
_CHANCE = re.compile(r"(.*?) ?(?<!\S)(\S+?)[ -]in[ -](\d+)", re.IGNORECASE)
_QUOTED = re.compile(r'["“„](.*)["”“](.*)')


def read(said: arguments.Words) -> tuple[str, int]:
    """The text, and the chance in 6 or else 0. A chance inside the quotes is only text."""
    whole = " ".join(said)
    quoted = _QUOTED.fullmatch(whole)
    text, rest = (quoted[1], quoted[2].strip()) if quoted else ("", whole)
    odds = _CHANCE.fullmatch(rest)
    if not quoted:
        odds = odds if odds and odds[2].isdecimal() else None
        text = odds[1] if odds else whole
    elif rest and (not odds or odds[1]):
        raise Refused("After the text comes only a chance, such as “2 in 6”.")
    if odds and odds[3] != str(SIDES):
        raise Refused("After the text comes only a chance, such as “2 in 6”.")
    if not text.strip():
        raise Refused("Say what the party does.")
    return text.strip(), arguments.number(odds[2], 1, SIDES) if odds else 0


def plan_try(known: Knowledge, said: arguments.Words) -> Intent:
    text, chance = read(said)

    def act(ref: Referee) -> None:
        ref.emit(Attempted(text, ref.check(RULE, chance, who="party").success if chance else None))

    return Intent(act)
