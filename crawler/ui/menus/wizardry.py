"""A caster's level-up: new spells, and from level 6 a wizard's points with their prices and caps."""

from crawler.model.creatures import Hero
from crawler.parties.advancement import has_points, learnable
from crawler.rules.house.wizard_points import Offer, offers
from crawler.rules.magic.casting import as_cast
from crawler.text.language import _, prose
from crawler.text.phrases import label, name_of
from crawler.ui.menus.magic import about_spell
from crawler.ui.menus.menu import Choice, Menu, line
from crawler.ui.play.controller import Controller


def studies(controller: Controller, hero: Hero) -> list[Choice]:
    """What this hero has to choose, if anything."""
    known, choices, name = controller.known, [], name_of(controller.known, hero.id)
    if hero.new_spells and learnable(known.content, hero):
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
    choices = [
        controller.choice(
            prose(spell.name),
            f"learn {hero.id} {name}",
            f"◆{spell.mags}",
            about_spell(spell),
            then="back" if hero.new_spells == 1 else "stay",
        )
        for name, spell in learnable(controller.known.content, hero).items()
    ]
    return Menu(_("New spells: {count} to choose").format(count=hero.new_spells), choices, width=72)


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
    cap = "" if offer.cap is None else _("cap {cap}").format(cap=offer.cap)
    cost = _("{points} pts").format(points=price) if offer.now != offer.then else "—"
    return controller.choice(
        title,
        f"spend {hero.id} {on} {name}",
        f"{change:>11} {cap:>10} {cost:>7}",
        about_spell(spell) if spell else [],
    )
