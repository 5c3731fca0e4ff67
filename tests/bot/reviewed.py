"""Short runs that end badly, each for one plain reason."""

from itertools import count

from crawler.bot.review.playing_out import Start
from crawler.bot.review.reviewer import Reviewer
from crawler.model.commands import Command
from crawler.rules import game
from crawler.rules.preparing import prepare
from crawler.runs.run import Run
from crawler.runs.work import finished
from tests.runs.recorded import QUIET, do
from tests.scenes import small_map

GRID = """
    ##############
    #<.......+...#
    #........#...#
    ##############
"""
LAIR = """
[[lair]]
at = [12, 1]
monsters = "brute"

[lore.monsters.brute]
name = "brute"
plural = "brutes"
glyph = "B"
xp = 10
morale = 12
abilities = ["fierce"]
"""
INVINCIBLE = "vitality = 30\nattack = 20\ndefence = 20\nedge = 9\nspeed = 10"
FEEBLE = "vitality = 2\nattack = 1\ndefence = 3\nedge = 20\nspeed = 60"


def at_the_den(path, numbers=INVINCIBLE, **rules):
    """The door has just been opened, and nobody is surprised."""
    run = Run.start(prepare("den", small_map(GRID, LAIR + numbers), rules=QUIET | rules), path)
    do(run, "go 4 1", "go 6 1", "go 8 1")
    do(run, "die encounter.surprise 6 6", "die door.force 1", "open 9 1", "die clear")
    assert run.known.encounter
    return run


def fought_to_the_death(path):
    """Against something that cannot be beaten, and that anyone could walk away from."""
    run = at_the_den(path)
    while not run.known.ending:
        do(run, "fight" if run.known.able else "wait")
    run.close()
    return path


def undone_by_the_dice(path):
    """Against something feeble, with dice picked so that each round goes as badly as it can."""
    run = at_the_den(path, FEEBLE)
    while not run.known.ending:
        start, standing = Start(run.world), len(run.known.able)
        for seed in map(str, count()):
            world = start.with_dice(seed)
            game.play(world, Command("fight"))
            if world.known.ending or (world.known.encounter and len(world.known.able) < standing):
                break
        do(run, f"reseed {seed}", "fight")
    run.close()
    return path


def review_of(path):
    reviewer = finished(Reviewer.opening(path))
    assert max(reviewer.work(), default=1) == 1
    return reviewer.known, reviewer.review()
