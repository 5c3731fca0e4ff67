"""Makes a draft playable. What the file says is kept; what it lacks comes from the seed."""

from collections import Counter

from crawler.content import former
from crawler.content.loader import content
from crawler.dungeons.importers import contents, supplies
from crawler.dungeons.importers.clues import add_clues
from crawler.dungeons.importers.draft import Draft
from crawler.dungeons.importers.ends import choose_start, set_goal
from crawler.dungeons.importers.keys import add_keys
from crawler.dungeons.importers.matching import Matcher
from crawler.dungeons.importers.site import Site
from crawler.dungeons.importers.wording import divide, joined
from crawler.dungeons.own_content import with_former
from crawler.dungeons.rooms import canonical, find_rooms
from crawler.model.content import Content
from crawler.model.depth_map import DOWN, UP, Chest, DepthMap, Dungeon, Group, Lair
from crawler.model.dice import Stream
from crawler.model.errors import N_, Problem
from crawler.model.squares import Square, apart

_SAFE_DISTANCE = 6  # squares from the start, within which no lair is stocked
_REPORT_ORDER = ("Mapped", "Stocked", "Not mapped")


def stock(draft: Draft, seed: str) -> Dungeon:
    site = Site(draft, content(), Stream(seed, "import"))
    matcher = Matcher(former.readable(site.content), site.dice)
    draft.rooms = list(find_rooms(draft.rows, draft.doors.keys(), tuple(draft.rooms)))
    _tell_what_was_mapped(site)
    start = choose_start(site)
    goal = set_goal(site, start)
    add_keys(site, start, contents.place_hoards(site, matcher))
    contents.place_traps(site, matcher)
    contents.place_monsters(site, matcher)
    people = contents.place_people(site)
    _fill_rooms(site, start)
    wandering = _wandering(site, matcher)
    clues = add_clues(site, start, site.content.traps | matcher.traps)
    _tell_what_was_matched(site, matcher)
    draft.report.sort(key=lambda line: _REPORT_ORDER.index(line.message.partition(":")[0]))
    rolls = (f"{face}: {words}" for face, words in enumerate(draft.wandering, 1))
    depth_map = DepthMap(
        draft.title,
        tuple(draft.rows),
        start,
        rooms=tuple(draft.rooms),
        doors=tuple(draft.doors.values()),
        traps=tuple(site.traps.values()),
        chests=tuple(site.chests.values()),
        clues=clues,
        lairs=tuple(site.lairs),
        people=people,
        wandering=wandering,
        note=joined(draft.note, *rolls, *site.left_out),
    )
    told, kept = divide(draft.story)
    own = Content(traps=matcher.traps, items=site.items)
    return with_former(Dungeon(draft.title, (canonical(depth_map),), " ".join(told), goal, own, note=kept))


def _fill_rooms(site: Site, start: Square) -> None:
    """Monsters, if the file has none, and treasure likewise. A last room always gets both."""
    draft, dice = site.draft, site.dice
    lairs, chests = len(site.lairs), len(site.chests)
    visited = {person.place for person in draft.people}
    for room in draft.rooms:
        inside = site.inside(room)
        last = room == draft.ending
        chest_in_6 = 0 if draft.hoards else 1
        if not draft.monsters and room not in visited and (last or dice.chance(1, 3)):
            at = site.take(inside)
            if at is not None and apart(at, start) > _SAFE_DISTANCE:
                site.lairs.append(Lair(at, (supplies.band(site.content, dice),)))
                chest_in_6 = 3
        if (last or dice.chance(chest_in_6, 6)) and (at := site.take(inside)) is not None:
            site.chests[at] = Chest(at, supplies.purse(dice))
    draft.tell(N_("Stocked: lairs ({count})."), len(site.lairs) - lairs)
    draft.tell(N_("Stocked: chests ({count})."), len(site.chests) - chests)


def _wandering(site: Site, matcher: Matcher) -> tuple[Group, ...]:
    """A row of our table is one kind of monster, so of a mixed band the first is taken."""
    if site.draft.wandering:
        return tuple(matcher.groups(words)[0] for words in site.draft.wandering)
    site.draft.report.append(Problem(N_("Stocked: a table of wandering monsters.")))
    return supplies.wandering(site.content, site.dice)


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
    draft.tell_names(N_("Mapped: monsters that match ours by name ({count}): {names}."), [*matcher.matched])
    draft.tell_names(
        N_("Stocked: stand-ins for monsters that we lack ({count}): {names}."), [*matcher.stand_ins]
    )
    draft.tell_names(
        N_("Not mapped: items that we lack, kept as notes ({count}): {names}."), matcher.unknown_items
    )
    draft.tell(N_("Not mapped: things with no free square, kept as a note ({count})."), len(site.left_out))
