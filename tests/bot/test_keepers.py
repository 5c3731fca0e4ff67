"""The bot uses a keeper's counter once it has learned of it, and not before."""

import pytest

from crawler.content import loader
from crawler.content.keepers import keeper_of
from crawler.model.commands import Command
from crawler.rules import game
from crawler.rules.preparing import prepare
from tests.bot.keeper_fights import stage
from tests.bot.playing import play

COUNTERS = {
    "moth-queen": ("light off",),
    "old-noon": (" guard", " hold"),
    "widow-draught": ("use scroll-of-light",),
    "tallow-king": ("use torch",),
    "long-tom": ("use spike",),
}


def commands_against(kind, prepared):
    """Nobody can fall, so that the fight lasts."""
    company = prepare("keepers", level=7).company
    for hero in company.heroes:
        hero.hp = hero.max_hp = 900
    world = stage(company, kind, "keepers", prepared)
    game.play(world, Command("wait"))
    return play(world, until=lambda known: not known.encounter)[0]


@pytest.mark.parametrize("prepared", [True, False])
@pytest.mark.parametrize("kind", COUNTERS)
def test_it_counters_the_trick_only_if_it_knows_how(kind, prepared):
    commands = commands_against(kind, prepared)
    assert commands and any(it.endswith(COUNTERS[kind]) for it in commands) == prepared


@pytest.mark.parametrize("knows", [True, False])
@pytest.mark.parametrize(
    ("kind", "item"), [("glass-abbess", "smoked-glass"), ("widow-draught", "scroll-of-light")]
)
def test_it_buys_what_the_counter_needs(kind, item, knows):
    seed = next(seed for seed in map(str, range(100)) if keeper_of(loader.content(), seed) == kind)
    world = game.begin(prepare(seed, level=7))[0]
    if not knows:
        del world.known.keeper_notes["counter"]
    play(world, until=lambda known: known.depth)
    assert world.known.party.pack.get(item, 0) == knows
