"""What a player is shown before an action is what the referee then rolls, or does."""

from itertools import product

import pytest

from crawler.model.commands import Command
from crawler.model.creatures import Order
from crawler.model.depth_map import Door
from crawler.model.events.doors import Listened
from crawler.model.events.fights import FoesMoved
from crawler.model.record import clone
from crawler.model.squares import square
from crawler.rules import game
from crawler.rules.combat.odds import Attack, Defence, between, blow
from crawler.rules.core.referee import total_of
from crawler.text import odds
from tests.rules.combat.arena import Arena, dog, hero, melee, monster
from tests.scenes import Scene

DOOR = square(2, 1)


def rolled(scene, attacker, defender):
    """The chance to hit that the first such blow of the round had, by the sums of its two rolls."""
    attack, defence = (
        total_of(next(roll for roll in scene.rolls(rule) if roll.who == who).terms)
        for rule, who in (("combat.attack", attacker), ("combat.defence", defender))
    )
    return between(Attack(attack), Defence(defence)).hit


@pytest.mark.parametrize(
    ("vitality", "level", "cries", "fatigue", "first"),
    list(product((4, 5), (6, 16), (False, True), (0, 11), ("party", "foes"))),
)
def test_a_blow_round_after_round_whoever_is_about_to_cry(vitality, level, cries, fatigue, first):
    fighter = hero(level=level, fatigue=fatigue, standing=Order(cry=cries))
    scene = melee(monster("fierce", vitality=vitality), [fighter])
    one, foe = scene.hero("h1"), scene.foes[0]
    for number in range(4):
        if number == 2:
            scene.do("cry h1 off standing")
        shown = blow(scene.known, one, foe, "blade").hit, blow(scene.known, foe, one).hit
        scene.round(first=first)
        assert shown == (rolled(scene, "h1", foe.id), rolled(scene, foe.id, "h1"))


@pytest.mark.parametrize(
    ("lock", "command", "rule", "shown"),
    [
        ("stuck", "open", "door.force", odds.forcing),
        ("locked", "pick", "lock.pick", lambda known: odds.picking(known, DOOR)),
        (
            "shut",
            "cast h4 light",
            "spell.cast",
            lambda known: odds.casting(known, known.people["h4"], "light"),
        ),
    ],
)
def test_a_single_roll(lock, command, rule, shown):
    scene = Scene("#####\n#<+.#\n#####", depth_map={"doors": (Door(DOOR, lock),)})
    scene.hero("h3").hurt_arms = [scene.hero("h3").hand]
    said = shown(scene.known)
    roll = scene.do(command).rolls(rule)[0]
    assert f"{round(100 * roll.target / roll.sides)}%" in said


def share(scene, command, holds, tries=300):
    """Of many plays from this moment, each with other dice."""
    worlds = (clone(scene.world) for _ in range(tries))
    count = 0
    for number, world in enumerate(worlds):
        world.dice_seed = str(number)
        count += holds(game.play(world, Command.parse(command)))
    return count / tries


@pytest.mark.parametrize(
    ("failures", "meanwhile"), [(0, []), (4, []), (4, ["wait"]), (5, ["wait"]), (5, ["wait"] * 2)]
)
def test_the_dogs_noise(failures, meanwhile):
    scene = Arena("#<+.#", dog=dog("quiet", obedience=35)).load("dog.obey", *[91] * failures, 1)
    scene.do(*["dog quiet"] * failures, "die clear", *meanwhile)
    spoiled = share(scene, "listen", lambda events: any(type(it) is Listened and it.spoiled for it in events))
    assert spoiled == pytest.approx(odds.dog_spoils(scene.known), abs=0.08)


@pytest.mark.parametrize("talks", [0, 1])
def test_talk(talks):
    peace = 0
    for dice in product(range(1, 7), repeat=2):
        scene = Arena("#<.M#", monster("talker"), [hero(charisma=13)]).meet(reaction=(3, 3))
        scene.known.encounter.talks = talks
        said = odds.talking(scene.known)
        peace += not scene.load("encounter.reaction", *dice).round("talk").known.encounter
    assert f"{round(100 * peace / 36)}% that they leave you be" in said


def test_a_guardian_chases_as_far_as_it_is_said_to():
    scene = Arena("#<" + "." * 20 + "M#", monster("fierce", "guardian", speed=150))
    scene.known.at = square(20, 0)
    scene.known.chart.floor |= scene.world.terrain.floor
    assert odds.fleeing(scene.meet().known) == "They will chase you out of their lair, and no farther."
    while scene.known.encounter:
        if scene.round("flee").of(FoesMoved):
            assert 22 - scene.at[0] <= 4
    assert not scene.do("wait", "wait").known.encounter
