"""Who lives on a depth and who wanders it. A band is bought with XP, which stands for how hard it is."""

from crawler import abilities
from crawler.content import factions
from crawler.content.keepers import keeper_of, keepers
from crawler.dungeons.generator.recipes import tuning
from crawler.dungeons.generator.site import Place, Site
from crawler.model.ability import Quality
from crawler.model.content import Monster
from crawler.model.depth_map import Group, Lair
from crawler.model.dice import highest
from crawler.model.squares import Flood, Square

HOLDERS = 3  # the monsters of the faction that holds a depth are this many times as likely
FAVOUR = 3  # a theme's own monsters are this many times as likely
PROWL_RANGE = 10  # how far a failed shove at a door is heard
DEN_CHOICES = 3  # a den's monster is one of this many best fits
MOST_IN_A_DEN = 4
# Monsters of one kinship keep company, and leave the traces that rooms.toml has under its name.
KINSHIPS = {Quality.LIFELESS: "undead", Quality.BEAST: "animal", Quality.HAS_HANDS: "hands"}


def choose_rooms(site: Site) -> None:
    site.lair_rooms = site.some(
        [room for room in site.rooms_for("") if site.out_of_sight(room)], tuning().lairs
    )


def stock(site: Site) -> None:
    stuck = [door.at for door in site.doors.values() if door.state in ("stuck", "portcullis")]
    secret = {door.at for door in site.doors.values() if door.secret}
    earshot = {at for door in stuck for at in Flood(door, site.floor, secret).within(PROWL_RANGE)}
    _stock_open_rooms(site, earshot)
    _stock_side_rooms(site, earshot)
    site.wandering = _wanderers(site)


def _stock_open_rooms(site: Site, earshot: set[Square]) -> None:
    """A lair for each faction, no two alike while the kinds last, and a prowler near a stuck door."""
    mainstays, rooms = _mainstays(site, 100), list(site.lair_rooms)
    if rooms and (court := _court(site)):
        room = min(rooms, key=lambda room: room.floor.isdisjoint(site.route))  # on the way down, if one is
        rooms.remove(room)
        _house(site, room, court, site.out_of_sight(room))
    for room in rooms:
        housed = [lair.groups[0].monster for lair in site.lairs]
        due, squares = _due(site, mainstays, housed), site.out_of_sight(room)
        kinds = [kind for kind in due if kind not in housed] or due
        near, prowlers = [at for at in squares if at in earshot], _having(site, due, Quality.COMES_TO_NOISE)
        if near and prowlers and not _having(site, housed, Quality.COMES_TO_NOISE):
            kinds, squares = prowlers, near
        _house(
            site,
            room,
            _band(site, site.dice.pick(kinds), site.dice.between(*tuning().lair_strength)),
            squares,
        )


def _due(site: Site, kinds: list[str], housed: list[str]) -> list[str]:
    """Those of a faction that has no lair yet; after that, the holder's and the vermin."""
    present, settled = site.factions, set(map(factions.faction_of, housed))
    if not present:
        return kinds
    wanted = [name for name in present if name not in settled][:1] or [present[0], ""]
    return [kind for kind in kinds if factions.faction_of(kind) in wanted] or kinds


def _court(site: Site) -> list[Group]:
    """A leader and its retinue, if one lives on this depth."""
    table = factions.factions()
    for name, seat in factions.seated(site.content, site.dice.seed).items():
        if seat.court == site.setting.depth:
            xp, monsters = _xp(site, table.retinue), site.content.monsters
            own = [kind for kind in _mainstays(site, table.retinue) if factions.faction_of(kind) == name]
            kind = site.dice.pick([kind for kind in own if monsters[kind].xp <= xp] or own)
            return [Group(table.named[name].leader, "1"), Group(kind, str(_how_many(monsters[kind], xp)))]
    return []


def _stock_side_rooms(site: Site, earshot: set[Square]) -> None:
    natives = _natives(site)
    # Only what needs no food can have been walled up.
    sleepers = _having(site, natives, Quality.LIFELESS) + _having(site, natives, Quality.STAYS_IN_LAIR)
    for room in site.rooms_for("secret", "den", "sanctum"):
        if room.role == "sanctum":
            groups = _keepers(site)
        elif room.role == "den":
            groups = _den(site, roused=not earshot.isdisjoint(room.floor))
            if site.likely(tuning().den_warning_chance):
                outside = room.links[0].links[0]
                outside.traces.insert(0, "warning")
        elif sleepers and site.likely(tuning().secret_guard_chance):
            groups = _band(site, site.dice.pick(sleepers), tuning().lair_strength[0])
        else:
            continue
        _house(site, room, groups, site.out_of_sight(room))


def _keepers(site: Site) -> list[Group]:
    if kind := keeper_of(site.content, site.dice.seed):
        return [Group(kind, "1"), keepers().named[kind].attendants]
    return list(site.dice.pick(keepers().plain))


def _natives(site: Site) -> list[str]:
    """The monsters of this depth, the favoured ones repeated, without any too strong to meet by chance."""
    most, holder = _xp(site, tuning().lair_strength[1]), site.factions[:1]

    def weight(kind: str) -> int:
        if holder:
            return HOLDERS if factions.faction_of(kind) in holder else 1
        return FAVOUR if kind in site.setting.theme.monsters else 1

    return [
        kind
        for kind in factions.natives(site.content, site.dice.seed, site.setting.depth)
        if site.content.monsters[kind].xp <= most
        for _ in range(weight(kind))
    ]


def _mainstays(site: Site, strength: int) -> list[str]:
    """Natives whose bands make up half of this strength alone, with a heard kind of each faction."""
    monsters, natives, xp = site.content.monsters, _natives(site), _xp(site, strength)
    worth = {kind: _how_many(monsters[kind], xp) * monsters[kind].xp for kind in natives}
    chosen = {kind for kind in worth if 2 * worth[kind] >= xp}
    for name in site.factions:
        own = [kind for kind in worth if factions.faction_of(kind) == name]
        heard = [kind for kind in own if not abilities.has(monsters[kind], Quality.UNHEARD)] or own
        if heard and chosen.isdisjoint(heard):
            chosen.add(max(heard, key=worth.__getitem__))
    return [kind for kind in natives if kind in chosen] or natives


def _having(site: Site, kinds: list[str], quality: Quality) -> list[str]:
    return [kind for kind in kinds if abilities.has(site.content.monsters[kind], quality)]


def _xp(site: Site, strength: int) -> int:
    return site.setting.budget.lair * strength // 100


def _kinship(monster: Monster) -> str:
    return next((name for quality, name in KINSHIPS.items() if abilities.has(monster, quality)), "")


def _sort(site: Site, kind: str) -> str:
    """Its faction, if that is on this depth, or else its kinship."""
    name = factions.faction_of(kind)
    return name if name in site.factions else _kinship(site.content.monsters[kind])


def _how_many(monster: Monster, xp: int) -> int:
    return max(1, min((xp + monster.xp // 2) // monster.xp, highest(monster.number)))


def _band(site: Site, kind: str, strength: int) -> list[Group]:
    """As many as the XP buys. If much is left over, it buys them company of their own sort."""
    monsters, xp = site.content.monsters, _xp(site, strength)
    number = _how_many(monsters[kind], xp)
    groups, left = [Group(kind, str(number))], xp - number * monsters[kind].xp
    kinship = _sort(site, kind)
    kin = [
        other
        for other in _natives(site)
        if other != kind and _sort(site, other) == kinship and monsters[other].xp <= left
    ]
    if kin and kinship != KINSHIPS[Quality.BEAST]:
        other = site.dice.pick(kin)
        groups.append(Group(other, str(_how_many(monsters[other], left))))
    return groups


def _den(site: Site, roused: bool) -> list[Group]:
    """Far too strong for the depth, so it can be heard at the door, stays at home, and can be run from."""
    shunned = [Quality.UNHEARD, Quality.KEEPS_HUNTING] + [Quality.COMES_TO_NOISE] * roused
    monsters, deepest = site.content.monsters, site.setting.depth + tuning().den_reach
    drawn = factions.seated(site.content, site.dice.seed)
    kinds = [
        kind
        for kind in monsters
        if 0 < monsters[kind].depths[0] <= deepest
        and not (site.factions and factions.faction_of(kind) not in ("", *drawn))
        and not any(abilities.has(monsters[kind], quality) for quality in shunned)
    ]
    xp = _xp(site, tuning().den_strength)
    kind = site.dice.pick(sorted(kinds, key=lambda kind: abs(monsters[kind].xp - xp))[:DEN_CHOICES])
    return [Group(kind, str(min(max(1, xp // monsters[kind].xp), MOST_IN_A_DEN)))]


def _house(site: Site, room: Place, groups: list[Group], squares: list[Square]) -> None:
    if (at := site.claim(squares)) is not None:
        site.lairs.append(Lair(at, tuple(groups)))
        if kinship := _sort(site, groups[0].monster):
            room.traces.append(kinship)


def _wanderers(site: Site) -> list[Group]:
    monsters, xp = site.content.monsters, _xp(site, tuning().wanderer_strength)
    mainstays = _mainstays(site, tuning().wanderer_strength)
    roaming = [kind for kind in mainstays if not abilities.has(monsters[kind], Quality.STAYS_IN_LAIR)]
    slight = [kind for kind in roaming if monsters[kind].xp <= xp] or roaming
    rows = []
    for kind in list(dict.fromkeys(site.dice.shuffled(slight)))[: tuning().wandering_rows]:
        most = _how_many(monsters[kind], xp)
        rows.append(Group(kind, "1" if most == 1 else "1d2" if most == 2 else f"1d2+{most - 2}"))
    return rows
