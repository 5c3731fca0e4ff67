"""A caster's level-up: new spells, and from level 6 a wizard's points with their prices and caps."""

from collections.abc import Callable
from functools import partial

from crawler.model.creatures import Hero
from crawler.model.errors import N_
from crawler.parties.advancement import has_points
from crawler.parties.spell_deals import on_offer
from crawler.rules.house.wizard_points import Offer, offers
from crawler.rules.magic.casting import as_cast
from crawler.text.language import _, prose
from crawler.text.phrases import label, name_of
from crawler.ui.menus.magic import about_spell
from crawler.ui.menus.menu import Choice, Menu, MenuScreen, lettered, line
from crawler.ui.play.controller import Controller

_IN_PLAY = {
    "mag": N_("Mags to cast with between one night in town and the next: {then}, not {now}."),
    "failure": N_("Of a hundred castings, {then} fizzle and not {now}."),
    "hit": N_("It hits {then} times in a hundred, not {now}."),
    "range": N_("It reaches {then} ft, not {now}. Most foes come 30 or 40 ft nearer in a round."),
    "area": N_("One casting works on {then}, not {now}, for the same mags."),
    "duration": N_("One casting lasts {then} rounds or turns, not {now}, for the same mags."),
    "danger": N_("A save must reach {then}, not {now}: one more in ten fails."),
    "casting": N_("Rounds spent casting, in which it can be broken: {then}, not {now}."),
}


def studies(controller: Controller, hero: Hero) -> list[Choice]:
    """What this hero has to choose, if anything."""
    known, choices, name = controller.known, [], name_of(controller.known, hero.id)
    if hero.new_spells and on_offer(known.content, hero):
        choices.append(
            Choice(
                _("{name}: choose new spells").format(name=name),
                controller.opener(new_spells, hero),
                str(hero.new_spells),
                ink="good",
            )
        )
    if has_points(known.options, hero, hero.level):
        choices.append(
            Choice(
                _("{name}: spend points").format(name=name),
                controller.opener(points, hero),
                str(hero.points),
                ink="good" if hero.points else "text",
            )
        )
    return choices


def new_spells(controller: Controller, hero: Hero) -> Menu:
    """A few that are dealt are described all at once, and a whole list one at a time."""
    known = controller.known
    spells = {name: known.content.spells[name] for name in on_offer(known.content, hero)}
    choices = [
        controller.choice(
            prose(spell.name),
            f"learn {hero.id} {name}",
            f"◆{spell.mags}",
            [] if hero.offered else about_spell(known, spell),
            then="back" if hero.new_spells == 1 else "stay",
        )
        for name, spell in spells.items()
    ]
    for choice in choices if hero.offered else ():
        choice.do = partial(_then_from_the_top, controller, choice.do)
    text = [
        line(_("{name} has {mags} mags.").format(name=name_of(known, hero.id), mags=hero.max_mags), "dim")
    ]
    for name in hero.offered:
        story, numbers = about_spell(known, spells[name])[0]
        text += [[(f"{prose(spells[name].name)}: ", "good"), numbers], [("  ", "text"), story]]
    title = _("New spells: {count} to choose").format(count=hero.new_spells)
    return Menu(title, lettered(choices), text, width=76)


def _then_from_the_top(controller: Controller, learn: Callable[[], object] | None) -> None:
    """The next three take the place of these."""
    menu = controller.ui.top
    if learn and isinstance(menu, MenuScreen):
        learn()
        menu.index = 0


def points(controller: Controller, hero: Hero) -> Menu:
    choices = [_offer(controller, hero, offer) for offer in offers(controller.known, hero)]
    text = [
        line(
            _("Points to spend: {points}. They keep, and a purchase is final.").format(points=hero.points),
            "good",
        ),
        line(_("Danger is what a target's save must reach. Mags pay for casting."), "dim"),
    ]
    return Menu(
        _("{name}: spend points").format(name=name_of(controller.known, hero.id)), choices, text, width=78
    )


def _offer(controller: Controller, hero: Hero, offer: Offer) -> Choice:
    on, name, price = offer.purchase.on, offer.purchase.spell, offer.purchase.points
    spell = as_cast(controller.known, hero, name) if name else None
    if spell:
        title = (_("Learn: {spell}") if on == "spell" else "{spell}: " + label("aspect", on)).format(
            spell=prose(spell.name)
        )
    else:
        title = _("Mags") if on == "mag" else _("Chance of failure, per cent")
    change = (
        "" if on == "spell" else f"{offer.now} → {offer.then}" if offer.now != offer.then else str(offer.now)
    )
    in_play = (
        ""
        if on == "spell" or offer.now == offer.then
        else _(_IN_PLAY[on]).format(now=offer.now, then=offer.then)
    )
    cap = "" if offer.cap is None else _("cap {cap}").format(cap=offer.cap)
    cost = _("{points} pts").format(points=price) if offer.now != offer.then else "—"
    return controller.choice(
        title,
        f"spend {hero.id} {on} {name}",
        f"{change:>11} {cap:>10} {cost:>7}",
        [
            *([line(in_play, "good")] if in_play else []),
            *(about_spell(controller.known, spell) if spell else []),
        ],
    )
