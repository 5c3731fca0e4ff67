import pytest

from crawler.bot import spell_worth, studies
from crawler.content.loader import content
from crawler.model.knowledge import Pursuit
from crawler.model.squares import square
from crawler.model.world import Follower
from tests.bot.playing import next_commands, round_of
from tests.rules.combat.arena import Arena, hero, melee, monster, town, wizard

SPELLS = content().spells
FOR_BATTLE = [
    name
    for name, it in SPELLS.items()
    if it.caster and it.effect in spell_worth.IN_BATTLE and it.unit == "rounds" and name != "glamour"
]


@pytest.mark.parametrize("name", [name for name, it in SPELLS.items() if it.caster])
def test_every_spell_has_a_worth(name):
    assert spell_worth.expected(SPELLS[name], 3) > 0


@pytest.mark.parametrize("name", FOR_BATTLE)
def test_it_casts_every_spell_of_battle_in_a_fight_that_calls_for_it(name):
    spell = SPELLS[name]
    foe = monster(
        "fierce",
        "undead" if spell.only == "lifeless" else "animal",
        attack=5,
        range=60 * (spell.effect == "screen"),
    )
    heroes = [hero(hp=25, max_hp=90), hero(hp=90), hero(hp=90), wizard(name, hp=60, mags=40, max_mags=40)]
    scene = melee(foe, heroes, number=5, foe_hp=10 if spell.effect == "slay" else 14)
    if spell.effect == "rouse":
        scene.hero("h2").conditions["held"] = 3
    assert any(it.startswith(f"order h4 cast {name}") for it in round_of(scene))


def test_it_picks_what_the_party_lacks():
    scene = town(
        [wizard("ember-dart", "leech", "clinging-fire", new_spells=1, offered=("leaping-spark", "sleep"))]
    )
    assert str(next(studies.choices(scene.known)).command) == "learn h1 sleep"


def test_it_buys_a_better_spell_where_that_beats_mags():
    scene = town(
        [wizard("rust", "beguile", "borrowed-time", level=6, points=150, max_mags=26)], weapon_mastery=False
    )
    while choice := next(studies.choices(scene.known), None):
        scene.do(str(choice.command))
    assert {"range", "duration"} <= {aspect for it in scene.hero("h1").improved.values() for aspect in it}


def test_a_rest_is_taken_in_camp_when_there_are_wounds():
    scene = Arena(
        "#<....#", heroes=[hero(hp=15, max_hp=20), wizard("vigil", hp=15, max_hp=20)], weapon_mastery=False
    )
    scene.known.party.active = scene.known.options.rest_after
    assert next_commands(scene) == ["cast h2 vigil"]


def test_it_leads_the_follower_astray_when_that_is_close():
    scene = Arena("#<........#", pack={"scroll-of-lures": 1}).do("go 5 0")
    scene.world.follower, scene.known.pursuit = Follower(1, square(9, 0)), Pursuit(1)
    assert next_commands(scene) == ["use scroll-of-lures"]


def test_it_tunnels_where_the_way_out_is_long():
    long = "." * 30
    scene = Arena(f"{'#' * 33} #<{long}# {'#' * 31}.# #.{long}# {'#' * 33}", heroes=[wizard("tunnel")])
    while scene.at != (1, 3):
        scene.do("go 1 3" if square(1, 3) in scene.known.chart.floor else "explore")
    scene.world.follower, scene.known.pursuit = Follower(1, square(1, 3), 999, True), Pursuit(5)
    scene.known.party.active = 0
    assert next_commands(scene) == ["cast h1 tunnel 1 1"]


@pytest.mark.parametrize(("name", "trait"), [("unmake", "animal"), ("lay-to-rest", "undead")])
def test_it_aims_a_slaying_spell_at_the_strongest_foe_that_it_should_kill(name, trait):
    heroes = [hero(hp=40), hero(hp=40), wizard(name, hp=40, mags=40, max_mags=40)]
    scene = melee(monster("fierce", trait, attack=5), heroes, number=3, foe_hp=60)
    _, middling, weak = scene.known.encounter.present
    middling.hp, weak.hp = 14, 3
    assert f"order h3 cast {name} {middling.id}" in round_of(scene)


def test_it_casts_no_slaying_spell_at_foes_too_strong_for_it():
    heroes = [hero(hp=40), hero(hp=40), wizard("unmake", hp=40, mags=40, max_mags=40)]
    scene = melee(monster("fierce", attack=5), heroes, number=3, foe_hp=60)
    assert not any("unmake" in it for it in round_of(scene))


def test_a_clarion_steels_the_party_in_a_hard_fight_though_nobody_is_held():
    heroes = [hero(hp=40), hero(hp=40), hero(hp=40), wizard("clarion", hp=40)]
    scene = melee(monster("fierce", attack=5), heroes, number=5, foe_hp=14)
    assert "order h4 cast clarion" in round_of(scene)


@pytest.mark.parametrize("tired", [True, False])
def test_the_last_mags_go_on_a_second_wind_only_when_fatigue_tells(tired):
    caster = wizard("second-wind", mags=SPELLS["second-wind"].mags, max_mags=12)
    scene = Arena("#<....#", heroes=[hero(), caster], weapon_mastery=False)
    scene.hero("h1").fatigue = scene.hero("h1").scores["constitution"] + tired
    assert (next_commands(scene) == ["cast h2 second-wind"]) == tired
