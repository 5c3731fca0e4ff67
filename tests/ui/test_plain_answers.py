"""The screen says what a choice will do, and what came of it."""

from crawler.model.events import fights, heroes, house
from crawler.model.events.threats import ThreatEnded
from crawler.model.threat import Threat
from crawler.rules.house import battle_cry
from crawler.text import odds
from crawler.ui.actions import Action
from crawler.ui.menus import help, magic
from crawler.ui.paint.rows import text_of
from crawler.ui.play.fight_hints import in_a_fight
from tests.rules.combat.arena import hero, melee, monster
from tests.scenes import Scene
from tests.ui.campaigns import campaign
from tests.ui.sitting import playing
from tests.ui.test_log_pane import round_, shown
from tests.ui.test_playing import BRUTES
from tests.ui.test_second_thoughts import keys_of

BY_THE_STAIRS = "########\n####<..#\n########"
BLOWS = [fights.Struck(f"hobgoblin-archer#{n}", f"h{n}", n) for n in (1, 2, 3, 4)]


def test_a_crowded_round_keeps_what_came_of_a_spell_and_drops_the_noise():
    cry = house.Cried(battle_cry.RULE, "goblin#1", "full")
    spell = heroes.Cast("h4", "sleep", 4), heroes.SpellWasted("sleep", "resisted", "goblin#1")
    said = " ".join(shown([round_(1, cry, *spell, *BLOWS)], most=3))
    assert "Goblin 1 resists." in said and "battle cry" not in said


def test_a_crowded_round_keeps_the_miss_of_an_announced_blow():
    blow = ThreatEnded("goblin#1", Threat("crush", "h1")), fights.Struck("goblin#1", "h1", 0)
    assert "Goblin 1 misses." in " ".join(shown([round_(1, *BLOWS, *blow)], most=3))


def test_two_like_threats_are_counted():
    scene = melee(number=2)
    encounter = scene.known.encounter
    encounter.threats.update({foe.id: Threat("crush", "h1") for foe in encounter.foes})
    line = in_a_fight(scene.known)[1]
    assert line.startswith("2× ") and line.count("to hit") == 1


def test_the_verdict_owns_that_the_foes_are_surprised():
    known = melee(monster("fierce", attack=9, vitality=9), [hero(hp=10)]).known
    assert "surprise" not in odds.fight(known)
    known.encounter.surprised = ("foes",)
    assert "surprise" in odds.fight(known)


def test_a_flight_by_the_stairs_is_named(tmp_path):
    with playing(Scene(BY_THE_STAIRS, BRUTES).setup, tmp_path) as sat:
        assert "Run up the stairs" in sat.press("w", "e").words


def test_a_spell_names_the_foe_that_it_would_fall_on(tmp_path):
    with playing(Scene(BY_THE_STAIRS, BRUTES).setup, tmp_path) as sat:
        first = sat.press("w", "z").words.partition("Aimed at: ")[2][:7]
        second = sat.press("escape", "tab", "z").words.partition("Aimed at: ")[2][:7]
        assert {first, second} == {"brute 1", "brute 2"}


def test_a_spell_of_light_states_its_limit_only_where_it_has_one():
    for descents in (0, 6):
        known = Scene("#<.#", descents=descents).known
        said = text_of(magic.about_spell(known, known.content.spells["light"])[0])
        assert ("once in a descent" in said) == bool(descents)


def test_the_inn_is_not_urged_when_going_down_begins_with_its_nights(tmp_path):
    with playing(campaign("#<.>#"), tmp_path) as sat:
        sat.play.controller.give("stairs up", sure=True)
        sat.known.people["h4"].mags = 0
        sat.ui.top.shown()
        by_key = {choice.key: choice for choice in sat.ui.top.menu.choices}
        assert by_key["s"].ink != "good" and "restores mags" in text_of(by_key["g"].detail[0])
        assert sat.press("r", "g").known.people["h4"].mags


def test_equipping_shows_the_figures_that_the_market_does(tmp_path):
    setup = Scene("#<.#").setup
    setup.company.pack["plate"] = 1
    with playing(setup, tmp_path) as sat:
        assert "Gorm: Defence 6 → 8" in sat.press("i").choose("plate").words


def test_heading_down_is_hinted_once_the_stairs_are_seen():
    scene = Scene("#<...>#")
    scene.known.last_depth = 2
    assert Action.DELVE in keys_of(scene.known)


def test_every_sign_has_room_before_its_meaning():
    assert all(text_of(help._entry(sign, "x")).endswith(" x") for sign, _meaning in help._SIGNS)
