"""At the door of a lair that was heard: each plan with its price, its chance and its gain."""

from crawler.model.commands import Command
from crawler.model.errors import N_
from crawler.model.events.lairs import Plan
from crawler.model.party import FOOD, SPIKE, TORCH
from crawler.model.squares import Square
from crawler.rules.combat import ground
from crawler.rules.combat.estimate import Estimate
from crawler.rules.core import constants
from crawler.rules.doors import plans
from crawler.rules.doors.forecast import Forecast
from crawler.text.labels import signed
from crawler.text.language import _
from crawler.text.odds import per_cent
from crawler.text.phrases import item_name
from crawler.text.sounds import sounds_of
from crawler.ui.menus.menu import Choice, Menu, line
from crawler.ui.play.controller import Controller

_PLANS: dict[Plan, tuple[str, str, str]] = {
    "ambush": ("o", N_("Ambush"), N_("{chance}%: they lose {rounds} rounds. It is a fight either way.")),
    "lure": (
        "l",
        N_("Lure them to the door"),
        N_("{chance}%: they come out, one at a time. Or else they stay, on their guard."),
    ),
    "smoke": (
        "m",
        N_("Smoke them out"),
        N_("{chance}%: they flee for good. Or else they choke: {by} to attack and defence."),
    ),
    "bait": (
        "b",
        N_("Bait them away"),
        N_("{chance}%: their room is empty for {turns} turns, and you go in. No fight, no XP."),
    ),
    "hail": (
        "h",
        N_("Hail them"),
        N_("{chance}%: they open, and let you by for a price. Or else the door stays shut."),
    ),
}


def at_the_door(controller: Controller, at: Square) -> Menu:
    known = controller.known
    forecast = Forecast(known, at, Estimate(known))
    prices = {"smoke": item_name(known, TORCH), "bait": item_name(known, FOOD, len(known.party.order))}

    def choice(verb: str, key: str, title: str, gain: str, *notes: str) -> Choice:
        note = "  ".join(filter(None, notes))
        made = controller.choice(title, Command.at(verb, at), note, [line(gain, "rule")], key, "leave")
        made.note = "" if made.why_not else note
        return made

    choices = []
    for plan, (key, title, gain) in _PLANS.items():
        chance = per_cent(forecast.chance(plan))
        words = _(gain).format(
            chance=chance, rounds=constants.AMBUSH_ROUNDS, by=signed(ground.CHOKING), turns=plans.BAIT_TURNS
        )
        fights = plan in ("ambush", "lure", "smoke")
        outcome = _wounds(forecast.cost(plan)) if fights else _("no fight")
        odds = _("sure") if plan == "smoke" else f"{chance}%"
        choices.append(
            choice(plan, key, _(title), words, prices.get(plan, ""), f"{odds:>4}", f"{outcome:>12}")
        )
    shut_in = _("They stay in while the spike holds, even when the Lamp goes by.")
    notes = item_name(known, SPIKE), f"{_('sure'):>4}", f"{_('no fight'):>12}"
    choices.append(choice("spike", "s", _("Shut them in"), shut_in, *notes))
    walk_in = _("They cannot surprise you, and may be willing to talk.")
    choices.append(choice("open", "j", _("Just open it"), walk_in, _wounds(forecast.plain)))
    heard = _("Heard behind it: {sounds}.").format(sounds=sounds_of(forecast.monsters))
    number = _("Their number: {count}.") if forecast.counted else _("Their usual number: {count}.")
    text = [
        line(f"{heard} {number.format(count=len(forecast.kinds))}", "danger"),
        line(_("Each takes a turn. Wounds are a guess, as a share of your hit points."), "dim"),
    ]
    lure = [*_PLANS].index("lure")
    better = not choices[lure].why_not and forecast.expected("lure") < forecast.expected("ambush")
    start = lure if better else len(choices) - 1 if choices[0].why_not else 0
    return Menu(_("A lair behind the door"), choices, text, width=76, low=True, start=start)


def _wounds(share: float) -> str:
    return _("wounds {share}%").format(share=round(100 * share)) if share < 1 else _("deadly")
