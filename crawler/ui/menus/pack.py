"""The pack: what is in it, what it weighs, and what can be done with each thing."""

from crawler.model.knowledge import Knowledge
from crawler.parties.gear import can_use, is_better, slot_of
from crawler.rules.core import chances, constants
from crawler.rules.relics import using
from crawler.rules.town import market
from crawler.text.labels import in_gold
from crawler.text.language import _
from crawler.text.phrases import describe_item, item_name, name_of
from crawler.ui.menus import magic, relics
from crawler.ui.menus.gear_figures import for_hero
from crawler.ui.menus.menu import Choice, Menu, line
from crawler.ui.menus.sheet import facts
from crawler.ui.paint.rows import Row
from crawler.ui.play import means, sensible
from crawler.ui.play.controller import Controller

_ORDER = (
    "goal",
    "relic",
    "weapon",
    "missile",
    "armour",
    "shield",
    "charm",
    "potion",
    "scroll",
    "key",
    "supply",
    "treasure",
)


def sorted_items(known: Knowledge, items: list[str]) -> list[str]:
    return sorted(items, key=lambda item: _ORDER.index(known.content.items[item].kind))


def purse(known: Knowledge) -> list[Row]:
    weight, limit = chances.load(known)
    rows = [
        facts(
            (_("Gold"), known.party.gold),
            (_("Load"), f"{weight}/{limit}"),
            (_("Rate"), _("{feet} ft a turn").format(feet=chances.rate(known))),
        )
    ]
    if weight > limit:
        rows.append(
            line(_("A heavy load costs {feet} ft a turn.").format(feet=constants.LOAD_PENALTY), "bad")
        )
    return rows


def about(known: Knowledge, item: str) -> list[Row]:
    keen = [name_of(known, hero.id) for hero in known.heroes if is_better(known.content, hero, item)]
    return [
        *magic.about_item(known, item),
        *(
            [line(_("Better than what they have: {names}.").format(names=", ".join(keen)), "good")]
            if keen
            else []
        ),
    ]


def contents(controller: Controller) -> Menu:
    known, party = controller.known, controller.known.party
    items, better = sorted_items(known, list(party.pack)), means.better_gear(known)
    choices = [
        Choice(
            item_name(known, item),
            controller.opener(one_item, item),
            relics.charges_left(known, item) or str(party.pack[item]),
            detail,
            ink="good" if detail[1:] else "story" if known.content.items[item].kind == "relic" else "text",
        )
        for item in items
        for detail in [about(known, item)]
    ]
    if known.depth:
        dark = [line(_("In the dark you may surprise, but see 10 ft, cannot search, and attack at −2."))]
        choices.append(
            controller.choice(
                _("Uncover the light") if party.doused else _("Cover the light"),
                f"light {'on' if party.doused else 'off'}",
                detail=dark,
                then="leave",
            )
        )
    start = items.index(better) if better else 0
    if sensible.is_about_the_light(known):
        start = len(choices) - 1
    return Menu(_("Pack"), choices, purse(known), width=72, start=start)


def one_item(controller: Controller, item: str) -> Menu:
    known, kind, count = (
        controller.known,
        controller.known.content.items[item],
        controller.known.party.pack.get(item, 0),
    )
    choices = [magic.use_choice(controller, item)] if kind.spell and count else []
    if item in using.usable(known):
        choices.append(relics.use_choice(controller, item, _("Use it")))
    slot = slot_of(kind)
    for hero in (hero for hero in known.heroes if slot and can_use(known.content, hero, item)):
        held = hero.gear.get(slot or "charm")
        title = _("Equip: {name}").format(name=name_of(known, hero.id))
        instead = (
            [line(f"{_('In place of:')} {item_name(known, held)}. {describe_item(known, held)}", "dim")]
            if held
            else []
        )
        detail = [for_hero(known, hero, slot or "charm", item, from_the_pack=True), *instead]
        choice = controller.choice(
            title, f"equip {hero.id} {item}", item_name(known, held) if held else "", detail, then="back"
        )
        choice.ink = "good" if is_better(known.content, hero, item) else "text"
        choices.append(choice)
    if known.depth:
        choices.append(controller.choice(_("Drop one"), f"drop {item}", then="back"))
        choices += [controller.choice(_("Drop all"), f"drop {item} {count}", then="back")] * (count > 1)
    else:
        price = in_gold(market.sale_price(known, item))
        choices.append(controller.choice(_("Sell one"), f"sell {item}", price, then="back"))
    gainers = [index for index, choice in enumerate(choices) if choice.ink == "good"] or [0]
    best = gainers[-1 if kind.kind == "missile" else 0]  # the back rank has most need of a bow
    return Menu(item_name(known, item), choices, magic.about_item(known, item), width=72, start=best)
