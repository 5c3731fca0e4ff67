import pytest

from crawler.model.content import Item
from crawler.model.errors import Refused
from crawler.model.events.fights import Hurt
from crawler.model.events.heroes import Cast, Casting
from crawler.rules.core import constants
from tests.rules.combat.arena import Arena, hero, melee, monster, spell, wizard

BOLT = {"bolt": spell("harm", dice="4", range=30)}
SLOW = {"bolt": spell("harm", dice="4", range=30, casting=3)}


@pytest.mark.parametrize(
    ("intelligence", "chance"),
    [
        (10, 47),
        (12, 47),
        (13, 61),
        (14, 61),
        (15, 74),
        (16, 74),
        (17, 85),
        (18, 85),
        (19, 95),
        (20, 95),
        (21, 99),
    ],
)
def test_casting_goes_by_intelligence_and_costs_its_mags_either_way(intelligence, chance):
    scene = melee(heroes=[wizard("bolt", intelligence=intelligence)], spells=BOLT)
    scene.load("spell.cast", chance, chance + 1)
    assert scene.round("cast h1 bolt").of(Hurt)
    assert not scene.round("cast h1 bolt").of(Hurt)
    assert scene.hero("h1").mags == 16


@pytest.mark.parametrize(
    ("caster", "grid", "why"),
    [
        (wizard("bolt", mags=1), "#<M#", "too few mags"),
        (wizard(), "#<M#", "does not know"),
        (wizard("bolt"), "#<...M#", "out of range"),
    ],
)
def test_refusals(caster, grid, why):
    with pytest.raises(Refused, match=why):
        Arena(grid, heroes=[caster], spells=BOLT).meet().do("cast h1 bolt")


def test_a_slow_spell_takes_its_rounds_without_a_further_order():
    scene = melee(heroes=[wizard("bolt")], spells=SLOW).load("spell.cast", 1)
    assert scene.round("cast h1 bolt").of(Casting) and scene.round().of(Casting)
    assert scene.round().of(Cast) and not scene.blows("h1")
    assert scene.round().blows("h1")


@pytest.mark.parametrize("interruption", ["step west", "order h1 attack"])
def test_a_slow_spell_that_is_broken_off_must_start_again(interruption):
    scene = Arena("#..<M#", heroes=[wizard("bolt")], spells=SLOW).meet().round("cast h1 bolt").round()
    assert not scene.round(interruption).round("cast h1 bolt").of(Cast)
    assert scene.hero("h1").mags == 20


def test_a_new_standing_shift_does_not_break_a_slow_spell():
    scene = melee(heroes=[wizard("bolt", level=6)], spells=SLOW).round("cast h1 bolt").round()
    assert scene.do("shift h1 -1 standing").round().of(Cast)


def test_a_standing_spell_is_cast_while_the_mags_last():
    scene = melee(heroes=[wizard("bolt", mags=3)], spells=BOLT).do("standing h1 cast bolt")
    assert scene.round().of(Cast)
    assert scene.round().blows("h1")


def test_a_scroll_needs_no_mags_and_no_roll_and_is_used_up():
    scroll = {"scroll": Item("scroll", kind="scroll", spell="bolt")}
    scene = melee(spells=BOLT, items=scroll, pack={"scroll": 1}).round("use scroll")
    assert scene.of(Hurt) and not scene.rolls("spell.cast")
    assert "scroll" not in scene.known.party.pack


@pytest.mark.parametrize(("kind", "turns"), [("potion", 0), ("scroll", 1)])
def test_a_potion_takes_no_time_and_lasts_as_long_as_a_scroll(kind, turns):
    boon = {"boon": spell("boon", duration=3, unit="turns")}
    scene = Arena(spells=boon, items={"it": Item("it", kind=kind, spell="boon")}, pack={"it": 1}).do("use it")
    assert (scene.known.turn, scene.known.party.spells) == (turns, {"boon": 3})


def test_a_monster_casts_a_few_spells_from_afar_and_then_closes():
    spells = BOLT | {"mend": spell("heal")}
    scene = Arena("#<..M#", monster("fierce", spells=("mend", "bolt")), [hero()], spells=spells).meet()
    at = scene.known.encounter.at
    for _ in range(constants.FOE_SPELLS):
        assert scene.round("wait").of(Hurt) == [Hurt("h1", 4, "bolt")]
        assert scene.known.encounter.at == at
    assert scene.round("wait").blows("brute")


def test_the_unrested_do_less_harm_by_magic_too():
    scene = melee(heroes=[wizard("bolt")], spells=BOLT).load("spell.cast", 1)
    scene.known.party.active = 7
    assert scene.round("cast h1 bolt").of(Hurt)[0].damage == 3
