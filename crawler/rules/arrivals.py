"""wandering.check and wandering.distance: when monsters come, which, and where they first stand."""

from collections.abc import Callable, Iterable
from itertools import islice

from crawler.model.creatures import Foe
from crawler.model.events.bands import BandAppeared, BandMustered
from crawler.model.events.doors import DoorSwung
from crawler.model.knowledge import Knowledge
from crawler.model.plan import MOST_IN_A_BAND, Group
from crawler.model.squares import Flood, Square
from crawler.model.world import Band, Depth, World
from crawler.rules import figures, points
from crawler.rules.referee import Referee


def check_due(known: Knowledge, turn: int) -> bool:
    return turn % known.options.wandering_every == 0


def wandering_check(ref: Referee) -> None:
    known = ref.known
    if check_due(known, known.turn):
        truth = "" if ref.world.plan.wandering else "nothing"
        if ref.check("wandering.check", known.options.wandering_chance, hidden=True, truth=truth).success:
            send_wanderers(ref)


def is_held(here: Depth, door: Square) -> bool:
    """door.monsters: what stops them. They open all other doors, stuck or locked."""
    return door not in here.open and (door in here.barred or door in here.spiked or door in here.sealed)


def send_wanderers(ref: Referee) -> None:
    world, here = ref.world, ref.world.here
    if not world.plan.wandering:
        return
    distance = ref.roll("wandering.distance", figures.WANDERING_DISTANCE, hidden=True)
    if places := _places(world, distance):
        at = ref.pick("wandering.place", places)
        group = ref.pick("wandering.table", world.plan.wandering)
        kinds = members([group], lambda dice: ref.roll("encounter.number", dice, hidden=True))
        if at in world.ground.doors and at not in here.open:
            ref.emit(DoorSwung(at, open=True))
        ref.emit(BandAppeared(-world.wanderers - 1, at, kinds))


def _places(world: World, distance: int) -> list[Square]:
    """The free squares at a walking distance from the party, or the farthest if none is that far."""
    here = world.here
    rings = list(islice(Flood(world.known.at, world.ground.floor, here.secret), 1, distance + 1))
    for ring in reversed(rings):
        free = {at for at in ring if at not in here.secret and not is_held(here, at)}
        if free := free - {band.at for band in here.bands_on(free)}:
            return sorted(free)
    return []


def members(groups: Iterable[Group], roll: Callable[[str], int]) -> tuple[str, ...]:
    kinds: list[str] = []
    for group in groups:
        kinds += [group.monster] * max(roll(group.number), 1)
    return tuple(kinds[:MOST_IN_A_BAND])


def muster(ref: Referee, band: Band) -> list[Foe]:
    """Roll the members' hit points the first time that they matter. Archers and casters stand behind."""
    if not band.foes:
        monsters, foes = ref.known.lore.monsters, []
        kinds = sorted(band.kinds, key=lambda kind: bool(monsters[kind].range or monsters[kind].spells))
        for index, kind in enumerate(kinds):
            who = f"{kind}#{kinds[: index + 1].count(kind)}" if kinds.count(kind) > 1 else f"{kind}#"
            vitality = monsters[kind].vitality
            hp = ref.roll("monster.vitality", f"{vitality}d8" if vitality else "1d4", who, hidden=True)
            foes.append(foe := Foe(id=who, kind=kind, hp=hp, max_hp=hp))
            points.MUSTERED(ref.known.options, ref, foe)
        ref.emit(BandMustered(band.id, foes))
    return band.foes
