"""ground.* and light.weapon."""

import pytest

from crawler.model.party import OIL, TORCH
from crawler.model.squares import square
from crawler.rules.campaign import ration
from crawler.rules.combat import fire, ground, savings
from crawler.rules.combat.estimate import Estimate
from crawler.text.ground import words
from tests.rules.campaign.staging import Campaign
from tests.rules.combat.arena import Arena, hero, melee, monster


def standing_on(ours, theirs=".", above="#"):
    scene = Arena(f"##{above}##\n#<.M#\n#####", heroes=[hero(hp=90)], pack={OIL: 1}).meet()
    scene.round("step east")
    scene.known.chart.scenery |= {
        at: it for at, it in ((square(2, 1), ours), (square(3, 1), theirs)) if it != "."
    }
    return scene


@pytest.mark.parametrize(
    ("how", "roll", "rule", "who", "by"),
    [
        (("~",), "combat.defence", "ground.water", "h1", ground.WATER_DEFENCE),
        ((".", "~"), "combat.defence", "ground.water", "brute", ground.WATER_DEFENCE),
        ((",",), "combat.attack", "ground.rubble", "h1", ground.RUBBLE_ATTACK),
        ((".", ","), "combat.attack", "ground.rubble", "brute", ground.RUBBLE_ATTACK),
        ((".", ".", "O"), "combat.defence", "ground.pillar", "h1", ground.PILLAR_DEFENCE),
    ],
)
def test_ground_is_rolled_estimated_and_told(how, roll, rule, who, by):
    scene, bare = standing_on(*how), standing_on(".")
    costs = [Estimate(it.known).cost(it.known.encounter) for it in (scene, bare)]
    assert (costs[0] < costs[1]) == ((by > 0) == (who == "h1"))
    assert len(words(scene.known)) == 1 and not words(bare.known)
    assert scene.round().mods(roll, rule, who) == [by]


def test_a_step_back_puts_a_crowd_in_the_doorway():
    grid = "#######\n###...#\n#<+.M.#\n###...#\n#######"
    scene = Arena(grid, heroes=[hero(hp=200)], number=6, foe_hp=8).meet("open", (6, 6))
    estimate, encounter = Estimate(scene.known), scene.known.encounter
    back = savings.better_ground(scene.known, encounter, estimate, estimate.cost(encounter))
    assert back == square(1, 2)
    assert len(scene.round("go 1 2").round(first="foes").blows("brute")) == ground.DOORWAY_FRONT


def test_oil_burns_them_all_for_some_rounds():
    scene = melee(number=3, foe_hp=50, pack={OIL: 2}).load(fire.RULE, *[2] * 20).round("use oil")
    assert scene.known.party.pack[OIL] == 1 and "burning already" in scene.refuses("use oil")
    for _ in range(fire.OIL_ROUNDS + 1):
        scene.round()
    assert [foe.hp for foe in scene.foes] == [50 - 4 * fire.OIL_ROUNDS] * 3


def test_oil_needs_dry_ground_and_a_short_throw():
    assert "water" in standing_on(".", "~").refuses("use oil")
    assert "thrown only" in Arena("#<....M#", pack={OIL: 1}).meet().refuses("use oil")


def test_a_torch_burns_one_foe_and_holds_it_off_once():
    scene = melee().load(fire.RULE, 3, 3)
    torches = scene.known.party.pack[TORCH]
    assert not scene.round("use torch").blows("brute") and scene.foes[0].hp == 14
    assert scene.known.party.pack[TORCH] == torches - 1 and "keep clear" in scene.refuses("use torch")
    assert not scene.round().blows("brute") and scene.round().blows("brute")


def test_beasts_may_run_from_fire():
    scene = melee(monster("fierce", "animal", morale=7), foe_hp=90).load("encounter.morale", 4, 4)
    assert scene.round("use torch").endings == [("won", 1)]


def test_the_town_takes_torches_back_for_a_flask():
    scene = Campaign().do("stairs")
    scene.known.party.gold = 500
    scene.do("restock", "buy oil")
    assert scene.pack[OIL] == 1 and scene.pack[TORCH] * 6 + 24 == ration.TURNS
    assert "short of light" in scene.refuses("buy oil 2")
