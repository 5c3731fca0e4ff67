"""One creature on one row: its name, its health, and what ails it."""

from rich.cells import cell_len

from crawler.model.creatures import Creature, Dog, Foe, Hero
from crawler.model.knowledge import Knowledge
from crawler.rules.core import chances
from crawler.rules.house.handedness import off_handed
from crawler.rules.town import training
from crawler.text.language import _, language, prose
from crawler.text.phrases import hero_title, label
from crawler.ui.paint.rows import Row

_TITLES: dict[tuple[object, ...], str] = {}  # declining them anew on every key would be felt


def health(creature: Creature) -> str:
    if 3 * creature.hp <= creature.max_hp:
        return "danger"
    return "bad" if 3 * creature.hp <= 2 * creature.max_hp else "good"


def title(known: Knowledge, one: Creature, room: int) -> str:
    if isinstance(one, Dog):
        titles = [prose(known.content.breeds[one.breed].name)]
    else:
        assert isinstance(one, Hero)
        key = (
            language(),
            known.content.races[one.race].name,
            known.content.callings[one.calling].name,
            one.sex,
            one.level,
        )
        whole = _TITLES.get(key) or _TITLES.setdefault(key, hero_title(known, one))
        titles = [whole, whole.partition(" ")[2]]  # without the race
    return next((words for words in titles if cell_len(words) <= room), "")


def mags(one: Creature) -> Row:
    if isinstance(one, Hero) and one.max_mags:
        return [(f" ◆{one.mags}", "rule"), (f"/{one.max_mags:<2}", "dim")]
    return []


def state(known: Knowledge, one: Creature) -> Row:
    """The one thing most worth knowing about a creature just now."""
    if "dying" in one.conditions:
        return [(f"{label('condition', 'dying')} {one.conditions['dying']}", "danger")]
    if one.conditions:
        return [(label("condition", next(iter(one.conditions))), "rule" if isinstance(one, Foe) else "bad")]
    if one.casting:
        return [(_("casting"), "rule")]
    if off_handed(one):
        return [(_("off hand"), "bad")]
    if isinstance(one, Dog) and one.doing:
        return [(label("trick", next(iter(one.doing))), "rule")]
    if not isinstance(one, Hero):
        return []
    if one.debt:
        return [(_("owes {points}").format(points=abs(one.debt)), "bad")]
    if chances.fatigue_penalty(one):
        return [(_("tired"), "bad")]
    return [(_("level up"), "good")] if not known.encounter and training.is_ready(known, one) else []
