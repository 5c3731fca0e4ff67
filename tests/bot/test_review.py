"""The review of a finished run: luck or choice."""

import json

import pytest

from crawler.bot.review import judging, luck, reviewer, wording
from crawler.bot.review.figures import figures
from crawler.bot.review.judging import Tried
from crawler.bot.review.playing_out import Outcome, Start
from crawler.bot.review.reviewer import Reviewer
from crawler.bot.review.ways import Way
from crawler.model.errors import BadInput
from crawler.model.events.fights import HeroDied
from crawler.model.events.time import Roll
from crawler.rules.preparing import prepare
from crawler.runs.run import Run
from crawler.runs.work import finished
from tests.bot.reviewed import at_the_den, fought_to_the_death, review_of, undone_by_the_dice
from tests.runs.recorded import QUIET, do, python, scripted
from tests.scenes import small_map


@pytest.fixture(scope="module")
def fatal(tmp_path_factory):
    return fought_to_the_death(tmp_path_factory.mktemp("review") / "fatal.jsonl")


@pytest.fixture(scope="module")
def reviewed(fatal):
    return review_of(fatal)


@pytest.fixture
def few_tries(monkeypatch):
    monkeypatch.setattr(reviewer, "MOST_TRIES", reviewer.FEWEST_TRIES)


def test_a_plainly_fatal_choice_is_named_as_one(reviewed):
    known, review = reviewed
    it = review.deciding
    assert review.verdict == "choice" and it.moment.kind == "encounter" and it.moment.foes == ("brute",)
    assert (it.chosen.count("lived"), it.tries) == (0, 100) and it.others[0].count("lived") >= 95
    headline, advice = wording.verdict(known, review)[:2]
    assert headline == f"Lost by choice, in turn {known.turn}." and advice.startswith("Running")
    story = " ".join(wording.tell(known, it).story)
    assert "You chose fighting with no orders or spells. The party fell." in story and "Gorm" in story


def test_plain_bad_luck_is_named_as_that(tmp_path):
    known, review = review_of(undone_by_the_dice(tmp_path / "run.jsonl"))
    assert review.verdict == "luck" and review.deciding.chosen.share("lived") >= 0.9
    assert wording.verdict(known, review)[0].startswith("Lost by bad luck")
    theirs = luck.dice_of(review.deciding.moment.events)["their blows"]
    assert theirs.observed == 4 > 2 * theirs.expected


def test_the_answer_is_the_same_for_any_number_of_processes(fatal, reviewed):
    for jobs in "13":
        done = python("-m", "crawler", "review", fatal, "--json", "--jobs", jobs)
        assert (done.stdout, done.stderr) == (json.dumps(figures(*reviewed)) + "\n", "")
    assert [it["turn"] for it in json.loads(done.stdout)["moments"]] == [reviewed[0].turn]


def test_work_that_was_stopped_goes_on_to_the_same_answer(fatal, reviewed):
    again = finished(Reviewer.opening(fatal))
    next(done for done in again.work() if done > 0.4)
    assert list(again.work())[-1] == 1
    assert figures(again.known, again.review()) == figures(*reviewed)


def test_the_printed_review_says_who_played_and_how_sure_it_is(fatal):
    said = " ".join(python("-m", "crawler", "review", fatal).stdout.split())
    assert "▸ fighting with no orders or spells: 0 of 100 live" in said
    assert "The bot played every way" in said and "out of 100 may be off by 10" in said


def test_an_unfinished_or_a_damaged_run_is_refused_with_the_reason(fatal, tmp_path):
    done = python("-m", "crawler", "review", scripted(tmp_path / "run.jsonl", "wait").path)
    assert done.returncode == 2 and "not over" in done.stderr and "secrets" in done.stderr and not done.stdout
    (torn := tmp_path / "torn.jsonl").write_bytes(fatal.read_bytes()[:-20])
    with pytest.raises(BadInput, match="end cannot be read"):
        finished(Reviewer.opening(torn))


def test_a_try_has_fresh_dice_and_none_that_a_person_gave(tmp_path):
    run = at_the_den(None)
    do(run, "die combat.attack 6 6 6")
    world = Start(run.world).with_dice("other")
    assert (world.loaded, world.dice_seed) == ({}, "other") and world.known == run.known
    assert run.world.loaded and run.world.dice_seed == "den"


def test_only_the_live_line_is_reviewed(tmp_path, few_tries):
    run = at_the_den(tmp_path / "run.jsonl")
    do(run, "flee", "back")
    while not run.known.ending:
        do(run, "fight" if run.known.able else "wait")
    run.close()
    assert set(review_of(run.path)[1].deciding.chosen.way.manners) == {"plain"}


def hall(tmp_path, *commands, **rules):
    run = Run.start(
        prepare("hall", small_map("#######\n#<...>#\n#######"), rules=QUIET | rules), tmp_path / "r.jsonl"
    )
    do(run, *commands)
    run.close()
    known, review = review_of(run.path)
    return review, " ".join(wording.verdict(known, review)), figures(known, review)


def test_a_win_with_no_danger_has_no_moment(tmp_path):
    review, said, data = hall(tmp_path, "go 5 1", "stairs down")
    assert (review.verdict, said, data["moments"]) == ("sound", "Won, with no close call.", [])


def test_giving_up_is_a_choice(tmp_path, few_tries):
    review, said, _ = hall(tmp_path, "stairs up", descents=1)
    assert review.verdict == "choice" and "20 of 20 win" in said
    (other := tmp_path / "other").mkdir()
    assert "the party retired" in hall(other, "stairs up", "retire")[1]


def tried(way, lived, whole=None, tries=100):
    whole = lived if whole is None else whole
    kinds = [("", ())] * whole + [("", ("h1",))] * (lived - whole) + [("wiped", ("h1",))] * (tries - lived)
    return Tried(way, [Outcome(ending, lost, 0, False, 1) for ending, lost in kinds])


FIGHT, RUN = Way("encounter", ("fight",)), Way("encounter", ("run",))


@pytest.mark.parametrize(
    ("ours", "theirs", "tries", "verdict"),
    [
        (31, 88, 100, "choice"),
        (70, 99, 100, "both"),
        (92, 100, 100, "luck"),
        (50, 55, 100, "gamble"),
        (5, 10, 100, "hopeless"),
        (50, 70, 100, "choice"),
        (10, 14, 20, "unclear"),
    ],
)
def test_a_verdict_claims_no_more_than_its_sample_shows(reviewed, ours, theirs, tries, verdict):
    moment = reviewed[1].deciding.moment
    it = judging.finding(moment, [tried(FIGHT, ours, tries=tries), tried(RUN, theirs, tries=tries)])
    assert it.verdict == verdict and f"{ours}" in wording.advice(it)


def test_hindsight_and_giving_up_the_lamp_are_not_held_against_a_choice(reviewed):
    moment = reviewed[1].deciding.moment
    assert judging.finding(moment, [tried(FIGHT, 10), tried(Way("listen"), 95)]).verdict == "both"
    assert (
        judging.finding(moment._replace(forced=True), [tried(FIGHT, 50), tried(RUN, 100)]).verdict == "gamble"
    )


def test_leaving_one_hero_to_save_the_rest_is_no_mistake(reviewed):
    moment = reviewed[1].deciding.moment
    death = next(it for it in moment.events if isinstance(it, HeroDied))
    it = judging.finding(moment._replace(events=[death]), [tried(RUN, 100, whole=0), tried(FIGHT, 40)])
    assert it.verdict == "hopeless"
    assert "Fighting does worse: 40 of 100 live, against 100 your way." in wording.advice(it)


def test_blows_and_saves_are_set_against_their_odds():
    blow = [
        Roll("combat.attack", [1], 41, False, who="h1"),
        Roll("combat.defence", [6, 1], 7, False, who="a#1"),
    ]
    save = Roll("save", [2], 4, False, 10, "h1", 6, False, "at least")
    counts = luck.dice_of([*blow, save])
    assert counts == {"our blows": (1, pytest.approx(1, abs=0.001), 1), "saves": (1, 0.7, 0)}
