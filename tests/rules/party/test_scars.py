"""Going down leaves a scar, and each scar costs something."""

import pytest

from crawler.content import loader
from crawler.model.events.lives import Scarred
from crawler.rules.combat import numbers
from crawler.rules.core import chances
from crawler.text.narration import narrate
from tests.rules.combat.arena import Arena, hero, melee, monster

SCARS = loader.content().scars


def fall(victim=None, save=10, scar=(), **rules):
    scene = melee(monster("fierce", attack=60), [victim or hero(), hero()], foe_hp=1, **rules)
    if scar:
        scene.load("hero.scars", *scar)
    return scene.load("save", save).round(first="foes", attack=[1, 5], defence=[1, 1])


def test_one_who_goes_down_and_lives_is_scarred_and_the_log_says_so():
    scene = fall(scar=[1])
    assert scene.hero("h1").scars == ["stiff-knee"] and not scene.hero("h2").scars
    assert "Warrior is scarred for good: Stiff knee." in [
        it.text for it in narrate(scene.known, scene.events)
    ]


def test_the_dead_are_not():
    assert not fall(save=1).of(Scarred)


def test_no_temple_or_sleep_removes_it():
    assert fall(scar=[1]).do("stairs", "heal", "sleep 30").hero("h1").scars == ["stiff-knee"]


def test_none_comes_twice_nor_to_a_class_that_it_would_spare():
    others = [name for name in SCARS if name not in ("old-wound", "cracked-skull")]
    victim = fall(hero(scars=others)).hero("h1")
    assert (victim.scars[-1], victim.max_hp) == ("old-wound", 16)
    assert not fall(hero(scars=[*others, "old-wound"])).of(Scarred)


@pytest.mark.parametrize("name", [name for name, scar in SCARS.items() if scar.bonuses])
def test_each_scar_reaches_its_rolls(name):
    grid = "##### #...# #<M.# #####" if SCARS[name].when == "room" else "#<M#"
    scene = Arena(grid, monster("undead", "fierce"), [hero(hp=5, max_hp=20, scars=[name])]).meet()
    known, scarred = scene.known, scene.hero("h1")
    for rule, amount in (SCARS[name].bonuses | SCARS[name].gift).items():
        mods = (
            chances.casting(known, scarred).mods
            if rule == "spell.cast"
            else chances.magic(known, rule, scarred)
        )
        assert (f"scar.{name}", amount) in mods


def test_a_dread_costs_nothing_elsewhere():
    scene = melee(heroes=[hero(scars=["dread-of-halls", "night-terrors", "red-mist"]), hero()])
    scarred, whole = (numbers.defence(scene.known, it) for it in scene.known.heroes)
    assert scarred == whole


def test_no_scar_takes_away_the_one_in_six_that_is_a_rule():
    noticing = ("door.listen", "search.secret-door", "search.room-trap", "trap.trigger")
    assert not any(rule in scar.bonuses for scar in SCARS.values() for rule in noticing)
