"""Twin runs on maps that differ in what the party has not learned, kept from ever learning it."""

from random import Random

from crawler.model.depth_map import Chest, Clue, DepthMap, Door, Dungeon, Group, Lair, Room, Trap
from crawler.model.errors import Refused
from crawler.model.events.doors import (
    DoorHeld,
    DoorOpened,
    DoorRattled,
    DoorSwung,
    Listened,
    PickFailed,
    Unlocked,
)
from crawler.model.record import clone
from crawler.model.squares import square
from crawler.rules import game
from crawler.rules.preparing import prepare
from crawler.runs.run import Run
from tests.random_play import MONSTERS, ROOM_TRAPS, TREASURE_TRAPS, gives_a_secret_away, twin_setup

# The party has the middle. A digit is a door that it never tries, and a letter may be floor or rock.
GRID = [
    "#######################",
    "#aaa..aaa#####bbb.bbbb#",
    "#aaa..aaa#####bbb.bbbb#",
    "####1############2#####",
    "#<.......+...........3c",
    "#........#####.###.###c",
    "#........#...........4c",
    "###+######.####5#######",
    "###........#ddd..ddd###",
    "############ddd..ddd###",
]
MARKS = {square(x, y): mark for y, row in enumerate(GRID) for x, mark in enumerate(row)}
UNTRIED = {at for at, mark in MARKS.items() if mark.isdigit()}
BEHIND = [square(4, 1), square(5, 2), square(17, 1), square(15, 9), square(16, 8), square(22, 4)]


def doors_setup(seed, secrets):
    """Twins differ in whether a door is stuck, locked or trapped, and in all that lies behind it."""
    plain, secret = Random(seed), Random(f"{seed}/{secrets}")
    drawn = {letter: secret.choice(".#") for letter in "abd"} | dict.fromkeys("c+12345", ".")
    spots = secret.sample(BEHIND, len(BEHIND))
    doors = [
        Door(at, secret.choice(("shut", "stuck", "locked")), key="iron-key", note=str(secrets))
        for at in sorted(UNTRIED)
    ]
    depth_map = DepthMap(
        "Twin",
        tuple(row.translate(str.maketrans(drawn)) for row in GRID),
        square(1, 4),
        rooms=(
            Room(((1, 4, 8, 3),)),
            Room(((1, 1, 8, 2),), name=f"Room {secrets}", text=(f"Text {secrets}.",)),
        ),
        doors=(
            *doors,
            *(Door(at, plain.choice(("shut", "stuck"))) for at, mark in MARKS.items() if mark == "+"),
        ),
        traps=(
            Trap(spots.pop(), secret.choice(ROOM_TRAPS)),
            *(Trap(door.at, secret.choice(TREASURE_TRAPS)) for door in secret.sample(doors, 2)),
        ),
        chests=(Chest(spots.pop(), secret.randrange(500)), Chest(square(7, 6), 9, ("iron-key",), loose=True)),
        clues=(Clue(spots.pop(), f"Clue {secrets}."),),
        lairs=(
            *(
                Lair(spots.pop(), (Group(secret.choice(MONSTERS), "1d4"),))
                for _ in range(secret.randrange(4))
            ),
            Lair(square(12, 6), (Group("kobold", "2"),)),
        ),
    )
    return prepare(
        str(seed), Dungeon("Twins", (depth_map,)), level=plain.choice((1, 3)), rules={"dog": False}
    )


def _tries_a_door(events):
    trials = (DoorHeld, DoorOpened, DoorRattled, DoorSwung, PickFailed, Unlocked)
    return any(
        (isinstance(event, trials) or (isinstance(event, Listened) and event.heard)) and event.at in UNTRIED
        for event in events
    )


TWINS = {
    "secrets": (twin_setup, gives_a_secret_away),
    "doors": (
        doors_setup,
        lambda events: gives_a_secret_away(events) or _tries_a_door(events),
    ),
}


def twin_runs(kind, seed, folders):
    """Two runs. Each refuses a command that would end the run, or would teach either party a secret."""
    make, tells = TWINS[kind]
    setups = [make(seed, secrets) for secrets in (0, 1)]
    runs = [Run.start(setup, folder / "run.jsonl") for setup, folder in zip(setups, folders, strict=True)]
    for run, other in zip(runs, reversed(setups), strict=True):
        _guard(run, game.begin(other)[0], tells)
    return runs


def _guard(run, twin, tells):
    """Each command is first tried on copies of both worlds, which are made anew only if it spoils them."""
    play, copies = run.play, [clone(run.world), clone(twin)]

    def guarded(command):
        if any(tells(game.play(world, command)) or world.known.ending for world in copies):
            copies[:] = clone(run.world), clone(twin)
            raise Refused("Not now.")
        game.play(twin, command)
        return play(command)

    run.play = guarded
