"""Commands that would throw away a peace, a descent or the run, and so are asked about first."""

from typing import NamedTuple

from crawler.model.commands import Command
from crawler.model.knowledge import Knowledge
from crawler.model.squares import apart
from crawler.rules.campaign import ration, regard, terms
from crawler.rules.combat.estimate import Estimate
from crawler.rules.core import constants
from crawler.rules.time import light
from crawler.rules.town import market
from crawler.rules.town.homecoming import haul_worth
from crawler.rules.verbs import plan
from crawler.text.language import _
from crawler.text.odds import verdict_on

PLENTY = ration.TURNS // 3  # turns of light


class Question(NamedTuple):
    title: str
    text: str
    yes: str


def question_about(known: Knowledge, command: Command) -> Question | None:
    """Raises what the command would be refused with."""
    if question := _before_robbing(known, command):
        return question
    if not known.options.descents or known.goal in known.party.pack:
        return None
    if not known.depth:
        return _before_going_down(known) if command.verb == "stairs" and plan(known, command) else None
    turns, last = light.turns_of_light(known), terms.is_last_chance(known)
    if not (last or (turns > PLENTY and not known.encounter)) or not plan(known, command).to_town:
        return None
    if known.challenge:
        words = _("Going up ends the challenge. Treasure: {gold} gold. Turns of light still left: {turns}.")
        return Question(_("Up to town"), words.format(gold=haul_worth(known), turns=turns), _("Go up"))
    if last:
        words = _("This is the last descent. Go up without what you came for, and the run is lost.")
        return Question(_("The last descent"), words, _("Go up, and end the run"))
    words = _("Going up ends descent {number} of {of}. Turns of light still left: {turns}.")
    words = words.format(number=known.descent, of=known.options.descents, turns=turns)
    refill = _("You keep them, but the town only tops you up to {most}.")
    return Question(_("Up to town"), f"{words} {refill.format(most=ration.most(known.options))}", _("Go up"))


def _before_robbing(known: Knowledge, command: Command) -> Question | None:
    """Of a chest that is watched by monsters who let the party pass."""
    if not known.depth or known.encounter:
        return None
    chart = known.chart
    friends = {number for number, (mood, _talks) in chart.parleys.items() if mood == "friendly"}
    bands = [it for number, it in chart.bands.items() if number > 0 and it.peaceful and number not in friends]
    if not bands or (at := plan(known, command).opens) is None or at not in chart.chests:
        return None
    room = chart.room_of.get(at)
    bands = [it for it in bands if apart(at, it.at) <= constants.DIM and chart.room_of.get(it.at) == room]
    if not bands:
        return None
    words = (
        _("Your allies are watching their chest. Opening it breaks the pact.")
        if any(regard.is_ally(known, it.kinds) for it in bands)
        else _("They let you pass, but will fight for their chest.")
    )
    verdict = verdict_on(Estimate(known).cost_of_band([kind for it in bands for kind in it.kinds]))
    return Question(_("Their chest"), f"{words} {verdict}", _("Open it anyway"))


def _before_going_down(known: Knowledge) -> Question | None:
    more = sum(ration.turns_in(known.content, it.item) * it.count for it in market.shopping_list(known))
    if not more:
        return None
    words = _("You have not restocked. Turns of light still to be had: {turns}.")
    return Question(_("Go down"), words.format(turns=more), _("Go down without them"))
