"""What does 1-in-6 mean?"""

from itertools import product

import pytest
from msgspec.structs import replace

from crawler.model.events.time import Roll
from crawler.model.record import clone
from crawler.model.trial import ROLLS, Trial
from crawler.runs import audience_state
from crawler.text import rulebook
from crawler.text.tallies import chance_of
from crawler.text.trials import choosing, figures
from crawler.ui.audience.tally import Tally
from crawler.ui.audience.trial_screen import open_trial
from crawler.ui.paint.rows import width_of
from crawler.ui.text_mode import TextMode
from tests.ui.test_players_screen import give, table  # noqa: F401


@pytest.mark.parametrize("dice, sides", ((1, 6), (2, 6), (3, 8), (1, 100)))
def test_a_chance_is_the_share_of_all_throws(dice, sides):
    totals = [sum(faces) for faces in product(range(1, sides + 1), repeat=dice)]
    for target in range(-1, dice * sides + 2):
        assert chance_of("", dice, sides, target) == sum(it <= target for it in totals) / len(totals)


@pytest.mark.parametrize(
    "trial",
    (
        Trial(),
        Trial("dog.obey", 60, sides=100),
        Trial("", 9, 2, needs="at least", plus=1),
        Trial("", 11, needs="at least", plus=3, open_ended=True),
        Trial("", 180, 40, 8, "at least"),
    ),
)
def test_the_tally_comes_near_the_chance(trial):
    successes = sum(Tally(replace(trial, seed=str(n)), ROLLS).successes for n in range(15))
    assert successes / 15 / ROLLS == pytest.approx(figures.chance(trial), abs=0.035)


def test_the_chance_over_heroes_and_turns():
    assert figures.over_several(choosing.of_a_rule("door.listen", None), None) == (
        "Heroes",
        {1: 17, 2: 31, 3: 42, 4: 52, 5: 60, 6: 67, 12: 89},
    )
    unit, by_turn = figures.over_several(choosing.of_a_rule("wandering.check", None), None)
    assert (unit, by_turn[6]) == ("Turns", 42)
    assert figures.over_several(Trial(target=5), None)[1][12] == 99


def test_every_rule_has_a_trial_that_fits(table):  # noqa: F811
    known = table[0].known
    assert {*choosing._AT_MOST, *choosing._AT_LEAST} <= set(rulebook.ids())
    for trial in {choosing.of_a_rule(rule, known) for rule in rulebook.ids()}:
        assert 0 < figures.chance(trial) < 1
        assert max(map(width_of, Tally(trial, ROLLS).rows(known, 76)[2:-1])) <= 76


def test_from_a_roll_to_both_screens_without_touching_the_run(table):  # noqa: F811
    referee, players = table
    referee.press("d", "s")
    path, world = referee.play.run.file.path, clone(referee.play.secrets.world)
    stored = path.read_bytes()
    referee.click(*referee.find("search.")).press("r").let_it_run()
    count = f"Successes: {referee.ui.top.tally.successes} of 100."
    for _ in range(ROLLS):
        players.screen.tick()
    for words in (referee.words, players.words):
        assert "-in-6 mean?" in words and count in words and "This party" in words
    referee.press("escape")
    assert "mean?" not in players.words
    assert referee.play.secrets.world == world and path.read_bytes() == stored


def test_the_chance_can_be_changed_and_is_read_out(table, capsys):  # noqa: F811
    referee, players = table
    referee.ui.spoken = True
    referee.press("P", "r")
    reader = TextMode(referee.ui)
    reader.answer(referee.ui.top, "right")
    reader.present(referee.ui.top)
    said = capsys.readouterr().out
    assert "2-in-6" in said and "of 100. Expected: 33." in said and "2: 56%" in said
    assert "2-in-6" in players.words


@pytest.mark.parametrize(
    "roll",
    (
        Roll("trap.trigger", [5], 5, True, target=2),
        Roll("encounter.morale", [3, 4], 7, True, target=11),
        Roll("monster.vitality", [3, 4, 8], 15, True, 8),
    ),
)
def test_a_secret_roll_waits_for_the_referee_to_show_it(table, roll):  # noqa: F811
    referee, players = table
    open_trial(referee.ui, referee.known, roll.rule, roll)
    assert "mean?" not in players.words and not audience_state.read(referee.play.run.file.path).trial
    referee.press("p")
    assert "mean?" in players.words
