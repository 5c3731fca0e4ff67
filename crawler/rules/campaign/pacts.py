"""faction.pact: giving a faction what it wants, what it does in return, and breaking with it."""

from collections import Counter
from collections.abc import Callable

from crawler.content.factions import Boon, faction_of_band, factions
from crawler.model.errors import Refused
from crawler.model.events.base import Event
from crawler.model.events.factions import FactionHelped
from crawler.model.events.fights import Healed
from crawler.model.events.heroes import Goods
from crawler.model.knowledge import Knowledge
from crawler.model.setup import PRIZE_DEPTH
from crawler.model.standing import Standing
from crawler.rules.campaign import follower, holders
from crawler.rules.combat import meeting
from crawler.rules.core import arguments, hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.seeing import rumours
from crawler.rules.seeing.charting import look

REARGUARD = 2  # turns that the Snuffer loses
POINTED_OUT = 3  # squares from the party
MENDED = 2  # healers come at 1 in this many of the party's hit points, and close that share of each wound


def at_hand(known: Knowledge) -> str:
    """The faction that an offer would go to: one that is being met, or is letting the party be."""
    if not any(standing.regard == "asked" for standing in known.factions.values()):
        return ""
    if known.encounter:
        kinds = () if known.encounter.blows else tuple(foe.kind for foe in known.encounter.present)
    else:
        band = meeting.peaceful_near(known)
        kinds = () if band is None else known.chart.bands[band].kinds
    name = faction_of_band(kinds)
    return name if name in known.factions and known.factions[name].regard == "asked" else ""


def price(known: Knowledge, name: str) -> Counter[str] | None:
    """What would leave the pack; None if it has too little."""
    want, items = factions().named[name].want, known.content.items
    fitting = [
        it for it in Counter(known.party.pack).elements() if it == want.item or items[it].kind == want.kind
    ]
    given = sorted(fitting, key=lambda item: -items[item].price)[: want.count]
    return Counter(given) if len(given) == want.count else None


def is_owed_a_rival(known: Knowledge, name: str) -> bool:
    rival = known.factions.get(known.factions[name].rival)
    return factions().named[name].want.rival and not (rival and rival.regard == "leaderless")


def plan_offer(known: Knowledge, said: arguments.Words) -> Intent:
    arguments.nothing_more(said)
    if not (name := at_hand(known)):
        raise Refused("Nobody here is waiting for an offer.")
    if (given := price(known, name)) is None:
        raise Refused("You do not have what they want.")
    owed = is_owed_a_rival(known, name)
    if owed and known.pursuit:
        raise Refused("It is too late for promises.")

    def offer(ref: Referee) -> None:
        if price(ref.known, name) != given:  # the last torch may have been lit, or filched
            return
        for item, count in given.items():
            ref.emit(Goods("given", item, -count))
        holders.change(ref, name, "sworn" if owed else "allied")
        if ref.known.encounter:
            holders.let_by(ref)
        look(ref)

    return Intent(offer, "talk" if known.encounter else "free")


@hooks.ROUND_BEGAN.register()
def _break_by_fighting(ref: Referee, fighting: bool) -> None:
    if fighting and ref.known.factions:
        name = faction_of_band(foe.kind for foe in arguments.encounter(ref.known).present)
        if name in ref.known.factions and ref.known.factions[name].at_peace:
            holders.change(ref, name, "betrayed")


@hooks.TURN_ENDED.register()
def _keep_faith(ref: Referee) -> None:
    known = ref.known
    for name, standing in known.factions.items():
        if standing.regard == "sworn" and known.pursuit:
            holders.change(ref, name, "betrayed")
        elif standing.regard == "allied" and 0 < known.depth <= PRIZE_DEPTH and not known.encounter:
            _BOONS[factions().named[name].boon](ref, name, standing)


def _help(ref: Referee, name: str, depth: int, *events: Event) -> None:
    for event in (FactionHelped(name, depth), *events):
        ref.emit(event)


def _hold_up_the_follower(ref: Referee, name: str, standing: Standing) -> None:
    it = ref.world.follower
    if it and it.depth in standing.depths and it.depth not in standing.helped:
        _help(ref, name, it.depth)
        follower.delay(ref, REARGUARD)
        follower.sense(ref)


def _guide(ref: Referee, name: str, standing: Standing) -> None:
    depth = ref.known.depth
    if depth < PRIZE_DEPTH and depth not in standing.helped:
        _help(ref, name, depth)
        rumours.tell(ref, "way")


def _point_out_a_secret(ref: Referee, name: str, standing: Standing) -> None:
    depth = ref.known.depth
    if depth not in standing.helped:
        finds = [find for find in rumours.secrets_near(ref, POINTED_OUT) if find.what != "trap"]
        if finds:
            _help(ref, name, depth, finds[0])


def _mend(ref: Referee, name: str, standing: Standing) -> None:
    depth, heroes = ref.known.depth, [hero for hero in ref.known.heroes if hero.hp]
    if depth not in standing.helped and MENDED * sum(it.hp for it in heroes) <= sum(
        it.max_hp for it in heroes
    ):
        wounds = {hero.id: (hero.max_hp - hero.hp) // MENDED for hero in heroes}
        _help(ref, name, depth, *(Healed(who, hp, "magic") for who, hp in wounds.items() if hp))


_BOONS: dict[Boon, Callable[[Referee, str, Standing], None]] = {
    "rearguard": _hold_up_the_follower,
    "guides": _guide,
    "secrets": _point_out_a_secret,
    "healing": _mend,
}
