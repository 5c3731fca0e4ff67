"""Staged fights with each keeper, to the finish: `python -m tests.bot.keeper_fights [FIGHTS]`.

The parties are those that the bot brings to the Lamp's depth, somewhat worn.
"""

import sys

from msgspec.structs import replace

from crawler.bot import dog, keepers, orders
from crawler.bot.choice import say
from crawler.bot.player import Bot
from crawler.content import keepers as table
from crawler.content import loader
from crawler.model.depth_map import Group, Lair
from crawler.model.events.fights import Afflicted
from crawler.model.knowledge import FACTS, Note
from crawler.model.options import Options
from crawler.model.party import Company
from crawler.model.record import clone
from crawler.model.setup import PRIZE_DEPTH, Setup
from crawler.model.squares import square
from crawler.rules import game
from crawler.rules.combat.estimate import Estimate
from crawler.rules.preparing import prepare
from crawler.rules.verbs import allowed
from tests.scenes import small_map

PARTIES = 10
FRESH = 0.85  # of hit points and mags, at most
HALL = "########\n#......#\n#<.....#\n#......#\n########"
BOUGHT = ("smoked-glass", "scroll-of-light")


def parties():
    found, seed = [], 0
    while len(found) < PARTIES:
        seed += 1
        world, bot = game.begin(prepare(f"keeper{seed}"))[0], Bot()
        known = world.known
        while not known.ending and known.depth < PRIZE_DEPTH:
            game.play(world, bot.choose(known))
        if not known.ending and len(known.heroes) == 4:
            pack = {item: count for item, count in known.party.pack.items() if item not in BOUGHT}
            found.append(Company([*map(_worn, known.heroes)], known.party.dog, pack))
    return found


def _worn(hero):
    return replace(
        hero, hp=min(hero.hp, round(hero.max_hp * FRESH)), mags=min(hero.mags, round(hero.max_mags * FRESH))
    )


def stage(company, kind, seed, prepared):
    """A world in which the fight is about to begin."""
    hall = small_map(HALL)
    lair = Lair(square(4, 2), (Group(kind, "1"), table.keepers().named[kind].attendants))
    hall = replace(hall, depths=(replace(hall.depths[0], lairs=(lair,)),))
    options = Options().changed({"wandering_chance": 0})
    world = game.begin(Setup(seed, options, clone(company), loader.content(), hall))[0]
    known = world.known
    if prepared:
        known.keeper, known.keeper_notes = kind, dict.fromkeys(FACTS, Note(""))
        known.party.pack |= {
            it.command.words[0]: 1 for it in keepers.in_town(known) if it.command.verb == "buy"
        }
    return world


def fight(world):
    """Whether the party won, and whether a hero went down."""
    known, down = world.known, False
    events = game.play(world, say("", "wait").command)
    while True:
        down = down or any(isinstance(it, Afflicted) and it.condition == "dying" for it in events)
        if not known.encounter or known.ending:
            return not known.ending and not world.here.bands, down
        events = game.play(world, next(it.command for it in _choices(known) if allowed(known, it.command)))


def _choices(known):
    """The bot's, but it never runs."""
    if known.able:
        yield from keepers.in_a_fight(known, known.encounter)
        estimate = Estimate(known)
        cost = estimate.cost(known.encounter)
        yield from dog.in_a_fight(known, known.encounter, cost)
        yield from orders.choices(known, known.encounter, estimate, cost)
    yield say("", "fight")
    yield say("", "wait")


def measure(companies, kind, prepared, fights):
    results = [fight(stage(companies[n % len(companies)], kind, f"f{n}", prepared)) for n in range(fights)]
    won = [down for won, down in results if won]
    return f"won {len(won) / fights:4.0%}, {sum(won) / max(len(won), 1):4.0%} of those with a hero down"


if __name__ == "__main__":
    companies, fights = parties(), int(sys.argv[1]) if sys.argv[1:] else 200
    print("levels:", *("".join(str(hero.level) for hero in it.heroes) for it in companies))
    for kind in table.keepers().named:
        with_it, without = (measure(companies, kind, prepared, fights) for prepared in (True, False))
        print(f"{kind:14} with the counter: {with_it}; without: {without}", flush=True)
