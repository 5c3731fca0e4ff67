"""What a batch of games adds up to, as plain data."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from math import sqrt
from statistics import median
from typing import Any

from crawler.bot.sim.trial import OUTCOMES, Trial
from crawler.text.tallies import Tally

_Z = 1.96  # for 95% confidence


def interval(successes: int, tries: int) -> tuple[float, float]:
    """Wilson's score interval, which stays sound for few games and for rates near 0 or 1."""
    centre, weight = successes + _Z**2 / 2, tries + _Z**2
    spread = _Z * sqrt(successes * (tries - successes) / tries + _Z**2 / 4)
    return round(abs(centre - spread) / weight, 4), round((centre + spread) / weight, 4)


def report(games: Iterable[Trial]) -> dict[str, Any]:
    trials, tally = [], Tally()
    for trial in games:
        tally.merge(trial.tally)
        trials.append(replace(trial, tally=tally))  # its own tally is the bulk of it, and can go
    outcomes = Counter(trial.outcome for trial in trials)
    wipes = Counter(trial.depth for trial in trials if trial.outcome == "wiped")
    return {
        "runs": len(trials),
        **{outcome: outcomes[outcome] for outcome in OUTCOMES},
        "turns": sum(trial.turns for trial in trials),
        "won_interval": interval(outcomes["won"], len(trials)),
        "wiped_by_depth": {str(depth): count for depth, count in sorted(wipes.items())},
        "deaths": dict(Counter(cause for trial in trials for cause in trial.deaths).most_common()),
        "winners": _winners([trial for trial in trials if trial.outcome == "won"]),
        "rules": [
            {
                "rule": rule,
                "rolls": rolls,
                "expected": round(expected / rolls, 4),
                "observed": round(observed / rolls, 4),
            }
            for rule, rolls, expected, observed in tally.rows()
        ],
        "troubles": [
            {"seed": trial.seed, "outcome": trial.outcome, "turn": trial.turns, "why": trial.trouble}
            for trial in trials
            if trial.trouble
        ],
    }


def _winners(trials: list[Trial]) -> dict[str, float] | None:
    """Medians, and how many had every hero at level 6 with a third of the run's turns to go."""
    if not trials:
        return None
    to_go = [0 if it.veteran_turn is None else 1 - it.veteran_turn / max(it.turns, 1) for it in trials]
    return {
        "turns": round(median(trial.turns for trial in trials)),
        "commands": round(median(trial.commands for trial in trials)),
        "to_go_at_level_6": round(median(to_go), 4),
        "level_6_in_time": sum(3 * share >= 1 for share in to_go),
    }
