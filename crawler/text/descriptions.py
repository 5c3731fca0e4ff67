"""One line about a thing, made from its numbers."""

from collections.abc import Iterator

from msgspec.structs import asdict

from crawler import abilities
from crawler.model.ability import Ability
from crawler.model.content import Bonuses, Monster, Spell, TrapKind
from crawler.model.knowledge import Knowledge
from crawler.text import relics
from crawler.text.labels import dice_text, label, signed
from crawler.text.language import _, pgettext
from crawler.text.nouns import say

_PER_CENT = ("spell.cast", "lock.pick", "search.treasure-trap", "trap.disarm")


def _line(*parts: tuple[object, str], **numbers: object) -> str:
    """The parts whose first half is true, filled in."""
    return ", ".join(say(None, template, **numbers) for shown, template in parts if shown)


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def describe_bonuses(bonuses: Bonuses) -> str:
    return ", ".join(
        f"{label('bonus', rule)} {signed(amount)}{'%' * (rule in _PER_CENT)}"
        for rule, amount in bonuses.items()
    )


def describe_item(known: Knowledge, id: str) -> str:
    item = known.content.items[id]
    if item.kind == "relic" and (does := relics.does(id)):
        return does
    numbers = _line(
        (item.kind in ("weapon", "missile"), _("attack {strength}, damage {edge}")),
        (item.kind == "armour", _("defence {defence}")),
        (item.kind == "shield", _("defence +{defence}")),
        (item.range, _("range {feet} ft")),
        (item.two_handed, _("two-handed")),
        (item.reach, _("strikes from the back rank")),
        (item.heavy, _("heavy")),
        (item.kind == "treasure", _("worth {gold} gold")),
        strength=item.strength,
        edge=signed(item.edge),
        defence=item.defence,
        feet=item.range,
        gold=item.price,
    )
    magic = _effect(known.content.spells[item.spell]) if item.spell else ""
    return _joined(numbers, magic, describe_bonuses(item.bonuses)) or label("item-kind", item.kind)


def describe_spell(spell: Spell) -> str:
    cost = _line(
        (spell.mags, _("{mags} {mags:mag/mags}")),
        (spell.casting > 1, _("{rounds} {rounds:round/rounds} to cast")),
        mags=spell.mags,
        rounds=spell.casting,
    )
    return _joined(cost, _effect(spell))


def _effect(spell: Spell) -> str:
    numbers = _line(
        (spell.effect in ("harm", "drain", "chain", "burn", "blast", "thorns"), _("{dice} damage")),
        (spell.effect == "slay", _("kills up to {dice} hit points")),
        (spell.effect in ("heal", "regrow", "spare", "revive", "camp"), _("heals {dice}")),
        (spell.effect in ("refresh", "focus"), _("restores {dice}")),
        (spell.hit, _("{hit}% to hit")),
        (spell.range, _("range {feet} ft")),
        (spell.area > 1, _("{area} {area:target/targets}")),
        (spell.duration and spell.unit == "rounds", _("{lasts} {lasts:round/rounds}")),
        (spell.duration and spell.unit == "turns", _("{lasts} {lasts:turn/turns}")),
        (spell.danger, _("danger {danger}")),
        dice=dice_text(spell.dice),
        hit=spell.hit,
        feet=spell.range,
        area=spell.area,
        lasts=spell.duration,
        danger=spell.danger,
    )
    return _joined(describe_bonuses(spell.bonuses), numbers)


def describe_monster(known: Knowledge, id: str) -> str:
    return monster_numbers(known.content.monsters[id])


def monster_numbers(monster: Monster) -> str:
    numbers = _line(
        (True, _("vitality {vitality}, attack {attack}/{edge}, defence {defence}, speed {speed} ft")),
        (monster.range, _("shoots {feet} ft")),
        (monster.spells, _("casts spells")),
        vitality=monster.vitality,
        attack=monster.attack,
        edge=signed(monster.edge),
        defence=monster.defence,
        speed=monster.speed,
        feet=monster.range,
    )
    shown = [ability for ability in abilities.abilities_of(monster) if not ability.goes_without_saying]
    with_numbers = [describe_ability(it).removesuffix(".") for it in shown if it.__struct_fields__]
    return ". ".join([_joined(numbers, *map(ability_label, shown)), *with_numbers])


def ability_label(ability: Ability | type[Ability]) -> str:
    return pgettext("trait", ability.label)


def describe_ability(ability: Ability) -> str:
    """A sentence with its own numbers."""
    numbers = {name: dice_text(it) if isinstance(it, str) else it for name, it in asdict(ability).items()}
    return say(None, pgettext("trait-text", ability.text), **numbers)


def ability_messages() -> Iterator[tuple[str, str]]:
    """The context and the English of what abilities say of themselves, for a catalogue."""
    for ability in abilities.every():
        yield from (("trait", ability.label), ("trait-text", ability.text), ("trait-text", ability.note))


def describe_trap(known: Knowledge, id: str) -> str:
    return trap_numbers(known.content.traps[id])


def trap_numbers(trap: TrapKind) -> str:
    hurts = trap.damage != "0"
    numbers = _line(
        (hurts and trap.area == "party", _("{dice} damage to everyone")),
        (hurts and trap.area != "party", _("{dice} damage")),
        (trap.save, _("{score} save against {danger}")),
        dice=dice_text(trap.damage),
        score=label("score-short", trap.save or ""),
        danger=trap.danger,
    )
    return _joined(numbers, label("trap-effect", trap.effect))
