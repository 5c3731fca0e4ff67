"""With honest dice, counting one rule's rolls gives its stated rate. Bounds are four standard deviations."""

from collections import Counter
from math import sqrt

from crawler.model.depth_map import Group, Trap
from crawler.model.events.bands import BandAppeared, BandLeft
from crawler.model.events.exploring import TrapSprung
from crawler.model.squares import square
from tests.scenes import Scene


def about(count, tries, chance):
    return abs(count - tries * chance) <= 4 * sqrt(tries * chance * (1 - chance))


def wanderers(turns, **rules):
    """Where each band appeared. A barred door keeps them from the party, and each is sent off at once."""
    grid = "################\n#<+............#\n################"
    scene = Scene(grid, depth_map={"wandering": (Group("zombie"),)}, **rules).do("spike")
    places = []
    for _ in range(turns):
        for band in scene.do("rest").of(BandAppeared):
            places.append(band.at)
            BandLeft(band.band).apply(scene.world)
    return places


def test_wanderers_come_one_check_in_six():
    assert about(len(wanderers(6000, wandering_chance=1)), 3000, 1 / 6)


def test_their_distance_is_two_dice():
    far = Counter(at - square(1, 1) for at in wanderers(2400, wandering_chance=6, wandering_every=1))
    assert sorted(far) == list(range(2, 13))
    assert all(about(count, 2400, (6 - abs(7 - squares)) / 36) for squares, count in far.items())


def test_a_trap_springs_two_times_in_six():
    scene = Scene(
        "#####\n#<..#\n#####", depth_map={"traps": (Trap(square(2, 1), "tripwire-bell"),), "wandering": ()}
    )
    crossings = sprung = 0
    for way in ["east", "west"] * 600:
        scene.known.chart.traps.clear()
        scene.known.at = square(1 if way == "east" else 3, 1)
        scene.do(f"step {way}")
        crossings += len(scene.rolls("trap.trigger"))
        sprung += len(scene.of(TrapSprung))
    assert about(sprung, crossings, 2 / 6)


def test_a_human_hears_one_time_in_six_and_a_dwarf_two():
    scene, heard = Scene("#####\n#<+.#\n#####"), Counter()
    for _ in range(1500):
        scene.known.chart.tried.clear()
        heard.update(roll.who for roll in scene.do("listen").rolls("door.listen") if roll.success)
    assert about(heard["h4"], 1500, 1 / 6)
    assert about(heard["h1"], 1500, 2 / 6)
