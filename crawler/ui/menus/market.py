"""The market: this visit's goods, the stalls, and what each purchase would change."""

from functools import partial

from msgspec.structs import replace

from crawler.model.creatures import Hero, Slot
from crawler.model.knowledge import Knowledge
from crawler.parties.gear import can_use, is_better, slot_of
from crawler.rules.campaign import ration
from crawler.rules.combat import numbers
from crawler.rules.core import chances
from crawler.rules.core.referee import total_of
from crawler.rules.town import market
from crawler.text.labels import in_gold, signed
from crawler.text.language import _
from crawler.text.phrases import item_name, name_of
from crawler.ui.menus import magic, pack
from crawler.ui.menus.menu import Choice, Menu, line
from crawler.ui.paint import gauge
from crawler.ui.paint.rows import GLUE, Row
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
        rows += [_for_hero(known, hero, slot, item) for hero in users] or [
            line(_("Nobody here can use it."), "bad")
        ]
    weight = _change(_("Load"), chances.load(known)[0], chances.load(bought)[0], ink="text")
    light = _change(_("Turns of light"), gauge.turns_of_light(known), gauge.turns_of_light(bought))
    return [*rows, *filter(None, [[*light, *weight, *([] if slot else _rate(known, bought))]])]


def _for_hero(known: Knowledge, hero: Hero, slot: Slot, item: str) -> Row:
    """What the hero had goes into the pack, where it still weighs."""
    new, carried = replace(hero, gear={**hero.gear, slot: item}), dict(known.party.pack)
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
        *_change(_("Attack"), old, f"{new_attack}/{signed(new_edge)}", ink if old != "—" else "good"),
        *_change(_("Defence"), defence, new_defence, "good" if new_defence > defence else "bad"),
        *_rate(known, after),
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


def _rate(known: Knowledge, after: Knowledge) -> Row:
    old, new = chances.rate(known), chances.rate(after)
    return _change(_("Party's ft a turn"), old, new, "good" if new > old else "danger")


def _change(name: str, old: object, new: object, ink: str = "good") -> Row:
    """Nothing if it stays as it is."""
    if old == new:
        return []
    return [(f"{name} {old} → ".replace(" ", GLUE), "dim"), (f"{new}  ", ink)]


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
