"""The rules give their decisions in events, and events stored without them do what they always did."""

from inspect import getmembers, isfunction
from itertools import islice

import pytest
from msgspec.structs import replace

from crawler.model.creatures import Order
from crawler.model.events import older_runs
from crawler.model.events.fights import EncounterEnded, MoraleChecked, Ordered, RoundBegan, RoundEnded
from crawler.rules.preparing import prepare
from crawler.runs.run import Run
from tests.rules.combat.arena import melee, spell, wizard
from tests.runs.recorded import play_at_random


def test_the_rules_leave_no_decision_to_an_event(monkeypatch):
    reached = []
    for name, function in getmembers(older_runs, isfunction):
        if function.__module__ == older_runs.__name__:
            monkeypatch.setattr(older_runs, name, lambda *_, name=name: reached.append(name))
    setups = (prepare(f"facts{seed}", level=6, rules={"wandering_chance": 4}) for seed in range(40))
    runs = (play_at_random(Run.start(setup, None), setup.seed, 200) for setup in setups)
    with_a_victory = [*islice((run for run in runs if run.known.overcome), 4)]
    assert len(with_a_victory) == 4 and reached == []


def casting():
    """A round into a spell of three."""
    scene = melee(heroes=[wizard("charm")], spells={"charm": spell("harm", dice="1", casting=3)})
    return scene.round("cast h1 charm")


def test_running_interrupts_a_spell_and_a_change_of_manner_does_not():
    assert casting().round("flee").of(RoundBegan)[0].interrupted == ("h1",)
    scene = casting()
    scene.hero("h1").level = 6
    (change,) = scene.do("cry h1 on standing").of(Ordered)
    assert (change.casting, change.this_round) == (
        1,
        Order("cast", "charm", change.this_round.target, cry=True),
    )


@pytest.mark.parametrize(
    ("event", "older"),
    [
        (RoundBegan(2, running=True, interrupted=()), {"interrupted": None}),
        (Ordered("h1", Order("hold"), casting=1), {"casting": None}),
        (EncounterEnded("escaped", band="lair"), {"band": None}),
    ],
)
def test_an_event_does_what_it_says_and_an_older_one_what_it_did(event, older):
    now, then = casting(), casting()
    event.apply(now.world)
    replace(event, **older).apply(then.world)
    assert (now.hero("h1").casting, then.hero("h1").casting) == (1, 0)


def test_only_the_named_lose_their_order_or_leave():
    scene = melee(number=2).do("order h1 hold")
    RoundEnded(lapsed=()).apply(scene.world)
    MoraleChecked("fright", "flee", gone=("brute#2",)).apply(scene.world)
    assert scene.hero("h1").order and [foe.id for foe in scene.known.encounter.present] == ["brute#1"]
