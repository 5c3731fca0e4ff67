"""The town: one page from which everything is a key away."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from crawler.model.errors import Refused
from crawler.model.knowledge import Knowledge
from crawler.parties.advancement import xp_for_next
from crawler.rules.campaign import terms
from crawler.rules.house.dog import kennel
from crawler.rules.party import people
from crawler.rules.town import inn, market, training
from crawler.text.labels import in_gold
from crawler.text.language import _, prose
from crawler.text.phrases import hero_title, item_name, name_of, say
from crawler.ui.actions import Action, Scope
from crawler.ui.menus import captives, dog, pack, perks, sheet, talking, wizardry
from crawler.ui.menus.market import stalls
from crawler.ui.menus.menu import Choice, Menu, MenuScreen, confirm, first_open, line
from crawler.ui.menus.prompt import Prompt, as_number
from crawler.ui.paint import gauge
from crawler.ui.paint.layout import TOWN_MENU
from crawler.ui.paint.rows import Row
from crawler.ui.play.controller import Controller
from crawler.ui.screen import Screen

# Keys of the game that work in town as they do below.
_GAME_KEYS = (
    Action.TAKE_BACK,
    Action.MAIN_LINE,
    Action.HAND,
    Action.UNDONE,
    Action.ORDERS,
    Action.RULEBOOK,
    Action.ROLLS,
    Action.HELP,
)


class TownScreen(MenuScreen):
    """After making ready, each choice that waits comes up by itself. One that is dismissed is left."""

    def __init__(self, controller: Controller, act: Callable[[Action], None]) -> None:
        self.controller, self.game_act = controller, act
        self._left: set[str] | None = None  # by their labels, while choices are coming up
        self._asking: tuple[str, Screen] | None = None
        super().__init__(
            controller.ui, lambda: square(controller, act, self._make_ready), controller.last_said
        )

    def _make_ready(self) -> None:
        if self.controller.give("ready") and self.ui.top is self:
            self._left = set()

    def shown(self) -> None:
        super().shown()
        if self._left is None:
            return
        if self._asking and (not isinstance(self._asking[1], MenuScreen) or self._asking[1].dismissed):
            self._left.add(self._asking[0])
        waiting = (it for it in _picks(self.controller) if it.ink == "good" and it.label not in self._left)
        if (pick := next(waiting, None)) and pick.do:
            pick.do()
            self._asking = pick.label, self.ui.top
        else:
            self._left = self._asking = None
            self.index = [choice.key for choice in self.menu.choices].index("g")

    def takes(self, key: str) -> bool:
        return super().takes(key) or self.ui.keymap(Scope.GAME).action.get(key) in _GAME_KEYS

    def press(self, key: str) -> None:
        if self.takes(key) and not super().takes(key) and key not in self.keys.action:
            self.unused_key = ""
            self.game_act(self.ui.keymap(Scope.GAME).action[key])
        else:
            super().press(key)


def _picks(controller: Controller) -> list[Choice]:
    heroes = controller.known.heroes
    return [
        *(choice for hero in heroes for choice in wizardry.studies(controller, hero)),
        *(choice for hero in heroes for choice in perks.picks(controller, hero)),
    ]


def _gold(amount: int) -> str:
    return in_gold(amount) if amount else ""


def square(
    controller: Controller, act: Callable[[Action], None], make_ready: Callable[[], None] | None = None
) -> Menu:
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
    weary = any(hero.fatigue or hero.mags < hero.max_mags for hero in known.heroes)
    needed = (True, True, True, weary and not _stay(known))
    for choice, need in zip(errands, needed, strict=True):
        choice.ink = "good" if need else "text"
    ready = controller.choice(_("Make ready: train, heal, restock"), "ready", detail=basket, key="y")
    ready.ink, ready.do = "good", make_ready or ready.do
    choices = [
        ready,
        *_picks(controller),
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
        return controller.choice(_("Go down"), "stairs", note, _stay(known), "g")
    return Choice(_("Go down"), controller.opener(_ways_down), note, _stay(known), key="g")


def _stay(known: Knowledge) -> list[Row]:
    if not (terms.has_descents(known) and (nights := inn.nights_to_stay(known))):
        return []
    words = _("First you sleep {nights} {nights:night/nights}, which restores mags.")
    return [line(say(known, words, nights=nights), "dim")]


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
    return Menu(_("Go down"), [*choices, stairs], text + _stay(known))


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
        Choice(_("Left undone"), partial(act, Action.UNDONE), key="i"),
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
