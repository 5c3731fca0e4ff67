"""How a fight stands as it begins: by a plan of the party's, a band's own, or nobody's."""

from typing import Literal

from crawler.model.creatures import Creature, Foe, Hero
from crawler.model.events.base import Modifier
from crawler.model.events.campaign import Ambushed
from crawler.model.events.fights import Surprised
from crawler.model.events.lairs import FightChanged, StanceTaken
from crawler.model.world import Band
from crawler.rules.campaign import terms
from crawler.rules.combat import pursuit
from crawler.rules.core import arguments, chances, constants, hooks
from crawler.rules.core.referee import Referee, total_of
from crawler.rules.seeing.field_of_view import ADJACENT

RULE = "encounter.surprise"
UNWARNED, READY = 1, -1  # in 6: added to the party's chance of being surprised, and to the lair's
PLAN_LASTS = 3  # turns


def settle(ref: Referee, band: Band, stranger: bool) -> bool:
    """Before any reaction is rolled. True if it comes to a fight without one."""
    stance, lasts = band.stance, ref.known.clock - band.stance_since <= PLAN_LASTS
    if stance:
        ref.emit(StanceTaken(band.id))
    if stance in ("bloodied", "waiting", "reinforced"):
        _meet_again(ref, lay_in_wait=stance != "bloodied", reinforced=stance == "reinforced")
        return True
    if stance in ("lured", "smoked") and lasts:
        ref.emit(FightChanged("at the door" if stance == "lured" else "choking"))
        return True
    ambush = stance == "stalked" and lasts
    return (stranger and _surprise(ref, band, ambush)) or ambush or stance == "fetched"


def _meet_again(ref: Referee, lay_in_wait: bool, reinforced: bool) -> None:
    encounter = arguments.encounter(ref.known)
    if lay_in_wait:
        ref.emit(FightChanged("regrouped"))
    if reinforced:
        ref.emit(FightChanged("help fetched"))
    if lay_in_wait and pursuit.rush(ref, encounter):
        ref.emit(FightChanged("waylaid"))
    elif encounter.at - ref.known.at not in ADJACENT:
        ref.emit(FightChanged("in cover"))


def _surprise(ref: Referee, band: Band, ambush: bool) -> bool:
    """True if the party is caught in their room."""
    known, unwarned = ref.known, not ambush and _is_unwarned(ref, band)
    sides: list[Literal["party", "foes"]] = []
    # A watch warns of those who come to the party, not of those whom it walks in on.
    if not (band.heard or ambush) and not (band.aim == "hunt" and any(hooks.WATCHFUL(known, known))):
        chance, more = chances.surprise(known), (("lair.unwarned", UNWARNED),) * unwarned
        target = chance.target + total_of(more)
        if ref.check(RULE, target, who="party", chance=(*chance.mods, *more)).success:
            sides.append("party")
    if (ambush or band.id in ref.burst_in or not chances.has_light(known)) and not band.alert:
        mods: tuple[Modifier, ...] = (("encounter.ambush", constants.AMBUSH),) * ambush
        mods += (("lair.unwarned", READY),) * unwarned
        if ref.check(RULE, constants.SURPRISE + total_of(mods), who="foes", hidden=True, chance=mods).success:
            sides.append("foes")
    if sides:
        ref.emit(Surprised(tuple(sides)))
    if ambush and "foes" in sides:
        ref.emit(Ambushed())
    caught = unwarned and sides == ["party"] and pursuit.rush(ref, arguments.encounter(known))
    if caught:
        ref.emit(FightChanged("surrounded"))
    return caught


def _is_unwarned(ref: Referee, band: Band) -> bool:
    """The party has just come into a lair, light in hand, by a door at which it has not listened."""
    known, room_of = ref.known, ref.world.terrain.room_of
    if band.heard or band.aim != "lair" or not (terms.is_campaign(known) and chances.has_light(known)):
        return False
    if known.at not in room_of or room_of[known.at] != room_of.get(band.at):
        return False
    return any(
        opened == known.turn
        and door - known.at in ADJACENT
        and not known.chart.has_tried("door.listen", door)
        for door, opened in ref.world.here.open.items()
    )


@hooks.TARGETED.register()
def _from_behind(ref: Referee, foe: Foe, hero: Hero) -> Creature | None:
    """Nobody is in a back rank in the round in which the party is surrounded."""
    encounter = arguments.encounter(ref.known)
    if "surrounded" in encounter.changes and "party" in encounter.surprised:
        return ref.pick("combat.target", [it for it in ref.known.heroes if it.hp])
    return None
