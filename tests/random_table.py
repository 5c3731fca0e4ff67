"""Random commands as at a table: the party's, the referee's, and take-backs."""

from crawler.model.commands import Command
from crawler.model.squares import apart, xy
from crawler.rules.table.hand import MOODS
from tests.random_play import random_command

TAKE_BACKS = ("back", "back", "back 2", "back 7", "return", "return")
REFEREE = (
    "place N MONSTER NEAR",
    "place 1d4 MONSTER FLOOR",
    "remove BAND",
    "remove FOE",
    "wandering force",
    "wandering check",
    "wandering skip",
    "reveal THING",
    "reveal FLOOR",
    "open THING",
    "spring TRAP",
    "spring TRAP HERO",
    "hp HERO CHANGE",
    "hp FOE CHANGE",
    "hp dog CHANGE",
    "light CHANGE",
    "reaction MOOD",
    "say Mind the {Step}, #3",
)
OTHERS = ('try "Tap It"', 'try "Tap It" N in 6', "search by HERO", "listen by HERO", "open by HERO")


def table_command(world, rng, bot):
    """Many will be refused. `bot` makes a player, since a take-back would mislead one that remembered."""
    known, luck = world.known, rng.random()
    if known.ending or luck < 0.12:
        return Command.parse(rng.choice(TAKE_BACKS))
    if luck < 0.45:
        form = f"referee {rng.choice(REFEREE)}" if luck < 0.38 else rng.choice(OTHERS)
        return Command.parse(" ".join(_word(world, rng, word) for word in form.split()))
    command = random_command(known, rng) if luck < 0.6 else bot().choose(known)
    dice = f" dice:{rng.randint(1, 3)}={rng.randint(1, 6)},{rng.randint(4, 9)}=6" * (rng.random() < 0.2)
    return Command.parse(f"{command}{dice}")


def _word(world, rng, word):
    known = world.known
    squares = {
        "FLOOR": lambda: world.terrain.floor,
        "NEAR": lambda: [at for at in world.terrain.floor if apart(at, known.at) <= 3],
        "THING": lambda: world.terrain.features,
        "TRAP": lambda: [*world.here.traps, *world.terrain.triggers],
        "BAND": lambda: [band.at for band in world.here.bands.values()],
    }
    if word in squares:
        return "{} {}".format(*xy(rng.choice(sorted(squares[word]() if known.depth else ()) or [0])))
    choices = {
        "N": "12345",
        "MONSTER": sorted(known.content.monsters),
        "HERO": known.party.order,
        "FOE": [foe.id for foe in known.encounter.present] if known.encounter else ["nobody"],
        "CHANGE": ("0", "1", "+3", "-2", "+99", "-99"),
        "MOOD": (*MOODS, "roll"),
    }
    return rng.choice(choices.get(word, [word]))
