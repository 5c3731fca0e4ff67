"""Luck or choice: what the tries at a moment allow one to say, and no more."""

from collections.abc import Sequence
from math import hypot
from typing import Literal, NamedTuple

from crawler.bot.review.deciding import Moment
from crawler.bot.review.playing_out import Outcome
from crawler.bot.review.ways import Way
from crawler.bot.sim.report import interval

Stake = Literal["won", "lived", "whole"]  # whole: with nobody lost
Verdict = Literal[
    "choice", "both", "luck", "gamble", "hopeless", "unclear",  # of what went wrong
    "sound", "lucky", "rash",  # and of what did not
    "open",  # the bot can still win from there
]  # fmt: skip

WORTH_SAYING = 0.15  # the least by which another way must do better
SMALL_RISK, EVEN_RISK, GREAT_RISK = 0.25, 0.5, 0.65
FREAK = 0.1
_BLAME: tuple[Verdict, ...] = ("choice", "both", "unclear", "luck", "open", "gamble", "hopeless")


class Tried(NamedTuple):
    way: Way
    outcomes: Sequence[Outcome]

    def count(self, stake: Stake) -> int:
        return sum(_keeps(it, stake) for it in self.outcomes)

    def share(self, stake: Stake) -> float:
        return self.count(stake) / len(self.outcomes)

    def seems_better_than(self, other: "Tried", stake: Stake) -> bool:
        return self.share(stake) - other.share(stake) >= WORTH_SAYING

    def is_better_than(self, other: "Tried", stake: Stake) -> bool:
        """By more than chance explains: Newcombe's interval for a difference, at 95%."""
        (low, _), (_, high) = (interval(it.count(stake), len(it.outcomes)) for it in (self, other))
        ours, theirs = self.share(stake), other.share(stake)
        return self.seems_better_than(other, stake) and ours - theirs > hypot(ours - low, high - theirs)

    @property
    def beat_them(self) -> int:
        return sum(it.beat_them for it in self.outcomes)


class Finding(NamedTuple):
    moment: Moment
    stake: Stake
    chosen: Tried | None
    others: list[Tried]  # the best first
    verdict: Verdict

    @property
    def peril(self) -> float:
        """How often the party falls, played as it was."""
        return 1 - self.chosen.share("lived") if self.chosen else 0

    @property
    def tries(self) -> int:
        return len((self.chosen or self.others[0]).outcomes)


class Review(NamedTuple):
    findings: list[Finding]
    verdict: Verdict
    deciding: Finding | None  # the one that the verdict rests on


def _keeps(outcome: Outcome, stake: Stake) -> bool:
    if stake == "won":
        return outcome.ending == "won"
    return outcome.lived and (stake == "lived" or not outcome.lost)


def _stake(moment: Moment) -> Stake:
    outcome = moment.outcome
    if outcome.ending == "late" or moment.kind == "flight":
        return "won"
    return "lived" if outcome.ending in ("wiped", "retired") else "whole"


def finding(moment: Moment, tried: Sequence[Tried]) -> Finding:
    stake, chosen = _stake(moment), tried[0] if moment.has_chosen else None

    def is_an_answer(it: Tried) -> bool:
        """To spare one hero at the risk of them all is none."""
        riskier = chosen and chosen.share("lived") - it.share("lived") > FREAK
        return _keeps_the_goal(moment, it.way) and not riskier

    def merit(it: Tried) -> tuple[bool, int, int]:
        return is_an_answer(it), it.count(stake), it.count("whole")

    others = sorted(tried[moment.has_chosen :], key=merit, reverse=True)
    if not chosen:
        return Finding(moment, stake, None, others, _given_up(moment, stake, others[0]))
    best = next(filter(is_an_answer, others), chosen)
    return Finding(moment, stake, chosen, others, _compared(moment, stake, chosen, best))


def _keeps_the_goal(moment: Moment, way: Way) -> bool:
    return not moment.forced or way.plan == "mend" or (way.plan, way.manners) == ("encounter", ("fight",))


def _compared(moment: Moment, stake: Stake, chosen: Tried, best: Tried) -> Verdict:
    risk, went_well = 1 - chosen.share(stake), _keeps(moment.outcome, stake)
    if best.is_better_than(chosen, stake):
        if went_well:
            return "rash"
        # Care pays here because something was there, which the party could not know.
        return "choice" if risk >= EVEN_RISK and best.way.plan not in ("listen", "search") else "both"
    if best.seems_better_than(chosen, stake):
        return "unclear"
    if went_well:
        return "lucky" if risk > SMALL_RISK else "sound"
    return "luck" if risk <= SMALL_RISK else "gamble" if risk < GREAT_RISK else "hopeless"


def _given_up(moment: Moment, stake: Stake, by_the_bot: Tried) -> Verdict:
    if moment.outcome.ending != "retired" and by_the_bot.share(stake) < WORTH_SAYING:
        return "hopeless"
    return "choice" if moment.kind == "giving up" else "open"


def review_of(groups: Sequence[Sequence[Finding]], ending: str) -> Review:
    """Each group holds the findings of one encounter, or of the flight."""
    findings = sorted((it for group in groups for it in _telling(group)), key=lambda it: it.moment.position)
    if ending == "won":
        closest = max(findings, key=lambda it: it.peril, default=None)
        return Review(findings, "lucky" if closest and closest.peril > SMALL_RISK else "sound", closest)
    last = [it for it in findings if it.moment.outcome.ending]
    if not last:
        return Review(findings, "unclear", None)
    start = next((it for it in last if it.moment.kind == "encounter"), None)
    if start and start.verdict == "luck":  # what came after was already the dice's doing
        missed = [it for it in last if it.moment.kind == "crisis" and it.verdict == "choice"]
        if missed and start.peril > FREAK:
            return Review(findings, "both", missed[0])
        last = [it for it in last if it.moment.kind != "crisis"]
    deciding = min(last, key=lambda it: (_BLAME.index(it.verdict), it is not start))
    return Review(findings, deciding.verdict, deciding)


def _telling(group: Sequence[Finding]) -> list[Finding]:
    """The moments before and after an encounter's first are kept only if they add something."""
    start = next((it for it in group if it.moment.kind == "encounter"), None)
    if not start:
        return list(group)
    return [it for it in group if it is start or _adds_to(it, start)]


def _adds_to(it: Finding, start: Finding) -> bool:
    if it.verdict in ("choice", "both"):
        fatal_in_itself = (it.moment.kind, it.stake, it.verdict) == ("approach", "lived", "choice")
        return start.verdict != "choice" or fatal_in_itself
    if it.moment.kind != "approach":
        return False
    if start.verdict == "hopeless":
        return it.stake == "lived" or it.verdict != "hopeless"
    return start.verdict == "gamble" and it.verdict == "luck"
