"""Foes show what they will do, and each class has an answer."""

from typing import get_args

import pytest

from crawler.content import loader
from crawler.model.events.fights import Afflicted
from crawler.model.events.heroes import Cast
from crawler.model.events.house import DebtCleared, Shifted
from crawler.model.events.threats import Answered, Threatened
from crawler.model.events.time import LightOut
from crawler.model.threat import Threat, ThreatKind
from crawler.rules.combat import easy, odds
from crawler.rules.combat.estimate import Estimate
from crawler.rules.combat.threats import kinds, landing, pending, stakes
from crawler.rules.house import all_out
from crawler.text import threats as words
from crawler.text.narration import narrate
from tests.rules.combat.arena import hero, melee, monster, spell, wizard

FOE = "brute#1"
ARMED = {"weapon": "blade", "missile": "bow"}
BOLT = {"bolt": spell("harm", dice="4", hit=1, range=30)}


def fight(foe=None, heroes=None, number=2, **more):
    """Warrior and ranger in front, thief and wizard behind, and no threat but those that a test shows."""
    party = [hero(level=6, hp=60), hero("ranger", hp=60), hero("thief", hp=60, gear=ARMED), wizard(hp=60)]
    rules = {"handedness": False, "battle_cry": False}
    arena = melee(
        foe or monster("fierce", attack=6), heroes or party, number=number, foe_hp=60, rules=rules, **more
    )
    arena.known.options = arena.known.options.changed({"threats": True})
    arena.world.loaded[kinds.RULE] = [6] * 20
    return arena


def facing(kind, target="", spell="", **more):
    arena = fight(**more)
    Threatened(FOE, Threat(kind, target, spell)).apply(arena.world)
    return arena


def by_the_foe(arena):
    return [(blow.target, blow.damage) for blow in arena.blows(FOE)]


def test_a_threat_is_shown_a_round_ahead_and_not_twice_running():
    arena = fight(monster("fierce", attack=9, speed=60), number=1)
    arena.world.loaded[kinds.RULE] = [1] * 20
    [shown] = arena.load("combat.target", 1, 2).round().of(Threatened)
    assert shown.threat == Threat("crush", "h2")
    assert words.brief(arena.known, arena.foes[0]) == "will crush Ranger"
    assert narrate(arena.known, [shown])[0].text.endswith("winds up a crushing blow at Ranger!")
    assert not arena.round().of(Threatened)
    assert arena.round().of(Threatened)


def test_two_are_shown_only_by_a_larger_band():
    for number, shown in ((kinds.SECOND_FROM - 1, 1), (kinds.SECOND_FROM, 2)):
        arena = fight(monster("fierce", attack=9, speed=60), number=number)
        arena.world.loaded[kinds.RULE] = [1] * 20
        assert len(arena.round().of(Threatened)) == shown


def test_a_fight_that_cannot_go_wrong_shows_none():
    arena = fight(monster("fierce", attack=0), number=1)
    arena.world.loaded[kinds.RULE] = [1] * 20
    assert easy.cannot_go_wrong(arena.known)
    assert not arena.round().of(Threatened)
    arena.hero("h4").hp = 1
    assert not easy.cannot_go_wrong(arena.known)


@pytest.mark.parametrize("first", ["party", "foes", "both"])
def test_a_crushing_blow_replaces_the_attack_and_falls_last(first):
    arena = facing("crush", "h2").round(first=first)
    margin = 6 + kinds.CRUSH_ATTACK + 1 - (1 + 5)
    assert by_the_foe(arena) == [("h2", margin * kinds.CRUSH_TIMES)]
    assert arena.blows()[-1].who == FOE


@pytest.mark.parametrize("first", ["party", "foes", "both"])
def test_killing_it_first_is_an_answer(first):
    arena = facing("crush", "h2")
    arena.foes[0].hp = 1
    assert not by_the_foe(arena.round(first=first, attack=[5, 5]))


def test_its_maker_is_left_open():
    assert set(facing("crush", "h2").round(f"fight {FOE}").mods("combat.defence", kinds.RULE, FOE)) == {
        kinds.OPEN
    }


def test_a_rush_and_a_volley_reach_the_back_rank():
    assert [who for who, _ in by_the_foe(facing("rush", "h4").round())] == ["h4"]
    archers = facing("volley", foe=monster("fierce", range=30)).round()
    assert [who for who, _ in by_the_foe(archers)] == ["h2", "h3", "h4"]


def test_a_grasp_holds_and_a_snuffer_puts_out_the_light():
    assert facing("grasp", "h2").round().hero("h2").conditions == {"held": kinds.GRASP_ROUNDS}
    assert facing("snuff", "h4").round().of(LightOut) == [LightOut("blown")]


def test_a_shown_spell_cannot_miss_and_takes_in_more():
    arena = facing("spell", "h3", "bolt", foe=monster("fierce", spells=("bolt",)), spells=BOLT).round()
    assert (arena.hero("h3").hp, arena.hero("h4").hp) == (56, 56)


def test_a_thief_makes_off_unless_pinned():
    assert facing("steal").round().of(Afflicted) == [Afflicted(FOE, "gone")]
    pinned = facing("steal").do("order h2 answer").load(kinds.ANSWER_RULE, 1).round()
    assert not pinned.of(Afflicted)


def test_running_leaves_the_foes_their_usual_blows():
    arena = facing("crush", "h2", number=1)
    arena.known.encounter.threats = {arena.foes[0].id: Threat("crush", "h2")}
    arena.known.encounter.chase = 1
    assert not pending.is_busy(arena.known.encounter, arena.foes[0])
    landing.land(arena.referee(), arena.known.encounter)
    assert not arena.known.encounter.threats
    assert arena.hero("h2").hp == 60


def test_the_warrior_takes_it_as_a_plain_blow_and_strikes_none():
    arena = facing("rush", "h4").do("order h1 answer").round(defence=[5, 5, 5, 5, 1])
    assert [who for who, _ in by_the_foe(arena)] == ["h1"]
    assert kinds.COVER_DEFENCE in arena.mods("combat.defence", kinds.ANSWER_RULE)
    assert not arena.mods("combat.attack", kinds.RULE, FOE)[0]
    assert not arena.blows("h1")


@pytest.mark.parametrize("first", ["party", "foes"])
@pytest.mark.parametrize(("die", "blows"), [(kinds.PIN_WORKS, 0), (kinds.PIN_WORKS + 1, 1)])
def test_the_ranger_pins(die, blows, first):
    arena = facing("rush", "h4").do("order h2 answer").load(kinds.ANSWER_RULE, die).round(first=first)
    assert len(by_the_foe(arena)) == blows
    assert not arena.blows("h2")


def test_the_thief_stabs_or_is_caught():
    arena = facing("crush", "h1").do("order h3 answer").load(kinds.ANSWER_RULE, kinds.BACKSTAB_WORKS).round()
    assert arena.mods("combat.attack", kinds.ANSWER_RULE, "h3") == [kinds.BACKSTAB_ATTACK]
    assert not by_the_foe(arena)
    arena = facing("crush", "h1").do("order h3 answer").load(kinds.ANSWER_RULE, 6).round()
    assert [who for who, _ in by_the_foe(arena)] == ["h3", "h1"]


def test_the_wizard_breaks_a_spell_for_mags():
    arena = facing("spell", "h3", "bolt", foe=monster("fierce", spells=("bolt",)), spells=BOLT)
    arena.do("order h4 answer").load(kinds.ANSWER_RULE, 1).round()
    assert FOE not in [cast.who for cast in arena.of(Cast)]
    assert arena.hero("h4").mags == 20 - kinds.BREAK_MAGS


def test_the_cleric_turns_all_the_dead_who_threaten():
    arena = facing("crush", "h1", foe=monster("fierce", "undead"), heroes=[hero("cleric", hp=60)])
    Threatened("brute#2", Threat("grasp", "h1")).apply(arena.world)
    arena.do("order h1 answer").load(kinds.ANSWER_RULE, 1).round()
    assert arena.of(Answered)[0].stopped == (FOE, "brute#2")
    assert not arena.blows()
    assert all("held" in foe.conditions for foe in arena.foes)


def test_whoever_has_nothing_left_to_answer_attacks():
    arena = facing("rush", "h4")
    arena.foes[0].hp = 1
    assert arena.do("order h2 answer").round(attack=[5]).blows("h2")


def test_an_answer_that_does_not_fit_is_refused():
    assert "no threat" in fight().refuses("order h1 answer")
    arena = facing("volley")
    assert "no answer" in arena.refuses("order h1 answer")
    arena.hero("h4").mags = 0
    assert "mags" in arena.refuses("order h4 answer")


def test_every_threat_has_two_answers_and_every_answer_two_uses():
    for kind in set(get_args(ThreatKind)) - {"beam", "sweep"}:
        assert sum(kind in served for served in kinds.SERVES.values()) >= 2
    assert all(len(served) >= 2 for served in kinds.SERVES.values())


def test_threats_come_from_a_monsters_data():
    assert kinds.of_monster(monster(speed=30)) == ("crush",)
    assert set(kinds.of_monster(monster("douse", "undead", range=30))) == {
        "snuff",
        "grasp",
        "volley",
        "rush",
        "crush",
    }
    assert all(map(kinds.of_monster, loader.content().monsters.values()))


def test_a_defence_shift_is_kept_for_the_threat():
    arena = facing("crush", "h1").do("shift h1 -3").load("combat.target", 1).round()
    assert arena.mods("combat.defence", all_out.SHIFT) == [0, 3]
    assert [it.points for it in arena.of(Shifted)] == [-3]


@pytest.mark.parametrize("first", ["party", "foes"])
def test_a_threat_collects_the_debt_of_an_all_out_attack(first):
    arena = facing("crush", "h1").do("shift h1 3").load("combat.target", 2).round(first=first)
    assert arena.mods("combat.defence", all_out.SHIFT) == [-6]
    assert [it.paid for it in arena.of(DebtCleared)] == [True]


@pytest.mark.parametrize("order", ["order h1 attack", "order h1 guard", "shift h1 -3", "shift h1 2"])
def test_the_odds_shown_are_those_rolled(order):
    arena = facing("crush", "h1").do(order)
    warrior, force = arena.hero("h1"), landing.force_of(Threat("crush"))
    shown = stakes.blow(arena.known, arena.foes[0], warrior, force, warrior.order)
    arena.load("combat.target", 2).round()
    attack, defence = (
        sum(n for _, n in arena.rolls(it)[-1].terms) for it in ("combat.attack", "combat.defence")
    )
    rolled = odds.between(odds.Attack(attack), odds.Defence(defence))
    assert shown == (rolled.hit, rolled.damage * kinds.CRUSH_TIMES)


def test_the_estimate_counts_threats_most_where_nobody_can_answer():
    def dearer(calling):
        known = fight(monster("fierce", speed=30), [hero(calling, hp=60)]).known
        with_them = Estimate(known).cost(known.encounter)
        known.options = known.options.changed({"threats": False})
        return with_them / Estimate(known).cost(known.encounter)

    assert 1 < dearer("warrior") < dearer("wizard")
