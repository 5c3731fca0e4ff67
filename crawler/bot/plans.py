"""What to do about a lair that has been heard."""

from typing import NamedTuple

from crawler.bot.budget import Budget
from crawler.bot.habits import Habits
from crawler.bot.threat import HARD, TOO_STRONG, with_magic
from crawler.model.errors import N_, Refused
from crawler.model.events.lairs import Plan
from crawler.model.knowledge import Knowledge
from crawler.model.party import FOOD, SPIKE
from crawler.model.squares import Square
from crawler.rules.campaign import holders, regard
from crawler.rules.campaign.terms import is_campaign
from crawler.rules.combat.estimate import Estimate
from crawler.rules.core import constants
from crawler.rules.doors import plans
from crawler.rules.doors.forecast import Forecast

A_TORCH = 0.25  # of the party's hit points, which a torch must save when light is short
MEALS_KEPT = 2
SPIKES_KEPT = 3
_WHY: dict[str, str] = {
    "open": N_("We have heard them, and we can beat them."),
    "ambush": N_("We have heard them: an ambush wins us free rounds."),
    "lure": N_("Luring them into the doorway, to meet them one at a time."),
    "smoke": N_("They are strong enough to be worth a torch's smoke."),
}


class Approach(NamedTuple):
    verb: str
    why: str
    cost: float  # of the fight that it should come to


def to_fight(known: Knowledge, at: Square, estimate: Estimate, budget: Budget) -> Approach:
    forecast = Forecast(known, at, estimate)
    if regard.is_ally(known, tuple(forecast.kinds)):
        return Approach("open", N_("Those are friends of ours."), 0)
    costs = {plan: forecast.expected(plan) for plan in _open(known, at, "ambush", "lure")}
    verb, cost = min([*costs.items(), ("open", forecast.plain)], key=lambda it: it[1])
    if (
        with_magic(known, cost) > HARD
        and budget.spare > 2 * constants.TORCH_TURNS
        and _open(known, at, "smoke")
    ):
        smoked = forecast.expected("smoke")
        if cost - smoked > (A_TORCH if budget.slack < constants.TORCH_TURNS else A_TORCH / 3):
            verb, cost = "smoke", smoked
    if holders.has_leader(tuple(forecast.kinds)) and with_magic(known, cost) > TOO_STRONG:
        return Approach("open", N_("Their leader may offer terms."), cost)
    return Approach(verb, _WHY[verb], cost)


def instead_of_fighting(known: Knowledge, at: Square, habits: Habits, budget: Budget) -> Approach | None:
    """For a lair that is too strong: rob it while it is out, or else keep it from the way home."""
    pack, monsters = known.party.pack, plans.heard(known, at)
    fed = pack.get(FOOD, 0) > MEALS_KEPT * len(known.party.order)
    if fed and budget.slack >= 0 and _open(known, at, "bait"):
        return Approach("bait", N_("They are too strong: drawing them off, to get at their hoard."), 0)
    spare = habits.spikes and pack.get(SPIKE, 0) > SPIKES_KEPT and not known.chart.doors[at].spiked
    if spare and is_campaign(known) and not known.pursuit and plans.will_come_out(monsters):
        return Approach("spike", N_("Shutting them in, so that the Lamp will not bring them out."), 0)
    return None


def to_get_by(known: Knowledge, at: Square, fight: Approach) -> Approach:
    """When there is no other way on."""
    if with_magic(known, fight.cost) > TOO_STRONG and _open(known, at, "hail"):
        return Approach("hail", N_("They are too strong: asking for passage, with the door between us."), 0)
    return fight


def _open(known: Knowledge, at: Square, *names: Plan) -> list[Plan]:
    found = []
    for plan in names:
        try:
            plans.check(known, plan, at)
        except Refused:
            continue
        found.append(plan)
    return found
