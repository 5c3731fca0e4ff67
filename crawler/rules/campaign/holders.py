"""faction.holders: learning who holds the depths, meeting them, and what a leader's fall does."""

from crawler.content.factions import faction_of, faction_of_band, factions, seated
from crawler.model.events.factions import FactionLearned, HeartLost, RegardChanged, Source
from crawler.model.events.fights import MoraleChecked, Reacted
from crawler.model.setup import PRIZE_DEPTH
from crawler.model.standing import Regard
from crawler.model.world import Band
from crawler.rules.campaign import terms
from crawler.rules.combat import aftermath
from crawler.rules.core import arguments, hooks
from crawler.rules.core.referee import Referee

RULE = "faction.holders"
MARKED_FROM = 2  # the depth on which their marks tell of them all
LOSE_HEART = 3  # in 6


def has_leader(kinds: tuple[str, ...]) -> bool:
    name = faction_of_band(kinds)
    return bool(name) and factions().named[name].leader in kinds


def change(ref: Referee, name: str, regard: Regard) -> None:
    """Its bands are told of a peace, and of the end of one."""
    faction, was_at_peace = factions().named[name], ref.known.factions[name].at_peace
    turns = was_at_peace != (regard in ("sworn", "allied"))
    kinds = [kind for kind in (faction.leader, *faction.members) if kind in ref.known.content.monsters]
    ref.emit(RegardChanged(name, regard, tuple(kinds) if turns else ()))


def at_a_meeting(ref: Referee, band: Band) -> bool:
    """True if that is the end of it: they are allies, or have run away."""
    name = faction_of_band(band.kinds)
    _learn(ref, "meeting", name)
    if not (standing := ref.known.factions.get(name)):
        return False
    if standing.at_peace and band.mood == "attack":  # it has been robbed
        change(ref, name, "betrayed")
    elif standing.at_peace:
        let_by(ref)
    elif standing.regard == "strangers" and has_leader(band.kinds):
        change(ref, name, "asked")
    elif standing.regard == "leaderless" and band.mood is None:
        _test_heart(ref, name)
    return not ref.known.encounter


def let_by(ref: Referee) -> None:
    ref.emit(Reacted("indifferent"))
    aftermath.finish(ref, "peace")


def _test_heart(ref: Referee, name: str) -> None:
    if ref.check(RULE, LOSE_HEART, who="foes", hidden=True).success:
        ref.emit(HeartLost(name))
        foes = arguments.encounter(ref.known).present
        ref.emit(MoraleChecked("fright", "flee", tuple(foe.id for foe in foes)))
        aftermath.finish(ref, "won")


@hooks.SIGHTED.register()
def _hear_of_them(ref: Referee) -> None:
    known = ref.known
    if known.title or known.challenge or len(known.factions) == len(factions().seats):
        return
    if not known.depth:
        _learn(ref, "tavern")
    elif known.depth >= MARKED_FROM:
        _learn(ref, "marks")


def _learn(ref: Referee, source: Source, only: str | None = None) -> None:
    known = ref.known
    if not terms.is_campaign(known) or known.first_depth > PRIZE_DEPTH:
        return
    seats = seated(known.content, ref.world.setup.seed)
    names = list(seats)
    for place, name in enumerate(names):
        if name not in known.factions and only in (None, name):
            rival = names[place - 1 if place else 1]  # its neighbour above, if it has one
            ref.emit(FactionLearned(name, source, seats[name].depths, seats[name].court, rival))


@hooks.ROUND_ENDED.register()
def _count_the_fallen(ref: Referee) -> None:
    known = ref.known
    for foe in arguments.encounter(known).foes if known.factions else ():
        if not aftermath.is_beaten(foe) or (name := faction_of(foe.kind)) not in known.factions:
            continue
        if foe.kind == factions().named[name].leader and known.factions[name].regard != "leaderless":
            change(ref, name, "leaderless")
            for other, standing in known.factions.items():
                if standing.regard == "sworn" and standing.rival == name:
                    change(ref, other, "allied")
