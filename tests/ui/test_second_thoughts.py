"""Keys that stop, ask or say more before they cost the player something."""

import pytest

from crawler.model.chart import Sighting
from crawler.model.commands import Command
from crawler.model.squares import apart, square, xy
from crawler.text.narration import folding
from crawler.text.narration.log import Entry
from crawler.ui.actions import Action
from crawler.ui.paint import bands
from crawler.ui.play import advice, hints
from crawler.ui.play.surroundings import Worded
from tests.rules.campaign.courts import Court
from tests.rules.combat.arena import Arena, hero, monster
from tests.scenes import Scene
from tests.ui.sitting import playing
from tests.ui.test_footer import click_on
from tests.ui.test_lairs import SIGN


def keys_of(known):
    return [it.actions[0] if isinstance(it, Worded) else it for it in hints.hints(known).actions]


def test_the_word_beside_the_arrows_walks_the_way_that_is_open(tmp_path):
    with playing(Scene("########\n#.....<#\n########").setup, tmp_path) as sat:
        assert xy(click_on(sat, "walk  ").known.at)[0] < 6


def test_spells_and_potions_are_hinted_in_a_fight_only_to_those_who_have_them():
    known = Arena("#<M#", monster("fierce", vitality=20), [hero(hp=40)], number=3).do("wait").known
    known.party.pack.clear()
    assert known.encounter and not {Action.CAST, Action.USE} & {*keys_of(known)}
    known.party.pack["healing-potion"] = 1
    known.heroes[0].hp = known.heroes[0].max_hp
    assert Action.USE not in keys_of(known)
    known.heroes[0].hp -= 5
    assert Action.USE in keys_of(known)


def test_better_gear_in_the_pack_is_pointed_out():
    known = Scene("####\n#<.#\n####").known
    assert advice.EQUIP not in hints.hints(known).actions
    known.party.pack[known.heroes[0].gear.pop("weapon")] = 1
    assert advice.EQUIP in hints.hints(known).actions


def test_far_stairs_up_are_not_offered(tmp_path):
    with playing(Scene("#########\n#<......#\n#########").setup, tmp_path) as sat:
        sat.press("right", "t")
        assert xy(sat.known.at)[0] > 5 and sat.ui.top is sat.play and sat.known.depth == 1


def test_the_picker_says_where_the_chosen_door_is(tmp_path):
    with playing(Scene("#.+.<..+.#").setup, tmp_path) as sat:
        assert "Which one? This is 20 ft west." in sat.press("o").words
        assert "This is 30 ft east." in sat.press("tab").words


def test_an_allys_chest_is_asked_about(tmp_path):
    court = Court("moot", pack={"torch": 9}, grid="######\n#<...#\n#.$..#\n######")
    with playing(court.setup, tmp_path) as sat:
        sat.press("w", "a").choose("Make a pact")
        assert "breaks the pact" in sat.press("o").words
        assert not sat.press("enter").known.chart.chests[square(2, 2)].open
        assert sat.press("o", "y").known.chart.chests[square(2, 2)].open


def test_going_on_asks_once_about_a_watched_chest_and_then_leaves_it(tmp_path):
    court = Court("moot", pack={"torch": 9}, grid="######\n#<...#\n#.$..#\n######")
    with playing(court.setup, tmp_path) as sat:
        sat.press("w", "a").choose("Make a pact")
        assert "breaks the pact" in sat.press("G").words
        assert "breaks the pact" not in sat.press("enter", "G").words
        assert not sat.known.chart.chests[square(2, 2)].open


def test_going_on_keeps_to_a_chest_after_a_rest_whose_dice_were_asked_for(tmp_path):
    with playing(Scene("#####\n#<$.#\n#####").setup, tmp_path) as sat:
        sat.press(*"w" * 7)
        sat.press("P", "d", "d", "escape", "d", "G")
        assert sat.ui.top.field
        for _ in range(2):
            while sat.ui.top.field:
                sat.press("enter")
            sat.press("G")
        assert sat.known.chart.chests[square(2, 1)].open


def test_only_the_take_back_that_would_mark_the_run_is_asked_about(tmp_path):
    with playing(Scene("####\n#<.#\n####").setup, tmp_path) as sat:
        assert "marks this run" in sat.press("w", "w", "backspace").words
        assert sat.press("enter").known.turn == 2 and not sat.play.run.file.marks
        assert sat.press("Q", "y", "backspace").known.turn == 0


def test_going_on_comes_up_to_a_person_once(tmp_path):
    grid = "#" * 30 + "\n#<" + "." * 27 + "#\n" + "#" * 30
    with playing(Scene(grid, "[[person]]\nat = [12, 1]\nname = 'Hana'").setup, tmp_path) as sat:
        assert "Hana" in sat.press("G").let_it_run().words and Action.TALK not in keys_of(sat.known)
        assert Action.TALK in keys_of(sat.press("G").let_it_run().known)
        assert xy(sat.press("G").let_it_run().known.at)[0] > 15


def test_a_journey_stops_once_before_a_signed_door(tmp_path):
    with playing(Scene("#<+...#", SIGN).setup, tmp_path) as sat:
        sat.known.chart.floor.add(beyond := square(3, 0))
        sat.known.chart.seen.add(beyond)
        sat.play.journey.goal = Command.at("go", beyond)
        assert "Nobody has listened" in sat.press("G").let_it_run().words and not sat.known.turn
        assert sat.press("G").let_it_run().known.turn


def test_plans_are_not_hinted_where_they_are_off():
    scene = Arena("#<+..M#", monster("fierce"), [hero()]).load("door.listen", 1).do("listen")
    assert advice.PLANS in hints.hints(scene.known).actions
    assert advice.PLANS not in hints.hints(scene.known, with_plans=False).actions


def test_exploring_never_opens_a_door_that_it_has_not_stopped_at(tmp_path):
    for length in (5, 6, 7, 8, 9, 10, 12):
        (folder := tmp_path / str(length)).mkdir()
        with playing(Scene("#<" + "." * length + "+..#").setup, folder) as sat:
            sat.press("G").let_it_run()
            assert length - 1 <= xy(sat.known.at)[0] <= length + 1
            assert sat.known.chart.doors[square(length + 2, 0)].lock == "untried"


def test_talking_again_to_those_who_let_you_be_is_asked_about(tmp_path):
    scene = Scene("#<...#", "[[lair]]\nat = [3, 0]\nmonsters = '2 goblin'")
    with playing(scene.setup, tmp_path) as sat:
        give = sat.play.controller.give
        assert give("die encounter.surprise 6 6") and give("die encounter.reaction 4 4")
        sat.press("w")
        assert not sat.known.encounter and "turn them against you" in sat.press("a").words


def test_foes_at_the_edge_of_sight_are_on_the_map_of_a_small_screen(tmp_path):
    grid = "\n".join(["###", "#<#", *["#.#"] * 24, "###"])
    with playing(Scene(grid, "[[lair]]\nat = [1, 22]\nmonsters = '3 skeleton'").setup, tmp_path) as sat:
        assert sat.press("G").let_it_run().known.encounter
        shown = {sat.play.layout.square_at(x, y) for x in range(80) for y in range(24)}
        assert {sat.known.at, sat.known.encounter.at} <= shown


@pytest.mark.parametrize("key", "Gx")
def test_exploring_warns_once_of_a_signed_door(tmp_path, key):
    with playing(Scene("#<+...#", SIGN).setup, tmp_path) as sat:
        assert "Nobody has listened" in sat.press(key).let_it_run().words and not sat.known.turn
        assert sat.press(key).let_it_run().known.turn


def test_a_band_on_the_partys_own_square_is_drawn_beside_it():
    known = Scene("#####\n#<..#\n#...#\n#####").known
    known.chart.bands[1] = Sighting(known.at, ("orc", "orc"), True)
    assert [apart(group.at, known.at) for group in bands.groups(known)] == [1]


def test_better_gear_is_hinted_until_the_pack_has_been_opened(tmp_path):
    with playing(Scene("####\n#<.#\n####").setup, tmp_path, (120, 40)) as sat:
        sat.known.party.pack[sat.known.heroes[0].gear.pop("weapon")] = 1
        assert "i better gear" in sat.press("w").words
        assert "better gear" not in sat.press("i", "escape").words


@pytest.mark.parametrize(("item", "slot", "place"), [("bow", "missile", 1), ("mail", "armour", 0)])
def test_a_bow_is_offered_to_the_back_rank_first_and_armour_to_the_front(item, slot, place, tmp_path):
    scene = Arena(heroes=[hero(name="Front"), hero(name="Back")], pack={item: 1})
    with playing(scene.setup, tmp_path) as sat:
        sat.press("i").choose(item).press("enter")
        assert sat.known.heroes[place].gear.get(slot) == item


@pytest.mark.parametrize(("grid", "asks"), [("#<.+.#", True), ("#<+..#", False)])
def test_the_open_key_asks_before_going_back_to_a_door_that_opens_in_stride(grid, asks, tmp_path):
    with playing(Scene(f"######\n{grid}\n######").setup, tmp_path) as sat:
        sat.known.chart.mark_door(square(grid.index("+"), 1), lock="free")
        sat.press("w", "o")
        assert ("this one" in sat.words, sat.known.turn) == (asks, 1 if asks else 2)


def test_a_rest_leads_when_it_would_bind_bad_wounds():
    known = Scene("####\n#<.#\n####").known
    known.heroes[0].hp, known.heroes[0].fresh_wounds = 2, 8
    assert keys_of(known)[0] is Action.REST


def test_a_won_fight_is_not_summed_up_with_a_hero_dying_who_has_got_up():
    entries = [Entry("Gorm is dying!", "danger", folding.DYING), Entry("The fight is over.", "good", "")]
    scene = Arena("#<M#", monster("fierce"), [hero(hp=500)]).do("wait")
    events = []
    while scene.known.encounter:
        events += scene.do("fight").events
    assert [it.text[:7] for it in folding.won_fight([folding.Told(events, entries)])] == ["You win"]


def test_exploring_warns_once_before_it_walks_over_a_clue(tmp_path):
    with playing(Scene("#<" + "." * 20 + "#").setup, tmp_path) as sat:
        sat.known.chart.clues[square(3, 0)] = "A loose stone."
        assert "over a clue" in sat.press("G").let_it_run().words and not sat.known.turn
        assert xy(sat.press("G").let_it_run().known.at)[0] > 3


def test_every_key_that_walks_asks_once_before_it_opens_on_known_monsters(tmp_path):
    for key in ("x", "G", "enter"):
        (folder := tmp_path / key).mkdir()
        with playing(Scene("#<+...#").setup, folder) as sat:
            sat.known.chart.bands[1] = Sighting(square(4, 0), ("orc",), False)
            if key == "enter":
                sat.known.chart.floor.add(beyond := square(3, 0))
                sat.known.chart.seen.add(beyond)
                sat.play.journey.goal = Command.at("go", beyond)
                sat.known.chart.doors[square(2, 0)].heard = ("orc",)
            assert "monsters behind it" in sat.press(key).let_it_run().words and not sat.known.turn
            assert sat.press(key).let_it_run().known.turn


ROOM_BEYOND = "#########\n#<.+....#\n####...>#\n####....#\n#########"
CORRIDOR_BEYOND = "#########\n#<.+...>#\n#########"


def back_behind_the_door(sat, spiked):
    """The party has been through, and has come back to stand by the shut door."""
    for command in ("open 3 1", "go 6 1", "go 2 1", "shut 3 1", *(["spike 3 1"] if spiked else [])):
        if not sat.play.controller.why_not(Command.parse(command)):
            sat.play.controller.give(command)
    door = sat.known.chart.doors[square(3, 1)]
    assert xy(sat.known.at) == (2, 1) and not door.open and door.spiked == spiked


@pytest.mark.parametrize("spiked", [False, True])
@pytest.mark.parametrize("grid", [ROOM_BEYOND, CORRIDOR_BEYOND])
@pytest.mark.parametrize("peaceful", [False, True])
def test_heading_down_asks_before_it_opens_on_foes_that_were_seen(tmp_path, grid, spiked, peaceful):
    with playing(Scene(grid, rest_after=50).setup, tmp_path) as sat:
        back_behind_the_door(sat, spiked)
        sat.known.chart.bands[1] = Sighting(square(6, 1), ("orc",), peaceful)
        turn = sat.known.turn
        asked = "monsters behind it" in sat.press("H").words
        assert asked == (sat.known.turn == turn) == (not peaceful)
        if asked:
            assert sat.press("H").known.turn > turn


def test_a_door_that_was_agreed_to_is_asked_about_again_after_a_stay_in_town(tmp_path):
    with playing(Scene(ROOM_BEYOND, rest_after=50).setup, tmp_path) as sat:
        back_behind_the_door(sat, spiked=True)
        sat.known.chart.bands[1] = Sighting(square(6, 1), ("orc",), False)
        assert "monsters behind it" in sat.press("H").words
        sat.press("h").let_it_run()
        assert not sat.known.depth
        sat.play.controller.give("stairs")
        sat.known.chart.bands[1] = Sighting(square(6, 1), ("orc",), False)
        assert "monsters behind it" in sat.press("H").let_it_run().words


def test_exploring_takes_another_way_than_the_door_of_a_sensed_lair():
    scene = Scene("#.....+<....+..#")
    scene.known.chart.bands[1] = Sighting(square(3, 0), ("orc",), False)
    assert xy(scene.do("explore").known.at)[0] > 7


def test_exploring_passes_over_a_chest_that_was_at_hand_and_going_on_opens_it(tmp_path):
    grid = "#" * 20 + "\n#<" + "." * 17 + "#\n####$" + "#" * 15
    grid = grid.replace("####$", "###$#") + "\n" + "#" * 20
    assert xy(Scene(grid).do("explore").known.at)[0] > 4
    with playing(Scene(grid).setup, tmp_path) as sat:
        assert sat.press("G").known.chart.chests[square(3, 2)].open and sat.known.turn == 1


def test_a_scroll_of_light_says_what_it_would_waste(tmp_path):
    with playing(Scene("#<..#").setup, tmp_path) as sat:
        sat.known.party.pack = {"scroll-of-light": 1}
        assert "Turns lost if you do not wait: 5" in sat.press("u").words
