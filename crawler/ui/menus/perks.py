"""Choosing one of two perks, and how a sheet lists perks and scars."""

from crawler.model.content import Perk, Scar
from crawler.model.creatures import Hero
from crawler.model.knowledge import Knowledge
from crawler.parties.advancement import perks_on_offer
from crawler.text.hero_traits import describe_trait
from crawler.text.language import _, prose
from crawler.text.phrases import hero_title, name_of
from crawler.ui.menus.menu import Choice, Menu, line
from crawler.ui.paint.rows import Row
from crawler.ui.play.controller import Controller


def picks(controller: Controller, hero: Hero) -> list[Choice]:
    """The way to this hero's next pick, if one is waiting."""
    if not perks_on_offer(controller.known.content, hero):
        return []
    title = _("{name}: choose a perk").format(name=name_of(controller.known, hero.id))
    return [Choice(title, controller.opener(one_of_two, hero), ink="good")]


def one_of_two(controller: Controller, hero: Hero) -> Menu:
    """Both are described at once, so that they can be weighed without a key."""
    known = controller.known
    offered = perks_on_offer(known.content, hero)
    text = [line(_("One of the two, for good. The other is never offered again."), "dim")]
    text += [_row(perk, "good") for perk in offered.values()]
    choices = [
        controller.choice(prose(perk.name), f"perk {hero.id} {name}", then="back")
        for name, perk in offered.items()
    ]
    return Menu(f"{name_of(known, hero.id)}, {hero_title(known, hero)}", choices, text, width=72)


def explained(known: Knowledge, hero: Hero) -> list[Row]:
    rows = [_row(known.content.perks[name], "good") for name in hero.perks]
    return rows + [_row(known.content.scars[name], "bad") for name in hero.scars]


def way_to_them(controller: Controller, hero: Hero) -> list[Choice]:
    known = controller.known
    if not (hero.perks or hero.scars):
        return []

    def page(controller: Controller) -> Menu:
        return Menu(name_of(known, hero.id), text=explained(known, hero), width=78)

    return [Choice(_("Perks and scars"), controller.opener(page), key="p")]


def _row(trait: Perk | Scar, ink: str) -> Row:
    return [(f"{prose(trait.name)}: ", ink), (describe_trait(trait), "text")]
