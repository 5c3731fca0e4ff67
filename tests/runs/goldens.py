"""The golden runs that pin format 1. To record them all again: python -m tests.runs.goldens"""

import json
from pathlib import Path

import msgspec

from crawler.model.events import EVENT_TYPES
from crawler.model.world import Setup
from crawler.runs.playback import Playback
from crawler.runs.run import Run
from tests.random_play import generated_setup, twin_setup
from tests.runs.recorded import play_at_random

FOLDER = Path(__file__).parent / "golden"
SHAPES = FOLDER / "shapes.json"
RUNS, CANDIDATES, COMMANDS, EVERY = 4, 60, 300, 50


def state(world):
    """The facts of a world that no later release may read differently."""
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


def shapes():
    """The fields of every record that a file can hold, each with its default or "required"."""
    _, schemas = msgspec.json.schema_components([Setup, *EVENT_TYPES])
    records = json.loads(msgspec.json.encode(schemas))
    return {
        f"{name}.{field}": "required" if field in record["required"] else shape.get("default")
        for name, record in records.items()
        for field, shape in record["properties"].items()
    }


def candidate(seed, path=None):
    """A run, and the kinds of event in it."""
    run, kinds = Run.start(twin_setup(seed, 1) if seed % 2 else generated_setup(seed), path), set()
    play = run.play

    def watched(command):
        line = play(command)
        kinds.update(map(type, line.events))
        return line

    run.play = watched
    play_at_random(run, seed, COMMANDS, bot_share=0.3)
    run.note_overlay()
    run.close()
    return kinds | set(map(type, run.recent[0].events))


def record():
    """Of many random runs, keep the few that between them hold the most kinds of event."""
    found = {seed: candidate(seed) for seed in range(CANDIDATES)}
    FOLDER.mkdir(exist_ok=True)
    missing = set(EVENT_TYPES)
    for number in range(1, RUNS + 1):
        seed = max(found, key=lambda seed: len(found[seed] & missing))
        (path := FOLDER / f"run-{number}.jsonl").unlink(missing_ok=True)
        missing -= candidate(seed, path)
        playback = Playback.open(path)
        playback.add_note(1, "A golden note.")
        assert not playback.notices, path
        path.with_suffix(".states").write_text("".join(json.dumps(it) + "\n" for it in states(playback)))
    SHAPES.write_text(json.dumps(shapes(), indent=0, sort_keys=True) + "\n")
    print("In no golden run:", ", ".join(sorted(kind.__name__ for kind in missing)) or "nothing")


if __name__ == "__main__":
    record()
