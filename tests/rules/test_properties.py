"""What holds for any commands at all."""

from random import Random
from typing import Union

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from crawler.model.events import EVENT_TYPES
from crawler.model.setup import Setup
from crawler.model.world import World
from crawler.rules import game
from crawler.rules.moving import routes
from tests.random_play import (
    attempt,
    generated_setup,
    gives_a_secret_away,
    keep_the_secrets,
    random_command,
    seen_by_players,
    twin_setup,
)

EVENTS = msgspec.json.Decoder(list[Union[EVENT_TYPES]])  # noqa: UP007

seeds = st.integers(0, 10**6)
setups = st.builds(twin_setup, seeds, st.integers(1, 9)) | st.builds(generated_setup, seeds)


def quick(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def commands(world, seed, count):
    rng = Random(seed)
    for _ in range(count):
        if not world.known.ending:
            yield random_command(world.known, rng)


def events_alone_give_the_live_state(setup, seed, count):
    world, events = game.begin(setup)
    for command in commands(world, seed, count):
        if not isinstance(caused := attempt(world, command), str):
            events += caused
    # Encoded only now, so that an event which shares something with the live world shows up.
    copy = World.at_start(msgspec.json.decode(msgspec.json.encode(setup), type=Setup))
    for event in EVENTS.decode(msgspec.json.encode(events)):
        event.apply(copy)
    assert copy == world


@quick(16)
@given(setups, seeds)
def test_applying_the_events_gives_exactly_the_live_state(setup, seed):
    events_alone_give_the_live_state(setup, seed, 300)


def refusals_change_nothing(setup, seed, count):
    world, _ = game.begin(setup)
    witness, _ = game.begin(setup)  # is given only the commands that were accepted
    for command in commands(world, seed, count):
        if isinstance(caused := attempt(world, command), str):
            assert world == witness, command
        else:
            assert game.play(witness, command) == caused


@quick(10)
@given(setups, seeds)
def test_a_refused_command_changes_nothing(setup, seed):
    refusals_change_nothing(setup, seed, 200)


def restoring_changes_nothing(setup, seed, count):
    world, _ = game.begin(setup)
    for index, command in enumerate(commands(world, seed, count)):
        if index % 40 == 0:
            restored = msgspec.msgpack.decode(msgspec.msgpack.encode(world), type=World)
        assert attempt(restored, command) == attempt(world, command)
    assert restored == world


@quick(8)
@given(setups, seeds)
def test_a_restored_world_plays_on_the_same_though_its_sets_are_in_another_order(setup, seed):
    restoring_changes_nothing(setup, seed, 200)


def twins_look_alike(seed, secrets, other_secrets, count, unlucky=False):
    """Returns how many commands were compared before a secret came out."""
    one, first = game.begin(twin_setup(seed, secrets))
    two, second = game.begin(twin_setup(seed, other_secrets))
    assert seen_by_players(first) == seen_by_players(second)
    for world in (one, two) if unlucky else ():
        keep_the_secrets(world)
    for compared, command in enumerate(commands(one, seed, count)):
        first, second = attempt(one, command), attempt(two, command)
        if isinstance(first, str) or isinstance(second, str):
            assert first == second, command
            continue
        if gives_a_secret_away(first + second):
            return compared
        assert seen_by_players(first) == seen_by_players(second), command
        assert one.known == two.known, command
        if one.known.depth:
            assert routes.to_unexplored(one.known, one.known.at) == routes.to_unexplored(
                two.known, two.known.at
            )
    return count


@quick(40)
@given(seeds, st.integers(0, 4), st.integers(5, 9), st.booleans())
def test_maps_that_differ_only_in_secrets_play_alike_until_one_comes_out(
    seed, secrets, other_secrets, unlucky
):
    twins_look_alike(seed, secrets, other_secrets, 200, unlucky)


def test_the_twins_really_differ_and_are_played_for_a_while():
    assert twin_setup(1, 1).dungeon != twin_setup(1, 2).dungeon
    assert sum(twins_look_alike(seed, 0, 1, 100) for seed in range(10)) > 200
