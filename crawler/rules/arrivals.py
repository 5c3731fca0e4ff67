"""wandering.check and wandering.distance: when monsters come, which, and where they first stand."""

from collections.abc import Iterable

from crawler.model.creatures import Foe
from crawler.model.events.bands import BandAppeared, BandMustered
from crawler.model.events.doors import DoorSwung
from crawler.model.knowledge import Knowledge
from crawler.model.plan import Group
from crawler.model.squares import Flood
from crawler.model.world import Band, Depth
from crawler.rules import figures, points
from crawler.rules.referee import Referee

MOST_IN_A_BAND = 30


def check_due(known: Knowledge, turn: int) -> bool:
    return turn % known.options.wandering_every == 0


def wandering_check(ref: Referee) -> None:
    known = ref.known
    if check_due(known, known.turn):
        truth = "" if ref.world.plan.wandering else "nothing"
        if ref.check("wandering.check", known.options.wandering_chance, hidden=True, truth=truth).success:
            send_wanderers(ref)


def held_doors(here: Depth) -> set[int]:
    """door.monsters: what stops them. They open all other doors, stuck or locked."""
    return (here.barred | here.spiked | here.sealed.keys()) - here.open.keys()


def send_wanderers(ref: Referee) -> None:
    world, here = ref.world, ref.world.here
    if not world.plan.wandering:
        return
    distance = ref.roll("wandering.distance", figures.WANDERING_DISTANCE, hidden=True)
    shut = held_doors(here) | here.secret | {band.at for band in here.bands.values()} | {ref.known.at}
    flood = Flood(ref.known.at, world.ground.floor, here.secret)
    rings = [
        [at for at in ring if at not in shut] for _, ring in zip(range(distance + 1), flood, strict=False)
    ]
    farthest = next((ring for ring in reversed(rings) if ring), None)
    if farthest:
        at = ref.pick("wandering.place", sorted(farthest))
        kinds = roll_numbers(ref, [ref.pick("wandering.table", world.plan.wandering)])
        if at in world.ground.doors and at not in here.open:
            ref.emit(DoorSwung(at, open=True))
        ref.emit(BandAppeared(-world.wanderers - 1, at, kinds))


def roll_numbers(ref: Referee, groups: Iterable[Group]) -> tuple[str, ...]:
    kinds: list[str] = []
    for group in groups:
        kinds += [group.monster] * max(ref.roll("encounter.number", group.number, hidden=True), 1)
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
