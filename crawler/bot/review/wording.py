"""A review in words, for the screen and the command line alike."""

from typing import NamedTuple

from crawler.bot.review import recounting
from crawler.bot.review.judging import Finding, Review, Stake, Tried, Verdict
from crawler.bot.review.way_names import name_among
from crawler.bot.review.ways import RUNNING
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.text.grammar import capital
from crawler.text.language import _

MOST_OTHERS = 3  # ways shown beside the chosen one

TAGS: dict[Verdict, str] = {
    "choice": N_("a mistake"),
    "both": N_("a needless risk"),
    "luck": N_("bad luck"),
    "gamble": N_("a lost gamble"),
    "hopeless": N_("no good way out"),
    "unclear": N_("too close to call"),
    "sound": N_("sound play"),
    "lucky": N_("good luck"),
    "rash": N_("got away with it"),
    "open": N_("still to be won"),
}
_COUNTS: dict[Stake, str] = {
    "won": N_("{count} of {tries} win"),
    "lived": N_("{count} of {tries} live"),
    "whole": N_("{count} of {tries} lose nobody"),
}
_ADVICE: dict[Verdict, str] = {
    "choice": N_("{Better} was the better choice: {theirs}, against {ours} your way."),
    "both": N_("{Better} was safer: {theirs}, against {ours} your way."),
    "luck": N_(
        "The dice went against you. Played your way, {figure}, and nothing tried does clearly better."
    ),
    "gamble": N_("It could have gone either way: {figure}. Nothing else that was tried does clearly better."),
    "hopeless": N_(
        "By now the odds were against you whatever you did: {figure}, and nothing tried does much better."
    ),
    "unclear": N_(
        "{Better} may have been better: {theirs}, against {ours}. So few tries cannot tell them apart."
    ),
    "sound": N_("Your choice was sound: {figure}."),
    "lucky": N_("The dice were kind: only {figure}. Nothing else that was tried does clearly better."),
    "rash": N_("It worked, but {better} was safer: {theirs}, against {ours} your way."),
}
_LOSSES: dict[Verdict, str] = {
    "choice": N_("Lost by choice, in turn {turn}."),
    "both": N_("Lost by luck and choice together, in turn {turn}."),
    "luck": N_("Lost by bad luck, in turn {turn}."),
    "gamble": N_("Lost on a gamble, in turn {turn}: the dice decided it."),
    "hopeless": N_("Lost before turn {turn}: no one choice or roll that was tried would have saved it."),
    "unclear": N_("Lost in turn {turn}; whether by luck or by choice is too close to call."),
    "open": N_("Lost on the last descent, which could still be won in turn {turn}."),
}


class Line(NamedTuple):
    """One way, and how it fares."""

    name: str
    figures: str
    share: float
    is_chosen: bool


class Told(NamedTuple):
    heading: str
    tag: str
    story: list[str]  # going in, what was chosen and what came of it, the dice
    ways: list[Line]
    advice: str


def verdict(known: Knowledge, review: Review) -> list[str]:
    """Its headline, and what follows from it. `known` is from the end of the run."""
    assert known.ending
    it, won = review.deciding, known.ending.outcome == "won"
    if not it:
        return [_("Won, with no close call.") if won else _("No choice of the party's led to this end.")]
    turn = it.moment.known.next_turn
    if won:
        assert it.chosen
        said = [
            _("Won, with the help of luck.")
            if review.verdict == "lucky"
            else _("Won, and its worst moments needed no luck.")
        ]
        if it.peril:
            words = _("The closest call was in turn {turn}: played that way, {figure}.")
            said.append(words.format(turn=turn, figure=_figure(it.chosen, "lived")))
        else:
            said.append(_("Played that way, the party lives through every try of every moment below."))
    elif known.ending.outcome == "retired":
        said = [_("Ended by choice: the party retired."), advice(it)]
    else:
        said = [_(_LOSSES[review.verdict]).format(turn=turn), advice(it)]
    lessons = [other for other in review.findings if other is not it or won]
    for other in [other for other in lessons if other.verdict in ("choice", "both", "rash")][:1]:
        words = _("To learn from, in turn {turn}: {advice}")
        said.append(words.format(turn=other.moment.known.next_turn, advice=advice(other)))
    return said


def method(review: Review) -> str:
    fewest = min((it.tries for it in review.findings), default=0)
    if not fewest:
        return ""
    words = _(
        "The bot played every way, yours too, with fresh dice and only what the party knew, until the "
        "danger was past. Later costs are not counted. "
        "These are samples: a count out of {tries} may be off by {margin}."
    )
    return words.format(tries=fewest, margin=round(fewest**0.5))  # two standard errors, at the widest


def tell(known: Knowledge, it: Finding) -> Told:
    moment = it.moment
    shown = [*filter(None, [it.chosen]), *_worth_showing(it)]
    lines = [
        Line(name_among(it, one), _figures(it, one), one.share(it.stake), one is it.chosen) for one in shown
    ]
    heading = _("Turn {turn}: {what}").format(turn=moment.known.next_turn, what=recounting.title(moment))
    return Told(heading, _(TAGS[it.verdict]), recounting.story(known, it), lines, advice(it))


def _worth_showing(it: Finding) -> list[Tried]:
    """Of the ways to run only the best, and always the fight."""
    runs = [one for one in it.others if one.way.plan == "encounter" and one.way.manners[0] in RUNNING]
    others = [one for one in it.others if not any(one is worse for worse in runs[1:])]
    return [one for rank, one in enumerate(others) if rank < MOST_OTHERS or one.way.manners == ("fight",)]


def advice(it: Finding) -> str:
    best, chosen = it.others[0] if it.others else it.chosen, it.chosen
    assert best
    theirs = _figure(best, it.stake)
    if not chosen:
        if it.verdict == "hopeless":
            return _("It was all but out of reach by now: when the bot plays on, {figure}.").format(
                figure=theirs
            )
        return _("There was more to play for: when the bot plays on, {figure}.").format(figure=theirs)
    better = name_among(it, best)
    said = _(_ADVICE[it.verdict]).format(
        better=better,
        Better=capital(better),
        figure=_figure(chosen, it.stake),
        ours=chosen.count(it.stake),
        theirs=theirs,
    )
    if it.verdict == "hopeless" and not it.others:
        said = _("The odds were against you: {figure}. What the party knew gave no other way to try.")
        said = said.format(figure=theirs)
    if it.verdict in ("sound", "hopeless") and (worse := _clearly_worse(it, chosen)):
        said += " " + worse
    if it.verdict in ("choice", "both", "rash") and best.way.plan in ("listen", "search"):
        return f"{said} {_('It costs a turn of light, and most often finds nothing.')}"
    if (
        it.verdict in ("choice", "both", "rash")
        and best.way.plan == "home"
        and it.moment.known.options.descents
    ):
        return f"{said} {_('It would have ended the descent.')}"
    if it.moment.forced:
        return f"{said} {_('Keeping away is no answer here: this was the last chance of the Lamp.')}"
    return said


def _clearly_worse(it: Finding, chosen: Tried) -> str:
    stakes: tuple[Stake, ...] = ("won",) if it.stake == "won" else ("lived", "whole")
    for stake in stakes:
        worst = min(_worth_showing(it), key=lambda one: one.count(stake), default=chosen)
        if chosen.is_better_than(worst, stake):
            words = _("{Way} does worse: {theirs}, against {ours} your way.")
            return words.format(
                Way=capital(name_among(it, worst)), theirs=_figure(worst, stake), ours=chosen.count(stake)
            )
    return ""


def _figure(tried: Tried, stake: Stake) -> str:
    return _(_COUNTS[stake]).format(count=tried.count(stake), tries=len(tried.outcomes))


def _figures(it: Finding, one: Tried) -> str:
    said = [_figure(one, it.stake)]
    if it.stake == "whole":
        said += [_("{count} live").format(count=one.count("lived"))] * any(
            other.count("lived") < it.tries for other in [one, *it.others]
        )
    elif one.count(it.stake):
        said.append(_("{count} lose nobody").format(count=one.count("whole")))
    if it.moment.kind in ("encounter", "crisis") and one.beat_them:
        said.append(_("{count} beat them").format(count=one.beat_them))
    return ", ".join(said)
