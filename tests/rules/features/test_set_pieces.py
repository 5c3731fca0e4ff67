"""Every set piece is played by each of its choices, going well and going badly."""

from collections import Counter
from itertools import combinations
from types import SimpleNamespace

import pytest

from crawler.content import loader
from crawler.dungeons.generator import generate
from crawler.dungeons.generator.piece_amounts import Amounts
from crawler.dungeons.generator.pieces import feature_of, hands, pieces
from crawler.dungeons.generator.themes import setting_of
from crawler.model.dice import Stream
from crawler.model.events.bands import BandAppeared
from crawler.model.events.features import Happened
from crawler.model.features import FREE, NOTHING
from crawler.model.record import clone
from crawler.model.setup import LAST_DEPTH, PRIZE, PRIZE_DEPTH
from crawler.model.squares import square
from crawler.rules.time.light import turns_of_light
from crawler.text.features import for_the_referee
from crawler.text.narration import narrate
from tests.dungeons.generator import checker
from tests.scenes import Scene

GRID = """
    ###########################
    #<...#####################
    #....+...........+...+...#
    #....#####.#.#.###...#...#
    ##.#######L#S#=###+###+###
    ##+#######.#.#.###.......#
    ##.###########.#########.#
    ##.................W....>#
    ##########################
"""
EXTRA = """
    wandering = ["1 goblin"]
    door = [{ at = [14, 4], state = "gate" }]
    lair = [{ at = [19, 3], monsters = "4 goblin" }, { at = [23, 3], monsters = "4 goblin" }]
"""
AT, LAIR, RIVAL, GATE = square(2, 1), square(19, 3), square(23, 3), square(14, 4)
RELIC = next(name for name, item in loader.content().items.items() if item.kind == "relic")
PLACES = {
    "here": (AT,), "lair": (LAIR,), "rival": (RIVAL,), "guard": (LAIR,), "round": (square(8, 7),),
    "gate": (GATE, square(14, 5)), "shortcut": (GATE, square(14, 5)), "vault": (square(10, 4),),
    "secret": (square(12, 4),),
}  # fmt: skip


def piece_at(name, depth=1):
    site = SimpleNamespace(content=loader.content(), setting=setting_of("", depth), dice=Stream("", name))
    return feature_of(pieces()[name].entry, AT, PLACES.__getitem__, Amounts(site, RELIC))


def ways():
    for name, piece in pieces().items():
        for index, choice in enumerate(piece.entry.choice):
            yield name, index, True
            if choice.save or choice.chance < 6:
                yield name, index, False


@pytest.mark.parametrize(("name", "index", "well"), list(ways()))
def test_each_choice_takes_its_price_and_does_what_it_says(name, index, well):
    feature = piece_at(name)
    choice, scene = feature.choices[index], Scene(GRID, EXTRA, depth_map={"features": (feature,)})
    known, party = scene.known, scene.known.party
    party.gold = 1000
    party.pack.update({"food": 8, "spike": 8, "torch": 8} | ({PRIZE: 1} if choice.carrying else {}))
    for hero in known.heroes:
        hero.hp, hero.max_hp, hero.mags = 20, 40, 0
    if choice.hidden:
        assert scene.refuses(f"choose {index + 1}") == "It offers no such choice."
        scene.load("door.listen" if feature.secret == "listen" else "search.secret-door", 1).do(
            feature.secret
        )
    scene.load("save", 10 if well else 1)
    if choice.chance < 6:
        scene.load("feature.outcome", 1 if well else 6)
    before = clone(known)
    scene.do(f"choose {index + 1}")

    outcome, price = choice.then if well else choice.otherwise, choice.pay
    assert [(it.text, it.failed) for it in scene.of(Happened)] == [(outcome.say, not well)]
    assert outcome.say in [entry.text for entry in narrate(known, scene.events)]
    assert party.gold == before.party.gold - price.gold
    gained = Counter(party.pack)
    gained.subtract(before.party.pack)
    gained.update(price.items)
    assert {it: n for it, n in gained.items() if n and it != "torch"} == Counter(set_aside(outcome.give))
    assert turns_of_light(known) == turns_of_light(before) - 1 - price.light + 6 * outcome.give.count("torch")
    for hero, was in zip(known.heroes, before.heroes, strict=True):
        assert hero.max_hp == was.max_hp + outcome.vigour - price.life
        change = hero.hp - was.hp + price.blood - outcome.vigour
        assert (change > 0, change < 0) == (outcome.heal != "0", outcome.hurt != "0")
        assert (hero.fatigue, hero.xp) == (outcome.tire, outcome.xp // 4)
    assert bool(scene.hero("h4").mags) == bool(outcome.mags)
    assert list(party.spells) == [outcome.bless] * bool(outcome.bless)
    assert known.chart.ward == outcome.snuffer
    assert len(scene.of(BandAppeared)) == outcome.noise
    check_the_map(scene, outcome)
    assert not known.chart.features[AT].choices


def set_aside(items):
    return [item for item in items if item != "torch"]


def check_the_map(scene, outcome):
    here, chart, terrain = scene.world.here, scene.known.chart, scene.world.terrain
    assert all(chart.doors[at].lock == "free" for at in outcome.open if at in terrain.doors)
    assert (here.locked | here.barred | here.secret).isdisjoint(outcome.open)
    assert (terrain.mark(AT) == "~") == bool(outcome.flood)
    assert (terrain.mark(square(14, 5)) == "#") == bool(outcome.collapse)
    assert chart.floor.issuperset(outcome.chart)
    assert "stairs" not in outcome.reveal or chart.stairs(">")
    assert "winch" not in outcome.reveal or chart.stairs("W")
    assert "secrets" not in outcome.reveal or not here.secret
    assert "lairs" not in outcome.reveal or RIVAL in chart.bands
    for at in (LAIR, RIVAL):
        band = here.bands.get(at)
        assert (band is None) == (at in outcome.destroy)
        if band:
            assert len(band.kinds) == (2 if at in outcome.feud else 4)
            assert band.aim == ("hunt" if at in outcome.wake else "peace" if at in outcome.pacify else "lair")
            assert at not in outcome.weaken or all(it.hp == max(it.max_hp // 2, 1) for it in band.foes)


@pytest.mark.parametrize("name", pieces())
def test_a_piece_is_a_trade(name):
    """Each choice in plain sight costs, risks or harms something, or gives up another that does not."""
    feature = piece_at(name, LAST_DEPTH)
    plain = [choice for choice in feature.choices if not choice.hidden]
    assert len(plain) >= 2 and all(choice.then != NOTHING for choice in plain)
    assert any(it.pay != FREE or not it.is_certain or harms(it.then) for it in plain)
    assert [it.hidden for it in feature.choices] == sorted(it.hidden for it in feature.choices)
    assert bool(feature.secret) == (len(plain) < len(feature.choices))
    assert all(
        it.name_id and it.then.say_id and for_the_referee(loader.content(), it) for it in feature.choices
    )


def harms(outcome):
    curse = outcome.bless and min(loader.content().spells[outcome.bless].bonuses.values()) < 0
    return outcome.wake or outcome.collapse or outcome.noise or outcome.tire or outcome.snuffer < 0 or curse


def test_a_run_is_dealt_two_or_three_to_a_depth_none_twice_and_few_that_another_has():
    runs = [hands(f"deal {number}") for number in range(40)]
    for run in runs:
        assert all(2 <= len(hand) <= 3 for hand in run.values())
        assert max(Counter(name for hand in run.values() for name in hand).values()) == 1
        assert not any(pieces()[it].for_the_lamp for depth in run if depth > PRIZE_DEPTH for it in run[depth])
    wins = [{name for depth in range(1, PRIZE_DEPTH + 1) for name in run[depth]} for run in runs]
    shares = [len(one & other) / len(one) for one, other in combinations(wins, 2)]
    assert sum(shares) / len(shares) < 0.35


def test_a_gate_shuts_a_shortcut_and_a_guarded_way_has_one_round_it():
    gates = rounds = 0
    for seed in (f"loops {number}" for number in range(5)):
        for depth, hand in hands(seed).items():
            if depth > PRIZE_DEPTH or not any(pieces()[name].places & {"gate", "round"} for name in hand):
                continue
            depth_map = generate(loader.content(), seed, depth)
            if any(door.is_gate for door in depth_map.doors):
                gates += 1
                assert checker.shortcut_saving(depth_map) >= 6
            for way in (it.then.chart for feature in depth_map.features for it in feature.choices):
                rounds += len(way) > checker.stairs_apart(depth_map)[0] + 1
    assert gates and rounds
