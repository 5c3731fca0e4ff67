"""The referee's hand: a menu over the overlay, each of whose choices gives a `referee` command."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from crawler.model.commands import REFEREE, Command
from crawler.model.creatures import Creature
from crawler.model.errors import N_
from crawler.model.setup import FOLLOWER
from crawler.model.squares import Square
from crawler.rules.table import hand, on_the_map
from crawler.rules.time.light import turns_of_light
from crawler.rules.verbs import plan
from crawler.text import nouns
from crawler.text.language import _
from crawler.text.phrases import band_name, describe_monster, dice_text, label, name_of
from crawler.ui.menus import improvising
from crawler.ui.menus.menu import Choice, Menu, lettered, line
from crawler.ui.menus.prompt import Prompt, as_number
from crawler.ui.menus.squares import choose_square
from crawler.ui.overlay.true_sights import disclose
from crawler.ui.paint.rows import Row
from crawler.ui.play import sights
from crawler.ui.play.controller import Controller

NUMBERS = ("1", "2", "3", "4", "5", "6", "8", "10", "1d4", "1d6", "2d6")


class _Aimed(NamedTuple):
    label: str
    key: str
    none: str


_AIMED = {
    "remove": _Aimed(N_("Remove monsters"), "x", N_("There are no monsters on this depth.")),
    "reveal": _Aimed(N_("Reveal something"), "v", ""),
    "open": _Aimed(N_("Open a door or a lock"), "o", N_("Nothing on this depth is shut.")),
    "spring": _Aimed(N_("Spring a trap"), "g", N_("There is no trap on this depth.")),
}


def the_hand(controller: Controller) -> Menu:
    below = controller.why_not("referee wandering skip")
    choices = [
        Choice(_("Say a line to the players"), partial(_say, controller), key="s"),
        Choice(_("Place monsters"), controller.opener(_monsters, None), key="p", why_not=below),
        *(_aimed(controller, word, below) for word in _AIMED),
        Choice(_("The wandering check"), controller.opener(_wandering), key="w", why_not=below),
        Choice(_("Set a reaction"), controller.opener(_reaction), key="r", why_not=below),
        Choice(_("Change hit points"), controller.opener(_creatures), key="c"),
        Choice(
            _("Change the light"),
            partial(_light, controller),
            key="i",
            why_not=controller.why_not("referee light +1"),
        ),
        improvising.choices(controller)[0],
    ]
    return Menu(_("The referee's hand"), choices, width=48)


def at_a_square(controller: Controller, at: Square) -> Menu:
    """For a click on the overlay's map."""
    world = controller.run.secrets().world
    choices = [
        controller.choice(_(it.label), Command.at(REFEREE, at, word), key=it.key, then="leave")
        for word, it in _AIMED.items()
        if on_the_map.SUITS[word](world, at)
    ]
    if on_the_map.is_free(world, at):
        choices.append(Choice(_("Place monsters"), controller.opener(_monsters, at), key="p"))
    text = [line(" ".join(_describe(controller, at)), "secret")]
    return Menu(_("The referee's hand"), choices, text, width=48, low=True)


def _describe(controller: Controller, at: Square) -> list[str]:
    known = controller.known
    seen = sights.describe(known, at) if at in known.chart.floor else []
    return [*seen, *disclose(controller.run.secrets().world, at)]


def _give(controller: Controller, words: str) -> None:
    """A refusal stays in the prompt, with the text to correct."""
    command = Command.parse(f"{REFEREE} {words}")
    plan(controller.known, command)
    controller.close_menus()
    controller.give(command)


def _say(controller: Controller) -> None:
    def accept(text: str) -> None:
        _give(controller, f"say {text}")

    ui, question = controller.ui, _("It goes into the log, on every screen.")
    ui.open(Prompt(ui, _("Say a line to the players"), question, accept, limit=improvising.LONGEST))


def _aimed(controller: Controller, word: str, why_not: str) -> Choice:
    aimed, world, known = _AIMED[word], controller.run.secrets().world, controller.known
    nowhere = aimed.none and known.depth and next(on_the_map.suiting(world, word), None) is None

    def choose() -> None:
        if word == "remove" and known.encounter:
            controller.opener(_foes, where)()
        else:
            where()

    def where() -> None:
        def give(at: Square) -> None:
            controller.give(Command.at(REFEREE, at, word))

        places = on_the_map.likely_squares(world, word)
        choose_square(controller, _(aimed.label), places, give, partial(_describe, controller))

    return Choice(
        _(aimed.label),
        choose,
        key=aimed.key,
        why_not=why_not or (_(aimed.none) if nowhere else ""),
    )


def _foes(controller: Controller, where: Callable[[], None]) -> Menu:
    known = controller.known
    choices = [
        controller.choice(
            name_of(known, foe.id), f"referee remove {foe.id}", f"{foe.hp}/{foe.max_hp}", then="leave"
        )
        for foe in (known.encounter.present if known.encounter else ())
    ]
    return Menu(_("Remove monsters"), lettered([Choice(_("A whole band"), where), *choices]), width=48)


def _monsters(controller: Controller, at: Square | None) -> Menu:
    """The map's own come first, and then those that live nearest to this depth."""
    known, depth_map = controller.known, controller.run.secrets().world.depth_map
    own = {group.monster for lair in depth_map.lairs for group in lair.groups}
    own.update(group.monster for group in depth_map.wandering)
    monsters = known.content.monsters

    def nearness(kind: str) -> tuple[bool, int, int]:
        first, last = monsters[kind].depths
        return (
            kind not in own,
            max(first - known.depth, known.depth - last, 0) if last else 99,
            monsters[kind].xp,
        )

    def described(kind: str) -> list[Row]:
        return [line(describe_monster(known, kind), "dim")]

    choices = [
        Choice(
            format(nouns.kind(known.content, "monsters", kind)),
            controller.opener(_how_many, kind, at),
            _("{xp} XP").format(xp=monsters[kind].xp),
            partial(described, kind),
        )
        for kind in sorted(monsters.keys() - {FOLLOWER}, key=lambda kind: (*nearness(kind), kind))
    ]
    return Menu(_("Place monsters"), lettered(choices), width=56)


def _how_many(controller: Controller, kind: str, at: Square | None) -> Menu:
    def place(number: str, at: Square) -> None:
        controller.close_menus()
        controller.give(Command.at(REFEREE, at, "place", number, kind))

    def chosen(number: str) -> None:
        if at is None:
            choose_square(controller, _("Place monsters"), (), partial(place, number))
        else:
            place(number, at)

    def words(number: str) -> str:
        return band_name(controller.known, [kind] * int(number)) if number.isdecimal() else dice_text(number)

    choices = [Choice(words(it), partial(chosen, it), key=it if len(it) == 1 else "") for it in NUMBERS]
    return Menu(_("How many?"), choices, width=48)


def _wandering(controller: Controller) -> Menu:
    ways = (
        (_("Monsters come now"), "force", "f"),
        (_("Roll an extra check now"), "check", "c"),
        (_("Skip the next check"), "skip", "s"),
    )
    choices = [
        controller.choice(words, f"referee wandering {how}", key=key, then="leave")
        for words, how, key in ways
    ]
    return Menu(_("The wandering check"), choices, width=48)


def _reaction(controller: Controller) -> Menu:
    moods: dict[str, str] = {mood: label("mood", mood) for mood in hand.MOODS}
    if not controller.known.encounter:
        moods["roll"] = _("as the dice say")
    choices = [
        controller.choice(words, f"referee reaction {mood}", then="leave") for mood, words in moods.items()
    ]
    title = _("These monsters are") if controller.known.encounter else _("The next monsters met will be")
    return Menu(title, lettered(choices), width=48)


def _amount(controller: Controller, title: str, now: str, words: str) -> None:
    def accept(text: str) -> None:
        sign = text[0].replace("−", "-") if text[1:] and text[0] in "+-−" else ""
        number = as_number(text[len(sign) :])
        _give(controller, f"{words} {sign}{'?' if number is None else number}")

    question = f"{now} {_('Type the new number, or a change such as +2 or -3.')}"
    controller.ui.open(Prompt(controller.ui, title, question, accept, limit=5))


def _creatures(controller: Controller) -> Menu:
    known = controller.known

    def choice(one: Creature) -> Choice:
        name, points = name_of(known, one.id), f"{one.hp}/{one.max_hp}"
        ask = partial(_amount, controller, _("Change hit points"), f"{name}: {points}.", f"hp {one.id}")
        return Choice(name, ask, points)

    everyone = [*known.company, *(known.encounter.present if known.encounter else ())]
    return Menu(_("Change hit points"), lettered([*map(choice, everyone)]), width=48)


def _light(controller: Controller) -> None:
    now = _("Turns of light: {turns}.").format(turns=turns_of_light(controller.known))
    _amount(controller, _("Change the light"), now, "light")
