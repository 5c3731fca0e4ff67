"""lamp.keeper: rooms, people and the tavern tell of the keeper, one fact after another."""

from crawler.content.keepers import keeper_of, keepers
from crawler.content.texts import id_of
from crawler.model.dice import Stream
from crawler.model.events.keepers import KeeperLearned, Source
from crawler.model.knowledge import FACTS, Fact, Note
from crawler.rules.campaign import terms
from crawler.rules.core.chances import has_light
from crawler.rules.core.referee import Referee

FIRST_DEPTH = 2  # on which anything is known
KNOWN_FROM: dict[Fact, int] = {"omen": FIRST_DEPTH, "name": 3, "trick": 4, "counter": 4}  # depths
SIGN_EVERY = 3  # rooms
SEEN_AT_A_MEETING: tuple[Fact, ...] = ("name", "trick")


def in_room(ref: Referee, room: int) -> None:
    """On first entering it. The seed says which rooms bear a sign, and it takes light to read one."""
    depth = ref.known.depth
    if (facts := _news(ref, depth)) and has_light(ref.known):
        first = Stream(ref.world.setup.seed, f"signs {depth}").die(SIGN_EVERY)
        if (sorted(ref.world.terrain.rooms).index(room) + first) % SIGN_EVERY == 0:
            _learn(ref, facts[0], "room")


def from_person(ref: Referee, who: str) -> None:
    """Someone met below knows what the walls of the next depth do. A captive tells all of that."""
    known = ref.known
    if known.depth >= FIRST_DEPTH:
        facts = _news(ref, known.depth + 1)
        for fact in facts if known.people[who].role == "freed" else facts[:1]:
            _learn(ref, fact, "person", who)


def in_the_tavern(ref: Referee) -> None:
    """The town is a depth behind the party, so it tells only what was missed."""
    for fact in _news(ref, max(ref.known.deepest, ref.known.first_depth) - 1):
        _learn(ref, fact, "tavern")


def at_a_meeting(ref: Referee, kinds: tuple[str, ...]) -> None:
    if not keepers().named.keys().isdisjoint(kinds) and _keeper(ref) in kinds:
        for fact in SEEN_AT_A_MEETING:
            if fact not in ref.known.keeper_notes:
                _learn(ref, fact, "meeting")


def _keeper(ref: Referee) -> str:
    known = ref.known
    if known.goal and not known.pursuit and terms.is_campaign(known):
        return keeper_of(known.content, ref.world.setup.seed)
    return ""


def _news(ref: Referee, depth: int) -> list[Fact]:
    """What is known on a depth, and goes beyond what the party has."""
    had = max(map(FACTS.index, ref.known.keeper_notes), default=-1)
    facts = [fact for fact in FACTS[had + 1 :] if KNOWN_FROM[fact] <= depth]
    return facts if facts and _keeper(ref) else []


def _learn(ref: Referee, fact: Fact, source: Source, who: str = "") -> None:
    keeper = _keeper(ref)
    text = keepers().named[keeper].facts[fact]
    ref.emit(KeeperLearned(fact, Note(text, id_of(text)), source, who, keeper if fact == "name" else ""))
