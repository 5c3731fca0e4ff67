"""The screen says what a choice will do, and what came of it."""

from crawler.model.commands import Command
from crawler.model.events import fights, heroes, house
from crawler.model.events.campaign import Seized
from crawler.model.events.threats import ThreatEnded
from crawler.model.knowledge import Pursuit
from crawler.model.threat import Threat
from crawler.rules.combat import ranks
from crawler.rules.house import battle_cry
from crawler.text import odds
from crawler.text.sounds import sounds_of
from crawler.ui.actions import Action
from crawler.ui.menus import help, magic, talking
from crawler.ui.paint.rows import text_of
from crawler.ui.play import sensible
from crawler.ui.play.fight_hints import in_a_fight
from tests.rules.combat.arena import hero, melee, monster
from tests.scenes import Scene
from tests.ui.campaigns import campaign
from tests.ui.sitting import playing
from tests.ui.test_log_pane import round_, shown
from tests.ui.test_playing import BRUTES, commands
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


def test_a_spell_is_for_the_strongest_foe_until_the_player_picks_a_target(tmp_path):
    with playing(Scene(BY_THE_STAIRS, BRUTES).setup, tmp_path) as sat:
        weak, _strong = sat.press("w").play.controller.known.encounter.present
        weak.hp = 1
        assert "Aimed at: brute 2" in sat.press("z").words
        sat.press("escape").play.controller.give(f"target {weak.id}")
        assert "Aimed at: brute 1" in sat.press("z").words


def test_a_spell_falls_on_the_foe_that_it_named(tmp_path):
    with playing(Scene(BY_THE_STAIRS, BRUTES).setup, tmp_path) as sat:
        weak, strong = sat.press("w").play.controller.known.encounter.present
        weak.hp = 1
        cast = commands(sat.press("z", "enter"))[-1]
        assert cast.startswith("cast ") and cast.endswith(strong.id)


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


def test_the_target_key_goes_first_to_the_foe_that_the_footer_names(tmp_path, monkeypatch):
    with playing(Scene(BY_THE_STAIRS, BRUTES.replace("2 brute", "4 brute")).setup, tmp_path) as sat:
        foes = [foe.id for foe in sat.press("w").known.encounter.present]
        named = foes[foes.index(ranks.target_for(sat.known, "", at_range=True).id) - 1]
        monkeypatch.setattr(sensible, "next_command", lambda *_: Command("target", (named,)))
        targets = [sat.press("tab").known.encounter.target for _ in foes]
        assert targets[0] == named and set(targets) == set(foes)


def threatened(sat):
    encounter = sat.press("w").known.encounter
    encounter.threats[encounter.present[0].id] = Threat("crush", "h3")
    sat.known.people["h1"].hp = 1
    return sat


def test_the_fittest_warrior_covers(tmp_path):
    with playing(Scene(BY_THE_STAIRS, BRUTES, party="iron-vow").setup, tmp_path) as sat:
        assert commands(threatened(sat).press("B"))[-1].startswith("order h2 answer")


def test_a_potion_says_whose_answer_it_would_replace(tmp_path):
    with playing(Scene(BY_THE_STAIRS, BRUTES).setup, tmp_path) as sat:
        warning = "Gorm does this instead of answering"
        assert warning not in threatened(sat).press("u").choose("healing").words
        assert warning in sat.press("escape", "escape", "B", "u").choose("healing").words


def test_a_scroll_names_the_foes_that_it_would_fall_on(tmp_path):
    setup = Scene(BY_THE_STAIRS, BRUTES).setup
    setup.company.pack = {"scroll-of-fireball": 1} | setup.company.pack
    with playing(setup, tmp_path) as sat:
        assert "Aimed at: brute" in sat.press("w", "u", "home").words


def test_talk_warns_that_the_lamp_undoes_a_peace(tmp_path):
    talkers = BRUTES.replace('"fierce"', '"talker"')
    with playing(Scene(BY_THE_STAIRS, talkers).setup, tmp_path) as sat:
        sat.play.controller.give("die encounter.reaction 2 2", sure=True)
        sat.press("w")
        assert not talking.parley(sat.play.controller).text
        sat.known.pursuit = Pursuit(3, None)
        assert "rouses all but friends" in text_of(talking.parley(sat.play.controller).text[0])


def test_a_hero_whom_the_snuffer_takes_is_said_to_be_gone():
    assert "Radim, who is gone for good" in " ".join(shown([round_(1, Seized("h4", False))]))


def test_sounds_that_hold_commas_are_kept_apart():
    howl, growl = monster(sound="one howl, and many answering"), monster(sound="low growling")
    assert sounds_of([howl, growl, growl]) == "one howl, and many answering; low growling"
