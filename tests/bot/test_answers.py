"""The bot meets threats, and each house rule is its best move in some rounds and not in others."""

from crawler.bot.habits import NAMED
from crawler.bot.player import Bot
from tests.bot.playing import round_of
from tests.rules.combat.arena import hero, monster
from tests.rules.combat.test_threats import ARMED, FOE, facing, fight

OGRE = monster("fierce", "guardian", attack=7, defence=1)


def orders(arena, bot=None):
    for foe in arena.foes:
        foe.hp = min(foe.hp, 35)
    return round_of(arena, bot)


def veterans(*callings, hp=90):
    return [hero(calling, level=6, hp=hp, gear=ARMED, constitution=18) for calling in callings]


def test_it_answers_a_threat_and_only_fight_does_not():
    assert any(f"answer {FOE}" in it for it in orders(facing("crush", "h2", foe=OGRE)))
    assert orders(facing("crush", "h2", foe=OGRE), Bot(NAMED["only-fight"])) == ["fight"]


def test_it_kills_a_weak_foe_first_instead():
    arena = facing("crush", "h2", foe=OGRE)
    arena.foes[0].hp, arena.foes[1].hp = 2, 1
    given = orders(arena)
    assert f"target {FOE}" in given
    assert f"order h1 answer {FOE}" not in given


def test_a_hero_whom_nobody_can_help_shifts_or_guards():
    rangers = veterans("ranger", "ranger", "ranger", "ranger")
    assert {"shift h1 -2 standing", "order h1 guard"} & set(
        orders(facing("crush", "h1", foe=OGRE, heroes=rangers))
    )
    rangers = veterans("ranger", "ranger", "ranger", "ranger")
    rangers[0].hp = 20
    assert "order h1 guard" in orders(facing("crush", "h1", foe=OGRE, heroes=rangers))


def test_the_back_rank_goes_all_out_unless_it_is_to_be_rushed():
    def wizards():
        return veterans("wizard", "wizard", "wizard", "wizard")

    assert "shift h4 1 standing" in orders(fight(OGRE, wizards()))
    assert "shift h4 1 standing" not in orders(facing("rush", "h4", foe=OGRE, heroes=wizards()))


def test_it_cries_out_of_their_reach_and_not_within_it():
    arena = fight(OGRE, veterans("ranger", "ranger", "ranger", "ranger"))
    arena.known.options = arena.known.options.changed({"battle_cry": True})
    given = orders(arena)
    assert "cry h4 on standing" in given
    assert "cry h1 on standing" not in given
