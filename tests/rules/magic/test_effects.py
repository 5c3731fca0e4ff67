import pytest

from crawler.model.content import Item
from crawler.model.errors import Refused
from crawler.model.events.fights import Hurt, Tended
from crawler.model.events.heroes import SpellWasted
from crawler.model.squares import square
from crawler.rules.core import chances
from tests.rules.combat.arena import Arena, hero, melee, monster, spell, wizard


def fight(charm, foe=None, **more):
    return melee(foe, [wizard("charm")], spells={"charm": charm}, **more).load("spell.cast", 1)


def cast(grid, charm, words="", caster=None, **more):
    scene = Arena(grid, heroes=[caster or wizard("charm")], spells={"charm": charm}, **more)
    return scene.load("spell.cast", 1).do(f"cast h1 charm {words}")


def test_harm_strikes_its_area_from_the_named_foe_and_a_save_halves_it():
    scene = fight(spell("harm", dice="9", area=2, danger=7), number=3).load("save", 6, 7)
    hurts = scene.round("cast h1 charm brute#3").of(Hurt)
    assert [(hurt.who, hurt.damage) for hurt in hurts] == [("brute#3", 9), ("brute#1", 4)]


@pytest.mark.parametrize(("die", "hits"), [(80, True), (81, False)])
def test_a_spell_may_miss(die, hits):
    scene = fight(spell("harm", dice="9", hit=80)).load("spell.hit", die).round("cast h1 charm")
    assert bool(scene.of(Hurt)) is hits


def test_sleep_lasts_its_rounds():
    scene = fight(spell("sleep", duration=2)).round("cast h1 charm", "foes").do("standing h1 hold")
    assert [len(scene.round().blows()) for _ in range(3)] == [0, 0, 1]


@pytest.mark.parametrize(("effect", "wakes"), [("sleep", True), ("hold", False)])
def test_a_wound_wakes_a_sleeper_but_frees_nobody(effect, wakes):
    scene = fight(spell(effect, duration=5)).round("cast h1 charm").round(attack=[5])
    assert bool(scene.blows("brute")) is wakes


def test_fear_overcomes():
    assert fight(spell("fear")).round("cast h1 charm").endings == [("won", 1)]


@pytest.mark.parametrize("effect", ["sleep", "fear"])
def test_the_undead_neither_sleep_nor_fear(effect):
    scene = fight(spell(effect), monster("fierce", "undead")).round("cast h1 charm")
    assert scene.of(SpellWasted) == [SpellWasted("charm", "resisted", "brute#")]


def test_there_is_no_talking_after_a_spell():
    scene = fight(spell("harm", dice="1"), monster("fierce", "talker", attack=-9))
    scene.foes[0].conditions["held"] = 3
    with pytest.raises(Refused, match="past talking"):
        scene.round("cast h1 charm").do("bribe")


def test_a_boon_lasts_its_rounds():
    scene = fight(spell("boon", duration=2, bonuses={"combat.attack": 2}), foe_hp=99).round("cast h1 charm")
    assert [scene.round().mods("combat.attack", "spell.cast") for _ in range(3)] == [[2], [2], [0]]


def test_healing_stops_at_full_health():
    scene = cast("#<.#", spell("heal", dice="9"), caster=wizard("charm", hp=15, max_hp=20))
    assert scene.hero("h1").hp == 20
    with pytest.raises(Refused, match="no good"):
        scene.do("cast h1 charm")


def test_healing_raises_the_dying_whose_save_holds():
    scene = melee(heroes=[hero(hp=1, max_hp=9), wizard("charm")], spells={"charm": spell("heal", dice="5")})
    scene.round(first="foes", attack=[5]).load("spell.cast", 1).load("save", 10).round("cast h2 charm")
    assert scene.of(Tended)
    assert (scene.hero("h1").hp, scene.hero("h1").conditions) == (5, {})


def test_a_potion_gives_mags_but_a_spell_cannot_pay_for_itself():
    tired = wizard("charm", mags=10, fatigue=9)
    one = cast("#<.#", spell("refresh", dice="5"), caster=tired).hero("h1")
    assert (one.fatigue, one.mags) == (4, 8)
    potion, brew = Item("it", kind="potion", spell="brew"), spell("refresh", dice="5", caster="")
    scene = Arena(heroes=[tired], spells={"brew": brew}, items={"it": potion}, pack={"it": 1}).do("use it")
    assert (scene.hero("h1").fatigue, scene.hero("h1").mags) == (4, 15)


def test_light_lasts_its_turns():
    scene = cast("#<.#", spell("light", duration=8, unit="turns"), pack={"torch": 1})
    assert chances.has_light(scene.do(*["wait"] * 7).known)
    assert not chances.has_light(scene.do("wait").known)


def test_unlock():
    assert cast("#<L..#", spell("unlock", range=30)).do("open").door(2, 0).open


def test_a_magic_lock_holds_monsters_for_its_turns():
    scene = cast("#<+...M#", spell("lock", duration=2, unit="turns"), foe=monster("fierce"))
    band = next(iter(scene.world.here.bands.values()))
    band.aim = "hunt"
    scene.world.here.roaming.add(band.id)
    assert not scene.do("wait", "wait").known.encounter
    assert scene.meet().known.encounter


def test_reveal_finds_secrets_within_its_range():
    chart = cast("#.S<.^.^.#", spell("reveal", range=20)).known.chart
    assert (list(chart.doors), list(chart.traps)) == ([square(2, 0)], [square(5, 0)])


@pytest.mark.parametrize(("feet", "bands"), [(30, 0), (40, 1)])
def test_sense_shows_creatures_through_doors(feet, bands):
    assert len(cast("#<+..M#", spell("sense", range=feet)).known.chart.bands) == bands


def test_map_charts_the_ways_but_no_secret():
    floor = cast("#..S<+.....#", spell("map", range=40)).known.chart.floor
    assert floor == {square(x, 0) for x in range(4, 9)}
