"""A run's story: the few passages of each descent that are worth telling, in the log's own words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import Literal, NamedTuple

from crawler.model.events import campaign, doors, exploring, factions, features, fights, heroes, house, lives
from crawler.model.events.base import Event
from crawler.model.events.time import RunEnded
from crawler.model.knowledge import TOWN, Knowledge
from crawler.model.squares import Square
from crawler.runs.playback import Playback
from crawler.runs.titles import depth_title
from crawler.text.language import _, prose
from crawler.text.narration import Entry, folding, narrate

Kind = Literal["depth", "fight", "trap", "find", "choice", "people", "death", "end", "note"]

ALWAYS = 100.0  # the weight of what is told however much else there is
PASSAGES, FEWEST_A_CHAPTER = 20, 1  # besides those
BLOOD = 12  # the weight of losing all the party's hit points

_WEIGHTS: dict[type[Event], tuple[Kind, float]] = {
    fights.EncounterBegan: ("fight", 1),
    fights.Surprised: ("fight", 0),
    fights.Tended: ("fight", 0),
    campaign.TollPaid: ("fight", 1),
    lives.Scarred: ("fight", 5),
    exploring.TrapSprung: ("trap", 1),
    exploring.Found: ("find", 0.5),
    doors.Listened: ("find", 0.2),
    features.FeatureUsed: ("choice", 4),
    features.Happened: ("choice", 0.5),
    features.VigourChanged: ("choice", 1),
    factions.RegardChanged: ("people", 6),
    factions.FactionHelped: ("people", 2),
    house.DogJoined: ("people", 2),
    lives.CaptivityEnded: ("people", ALWAYS),
    lives.Captured: ("death", ALWAYS),
    campaign.Seized: ("fight", ALWAYS),
    fights.HeroDied: ("death", ALWAYS),
    house.DogLost: ("death", ALWAYS),
    RunEnded: ("end", ALWAYS),
}


class Passage(NamedTuple):
    first: int  # position
    last: int
    turn: int
    kind: Kind
    depth: int
    at: Square
    place: str  # the room's name, if it has one
    text: str
    weight: float = ALWAYS

    @property
    def label(self) -> str:
        when = _("Turn {turn}").format(turn=self.turn) if self.turn else _("The beginning")
        return f"{when}, {self.place}" if self.place else when


@dataclass
class Chapter:
    title: str
    first_turn: int
    last_turn: int = 0
    deepest: int = 0
    encounters: int = 0
    gold: int = 0
    passages: list[Passage] = field(default_factory=list)

    @property
    def totals(self) -> str:
        words = _("Turns {first} to {last}. Deepest: {depth}. Encounters: {encounters}.").format(
            first=self.first_turn, last=self.last_turn, depth=self.deepest, encounters=self.encounters
        )
        return f"{words} {_('Brought home: {gold} gold.').format(gold=self.gold)}" if self.gold else words


class Story:
    """It is shown each position in turn, and reads only what the party saw."""

    def __init__(self, playback: Playback) -> None:
        self.playback = playback
        self.walks: dict[int, list[list[Square]]] = {}  # by depth, one for each visit
        self._chapters: list[Chapter] = []
        self._events: list[Event] = []  # of the passage under way, which lasts as long as a fight does
        self._opening: Passage | None = None
        self._features: dict[Square, features.FeatureSeen] = {}
        self._depth, self._fleeing = 0, False

    def take_in(self) -> None:
        playback = self.playback
        position, known = playback.position, playback.world.known
        turn, events = playback.turn_at(position), playback.line(position).as_seen().events
        self._begin_a_chapter_if_due(known, turn)
        chapter = self._chapters[-1]
        here = Passage(position, position, turn, "note", known.depth, known.at, _room(known), "")
        newly_reached = known.depth and known.depth not in self.walks
        self._follow(known, events)
        if newly_reached:
            said = [prose(it.text, it.text_id) for it in events if type(it) is exploring.Arrived and it.depth]
            text = " ".join((f"{depth_title(known, known.depth)}.", *said)).strip()
            chapter.passages.append(here._replace(kind="depth", place="", text=text))
        chapter.last_turn, chapter.deepest = turn, max(chapter.deepest, known.depth)
        chapter.encounters += sum(type(it) is fights.EncounterBegan for it in events)
        chapter.gold += sum(it.worth for it in events if type(it) is heroes.Banked)
        self._opening = self._opening or here
        self._events += events
        if not known.encounter:
            self._close_passage()
        if position == playback.position_of_turn(turn):
            chapter.passages += (here._replace(place="", text=note) for note in playback.notes.get(turn, ()))

    def chapters(self) -> list[Chapter]:
        """Once the last position has been taken in."""
        self._close_passage()
        ranked = [_ranked(chapter.passages) for chapter in self._chapters]
        best = sorted(chain(*ranked), key=lambda it: -it[0])[:PASSAGES]
        chosen = {passage for _worth, passage in chain(best, *(it[:FEWEST_A_CHAPTER] for it in ranked))}
        for chapter in self._chapters:
            told = (it for it in chapter.passages if it.weight >= ALWAYS or it in chosen)
            chapter.passages = sorted(told, key=lambda it: (it.first, it.kind == "note", it.depth > 0))
        if len(self._chapters) == 1:
            self._chapters[0].title = _("The story")
        return self._chapters

    def _begin_a_chapter_if_due(self, known: Knowledge, turn: int) -> None:
        gone_down = known.depth and not self._depth and self.walks
        fleeing = bool(known.pursuit) and bool(known.depth)
        if not self._chapters or gone_down or fleeing > self._fleeing:
            descent = _("Descent {number}").format(number=max(known.descent, len(self._chapters) + 1))
            self._chapters.append(Chapter(_("The flight") if fleeing else descent, turn))
        self._fleeing |= fleeing

    def _follow(self, known: Knowledge, events: Sequence[Event]) -> None:
        for event in events:
            if type(event) is exploring.Arrived:
                self._depth = event.depth
                if event.depth:
                    self.walks.setdefault(event.depth, []).append([event.at])
            elif type(event) is exploring.Walked and self._depth:
                self.walks[self._depth][-1] += event.path
            elif type(event) is features.FeatureSeen:
                self._features[event.at] = event
        if known.depth != self._depth:  # the story is taken up part way
            self._depth = known.depth
            self.walks.setdefault(known.depth, []).append([known.at])

    def _close_passage(self) -> None:
        events, opening, known = self._events, self._opening, self.playback.world.known
        self._events, self._opening = [], None
        weighed = [(event, *it) for event in events if (it := _weigh(known, event))]
        if not (opening and weighed):
            return
        notable = [*(it[0] for it in weighed), *_last_blows(known, events)]
        if fights.HeroDied in map(type, events):  # how it came to that
            notable += (it for it in events if type(it) is fights.Afflicted and it.who in known.people)
        entries = self._told(known, events, set(map(id, notable)))
        said = dict.fromkeys(entry.text for entry in entries if entry.tone not in ("quiet", "rule"))
        kinds: list[Kind] = [kind for _event, kind, _weight in sorted(weighed, key=lambda it: -it[2])]
        lost = sum(it.damage for it in events if isinstance(it, fights.Struck | fights.Hurt) and _ours(it))
        weight = sum(it[2] for it in weighed) + BLOOD * lost / (sum(it.max_hp for it in known.heroes) or 1)
        if kinds[0] == "people" and any(type(it) is campaign.DescentBegan for it in events):
            opening = opening._replace(depth=TOWN, place=_("Town"))  # the days before setting out
        if said:
            kind: Kind = "death" if "death" in kinds else kinds[0]
            self._chapters[-1].passages.append(
                opening._replace(last=self.playback.position, kind=kind, text=" ".join(said), weight=weight)
            )

    def _told(self, known: Knowledge, events: list[Event], notable: set[int]) -> Iterator[Entry]:
        """The notable events, with one sentence for the rest of each fight."""
        kept: list[Event] = []
        began = None
        for place, event in enumerate(events):
            if type(event) is fights.EncounterBegan:
                began = place
                if known.keeper in event.kinds:
                    yield Entry(_("Here is the keeper of the Lamp."))
            elif type(event) is features.FeatureUsed and event.at in self._features:
                kept.append(self._features[event.at])
            elif type(event) is fights.RoundBegan:
                yield from narrate(known, kept)
                yield from [Entry(_("You run for it."))] * event.running
                kept = []
            if id(event) in notable:
                kept.append(event)
            elif type(event) is fights.EncounterEnded and began is not None:
                yield from narrate(known, kept)
                yield from _outcome(known, events[began : place + 1])
                kept, began = [], None
        yield from narrate(known, kept)


def _room(known: Knowledge) -> str:
    if not known.depth:
        return _("Town")
    room = known.chart.entered.get(known.chart.room_of.get(known.at, -1))
    return prose(room.name, room.name_id) if room else ""


def _ours(wound: fights.Struck | fights.Hurt) -> bool:
    return "#" not in (wound.who if isinstance(wound, fights.Hurt) else wound.target)


def _weigh(known: Knowledge, event: Event) -> tuple[Kind, float] | None:
    match event:
        case fights.EncounterBegan(kinds=kinds) if known.keeper in kinds:
            return "fight", ALWAYS
        case fights.Afflicted(condition="dying"):
            return "fight", 3
        case fights.Hurt(cause=cause) if cause in known.content.traps and _ours(event):
            return "trap", 0
        case exploring.ChestOpened(dropped=False, items=items):
            relics = sum(known.content.items[item].kind == "relic" for item in items)
            return "find", ALWAYS if known.goal in items else 0.5 + 4 * relics
        case campaign.FollowerSensed(before=None):
            return "find", 0
        case heroes.RoleChanged(role="hero" | "freed"):
            return "people", 8
        case house.FellInLove(returned=True):
            return "people", 3
    return _WEIGHTS.get(type(event))


def _outcome(known: Knowledge, fight: list[Event]) -> list[Entry]:
    end = fight[-1]
    assert isinstance(end, fights.EncounterEnded)
    if end.outcome == "won" and fights.RoundBegan not in map(type, fight):
        return narrate(known, [it for it in fight if type(it) is fights.MoraleChecked and it.broke] or [end])
    if end.outcome == "won":
        return folding.won_fight([folding.Told(fight, narrate(known, [end]))])
    return [Entry(_("You part in peace.") if end.outcome == "peace" else _("You get away, for now."))]


def _ranked(passages: list[Passage]) -> list[tuple[float, Passage]]:
    """The most worth telling first. Each of a kind counts for less than the last, so that they vary."""
    seen, ranked = Counter[Kind](), []
    for passage in sorted((it for it in passages if it.weight < ALWAYS), key=lambda it: -it.weight):
        seen[passage.kind] += 1
        ranked.append((passage.weight / seen[passage.kind], passage))
    return sorted(ranked, key=lambda it: -it[0])


def _last_blows(known: Knowledge, events: list[Event]) -> Iterator[Event]:
    """Those that killed a foe who was the one strongest of its band."""
    chiefs = set()
    for before, event in pairwise([None, *events]):
        if type(event) is fights.EncounterBegan and event.kinds:
            strongest = max(event.kinds, key=lambda kind: known.content.monsters[kind].xp)
            chiefs = {strongest} if event.kinds.count(strongest) == 1 else set()
        elif type(event) is fights.Slain and event.who.partition("#")[0] in chiefs:
            yield from (before, event) if type(before) is fights.Struck else (event,)
