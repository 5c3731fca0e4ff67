"""Whether playing a fight well matters: `python -m tests.bot.decisions [GAMES [DICE [SEED]]]`.

Each hostile encounter of some bot games is played out from its first hostile moment with fresh dice, by the
bot and by only fighting on. It takes more than one key if `F` stops before its end with most of those dice.
"""

import sys
from collections import Counter
from statistics import fmean
from typing import NamedTuple

from crawler.bot.player import Bot
from crawler.bot.review import ways
from crawler.bot.review.playing_out import LONGEST, Start, hit_points, outcome_of, play_out
from crawler.model.creatures import Order
from crawler.model.events.fights import RoundBegan
from crawler.model.events.house import Cried, DebtCleared, Guarded, Shifted
from crawler.model.events.threats import Answered, ThreatEnded, Threatened
from crawler.rules import game
from crawler.rules.preparing import prepare
from crawler.runs.lines import Line
from crawler.ui.play import repeating

MATTERS = 0.25  # of the hit points lost by only fighting on
LEAST = 1  # hit points, below which no difference counts
MOST_COMMANDS = 8000


class Outcome(NamedTuple):
    lost: float  # hit points, whether or not they were healed again
    rounds: float
    won: float
    keys: float = 0


def _outcome(played, keys=0):
    return Outcome(played.wounds, played.rounds, played.beat_them, keys)


def _fresh(start, dice):
    world = start.with_dice(dice)
    for hero in world.known.heroes:
        hero.standing, hero.order = Order(), None
    return world


def played_well(world):
    return _outcome(play_out(world, ways.commands(world.known, ways.Way("encounter"))))


def _goes_on(known):
    return known.encounter and known.encounter.round < LONGEST and not known.ending


def fought_on(world):
    known, events, keys, hp = world.known, [], 0, hit_points(world.known)
    while _goes_on(known):
        keys, repeater = keys + 1, repeating.fight_on(known)
        command = next(repeater)
        while command and _goes_on(known):
            line = Line(0, str(command), game.play(world, command))
            events += line.events
            try:
                command = repeater.send(line)
            except StopIteration:
                command = None
    return _outcome(outcome_of(events, hp), keys)


def both_ways(world, dice):
    """None if the encounter takes one key."""
    start = Start(world)
    blindly = [fought_on(_fresh(start, f"d{n}")) for n in range(dice)]
    if 2 * sum(it.keys > 1 for it in blindly) <= dice:
        return None
    well = [played_well(_fresh(start, f"d{n}")) for n in range(dice)]
    return [Outcome(*map(fmean, zip(*way, strict=True))) for way in (well, blindly)]


def _count(uses, events):
    for event in events:
        if isinstance(event, Shifted):
            uses["shifts into " + ("attack" if event.points > 0 else "defence")] += 1
        elif isinstance(event, DebtCleared):
            uses["debts paid"] += event.paid
        elif isinstance(event, Guarded):
            uses["guards"] += event.on
        elif isinstance(event, Cried):
            uses["cries"] += event.cry == "full" and "#" not in event.who
        elif isinstance(event, Threatened):
            uses[f"threat: {event.threat.kind}"] += 1
        elif isinstance(event, ThreatEnded):
            uses["threats carried out"] += bool(event.carried_out)
        elif isinstance(event, Answered):
            uses[f"answer: {event.answer}"] += 1
        elif isinstance(event, RoundBegan):
            uses["rounds"] += 1


def play(seed, dice, uses):
    """Each hostile encounter's outcomes, both ways."""
    world, bot, met, results = game.begin(prepare(seed))[0], Bot(), None, []
    known = world.known
    for _ in range(MOST_COMMANDS):
        if known.ending:
            break
        if known.encounter and known.encounter is not met and known.encounter.mood in ("attack", "hostile"):
            met = known.encounter
            results.append(both_ways(world, dice))
        _count(uses, game.play(world, bot.choose(known)))
    return results


def _compare(title, pairs):
    spared = [(blindly.lost - well.lost, max(MATTERS * blindly.lost, LEAST)) for well, blindly in pairs]
    better, worse = (fmean(sign * by >= enough for by, enough in spared) for sign in (1, -1))
    print(
        f"{title}: {len(pairs)}. Playing well spares a quarter in {better:.0%}, and costs one in {worse:.0%}."
    )
    for name, way in zip(("played well", "fought on"), zip(*pairs, strict=True), strict=True):
        lost, rounds = fmean(it.lost for it in way), fmean(it.rounds for it in way)
        print(f"  {name}: {lost:.1f} hit points in {rounds:.1f} rounds")


def report(results, uses):
    several = [it for it in results if it]
    print(f"Hostile encounters: {len(results)}.")
    _compare("Of more than one key", several)
    _compare("Of those, always fought to the end", [it for it in several if it[0].won == 1])
    shifts = uses["shifts into attack"] + uses["shifts into defence"]
    print(f"Shift debts paid: {uses['debts paid'] / max(shifts, 1):.0%}.")
    print("In the games themselves:", ", ".join(f"{name} {count}" for name, count in sorted(uses.items())))


if __name__ == "__main__":
    games, dice, seed = [*sys.argv[1:], *("10", "6", "decisions")[len(sys.argv) - 1 :]]
    uses = Counter()
    report([it for n in range(int(games)) for it in play(f"{seed}-{n}", int(dice), uses)], uses)
