"""A short run to each of the endings."""

from functools import partial

from msgspec.structs import replace

from crawler.model.commands import Command
from crawler.model.depth_map import DOWN
from crawler.model.events.exploring import put_on_chart
from crawler.model.setup import FOLLOWER, LAST_DEPTH, PRIZE
from crawler.rules.core.referee import Referee, RunOver
from crawler.rules.party import wounds
from crawler.rules.preparing import prepare
from crawler.runs.run import Run
from tests.runs.recorded import QUIET, do
from tests.scenes import small_map

HALL = "#####\n#<.>#\n#####"


def _start(path, party, on_a_map=False, **rules):
    return Run.start(prepare("end", small_map(HALL) if on_a_map else None, party, rules=QUIET | rules), path)


def _playing(*commands, carrying="", **how):
    def play(path, party):
        run = _start(path, party, **how)
        if carrying:
            run.known.goal, run.known.party.pack[carrying] = carrying, 1
        do(run, *commands)
        return run

    return play


def _deep(path, party):
    run = Run.start(replace(prepare("end", party=party, rules=QUIET), depth=LAST_DEPTH), path)
    stairs = next(at for at, mark in run.world.terrain.scenery.items() if mark == DOWN)
    put_on_chart(run.world, [stairs])
    run.known.at = stairs
    run.play(Command("stairs", ("down",)))
    return run


def _wiped(cause, path, party, lamp=False, dark=False):
    run = _start(path, party)
    run.known.party.doused = dark
    if lamp:
        run.known.party.pack[PRIZE] = 1
    try:
        for hero in run.known.heroes:
            hero.hp = 0
        wounds.after_wound(Referee(run.world), hero, cause)
    except RunOver:
        return run
    raise AssertionError("the party lives")


def _challenge(haul, dark, path, party):
    run = Run.start(replace(prepare("end", party=party, rules=QUIET), challenge="BBB-CCC-DDD"), path)
    run.known.party.haul, run.known.benighted = haul, dark
    do(run, "stairs up")
    return run


ENDINGS = {
    "lamp": _playing("stairs up", carrying=PRIZE),
    "deep": _deep,
    "prize": _playing("stairs up", carrying="spike", on_a_map=True),
    "through": _playing("stairs down", on_a_map=True),
    "slain": partial(_wiped, "ogre"),
    "trap": partial(_wiped, "pit"),
    "dark": partial(_wiped, "ogre", dark=True),
    "lamp lost": partial(_wiped, "ogre", lamp=True),
    "snuffed": partial(_wiped, FOLLOWER, lamp=True),
    "retired": _playing("stairs up", "retire"),
    "late": _playing("stairs up", descents=1),
    "out of time": _playing("stairs up", descents=1, on_a_map=True),
    "haul": partial(_challenge, 100, False),
    "dark haul": partial(_challenge, 100, True),
    "no haul": partial(_challenge, 0, False),
}


def ended(way, path=None, party="default"):
    """Only those that commands alone lead to, such as "late", leave a file that can be opened again."""
    return ENDINGS[way](path, party)
