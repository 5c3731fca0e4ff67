"""Spells, potions and scrolls, and on whom or what to use them."""

from crawler.model.commands import Command
from crawler.model.content import Spell
from crawler.model.creatures import Hero
from crawler.model.knowledge import Knowledge
from crawler.model.squares import FEET, apart, bearing
from crawler.rules.magic import casting, choosing, effects
from crawler.rules.magic.kinds import helping
from crawler.text import odds
from crawler.text.language import _, prose
from crawler.text.phrases import describe_item, describe_spell, item_name, label, name_of
from crawler.ui.actions import Action, Scope
from crawler.ui.menus import keeper, relics
from crawler.ui.menus.menu import Choice, Menu, first_open, lettered, line
from crawler.ui.paint.rows import Row
from crawler.ui.play import answering, sensible, sights
from crawler.ui.play.controller import Controller


def about_spell(known: Knowledge, spell: Spell) -> list[Row]:
    rationed = spell.effect == "light" and known.options.descents
    limit = _("While the Lamp fails, a spell gives light only once in a descent.") if rationed else ""
    story = "".join(f"{text} " for text in (prose(spell.text), limit) if text)
    return [[(story, "story"), (describe_spell(spell), "text")]]


def _falls_on(controller: Controller, spell: Spell, aim: str) -> list[Row]:
    known = controller.known
    if spell.effect not in effects.ON_FOES or not known.encounter or len(known.encounter.present) < 2:
        return []
    foes = ", ".join(name_of(known, foe.id) for foe in effects.foes_for(known, spell, aim))
    key = controller.ui.keymap(Scope.GAME).key(Action.TARGET)
    return [line(_("Aimed at: {foes}. On the map, {key} changes the target.").format(foes=foes, key=key))]


def about_item(known: Knowledge, item: str) -> list[Row]:
    kind = known.content.items[item]
    text = kind.text or (known.content.spells[kind.spell].text if kind.spell else "")
    numbers = "" if text and kind.kind in ("supply", "key", "goal") else describe_item(known, item)
    return [[(f"{prose(text)} ".lstrip(), "story"), (numbers, "text")]]


def _wasted(known: Knowledge, spell: Spell) -> list[Row]:
    """A flame burns on beside a spell's light."""
    if spell.effect != "light" or known.party.light_left <= 1:
        return []
    words = _("Your flame burns on beside it. Turns lost if you do not wait: {turns}.")
    return [line(words.format(turns=min(known.party.light_left - 1, spell.duration)), "danger")]


def spells(controller: Controller) -> Menu:
    known = controller.known
    casters = sorted(known.heroes, key=lambda hero: hero.calling != "wizard")  # so that letters stay put
    choices = [
        choice for hero in casters for choice in spell_choices(controller, hero, f"cast {hero.id}", "leave")
    ]
    mags = [
        _("{name}: {mags} of {most} mags").format(
            name=name_of(known, hero.id), mags=hero.mags, most=hero.max_mags
        )
        for hero in known.heroes
        if hero.spells
    ]
    text = [line("   ".join(mags) or _("Nobody knows any."), "rule")]
    name = sensible.advised(known, "cast")
    start = _row_of(choices, prose(known.content.spells[name].name) if name else "")
    return Menu(_("Spells"), lettered(choices), text, width=72, start=start)


def _row_of(choices: list[Choice], label: str) -> int:
    """Where a menu opens: on that choice if it can be taken, or else on the first that can."""
    rows = (index for index, it in enumerate(choices) if it.label == label and not it.why_not)
    return next(rows, first_open(choices))


def spell_choices(controller: Controller, hero: Hero, verb: str, then: str) -> list[Choice]:
    known, choices = controller.known, []
    for name in hero.spells:
        spell = casting.as_cast(known, hero, name)
        detail = [*about_spell(known, spell), line(odds.casting(known, hero, name), "rule")]
        aim = sensible.aim(known, spell)
        detail += [*_falls_on(controller, spell, aim), *_wasted(known, spell)]
        command, cost = f"{verb} {name} {aim}".rstrip(), f"{name_of(known, hero.id)} ◆{spell.mags}"
        choice = controller.choice(prose(spell.name), command, cost, detail, then=then)
        choices.append(_aimed(controller, choice, spell, command, then))
    return choices


def potions(controller: Controller, who: str = "") -> Menu:
    """With `who`, it is that hero's order for the round rather than something done at once."""
    choices = [] if who else relics.use_choices(controller)  # a relic needs no hero's order
    choices += [
        use_choice(controller, item, who)
        for item in controller.known.party.pack
        if controller.known.content.items[item].spell
    ]
    choices += keeper.foil_choices(controller, who)  # last, so that a fight moves no letter
    advised = "" if who else sensible.advised(controller.known, "use")
    return Menu(
        _("Potions, scrolls and relics"),
        lettered(choices),
        [] if choices else [line(_("You have none."))],
        width=72,
        start=_row_of(choices, item_name(controller.known, advised) if advised else ""),
    )


def use_choice(controller: Controller, item: str, who: str = "") -> Choice:
    known, kind = controller.known, controller.known.content.items[item]
    command, then = (f"order {who} use {item}", "back") if who else (f"use {item}", "leave")
    spell = known.content.spells[kind.spell]
    aim = sensible.aim(known, spell)
    command = f"{command} {aim}".rstrip()
    detail = [*about_item(known, item), *_falls_on(controller, spell, aim), *_wasted(known, spell)]
    choice = controller.choice(
        item_name(known, item), command, str(known.party.pack[item]), detail, then=then
    )
    return _aimed(controller, choice, spell, command, then)


def _aimed(controller: Controller, choice: Choice, spell: Spell, command: str, then: str) -> Choice:
    """The choice goes on to ask on whom or what, unless that is plain. A foe is never asked for."""
    if not choice.why_not and len(_targets(controller, spell, command, then)) > (
        spell.effect in effects.ON_PLACES
    ):
        choice.do = controller.opener(
            lambda controller: Menu(choice.label, lettered(_targets(controller, spell, command, then)))
        )
    return choice


def _answer_lost(known: Knowledge, command: str, target: str) -> list[Row]:
    """Whoever uses a potion or a scroll at once does that instead of answering a threat."""
    if not (known.encounter and known.able and command.startswith("use ")):
        return []
    if not answering.is_answering(user := choosing.user_of(known, target)):
        return []
    return [
        line(
            _("{name} does this instead of answering the threat.").format(name=name_of(known, user.id)),
            "danger",
        )
    ]


def _targets(controller: Controller, spell: Spell, command: str, then: str) -> list[Choice]:
    known = controller.known
    if spell.effect in effects.ON_FRIENDS:
        return [
            controller.choice(
                name_of(known, one.id),
                f"{command} {one.id}",
                f"{one.hp}/{one.max_hp}",
                _answer_lost(known, command, one.id),
                then=then,
            )
            for one in helping.friends(known, spell)
        ]
    if spell.effect not in effects.ON_PLACES or not known.depth:
        return []
    verb, *said = command.split()
    return [
        controller.choice(
            sights.describe(known, at)[0],
            Command.at(verb, at, *said),
            _("{feet} ft {way}").format(
                feet=apart(known.at, at) * FEET, way=label("direction", bearing(known.at, at))
            ),
            then=then,
        )
        for at, _approach in choosing.places(known, spell)
    ]
