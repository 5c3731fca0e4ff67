"""How each faction fights, and its leader's trick."""

from crawler.model.events.fights import Hurt
from crawler.rules.combat import numbers
from crawler.rules.core.referee import total_of
from tests.rules.combat.arena import Arena, hero, melee, monster


def against(ability, **more):
    return melee(monster("fierce", ability), [hero(name="Front"), hero(name="Back")], **more)


def bonus(scene):
    return total_of(numbers.attack(scene.known, scene.foes[-1])) - monster().attack


def struck(scene):
    return [blow.target for blow in scene.blows("brute")]


def test_a_mob_needs_room():
    room = Arena("#<M# #..#", monster("fierce", "mob")).meet()
    assert (bonus(room), bonus(against("mob"))) == (2, 0)


def test_a_line_breaks_when_one_falls():
    scene = against("drilled", number=2)
    whole, scene.foes[0].hp = bonus(scene), 0
    assert (whole, bonus(scene)) == (2, 0)


def test_a_cutthroat_needs_surprise():
    scene = against("cutthroat")
    ready, scene.known.encounter.surprised = bonus(scene), ("party",)
    assert (ready, bonus(scene)) == (0, 5)


def test_blood_draws_the_hunt_to_the_weakest():
    scene = melee(monster("fierce", "bloodscent", "cull"), [hero(name="Front"), hero(name="Back")])
    assert (bonus(scene), struck(scene.round())) == (0, ["h1"])
    scene.hero("h2").hp = 10
    assert (bonus(scene), struck(scene.round())) == (2, ["h1", "h2"])


def test_a_mender_heals_others_and_not_itself():
    scene = against({"id": "mender", "hp": 3}, number=2)
    scene.foes[0].hp = 10
    assert [foe.hp for foe in scene.round().foes] == [13, 20]


def test_one_torch_stops_the_whole_band_growing_back():
    scene = against({"id": "regrow", "hp": 3}, number=2)
    for foe in scene.foes:
        foe.hp = 10
    assert [foe.hp for foe in scene.round().foes] == [13, 13]
    assert [foe.hp for foe in scene.round("use torch").round().foes] == [13, 13]


def test_a_lurker_strikes_twice_only_in_the_dark():
    scene = against("lurker")
    assert (len(struck(scene.round())), len(struck(scene.round("light off")))) == (1, 2)


def test_the_cold_blooded_warm_up():
    scene = against({"id": "warming", "rounds": 2})
    assert [len(struck(scene.round())) for _ in range(3)] == [1, 1, 2]


def test_a_showoff_needs_a_crowd():
    assert [len(struck(against("showoff", number=it).round())) for it in (1, 2)] == [1, 4]


def test_a_sweep_comes_every_second_round_and_misses_those_who_hold_back():
    scene = against("sweep")
    assert [len(struck(scene.round())) for _ in range(3)] == [1, 2, 1]
    assert len(struck(scene.do("order h1 hold").round())) == 1


def test_the_fallen_are_raised():
    scene = against({"id": "raiser", "chance": 6}, number=2)
    scene.foes[0].hp = 0
    assert scene.round().foes[0].hp == 10


def test_a_hit_filches_a_torch():
    scene = against({"id": "filch", "chance": 6})
    torches = scene.known.party.pack["torch"]
    assert scene.round(first="foes", attack=[5], defence=[1]).known.party.pack["torch"] == torches - 1


def test_a_knell_tires_everyone():
    assert [it.fatigue for it in against("knell").round().known.heroes] == [2, 2]


def test_spores_hurt_the_front_rank_until_they_are_seared():
    scene = against({"id": "spores", "damage": 2})
    assert [(it.who, it.damage) for it in scene.round().of(Hurt)] == [("h1", 2)]
    assert not scene.round("use torch").of(Hurt)


def test_a_coil_holds_one_of_the_front_rank():
    assert "held" in against({"id": "coil", "danger": 30}).round().hero("h1").conditions
