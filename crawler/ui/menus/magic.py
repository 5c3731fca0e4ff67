"""Spells, potions and scrolls, and on whom or what to use them."""

from crawler.model.commands import Command
from crawler.model.creatures import Hero
from crawler.model.knowledge import Knowledge
from crawler.model.lore import Spell
from crawler.model.squares import FEET, apart, bearing
from crawler.rules.magic import casting, choosing, effects
from crawler.text import odds
from crawler.text.language import _, prose
from crawler.text.phrases import describe_item, describe_spell, item_name, label, name_of
from crawler.ui.menus.menu import Choice, Menu, first_open, lettered, line
from crawler.ui.paint.rows import Row
from crawler.ui.play import sights
from crawler.ui.play.table import Table


def about_spell(spell: Spell) -> list[Row]:
    return [[(f"{prose(spell.text)} ".lstrip(), "story"), (describe_spell(spell), "text")]]


def about_item(known: Knowledge, item: str) -> list[Row]:
    kind = known.lore.items[item]
    text = kind.text or (known.lore.spells[kind.spell].text if kind.spell else "")
    numbers = "" if text and kind.kind in ("supply", "key", "goal") else describe_item(known, item)
    return [[(f"{prose(text)} ".lstrip(), "story"), (numbers, "text")]]


def spells(table: Table) -> Menu:
    known = table.known
    casters = sorted(known.heroes, key=lambda hero: hero.calling != "wizard")  # so that letters stay put
    choices = [
        choice for hero in casters for choice in spell_choices(table, hero, f"cast {hero.id}", "leave")
    ]
    mags = [
        _("{name}: {mags} of {most} mags").format(
            name=name_of(known, hero.id), mags=hero.mags, most=hero.max_mags
        )
        for hero in known.heroes
        if hero.spells
    ]
    text = [line("   ".join(mags) or _("Nobody knows any."), "rule")]
    return Menu(_("Spells"), lettered(choices), text, width=72, start=first_open(choices))


def spell_choices(table: Table, hero: Hero, verb: str, then: str) -> list[Choice]:
    known, choices = table.known, []
    for name in hero.spells:
        spell = casting.as_cast(known, hero, name)
        detail = [*about_spell(spell), line(odds.casting(known, hero, name), "rule")]
        choice = table.choice(
            prose(spell.name), f"{verb} {name}", f"{name_of(known, hero.id)} ◆{spell.mags}", detail, then=then
        )
        choices.append(_aimed(table, choice, spell, f"{verb} {name}", then))
    return choices


def potions(table: Table, who: str = "") -> Menu:
    """With `who`, it is that hero's order for the round rather than something done at once."""
    choices = [
        use_choice(table, item, who) for item in table.known.party.pack if table.known.lore.items[item].spell
    ]
    return Menu(
        _("Potions and scrolls"), lettered(choices), [] if choices else [line(_("You have none."))], width=72
    )


def use_choice(table: Table, item: str, who: str = "") -> Choice:
    known, kind = table.known, table.known.lore.items[item]
    command, then = (f"order {who} use {item}", "back") if who else (f"use {item}", "leave")
    choice = table.choice(
        item_name(known, item),
        command,
        str(known.party.pack[item]),
        about_item(known, item),
        then=then,
    )
    return _aimed(table, choice, known.lore.spells[kind.spell], command, then)


def _aimed(table: Table, choice: Choice, spell: Spell, command: str, then: str) -> Choice:
    """The choice goes on to ask on whom or what, unless that is plain. Foes are the party's target."""
    if not choice.why_not and len(_targets(table, spell, command, then)) > (
        spell.effect in effects.ON_PLACES
    ):
        choice.do = table.opener(
            lambda table: Menu(choice.label, lettered(_targets(table, spell, command, then)))
        )
    return choice


def _targets(table: Table, spell: Spell, command: str, then: str) -> list[Choice]:
    known = table.known
    if spell.effect in effects.ON_FRIENDS:
        return [
            table.choice(name_of(known, one.id), f"{command} {one.id}", f"{one.hp}/{one.max_hp}", then=then)
            for one in choosing.friends(known, spell)
        ]
    if spell.effect not in effects.ON_PLACES or not known.depth:
        return []
    verb, *said = command.split()
    return [
        table.choice(
            sights.describe(known, at)[0],
            Command.at(verb, at, *said),
            _("{feet} ft {way}").format(
                feet=apart(known.at, at) * FEET, way=label("direction", bearing(known.at, at))
            ),
            then=then,
        )
        for at, _approach in choosing.places(known, spell)
    ]
