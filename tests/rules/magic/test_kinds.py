"""What each of the newer kinds of spell lets a party do."""

import pytest

from crawler.content import loader
from crawler.model.errors import Refused
from crawler.model.events.fights import Hurt, Struck
from crawler.model.events.heroes import Cast
from crawler.model.events.spells import SpellWorked
from crawler.model.events.time import Rested
from crawler.model.knowledge import Pursuit
from crawler.model.squares import square
from crawler.model.world import Follower
from crawler.rules.campaign import follower
from crawler.rules.combat import ranks
from crawler.rules.verbs import allowed
from crawler.text.narration import narrate
from tests.rules.combat.arena import Arena, hero, monster, spell, wizard

CAST = "cast h1 charm"
WANDERERS = "wandering = ['1 brute']"


def scene_with(charm, grid="#<M#", friends=(), foe=None, caster=None, **more):
    heroes = [wizard("charm", **caster or {}), *friends]
    return Arena(grid, foe, heroes, spells={"charm": charm}, **more).load("spell.cast", 1, 1, 1)


def fight(charm, **more):
    """The caster does nothing in later rounds."""
    return scene_with(charm, **more).meet().do("standing h1 hold")


def hp(scene):
    return [foe.hp for foe in scene.foes]


def test_a_drain_heals_the_worst_hurt_by_what_the_foe_loses():
    scene = fight(spell("drain", dice="6"), caster={"hp": 5, "max_hp": 20}).round(CAST)
    assert (hp(scene), scene.hero("h1").hp) == ([14], 11)


def test_nothing_is_drained_from_the_dead():
    assert hp(fight(spell("drain", dice="6"), foe=monster("fierce", "undead")).round(CAST)) == [20]


@pytest.mark.parametrize(("area", "left"), [(2, [0, 0, 4]), (3, [0, 0, 2])])
def test_a_chain_spends_what_is_left_on_the_next(area, left):
    assert hp(fight(spell("chain", dice="10", area=area), number=3, foe_hp=4).round(CAST)) == left


@pytest.mark.parametrize(("foe_hp", "left"), [(10, 0), (11, 11)])
def test_slaying_is_all_or_nothing(foe_hp, left):
    assert hp(fight(spell("slay", dice="10"), number=2, foe_hp=foe_hp).round(CAST))[0] == left


@pytest.mark.parametrize(("trait", "left"), [("undead", 0), ("animal", 5)])
def test_a_spell_for_one_sort_of_foe(trait, left):
    scene = fight(spell("slay", dice="10", only="lifeless"), foe=monster("fierce", trait), number=2, foe_hp=5)
    assert hp(scene.round(CAST))[0] == left


def test_burning_goes_on_for_its_duration():
    scene = fight(spell("burn", dice="3", duration=2)).round(CAST)
    assert [hp(scene), hp(scene.round()), hp(scene.round()), hp(scene.round())] == [[17], [14], [11], [11]]


def test_burning_can_end_a_fight():
    assert fight(spell("burn", dice="3", duration=2), foe_hp=5).round(CAST).round().endings == [("won", 1)]


def test_a_blast_waits():
    scene = fight(spell("blast", dice="7", duration=2, area=2), number=3).round(CAST).round()
    assert (hp(scene), hp(scene.round()), hp(scene.round())) == ([20] * 3, [13, 13, 20], [13, 13, 20])


@pytest.mark.parametrize(("number", "after"), [(2, [[13, 13], [6, 6]]), (1, [[13], [13]])])
def test_a_second_blast_does_not_put_off_the_first(number, after):
    scene = fight(spell("blast", dice="7", duration=2, area=2), number=number).round(CAST).round(CAST)
    assert [hp(scene.round()), hp(scene.round())] == after


def test_linked_foes_share_a_blow():
    scene = fight(spell("link", area=2, duration=3), number=3).round(CAST).do("order h1 attack")
    damage = scene.round(attack=[5], defence=[1]).blows("h1")[0].damage
    assert hp(scene) == [20 - damage, 20 - damage // 2, 20]


def test_a_curse_is_on_the_foes_rolls_while_it_lasts():
    scene = fight(spell("curse", duration=1, bonuses={"combat.attack": -3}))
    rounds = [scene.round(it).mods("combat.attack", "spell.cast", "brute") for it in (CAST, "fight", "fight")]
    assert rounds == [[-3], [-3], [0]]


def test_a_charmed_foe_wounds_its_fellow_and_not_the_party():
    scene = fight(spell("charm", dice="4", duration=2), number=2).round(CAST)
    assert hp(scene) == [20, 15] and not scene.blows("brute#1")


def test_a_silenced_foe_casts_nothing():
    scene = fight(spell("silence", duration=1), foe=monster("fierce", spells=("hex",)))
    casts = [[cast.spell for cast in scene.round(it).of(Cast)] for it in (CAST, "fight", "fight")]
    assert casts == [["charm"], [], ["hex"]]


def test_a_wall_drives_them_back_and_holds_them():
    scene = fight(spell("wall", duration=1), grid="#<M....#").round(CAST)
    assert ranks.feet_apart(scene.known, scene.known.encounter) == 30 and not scene.blows("brute")
    assert not scene.round("wait").blows("brute")
    assert scene.round("wait").blows("brute")


def test_a_wall_drives_nobody_into_rock():
    assert fight(spell("wall", duration=1)).round(CAST).known.encounter.at == square(2, 0)


def test_a_screen_stops_missiles_only():
    scene = fight(spell("screen", duration=2), foe=monster("fierce", range=60), number=5).round(CAST)
    assert scene.of(SpellWorked) and scene.blows("brute") and not any(it.missile for it in scene.of(Struck))


def test_a_decoy_takes_one_blow_and_a_sanctuary_all():
    assert len(fight(spell("decoy", duration=3), number=2).round(CAST).blows("brute")) == 1
    assert not fight(spell("sanctuary", duration=3), number=2).round(CAST).round().blows("brute")


def test_thorns_burn_even_those_who_miss():
    assert hp(fight(spell("thorns", dice="2", duration=2)).round(CAST)) == [18]


def test_a_mirror_returns_the_wound():
    scene = fight(spell("mirror", duration=2)).round(CAST, attack=[5], defence=[1])
    assert hp(scene) == [scene.hero("h1").hp] != [20]


def test_haste_gives_a_further_blow():
    scene = fight(spell("haste", duration=1)).round(CAST).do("standing h1 attack")
    assert [len(scene.round().blows("h1")) for _ in range(2)] == [2, 1]


def test_regrowth_heals_each_round():
    scene = fight(spell("regrow", dice="2", duration=1), caster={"hp": 5, "max_hp": 20})
    assert scene.round(CAST).round().round().hero("h1").hp == 9


def test_a_death_ward_works_once():
    scene = fight(spell("spare", dice="3", duration=5), caster={"hp": 1, "max_hp": 99})
    assert scene.round(CAST, attack=[5], defence=[1]).hero("h1").hp == 3
    assert scene.round(attack=[5], defence=[1]).known.ending


def test_reviving_needs_no_save():
    scene = fight(spell("revive", dice="6"), friends=[hero()])
    scene.hero("h2").hp, scene.hero("h2").conditions, scene.known.fallen["h2"] = 0, {"dying": 3}, "brute"
    scene.round(CAST)
    assert (scene.hero("h2").hp, scene.hero("h2").conditions, scene.rolls("save")) == (6, {}, [])


def test_rousing_frees_the_held():
    scene = fight(spell("rouse", duration=1), friends=[hero()])
    scene.hero("h2").conditions["held"] = 5
    assert not scene.round(CAST).hero("h2").conditions


def test_a_swap_brings_the_fittest_forward():
    scene = fight(spell("swap"), friends=[hero(), hero(hp=5), hero(hp=30)]).round(f"{CAST} h1")
    assert scene.known.party.order == ["h4", "h2", "h3", "h1"]


def test_a_circle_heals_several():
    scene = scene_with(spell("heal", dice="4", area=2), "#<.#", [hero(hp=it, max_hp=20) for it in (9, 3, 6)])
    assert [it.hp for it in scene.do(f"{CAST} h2").known.heroes] == [20, 13, 7, 6]


def test_the_potion_of_clarity_gives_mags_and_lifts_no_fatigue():
    scene = Arena(heroes=[wizard(mags=0, fatigue=5)], pack={"potion-of-clarity": 1}).do(
        "use potion-of-clarity"
    )
    assert scene.hero("h1").mags and scene.hero("h1").fatigue == 5


def test_a_camp_is_a_rest_that_heals():
    scene = scene_with(spell("camp", dice="4", unit="turns"), "#<.#", caster={"hp": 5, "max_hp": 20}).do(CAST)
    assert scene.of(Rested) and scene.hero("h1").hp == 9


def test_a_veil_hides_from_one_band():
    scene = scene_with(
        spell("hide", duration=9, unit="turns"), "#<......#", extra=WANDERERS, wandering_chance=6
    )
    scene.do(CAST, "wait")
    assert scene.of(SpellWorked) and not (scene.known.encounter or scene.bands or scene.known.party.spells)
    assert scene.do("wait", "wait").known.encounter


def test_a_snare_holds_the_next_attackers_before_they_act():
    scene = scene_with(spell("snare", duration=9, unit="turns", danger=99), "#<+M#").do(CAST)
    scene.load("door.force", 1).meet("open").round(first="foes")
    assert "held" in scene.foes[0].conditions and not scene.blows("brute") and not scene.known.party.spells


def test_a_wisp_delays_the_follower():
    scene = scene_with(spell("delay", duration=3, unit="turns"), "#<......#")
    assert "Nothing follows" in scene.refuses(CAST)
    scene.world.follower, scene.known.pursuit = Follower(1, square(7, 0)), Pursuit(1)
    assert scene.do(CAST).world.follower == Follower(1, square(7, 0), 2 * follower.A_TURN)


@pytest.mark.parametrize(("feet", "reaches"), [(30, True), (20, False)])
def test_a_tunnel_leads_to_known_floor(feet, reaches):
    scene = scene_with(spell("tunnel", range=feet), "###### #<##.# #....# ######")
    scene.do("go 1 2", "go 4 2", "go 1 1")
    assert allowed(scene.known, CAST) == reaches
    if reaches:
        assert {square(2, 1), square(3, 1)} <= scene.do(CAST).known.chart.floor


def test_a_guide_charts_the_way_down_as_far_as_it_reaches():
    grid = "######### #<......# #######.# #>......# #########"
    short, long = (scene_with(spell("guide", range=feet), grid).do(CAST) for feet in (90, 180))
    assert square(1, 3) in long.known.chart.floor - short.known.chart.floor


def test_a_spell_for_a_fight_is_refused_out_of_one():
    with pytest.raises(Refused):
        scene_with(spell("haste", duration=2), "#<.#").do(CAST)


@pytest.mark.parametrize("name", [name for name, it in loader.content().spells.items() if it.caster])
def test_every_spell_can_be_cast_and_told_of_or_is_refused(name):
    heroes = [wizard(name, hp=30, max_hp=60, fatigue=3), hero(hp=30, max_hp=60)]
    scene = Arena("#<M...#", heroes=heroes, number=3).meet().load("spell.cast", 1)
    if not allowed(scene.known, f"cast h1 {name}"):
        effect = scene.known.content.spells[name].effect
        assert effect in ("unlock", "lock", "tunnel", "camp", "delay", "revive")
        return
    told = []
    for command in (f"cast h1 {name}", "fight", "fight"):
        if scene.known.encounter:
            told += [entry.text for entry in narrate(scene.known, scene.round(command, attack=[5]).events)]
            assert all(hurt.damage > 0 for hurt in scene.of(Hurt))
    assert any(scene.known.content.spells[name].name in text for text in told)
