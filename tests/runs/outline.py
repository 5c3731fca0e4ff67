"""The outline of a world that the first four golden runs have beside them, in their `.states` files."""

import json

import msgspec

EVERY = 50  # commands


def state(world):
    known, party = world.known, world.known.party
    facts = {
        "time": [known.turn, known.clock, known.rounds, party.active, party.light, party.light_left],
        "place": [known.depth, known.at, known.deepest],
        "party": [
            party.order,
            party.gold,
            party.haul,
            party.pack,
            party.spells,
            known.banked,
            known.overcome,
        ],
        "people": {
            who: [
                it.role,
                it.level,
                it.xp,
                it.hp,
                it.max_hp,
                it.mags,
                it.fatigue,
                it.conditions,
                it.gear,
                it.spells,
            ]
            for who, it in known.people.items()
        },
        "dog": party.dog and [party.dog.hp, party.dog.level, party.dog.xp, sorted(party.dog.tricks)],
        "loves": [[love.who, love.target, love.stage] for love in known.loves],
        "foes": known.encounter and [[foe.id, foe.hp] for foe in known.encounter.foes],
        "charts": {
            depth: [
                [len(squares), sum(squares)]
                for squares in (it.seen, it.floor, it.familiar, it.doors, it.traps)
            ]
            for depth, it in known.charts.items()
        },
        "depths": {
            depth: list(
                map(sorted, (it.secret, it.stuck, it.locked, it.open, it.spiked, it.chests, it.bands))
            )
            for depth, it in world.depths.items()
        },
        "dice": [world.dice_seed, sum(world.counters.values()), world.loaded],
        "ending": known.ending,
    }
    return json.loads(msgspec.json.encode(facts))


def states(playback):
    for position in (*range(0, len(playback) - 1, EVERY), len(playback) - 1):
        playback.seek(position)
        yield state(playback.world)
