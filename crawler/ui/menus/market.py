"""The market: this visit's goods, the stalls, and what each purchase would change."""

from functools import partial

from msgspec.structs import replace

from crawler.model.knowledge import Knowledge
from crawler.parties.gear import can_use, is_better, slot_of
from crawler.rules.campaign import ration
from crawler.rules.core import chances
from crawler.rules.town import market
from crawler.text.labels import in_gold
from crawler.text.language import _
from crawler.text.phrases import item_name
from crawler.ui.menus import magic, pack
from crawler.ui.menus.gear_figures import change, for_hero, rate_change
from crawler.ui.menus.menu import Choice, Menu, line
from crawler.ui.paint import gauge
from crawler.ui.paint.rows import Row
from crawler.ui.play.controller import Controller

_STALLS = (("supply",), ("potion", "scroll", "charm"), ("weapon", "missile"), ("armour", "shield"))
_WIDTH = 76


def stalls(controller: Controller) -> Menu:
    known = controller.known
    stock = market.stock(known)
    choices = [_offer(controller, item, left) for item, left in stock.items() if left is not None]
    titles = (_("Supplies"), _("Potions, scrolls and charms"), _("Weapons"), _("Armour"))
    text = [
        *_purse_and_ration(known),
        *[line(_("What has a number left is for this visit only."), "dim")] * bool(choices),
    ]
    choices += [
        Choice(title, controller.opener(_stall, title, kinds))
        for title, kinds in zip(titles, _STALLS, strict=True)
        if _staples(known, kinds)
    ]
    return Menu(_("Market"), [*choices, Choice(_("Sell"), controller.opener(_sell))], text, width=_WIDTH)


def _staples(known: Knowledge, kinds: tuple[str, ...]) -> list[str]:
    stock = market.stock(known)
    return [item for item, left in stock.items() if left is None and known.content.items[item].kind in kinds]


def _purse_and_ration(known: Knowledge) -> list[Row]:
    if (spare := ration.left(known)) is None:
        return pack.purse(known)
    words = _("The town fills your pack to {most} turns of light. It can still spare {turns}.")
    return [*pack.purse(known), line(words.format(most=ration.most(known.options), turns=spare), "rule")]


def _stall(controller: Controller, title: str, kinds: tuple[str, ...]) -> Menu:
    known = controller.known
    choices = [_offer(controller, item, None) for item in _staples(known, kinds)]
    return Menu(
        title, choices, _purse_and_ration(known) if "supply" in kinds else pack.purse(known), width=_WIDTH
    )


def _offer(controller: Controller, item: str, left: int | None) -> Choice:
    known = controller.known
    kind, name, have = known.content.items[item], item_name(known, item), known.party.pack.get(item)
    price = in_gold(kind.price)
    choice = controller.choice(
        f"{name} ({have})" if have else name,
        f"buy {item}",
        price if left is None else _("{count} left, {price}").format(count=left, price=price),
        partial(preview, known, item),
    )
    choice.ink = "good" if any(is_better(known.content, hero, item) for hero in known.heroes) else "text"
    if slot_of(kind):
        choice.do = partial(_buy_and_equip, controller, item)
    return choice


def _buy_and_equip(controller: Controller, item: str) -> None:
    if controller.give(f"buy {item}"):
        controller.opener(pack.one_item, item)()


def preview(known: Knowledge, item: str) -> list[Row]:
    """What it is, what it would do for each hero who can use it, and what it does to the party."""
    rows = magic.about_item(known, item)
    party = replace(known.party, pack={**known.party.pack, item: known.party.pack.get(item, 0) + 1})
    bought = replace(known, party=party)
    if slot := slot_of(known.content.items[item]):
        users = [hero for hero in known.heroes if can_use(known.content, hero, item)]
        rows += [for_hero(known, hero, slot, item) for hero in users] or [
            line(_("Nobody here can use it."), "bad")
        ]
    weight = change(_("Load"), chances.load(known)[0], chances.load(bought)[0], ink="text")
    light = change(_("Turns of light"), gauge.turns_of_light(known), gauge.turns_of_light(bought))
    return [*rows, *filter(None, [[*light, *weight, *([] if slot else rate_change(known, bought))]])]


def _sell(controller: Controller) -> Menu:
    known = controller.known
    choices = [
        controller.choice(
            f"{item_name(known, item)} ({known.party.pack[item]})",
            f"sell {item}",
            in_gold(price) if (price := market.sale_price(known, item)) else "",
            pack.about(known, item),
        )
        for item in pack.sorted_items(known, list(known.party.pack))
    ]
    return Menu(_("Sell"), choices, pack.purse(known), width=_WIDTH)
