"""Each keeper's trick, its counter, and what the estimate makes of both."""

import pytest

from crawler.model.content import Item
from crawler.model.events.fights import AbilityUsed, Hurt
from crawler.model.knowledge import FACTS, Note
from crawler.rules.combat.estimate import Estimate
from crawler.rules.core.chances import has_light
from crawler.text.narration import narrate
from tests.rules.combat.arena import Arena, hero, melee, monster, wizard


def against(trick, heroes=None, **more):
    heroes = heroes or [hero(name="Front"), hero(name="Back")]
    return melee(monster("fierce", trick), heroes, **more)


def told(scene):
    return " ".join(entry.text for entry in narrate(scene.known, scene.events))


def wounds(scene):
    return [(hurt.who, hurt.damage) for hurt in scene.of(Hurt)]


def cost(scene):
    return Estimate(scene.known).cost(scene.known.encounter)


def learn_the_counter(scene):
    scene.known.keeper, scene.known.keeper_notes = "brute", dict.fromkeys(FACTS, Note(""))
    return scene


SWARM = {"id": "swarm", "dice": "3"}
BEAM = {"id": "beam", "dice": "9"}
WAX = {"id": "wax", "hp": 2, "rounds": 2}
SHADOW = {"id": "shadow", "dice": "5", "chance": 4}


def test_the_swarm_bites_everyone_in_the_light():
    scene = against(SWARM).round()
    assert wounds(scene) == [("h1", 3), ("h2", 3)]
    assert "Moths pour from the brute to your light" in told(scene)


def test_the_swarm_finds_nobody_once_the_light_is_covered():
    scene = against(SWARM)
    lit = cost(scene)
    scene.round("light off")
    assert not wounds(scene) and not scene.blows("h") and "find nobody" in told(scene)
    assert not wounds(scene.round()) and scene.mods("combat.attack", "light.burn") == [-2]
    assert cost(scene) < lit


@pytest.mark.parametrize("trick", [SWARM, "gust", SHADOW])
def test_some_tricks_reach_only_to_arms_length(trick):
    scene = Arena("#<..M#", monster("fierce", trick, speed=0)).meet().round("wait")
    assert scene.known.encounter and not scene.of(AbilityUsed)


def test_a_helpless_foe_plays_no_trick():
    scene = against(SWARM)
    scene.foes[0].conditions = {"held": 3}
    assert not wounds(scene.round())


def test_a_slain_foe_plays_no_trick():
    scene = against(SWARM, foe_hp=1).round(attack=[5], defence=[1])
    assert not scene.known.encounter and not wounds(scene)


def test_a_trick_can_wipe_out_the_party():
    scene = against(SWARM, [hero(hp=2), hero(hp=2)]).round()
    assert (scene.known.ending.outcome, scene.known.ending.cause) == ("wiped", "brute")


def test_the_dazzled_lose_one_round_and_no_more():
    scene = against({"id": "dazzle", "danger": 6}).load("save", 5, 6).round()
    assert [it.id for it in scene.known.able] == ["h2"] and "a thousand rays" in told(scene)
    scene.load("save", 6).round()
    assert not scene.blows("h1") and len(scene.known.able) == 2


def test_smoked_glass_stops_the_glare():
    scene = against("dazzle", pack={"smoked-glass": 1})
    assert cost(scene) < cost(against("dazzle"))
    scene.round()
    assert not scene.rolls("save") and "smoked glass dims it" in told(scene)


def aimed_at_the_back():
    return against(BEAM, [hero(name="Front"), hero(name="Back", level=6)]).load("combat.target", 2).round()


def test_the_beam_is_shown_a_round_before_it_burns():
    scene = aimed_at_the_back()
    assert not wounds(scene) and "settles on Back" in told(scene)
    assert wounds(scene.round()) == [("h2", 9)] and "The beam strikes Back" in told(scene)
    assert not wounds(scene.round()) and "takes aim" in told(scene)


@pytest.mark.parametrize(
    ("order", "burnt"), [("order h2 hold", False), ("order h2 guard", False), ("order h1 hold", True)]
)
def test_the_beam_misses_a_hero_who_holds_back(order, burnt):
    scene = aimed_at_the_back().do(order).round()
    assert bool(wounds(scene)) == burnt and ("scorches only stone" in told(scene)) != burnt


def test_a_helpless_hero_cannot_keep_out_of_the_beam():
    scene = aimed_at_the_back().do("order h2 hold")
    scene.hero("h2").conditions = {"held": 3}
    assert wounds(scene.round()) == [("h2", 9)]


def test_the_gust_blows_out_the_flame_and_then_strikes_the_back_rank():
    scene = against("gust").round()
    assert not has_light(scene.known) and "breathes on your flame" in told(scene)
    scene.load("combat.target", 2).round()
    assert [blow.target for blow in scene.blows("brute")] == ["h1", "h2"]


@pytest.mark.parametrize("counter", ["cast h2 light", "use scroll-of-light"])
def test_the_gust_cannot_blow_out_a_spell(counter):
    scene = against("gust", [hero(), wizard("light")], pack={"scroll-of-light": 1})
    by_flame = cost(scene)
    scene.load("spell.cast", 1).round(counter).round()
    assert has_light(scene.known) and len(scene.blows("brute")) == 1 and "does not flicker" in told(scene)
    assert cost(scene) < by_flame


def wounded_wax(**more):
    scene = against(WAX, **more)
    scene.foes[0].hp = 10
    return scene


def test_wax_closes_its_wounds():
    scene = wounded_wax().round()
    assert scene.foes[0].hp == 12 and told(scene).count("wounds of") == 1


def test_a_torch_keeps_them_open_for_its_rounds():
    scene = wounded_wax()
    torches, foe = scene.known.party.pack["torch"], scene.foes[0]
    scene.round("use torch")
    assert foe.hp == 10 and scene.known.party.pack["torch"] == torches - 1
    assert "Back thrusts a torch" in told(scene) and not scene.blows("h2")
    assert "no good" in scene.refuses("use torch")
    assert "drowns in wax" in told(scene.round()) and foe.hp == 10
    scene.round()
    assert foe.hp == 12


def test_two_heroes_with_the_same_order_spend_one_torch():
    scene = wounded_wax()
    torches = scene.known.party.pack["torch"]
    scene.do("order h1 use torch", "order h2 use torch").round()
    assert scene.known.party.pack["torch"] == torches - 1


def test_the_shadow_throttles_the_last_hero():
    scene = against(SHADOW).round()
    assert wounds(scene) == [("h2", 5)] and "takes Back by the throat" in told(scene)


def test_each_try_at_the_shadow_costs_a_spike_and_one_that_holds_lasts_the_fight():
    scene = against(SHADOW, pack={"spike": 3})
    loose = cost(scene)
    scene.load("monster.trait", 5).round("use spike")
    assert wounds(scene) and "wriggles aside" in told(scene)
    scene.load("monster.trait", 4).round("use spike")
    assert not wounds(scene) and "nails the shadow" in told(scene)
    assert not any(wounds(scene.round()) for _ in range(5))
    assert scene.known.party.pack["spike"] == 1 and cost(scene) < loose


def test_a_thing_is_used_on_a_foe_only_if_it_is_carried_near_and_of_use():
    assert against(SHADOW).refuses("use spike") == against("hands").refuses("use spike")
    assert not against(SHADOW).round("use torch").known.encounter.foiled
    assert "not a potion" in against(WAX, items={"x": Item("x")}, pack={"x": 1}).refuses("use x")
    far = Arena("#<..M#", monster("fierce", WAX, speed=0)).meet()
    assert "arm's length" in far.refuses("use torch")


@pytest.mark.parametrize("trick", [BEAM, WAX, SHADOW])
def test_the_estimate_counts_on_an_order_only_once_it_is_learned_and_it_is_never_free(trick):
    ignorant, taught = (against(trick, pack={"spike": 1}) for _ in range(2))
    assert cost(ignorant) > cost(learn_the_counter(taught)) > cost(against("hands"))


def test_the_estimate_does_not_count_on_a_spike_that_the_party_lacks():
    assert cost(learn_the_counter(against(SHADOW))) == cost(against(SHADOW))
