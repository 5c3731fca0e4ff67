"""A moment as it happened, in words: going in, what was chosen, what came of it, and the dice."""

from statistics import median

from crawler.bot.review import luck
from crawler.bot.review.deciding import Moment
from crawler.bot.review.judging import Finding
from crawler.bot.review.way_names import way_name
from crawler.model.errors import N_
from crawler.model.events.exploring import TrapSprung
from crawler.model.events.fights import Surprised
from crawler.model.knowledge import Knowledge
from crawler.model.party import SPIKE
from crawler.rules.time import light
from crawler.text.grammar import capital
from crawler.text.language import _
from crawler.text.phrases import band_name, name_of, say

_DICE: dict[luck.Sort, str] = {
    "our blows": N_("Your blows landed {observed} of {rolls}, where the odds gave {expected}."),
    "their blows": N_("The foes' blows landed {observed} of {rolls}, where the odds gave {expected}."),
    "saves": N_("Saves held {observed} of {rolls}, where the odds gave {expected}."),
}


def story(known: Knowledge, it: Finding) -> list[str]:
    parts = (_going_in(it.moment), f"{_chosen(it)} {_came_of_it(known, it)}".strip(), _dice(it))
    return [*filter(None, parts)]


def title(moment: Moment) -> str:
    known = moment.known
    match moment.kind:
        case "flight":
            return _("The flight with the Lamp")
        case "last descent":
            return _("The last descent")
        case "giving up":
            return _("Leaving for the last time") if known.depth else _("Retiring")
        case "crisis":
            return say(known, _("The fight with {band} turns"), band=moment.foes)
        case "encounter":
            return capital(band_name(known, moment.foes))
    if moment.foes:
        return say(known, _("Just before {band}"), band=moment.foes)
    trap = next((it.kind for it in moment.events if isinstance(it, TrapSprung)), "")
    return say(known, _("Just before {trap:a}"), trap=trap) if trap else _("One turn")


def _going_in(moment: Moment) -> str:
    known, fight = moment.known, moment.known.encounter
    heroes = ", ".join(f"{name_of(known, it.id)} {it.hp}/{it.max_hp}" for it in known.heroes)
    if not known.depth:
        return _("In town: {heroes}.").format(heroes=heroes)
    said = [_("Going in, on depth {depth}: {heroes}.").format(depth=known.depth, heroes=heroes)]
    if moment.kind == "flight":
        said.append(_("Spikes: {count}.").format(count=known.party.pack.get(SPIKE, 0)))
    elif not known.pursuit:
        said.append(_("Turns of light: {count}.").format(count=light.turns_of_light(known)))
    if fight and fight.round and moment.kind == "encounter":
        said.append(_("The foes had already had a round."))
    return " ".join(said)


def _chosen(it: Finding) -> str:
    if it.moment.kind == "flight":
        return ""
    return _("You chose {way}.").format(way=way_name(it.chosen.way)) if it.chosen else ""


def _came_of_it(known: Knowledge, it: Finding) -> str:
    moment, outcome = it.moment, it.moment.outcome
    said = []
    if moment.kind == "approach" and any(
        isinstance(one, Surprised) and "party" in one.sides for one in moment.events
    ):
        said.append(_("The party was surprised."))
    if not outcome.lived:
        said.append(_("The party fell."))
    elif outcome.ending in ("late", "retired"):
        said.append(_("The run ended short of its goal."))
    elif outcome.lost:
        said.append(say(known, _("It cost you {who}."), who=outcome.lost))
    else:
        said.append(_("Everyone came through."))
    if it.chosen and outcome.wounds and outcome.lived:
        usual = round(median(one.wounds for one in it.chosen.outcomes))
        said.append(
            _("Hit points lost: {lost}; in a usual try, {usual}.").format(lost=outcome.wounds, usual=usual)
        )
    return " ".join(said)


def _dice(it: Finding) -> str:
    counts = luck.dice_of(it.moment.events)
    return " ".join(
        _(words).format(rolls=count.rolls, observed=count.observed, expected=f"{count.expected:.1f}")
        for sort, words in _DICE.items()
        if (count := counts.get(sort))
    )
