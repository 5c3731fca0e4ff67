"""A keeper's trick can be answered from the screen."""

from crawler.model.events.keepers import Aimed, Foiled
from crawler.model.knowledge import Note
from tests.scenes import Scene
from tests.ui.sitting import playing

HALL = "#########\n#<.....>#\n#########"


def facing(keeper):
    return Scene(HALL, f'[[lair]]\nat = [3, 1]\nmonsters = "1 {keeper}"', level=9).setup


def last_events(sat, kind):
    return [event for event in sat.play.run.recent[-1].events if isinstance(event, kind)]


def engage(sat):
    for command in ("die encounter.surprise 6 6", "wait", "fight"):
        assert sat.play.controller.give(command)
    return sat


def test_fighting_on_stops_for_a_shown_aim(tmp_path):
    with playing(facing("old-noon"), tmp_path) as sat:
        engage(sat).press("F").let_it_run()
        assert sat.known.encounter and any(aim.target for aim in last_events(sat, Aimed))


def test_a_torch_is_offered_against_wax_and_fighting_on_stops_when_it_is_out(tmp_path):
    setup = facing("tallow-king")
    with playing(setup, tmp_path) as sat:
        engage(sat).press("u").choose("torch")
        (foiled,) = last_events(sat, Foiled)
        sat.known.encounter.foes[0].hp = sat.known.encounter.foes[0].max_hp = 999
        for one in sat.known.company:
            one.hp = one.max_hp = 999
        assert sat.press("F").let_it_run().known.encounter.round == foiled.until


def test_what_is_known_of_the_keeper_is_in_the_party_menu(tmp_path):
    with playing(Scene(HALL).setup, tmp_path) as sat:
        assert "keeper" not in sat.press("c").words
        sat.press("escape").known.keeper_notes["omen"] = Note("Wax drips from the roof.")
        assert "Wax drips" in sat.press("c").choose("The Lamp's keeper").words
