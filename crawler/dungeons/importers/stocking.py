"""Makes a draft playable. What the file says is kept; what it lacks comes from the seed."""

from collections import Counter

from crawler.content import former
from crawler.content.loader import content
from crawler.dungeons.generator.recipes import themes, tuning
from crawler.dungeons.importers import contents, dressing, supplies
from crawler.dungeons.importers.clues import add_clues
from crawler.dungeons.importers.draft import Draft
from crawler.dungeons.importers.ends import choose_start, set_goal
from crawler.dungeons.importers.keys import add_keys
from crawler.dungeons.importers.matching import Matcher
from crawler.dungeons.importers.site import Site
from crawler.dungeons.importers.wording import joined
from crawler.dungeons.own_content import with_former
from crawler.dungeons.rooms import canonical, find_rooms
from crawler.model.content import Content
from crawler.model.depth_map import DOWN, UP, Chest, DepthMap, Dungeon, Group, Lair, Room
from crawler.model.dice import Stream
from crawler.model.errors import N_, Problem
from crawler.model.squares import Square, apart

_PURSES_A_LEGEND = 3
_REPORT_ORDER = ("Mapped", "Stocked", "Not mapped")


def stock(draft: Draft, seed: str, depth: int) -> Dungeon:
    site = Site(draft, content(), Stream(seed, "import"), depth, dressing.theme_of(draft.name, draft.natural))
    matcher = Matcher(former.readable(site.content), site.dice)
    draft.rooms = list(find_rooms(draft.rows, draft.doors.keys(), tuple(draft.rooms)))
    _tell_what_was_mapped(site)
    wordless = not (draft.story or draft.fittings or any(room.text for room in draft.rooms))
    start = choose_start(site)
    goal = set_goal(site, start)
    contents.place_features(site)
    add_keys(site, start, contents.place_hoards(site, matcher))
    contents.place_traps(site, matcher)
    wandering = _wandering(site)  # first, so that no stand-in is too strong to meet by chance
    contents.place_monsters(site)
    people = contents.place_people(site)
    _fill_rooms(site, start, goal)
    if wordless:
        draft.tell(N_("Stocked: set pieces ({count})."), supplies.deal_pieces(site))
    dressing.dress(site)
    contents.describe_holders(site)
    clues = add_clues(site, start, site.content.traps | matcher.traps)
    _tell_what_was_matched(site, matcher)
    draft.report.sort(key=lambda line: _REPORT_ORDER.index(line.message.partition(":")[0]))
    rolls = (f"{face}: {words}" for face, words in enumerate(draft.wandering, 1))
    depth_map = DepthMap(
        draft.title,
        tuple(draft.rows),
        start,
        site.theme,
        rooms=tuple(draft.rooms),
        doors=tuple(draft.doors.values()),
        traps=tuple(site.traps.values()),
        chests=tuple(site.chests.values()),
        clues=clues,
        lairs=tuple(site.lairs),
        people=people,
        wandering=wandering,
        features=tuple(site.features),
        note=joined(draft.note, *rolls, *site.left_out),
    )
    story = draft.story or site.dice.pick([*themes()[site.theme].text.values()])
    own = Content(monsters=site.bestiary.own, traps=matcher.traps, items=site.items)
    return with_former(
        Dungeon(draft.title, (canonical(depth_map),), story, goal, own, note=draft.secret_story)
    )


def _fill_rooms(site: Site, start: Square, goal: str) -> None:
    """Monsters, if the file has none, and treasure likewise. The last or farthest room gets both."""
    draft, dice = site.draft, site.dice
    lairs, chests = len(site.lairs), len(site.chests)
    rooms = [room for room in draft.rooms if site.inside(room)]
    last = draft.ending
    if not last and rooms and not draft.monsters:
        last = max(rooms, key=lambda room: apart(start, site.inside(room)[0]))
    if not draft.monsters:
        visited = {person.place for person in draft.people}
        chosen = [room for room in rooms if room != last and room not in visited and dice.chance(1, 3)]
        _settle(site, start, last, [room for room in chosen if supplies.far_from(start, site.inside(room))])
    dens = {lair.at for lair in site.lairs[lairs:]}
    for room in rooms:
        chest_in_6 = 3 if dens.intersection(site.inside(room)) else 0 if draft.hoards else 1
        if (room == last or dice.chance(chest_in_6, 6)) and (at := site.take(site.inside(room))) is not None:
            gold, items = supplies.purse(site), []
            if room == last and draft.legend and not goal:
                items.append(contents.curio(site, draft.legend, _PURSES_A_LEGEND * gold))
            site.chests[at] = Chest(at, gold, tuple(filter(None, items)))
    draft.tell(N_("Stocked: lairs ({count})."), len(site.lairs) - lairs)
    draft.tell(N_("Stocked: chests ({count})."), len(site.chests) - chests)


def _settle(site: Site, start: Square, last: Room | None, rooms: list[Room]) -> None:
    """The story's monster has the last room. If they are many, they also have every other lair."""
    draft, bestiary = site.draft, site.bestiary
    least, most = tuning().lair_strength
    told: dict[Room, tuple[Group, ...]] = {}
    if last and draft.master:
        told[last] = (bestiary.master(draft.master),)
    elif last and draft.horde:
        told = {room: (bestiary.horde(draft.horde, least),) for room in rooms[::2]}
        told[last] = (bestiary.horde(draft.horde, most),)
    for room, groups in told.items():
        inside = site.inside(room)
        if (at := site.take(supplies.far_from(start, inside)) or site.take(inside)) is not None:
            site.lairs.append(Lair(at, groups))
    supplies.house(site, [room for room in (*rooms, last) if room and room not in told], start)


def _wandering(site: Site) -> tuple[Group, ...]:
    draft = site.draft
    if draft.wandering:
        return tuple(map(site.bestiary.wanderers, draft.wandering))
    draft.report.append(Problem(N_("Stocked: a table of wandering monsters.")))
    usual = supplies.wandering(site)
    if not draft.horde:
        return usual
    half = (len(usual) + 1) // 2
    return (site.bestiary.horde(draft.horde, tuning().wanderer_strength),) * half + usual[half:]


def _tell_what_was_mapped(site: Site) -> None:
    draft = site.draft
    states = Counter(door.state for door in draft.doors.values())
    stairs = Counter(site.stairs.values())
    draft.report[:0] = [
        Problem(
            N_("Mapped: squares ({squares}), rooms ({rooms}), ways up or out ({up}), stairs down ({down})."),
            squares=len(site.floor),
            rooms=len(draft.rooms),
            up=stairs[UP],
            down=stairs[DOWN],
        ),
        Problem(
            N_(
                "Mapped: doors ({doors}), among them stuck ({stuck}), locked ({locked}), barred ({barred}), "
                "secret ({secret}) and portcullises ({portcullis})."
            ),
            doors=len(draft.doors),
            secret=sum(door.secret for door in draft.doors.values()),
            **{state: states[state] for state in ("stuck", "locked", "barred", "portcullis")},
        ),
    ]


def _tell_what_was_matched(site: Site, matcher: Matcher) -> None:
    draft = site.draft
    draft.tell(N_("Mapped: traps ({count}), with damage fit for a new party."), len(site.traps))
    draft.tell(N_("Mapped: treasures ({count})."), len(draft.hoards))
    draft.tell(N_("Mapped: people to meet ({count})."), len(draft.people))
    draft.tell(N_("Mapped: features ({count})."), len(draft.fittings))
    bestiary = site.bestiary
    draft.tell_names(N_("Mapped: monsters that match ours by name ({count}): {names}."), [*bestiary.matched])
    draft.tell_names(
        N_("Stocked: stand-ins, which keep their names but fight like ours ({count}): {names}."),
        [*bestiary.stand_ins],
    )
    draft.tell(N_("Stocked: smaller bands than the file's, to suit the party ({count})."), bestiary.thinned)
    draft.tell_names(
        N_("Not mapped: the powers of items that we lack, which are now valuables ({count}): {names}."),
        [item.name for item in site.items.values() if item.kind == "treasure"],
    )
    draft.tell(N_("Not mapped: things with no free square, kept as a note ({count})."), len(site.left_out))
