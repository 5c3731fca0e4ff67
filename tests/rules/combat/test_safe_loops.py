"""lair.regroup and combat.cover: no way of wearing a lair down is safe."""

import pytest

from crawler.model.events.lairs import BandJoined, FightChanged
from crawler.model.party import FOOD, SPIKE
from crawler.model.squares import square
from crawler.rules.combat import cover
from tests.rules.combat.arena import Arena, hero, monster, spell, wizard

HP = 60
LAIR = """
    ####################
    ###########......###
    #<........+....M.###
    ###########......###
    ####################
"""


def archer(**fields):
    return hero(**{"hp": 200, "gear": {"weapon": "blade", "missile": "bow"}} | fields)


def met(grid=LAIR, *traits, command="open", heroes=None, **fields):
    more = {name: fields.pop(name) for name in ("spells", "extra") if name in fields}
    foe = monster("fierce", *traits, **{"speed": 30} | fields)
    scene = Arena(grid, foe, heroes or [archer()], foe_hp=HP, pack={SPIKE: 9, FOOD: 9}, **more)
    if command == "open":
        scene.do("east")
    return scene.meet(command, surprise=(6, 6))


def shoot(scene):
    return scene.round("wait", attack=[5], defence=[1])


def changes(scene):
    return [change.how for change in scene.of(FightChanged)]


@pytest.mark.parametrize("traits", [(), ("guardian",)])
@pytest.mark.parametrize("pause", [(), ("rest",), ("wait",) * 9])
def test_the_door_trick_gains_nothing_and_costs_blood(traits, pause):
    scene = met(LAIR, *traits)
    assert shoot(scene).foes[0].hp < HP
    for _ in range(3):
        scene.round("flee spike")
        assert not scene.known.encounter and scene.door(10, 2).spiked
        scene.do(*pause).world.loaded.update({"combat.attack": [5], "combat.defence": [1]})
        scene.do("open 10 2")
        assert scene.foes[0].hp == HP and {"regrouped", "waylaid"} <= set(changes(scene))
        assert scene.blows("brute")[0].damage
        assert not any(blow.missile for blow in shoot(scene).blows("h1"))


def test_a_door_held_by_a_spell_is_no_better():
    caster = wizard("hold", hp=200, intelligence=21, gear={"missile": "bow"})
    scene = met(heroes=[caster], spells={"hold": spell("lock", range=30, duration=6, unit="turns")})
    shoot(scene).round("go 9 2").load("spell.cast", 1).round("cast h1 hold 10 2")
    assert not scene.known.encounter
    assert scene.do("open 10 2").foes[0].hp == HP and "waylaid" in changes(scene)


def test_the_slow_take_cover_from_a_party_that_keeps_falling_back():
    scene = met("#..........<.....M#", command="wait")
    assert shoot(scene).round("step west").known.encounter and shoot(scene).blows("h1")
    assert changes(scene.round("step west")) == ["in cover"]
    assert not shoot(scene).blows("h1")


def test_what_cannot_move_is_not_shot_to_death():
    scene = met("#<....M#", command="wait", speed=0)
    assert all(shoot(scene).blows("h1") for _ in range(cover.ROOTED_ROUNDS))
    assert not shoot(scene).blows("h1")
    assert scene.round("fight").round("fight").blows("h1")


def test_a_spiked_portcullis_gives_one_volley_and_no_more():
    scene = Arena("#<=...M#", monster("fierce"), [archer()], foe_hp=HP, pack={SPIKE: 1}).meet("spike")
    shots = 0
    for _ in range(12):
        shots += len((shoot(scene) if scene.known.encounter else scene.do("wait")).blows("h1"))
    assert shots == 1


def test_the_stairs_are_no_refuge_from_which_to_come_back():
    scene = met("#<...M#", command="wait")
    shoot(scene).round("flee")
    assert not scene.known.depth
    assert scene.do("stairs", "wait").foes[0].hp == HP and "waylaid" in changes(scene)


def test_bait_buys_no_second_volley():
    scene = met("#<..............M#", command="east")
    scene = scene if scene.known.encounter else scene.meet("east")
    shoot(scene).load("encounter.evade", 1).round("flee food")
    while not scene.known.encounter:
        scene.do("east")
    assert scene.foes[0].hp == HP and not any(blow.missile for blow in shoot(scene).blows("h1"))


def test_a_corner_does_not_end_the_fight_with_those_who_are_coming():
    grid = "#########\n#<=....M#\n#.#####.#\n#.#####.#\n#.......#\n#########"
    scene = Arena(grid, monster("fierce", "guardian"), [archer()], foe_hp=HP, pack={SPIKE: 1}).meet("spike")
    for _ in range(5):
        assert shoot(scene).known.encounter
    assert scene.known.encounter.at == square(1, 2)


def test_those_who_can_talk_fetch_help():
    grid = LAIR.replace("M.###", "M.+........#").replace("####################", "#" * 27)
    grid = grid.replace("......###", "......##########")
    scene = met(grid, "talker", extra="[[lair]]\nat = [25, 2]\nmonsters = '2 brute'")
    scene.load("lair.regroup", 1)
    shoot(scene).round("flee spike")
    assert "help fetched" in changes(scene.do("open 10 2"))
    assert len(scene.round().of(BandJoined)[0].foes) == 2
