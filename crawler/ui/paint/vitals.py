"""What the side and the fight panel say of one creature."""

from crawler.model.creatures import Creature, Dog, Foe, Hero
from crawler.model.knowledge import Knowledge
from crawler.rules.core import chances
from crawler.rules.house.handedness import off_handed
from crawler.rules.magic import marks
from crawler.rules.town import training
from crawler.text.language import _, language, prose
from crawler.text.phrases import hero_title, label, name_of
from crawler.ui.paint.rows import Row

_WORDS: dict[tuple[object, ...], str] = {}  # declining them anew on every key would be felt


def health(hp: int, most: int) -> str:
    return "danger" if 3 * hp <= most else "bad" if 3 * hp <= 2 * most else "good"


def name(known: Knowledge, one: Creature) -> str:
    kind = known.content.monsters[one.kind].name if isinstance(one, Foe) else ""
    key = (language(), one.id, one.name if isinstance(one, Hero | Dog) else kind)
    return _WORDS.get(key) or _WORDS.setdefault(key, name_of(known, one.id))


def titles(known: Knowledge, one: Creature) -> tuple[str, ...]:
    """The longest first."""
    if isinstance(one, Dog):
        return (prose(known.content.breeds[one.breed].name),)
    assert isinstance(one, Hero)
    content = known.content
    key = (language(), content.races[one.race].name, content.callings[one.calling].name, one.sex, one.level)
    whole = _WORDS.get(key) or _WORDS.setdefault(key, hero_title(known, one))
    return whole, whole.partition(" ")[2]  # without the race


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
    if spells := marks.upon(known, one.id):
        return [(prose(spells[-1].name), "good")]
    if off_handed(one):
        return [(_("lame") if isinstance(one, Dog) else _("off hand"), "bad")]
    if isinstance(one, Dog) and one.doing.keys() - {"attack"}:
        return [(label("trick", next(iter(one.doing))), "rule")]
    if not isinstance(one, Hero):
        return []
    if one.debt:
        return [(_("owes {points}").format(points=abs(one.debt)), "bad")]
    if chances.fatigue_penalty(one):
        return [(_("tired"), "bad")]
    return [(_("level up"), "good")] if not known.encounter and training.is_ready(known, one) else []
