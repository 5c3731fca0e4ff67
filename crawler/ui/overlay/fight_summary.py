"""Both sides of a fight in a line or two, for a referee whose rolls have taken the fight panel's place."""

from crawler.model.creatures import Creature, Foe
from crawler.model.knowledge import Knowledge
from crawler.text import threats
from crawler.ui.paint import vitals
from crawler.ui.paint.rows import GLUE, Row


def fight_summary(known: Knowledge) -> list[Row]:
    if not known.encounter:
        return []
    sides = known.company, known.encounter.present
    return [[span for one in side for span in _creature(known, one)] for side in sides]


def _creature(known: Knowledge, one: Creature) -> Row:
    row: Row = [
        (f" {vitals.name(known, one)}{GLUE}", "text"),
        (f"{one.hp}/{one.max_hp} ", vitals.health(one.hp, one.max_hp)),
    ]
    intent = threats.brief(known, one) if isinstance(one, Foe) else ""
    return [*row, (f"{intent} ", "danger")] if intent else row
