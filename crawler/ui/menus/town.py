"""The town: one page from which everything is a key away."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from crawler.model.errors import Refused
from crawler.model.knowledge import Knowledge
from crawler.parties.advancement import xp_for_next
from crawler.parties.gear import slot_of
from crawler.rules.campaign import ration, terms
from crawler.rules.house.dog import kennel
from crawler.rules.party import people
from crawler.rules.town import inn, market, training
from crawler.text.labels import in_gold
from crawler.text.language import _, prose
from crawler.text.phrases import hero_title, item_name, name_of
from crawler.ui.actions import Action
from crawler.ui.menus import captives, dog, pack, perks, sheet, talking, wizardry
from crawler.ui.menus.menu import Choice, Menu, confirm, first_open, line
from crawler.ui.menus.prompt import Prompt, as_number
from crawler.ui.paint import gauge
from crawler.ui.paint.layout import TOWN_MENU
from crawler.ui.paint.rows import Row
from crawler.ui.play.controller import Controller

_STALLS = (("supply",), ("potion", "scroll", "charm"), ("weapon", "missile"), ("armour", "shield"))


def _gold(amount: int) -> str:
    return in_gold(amount) if amount else ""


def square(controller: Controller, act: Callable[[Action], None]) -> Menu:
    known = controller.known
    wanted = market.shopping_list(known)
    listed = ", ".join(item_name(known, goods.item, goods.count) for goods in wanted)
    basket = [line(_("To buy: {things}.").format(things=listed))] if wanted else []
    night = [line(_("A night restores mags, clears fatigue and heals a little."))]
    errands = [
        controller.choice(_("Train"), "train", _gold(_training_bill(known)), partial(_progress, known), "t"),
        controller.choice(_("Restock"), "restock", _gold(-sum(goods.gold for goods in wanted)), basket, "r"),
        controller.choice(_("Heal at the temple"), "heal", _gold(inn.heal_price(known)), key="e"),
        controller.choice(_("Sleep at the inn"), "sleep", _gold(inn.night_price(known)), night, "s"),
    ]
    needed = (True, True, True, any(hero.fatigue or hero.mags < hero.max_mags for hero in known.heroes))
    for choice, need in zip(errands, needed, strict=True):
        choice.ink = "good" if need else "text"
    ready = controller.choice(_("Make ready: train, heal, restock"), "ready", detail=basket, key="y")
    ready.ink = "good"
    choices = [
        ready,
        *(choice for hero in known.heroes for choice in wizardry.studies(controller, hero)),
        *(choice for hero in known.heroes for choice in perks.picks(controller, hero)),
        *(captives.ransom(controller, who) for who in known.captives),
        _going_down(controller),
        *errands,
        Choice(_("Market"), controller.opener(stalls), key="b"),
        Choice(_("Tavern: talk and recruit"), controller.opener(tavern), key="a"),
    ]
    if known.options.dog:
        choices.append(
            Choice(_("The kennel"), controller.opener(dog.commands), key="n", ink=kennel_ink(known))
        )
    choices += [
        Choice(_("Party"), partial(act, Action.PARTY), key="c"),
        Choice(_("Pack"), partial(act, Action.PACK), key="i"),
        Choice(_("More: days, help, retiring"), controller.opener(_more, act), key="m"),
        Choice(_("Leave the game"), partial(act, Action.QUIT), key="q"),
    ]
    return Menu(_("Town"), choices, start=first_open(choices), width=TOWN_MENU, closable=False, docked=True)


def kennel_ink(known: Knowledge) -> str:
    pet = known.party.dog
    return "good" if pet and (kennel.is_ready(pet) or kennel.has_room(pet)) else "text"


def _going_down(controller: Controller) -> Choice:
    known = controller.known
    note = gauge.which_descent(known) if known.options.descents else ""
    if not known.winches:
        return controller.choice(_("Go down"), "stairs", note, key="g")
    return Choice(_("Go down"), controller.opener(_ways_down), note, key="g")


def _ways_down(controller: Controller) -> Menu:
    known = controller.known
    choices = [
        controller.choice(
            _("By the winch to depth {depth}").format(depth=depth),
            f"stairs {depth}",
            prose(known.charts[depth].name),
        )
        for depth in sorted(known.winches, reverse=True)
    ]
    choices[0].key = "g"
    stairs = controller.choice(
        _("By the stairs to depth {depth}").format(depth=known.first_depth), "stairs", key="s"
    )
    last = terms.is_last_visit(known)
    text = [line(_("This is the last descent. There will be no other."), "danger")] if last else []
    return Menu(_("Go down"), [*choices, stairs], text)


def _purse_and_ration(known: Knowledge) -> list[Row]:
    if (spare := ration.left(known)) is None:
        return pack.purse(known)
    words = _("The town fills your pack to {most} turns of light. It can still spare {turns}.")
    return [*pack.purse(known), line(words.format(most=ration.most(known.options), turns=spare), "rule")]


def _training_bill(known: Knowledge) -> int:
    """For every level that has been earned."""
    bill = 0
    for hero in known.heroes:
        while training.is_ready(known, hero):
            bill += training.price(known, hero)
            hero = replace(hero, level=hero.level + 1)
    return bill


def _progress(known: Knowledge) -> list[Row]:
    return [
        sheet.facts(
            *(
                (name_of(known, hero.id), f"{hero.xp}/{xp_for_next(known.content, hero) or '—'}")
                for hero in known.heroes
            )
        )
    ]


def _more(controller: Controller, act: Callable[[Action], None]) -> Menu:
    ui = controller.ui

    def wait(text: str) -> None:
        if not controller.give(f"sleep {as_number(text) or 0}"):
            raise Refused("That needs a number from {low} to {high}.", low=1, high=inn.MOST_DAYS)

    question = _("The run ends here, with the score that it has.")
    choices = [
        Choice(
            _("Let days pass"),
            lambda: ui.open(Prompt(ui, _("Let days pass"), _("How many?"), wait, "7", 3)),
            key="d",
        ),
        Choice(_("Log"), partial(act, Action.LOG), key="m"),
        Choice(_("The referee's rolls"), partial(act, Action.ROLLS)),
        Choice(_("The rulebook"), partial(act, Action.RULEBOOK), key="r"),
        Choice(_("Help"), partial(act, Action.HELP)),
        Choice(
            _("Retire"),
            lambda: confirm(ui, _("Retire"), question, _("Retire"), lambda: controller.give("retire")),
        ),
    ]
    return Menu(_("More"), choices, width=50)


def stalls(controller: Controller) -> Menu:
    titles = (_("Supplies"), _("Potions, scrolls and charms"), _("Weapons"), _("Armour"))
    choices = [
        Choice(title, controller.opener(_stall, title, kinds))
        for title, kinds in zip(titles, _STALLS, strict=True)
    ]
    choices.append(Choice(_("Sell"), controller.opener(_sell)))
    return Menu(_("Market"), choices, _purse_and_ration(controller.known), width=72)


def _stall(controller: Controller, title: str, kinds: tuple[str, ...]) -> Menu:
    known, choices = controller.known, []
    for item, kind in known.content.items.items():
        if kind.sold and kind.kind in kinds:
            name, have = item_name(known, item), known.party.pack.get(item)
            choice = controller.choice(
                f"{name} ({have})" if have else name,
                f"buy {item}",
                _gold(kind.price),
                detail := pack.about(known, item),
            )
            choice.ink = "good" if detail[1:] else "text"
            if slot_of(kind):
                choice.do = partial(_buy_and_equip, controller, item)
            choices.append(choice)
    return Menu(
        title, choices, _purse_and_ration(known) if "supply" in kinds else pack.purse(known), width=72
    )


def _buy_and_equip(controller: Controller, item: str) -> None:
    if controller.give(f"buy {item}"):
        controller.opener(pack.one_item, item)()


def _sell(controller: Controller) -> Menu:
    known = controller.known
    choices = [
        controller.choice(
            f"{item_name(known, item)} ({known.party.pack[item]})",
            f"sell {item}",
            _gold(market.sale_price(known, item)),
            pack.about(known, item),
        )
        for item in pack.sorted_items(known, list(known.party.pack))
    ]
    return Menu(_("Sell"), choices, pack.purse(known), width=72)


def tavern(controller: Controller) -> Menu:
    known = controller.known
    choices = [
        Choice(
            f"{name_of(known, one.id)}, {hero_title(known, one)}",
            controller.opener(talking.conversation, one.id),
            _gold(people.hire_price(known, one)),
            partial(sheet.summary, known, one),
        )
        for one in reversed(people.at_hand(known))
    ]
    return Menu(_("Tavern: talk and recruit"), choices, pack.purse(known)[:1], width=78)
