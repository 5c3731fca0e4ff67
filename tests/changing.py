"""Maps that change in play, by the rules' own helper."""

from crawler.model.depth_map import FLOOR, MOSS, PILLAR, ROCK, RUBBLE, WATER
from crawler.model.squares import square, xy
from crawler.rules.changing import change_squares
from crawler.rules.core.referee import Referee
from crawler.rules.time import calendar

MATERIALS = (FLOOR, ROCK, WATER, RUBBLE, MOSS, PILLAR)


def change(scene, into, *places, depth=None):
    """Whether it was allowed. The scene's `events` then holds what it caused."""
    ref = Referee(scene.world)
    allowed = change_squares(ref, [square(*place) for place in places], into, depth)
    scene.events = ref.events
    return allowed


def at_each_turns_end(monkeypatch, happen):
    """`happen` is given the referee, as a rule would be."""
    apply_the_hour = calendar.apply_the_hour

    def and_then(ref):
        apply_the_hour(ref)
        happen(ref)

    monkeypatch.setattr(calendar, "apply_the_hour", and_then)


def change_at_random(ref, chance):
    """A few squares on any depth reached so far; half the time near the party, if it is there."""
    if not ref.world.depths:  # a night in town before the first descent
        return
    depth = chance.choice(sorted(ref.world.depths))
    x, y = xy(chance.choice(sorted(ref.known.charts[depth].seen)))
    if depth == ref.known.depth and chance.random() < 0.5:
        x, y = xy(ref.known.at)
    for _ in range(3):
        left, top = x + chance.randint(-3, 3), y + chance.randint(-3, 3)
        squares = [square(left + step, top) for step in range(chance.randint(1, 3))]
        change_squares(ref, squares, chance.choice((FLOOR, FLOOR, ROCK, *MATERIALS)), depth)
