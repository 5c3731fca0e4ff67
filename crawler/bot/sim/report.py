"""What a batch of games adds up to, as plain data."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from math import sqrt
from statistics import median
from typing import Any

from crawler.bot.sim import variety
from crawler.bot.sim.trial import OUTCOMES, Trial
from crawler.text.tallies import Tally

_Z = 1.96  # for 95% confidence
LOW_LIGHT = 12  # turns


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
    things = [trial.things for trial in trials]
    light = [turns for trial in trials for turns in trial.light_left]
    return {
        "runs": len(trials),
        **{outcome: outcomes[outcome] for outcome in OUTCOMES},
        "turns": sum(trial.turns for trial in trials),
        "won_interval": interval(outcomes["won"], len(trials)),
        "wiped_in_first_descent": sum(it.outcome == "wiped" and len(it.levels) == 1 for it in trials),
        "wiped_by_depth": {str(depth): count for depth, count in sorted(wipes.items())},
        "deaths": dict(Counter(cause for trial in trials for cause in trial.deaths).most_common()),
        "winners": _winners([trial for trial in trials if trial.outcome == "won"]),
        "commuting": _part(sum(it.commuting for it in trials), sum(it.before_the_lamp for it in trials)),
        "low_light": _part(sum(turns <= LOW_LIGHT for turns in light), len(light)),
        "lamp": _flights([it for it in trials if it.took_the_lamp and it.outcome in ("won", "wiped")]),
        "shared": variety.shared([it.things for it in trials if it.outcome == "won"]),
        "unused": variety.unused(things),
        "use": variety.use(things),
        "descents": _descents(trials),
        "rules": [
            {
                "rule": rule,
                "rolls": rolls,
                "expected": round(expected / rolls, 4),
                "observed": round(observed / rolls, 4),
            }
            for rule, rolls, expected, observed in tally.rows()
        ],
        **({"kept": [_kept(trial) for trial in trials]} if any(trial.file for trial in trials) else {}),
        "troubles": [
            {"seed": trial.seed, "outcome": trial.outcome, "turn": trial.turns, "why": trial.trouble}
            for trial in trials
            if trial.trouble
        ],
    }


def _kept(trial: Trial) -> dict[str, Any]:
    fields = ("file", "seed", "outcome", "cause", "turns", "depth", "took_the_lamp", "score")
    return {name: getattr(trial, name) for name in fields}


def _winners(trials: list[Trial]) -> dict[str, float] | None:
    """Medians, and how many had every hero at level 6 with a third of the run's turns to go."""
    if not trials:
        return None
    to_go = [0 if it.veteran_turn is None else 1 - it.veteran_turn / max(it.turns, 1) for it in trials]
    return {
        "turns": round(median(trial.turns for trial in trials)),
        "commands": round(median(trial.commands for trial in trials)),
        "encounters": round(median(trial.encounters for trial in trials)),
        "lost_a_hero": sum(bool(trial.deaths) for trial in trials),
        "lost_or_scarred": sum(bool(trial.deaths or trial.scars) for trial in trials),
        "to_go_at_level_6": round(median(to_go), 4),
        "level_6_in_time": sum(3 * share >= 1 for share in to_go),
    }


def _part(count: int, of: int) -> dict[str, int]:
    return {"count": count, "of": of}


def _flights(trials: list[Trial]) -> dict[str, Any] | None:
    """Of the parties whose flight with the Lamp came to its end, those that did not get out."""
    if not trials:
        return None

    def lost(some: list[Trial]) -> dict[str, int]:
        return _part(sum(it.outcome == "wiped" for it in some), len(some))

    usual = median(it.shortcuts for it in trials)
    lengths = [it.commands - it.before_the_lamp for it in trials if it.outcome == "won"]
    return {
        "lost": lost(trials),
        "lost_with_spikes": lost([it for it in trials if it.spikes]),
        "lost_without_spikes": lost([it for it in trials if not it.spikes]),
        "lost_with_more_shortcuts": lost([it for it in trials if it.shortcuts > usual]),
        "lost_with_fewer_shortcuts": lost([it for it in trials if it.shortcuts < usual]),
        "commands": round(median(lengths)) if lengths else None,
    }


def _descents(trials: list[Trial]) -> list[dict[str, float]]:
    rows = []
    for index in range(max((len(trial.levels) for trial in trials), default=0)):
        levels = [trial.levels[index] for trial in trials if index < len(trial.levels)]
        rows.append({"descent": index + 1, "parties": len(levels), "level": median(levels)})
    return rows
