"""Set pieces: which a depth is dealt, and each as a feature beside the way between the stairs."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from crawler.content import texts
from crawler.dungeons.feature_format import ChoiceEntry, OutcomeEntry, UnplacedFeature
from crawler.dungeons.generator import relics
from crawler.dungeons.generator.piece_amounts import Amounts
from crawler.dungeons.generator.piece_places import Places, guard_the_short_way
from crawler.dungeons.generator.site import Place, Site
from crawler.model.dice import Stream
from crawler.model.features import LAIR_EFFECTS, NOTHING, PLACED_EFFECTS, Choice, Feature, Outcome, Squares
from crawler.model.setup import LAST_DEPTH, PRIZE, PRIZE_DEPTH
from crawler.model.squares import STEPS, Square

A_DEPTH = (2, 3)
HIDES_NOTHING = 25  # per cent of those that invite a listen or a search


class Piece(NamedTuple):
    entry: UnplacedFeature
    places: frozenset[str]
    blessings: frozenset[str]
    for_the_lamp: bool
    on_a_lair: bool
    gives_a_relic: bool


def _names(written: str | list[str] | None) -> list[str]:
    return [written] if isinstance(written, str) else written or []


@cache
def pieces() -> dict[str, Piece]:
    table = {}
    for name, entry in msgspec.convert(texts.pieces(), dict[str, UnplacedFeature]).items():
        outcomes = [it for choice in entry.choice for it in (choice.then, choice.otherwise)]
        table[name] = Piece(
            entry,
            frozenset(at for it in outcomes for key in PLACED_EFFECTS for at in _names(getattr(it, key))),
            frozenset(it.bless for it in outcomes if it.bless),
            any(it.snuffer for it in outcomes) or any(it.carrying == PRIZE for it in entry.choice),
            any(getattr(it, key) for it in outcomes for key in LAIR_EFFECTS),
            any("relic" in it.give for it in outcomes),
        )
    return table


@lru_cache(maxsize=4)
def hands(seed: str) -> dict[int, list[str]]:
    """Each depth's pieces. None is dealt twice."""
    dice, dealt = Stream(seed, "pieces"), {}
    deck = dice.shuffled(list(pieces()))
    for depth in range(1, LAST_DEPTH + 1):
        if depth == PRIZE_DEPTH + 1:
            deck = [name for name in deck if not pieces()[name].for_the_lamp]
        count = max(min(dice.between(*A_DEPTH), len(deck) - A_DEPTH[0] * (LAST_DEPTH - depth)), A_DEPTH[0])
        dealt[depth], deck = deck[:count], deck[count:]
    return dealt


def deal(site: Site) -> list[Piece]:
    """Once the lairs' rooms are chosen. A run from before set pieces lacks what they give, and has none."""
    hand = [pieces()[name] for name in hands(site.dice.seed)[site.setting.depth]]
    if any(piece.blessings - site.content.spells.keys() for piece in pieces().values()):
        return []
    if any("guard" in piece.places or "round" in piece.places for piece in hand):
        guard_the_short_way(site)
    return hand


def place(site: Site, hand: list[Piece]) -> None:
    """What acts on a lair comes before it, and a gate's lever after the gate."""
    if not hand:
        return
    on_the_way = _rooms_on_the_way(site)
    quiet = [room for room in on_the_way if room not in site.lair_rooms]
    free, relic = list(quiet), ""
    if any(piece.gives_a_relic for piece in hand):
        relic = relics.deal(site.content, site.dice.seed, site.setting.depth).prize
    for piece in sorted(hand, key=lambda it: (not it.on_a_lair, "gate" not in it.places)):
        free = free or list(quiet)
        late = "gate" in piece.places and not piece.on_a_lair
        room = free.pop(-1 if late else 0 if piece.on_a_lair else len(free) // 2)
        claims = ((it, _claim_in(site, it, on_the_way[it])) for it in (room, *quiet, *on_the_way))
        room, at = next((claim for claim in claims if claim[1] is not None), (room, None))
        if at is not None:
            shown = not (piece.entry.secret and site.likely(HIDES_NOTHING))
            feature = feature_of(piece.entry, at, Places(site, room, at).named, Amounts(site, relic), shown)
            site.features.append(feature)
            if any(relic in choice.then.give for choice in feature.choices):
                relic = ""


def _claim_in(site: Site, room: Place, way: list[Square]) -> Square | None:
    """Beside the way if there is space there."""
    spots = [at + step for at in way for step in STEPS if at + step in room.floor]
    return site.claim([at for at in spots if at not in way]) or site.claim(sorted(room.floor))


def _rooms_on_the_way(site: Site) -> dict[Place, list[Square]]:
    """From the stairs up to the stairs down, each with its part of the way."""
    route = set(site.route)
    crossed = {room: sorted(route & room.floor) for room in site.rooms if not route.isdisjoint(room.floor)}
    return dict(sorted(crossed.items(), key=lambda pair: site.route.index(pair[1][0])))


def feature_of(
    entry: UnplacedFeature, at: Square, named: Callable[[str], Squares], amounts: Amounts, whole: bool = True
) -> Feature:
    """Unless it is whole, it has no hidden choices."""

    def outcome(it: OutcomeEntry) -> Outcome:
        fields = asdict(it)
        for key in PLACED_EFFECTS:
            written = fields[key]
            fields[key] = tuple(at for name in _names(written) for at in named(name)) if written else ()
        return amounts.outcome(Outcome(**fields, say_id=texts.id_of(it.say)))

    def choice(it: ChoiceEntry) -> Choice:
        plain = Choice(it.name, amounts.price(it.pay), it.calling, it.carrying, it.chance, it.save, it.danger)
        badly = NOTHING if plain.is_certain else outcome(it.otherwise)
        return replace(
            plain, then=outcome(it.then), otherwise=badly, hidden=it.hidden, name_id=texts.id_of(it.name)
        )

    choices = tuple(choice(it) for it in entry.choice if whole or not it.hidden)
    name_id, text_id = texts.id_of(entry.name), texts.id_of(entry.text)
    return Feature(
        at, entry.kind, entry.name, entry.text, choices, entry.secret, name_id=name_id, text_id=text_id
    )
