"""A hero's figures before and after a change of gear, for the market and the pack."""

from msgspec.structs import replace

from crawler.model.creatures import Hero, Slot
from crawler.model.knowledge import Knowledge
from crawler.rules.combat import numbers
from crawler.rules.core import chances
from crawler.rules.core.referee import total_of
from crawler.text.labels import signed
from crawler.text.language import _
from crawler.text.phrases import item_name, name_of
from crawler.ui.paint.rows import GLUE, Row


def for_hero(known: Knowledge, hero: Hero, slot: Slot, item: str, from_the_pack: bool = False) -> Row:
    """What the hero had goes into the pack, where it still weighs."""
    new, carried = replace(hero, gear={**hero.gear, slot: item}), dict(known.party.pack)
    if from_the_pack and item in carried:
        carried[item] -= 1
    if held := hero.gear.get(slot):
        carried[held] = carried.get(held, 0) + 1
    after = replace(known, people={**known.people, hero.id: new}, party=replace(known.party, pack=carried))
    hand: Slot = "missile" if slot == "missile" else "weapon"
    (attack, edge, defence), (new_attack, new_edge, new_defence) = (
        _figures(known, hero, hand),
        _figures(after, new, hand),
    )
    ink = "good" if new_attack + new_edge >= attack + edge else "bad"
    old = f"{attack}/{signed(edge)}" if hand == "weapon" or held else "—"
    changes = [
        *change(_("Attack"), old, f"{new_attack}/{signed(new_edge)}", ink if old != "—" else "good"),
        *change(_("Defence"), defence, new_defence, "good" if new_defence > defence else "bad"),
        *rate_change(known, after),
    ]
    instead = _("in place of {name}").format(name=item_name(known, held)) if held else _("can use it")
    return [
        (f"{name_of(known, hero.id)}: ", "title"),
        *(changes or [(_("has one") if held == item else instead, "dim")]),
    ]


def _figures(known: Knowledge, hero: Hero, hand: Slot) -> tuple[int, int, int]:
    weapon = hero.gear.get(hand, "")
    attack, edge = (total_of(sum_of(known, hero, weapon)) for sum_of in (numbers.attack, numbers.edge))
    return attack, edge, total_of(numbers.defence(known, hero))


def rate_change(known: Knowledge, after: Knowledge) -> Row:
    old, new = chances.rate(known), chances.rate(after)
    return change(_("Party's ft a turn"), old, new, "good" if new > old else "danger")


def change(name: str, old: object, new: object, ink: str = "good") -> Row:
    """Nothing if it stays as it is."""
    if old == new:
        return []
    return [(f"{name} {old} → ".replace(" ", GLUE), "dim"), (f"{new}  ", ink)]
