"""encounter.surprise: how an encounter begins, once the sides sight each other."""

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.errors import Refused
from crawler.model.events.fights import EncounterBegan, Reacted
from crawler.model.events.table import ReactionSet
from crawler.model.knowledge import Knowledge
from crawler.model.squares import FEET, apart
from crawler.model.world import Band
from crawler.rules.campaign import foreshadowing, holders
from crawler.rules.combat import ability_use, first_round, parley
from crawler.rules.combat.threats import showing
from crawler.rules.core import arguments, constants, hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.monsters import arrivals, regrouping
from crawler.rules.seeing import field_of_view
from crawler.rules.seeing.charting import bands_in_sight


def begin_next(ref: Referee) -> bool:
    """Meet the nearest band in sight that is not at peace with the party, if there is one."""
    bands = [band for band in bands_in_sight(ref) if band.aim != "peace"]
    if not bands:
        return False
    band = min(bands, key=lambda band: apart(band.at, ref.known.at))
    stranger = band.mood is None
    begin(ref, band)
    foreshadowing.at_a_meeting(ref, band.kinds)
    decreed = ref.world.next_reaction
    if not decreed and holders.at_a_meeting(ref, band):
        return True
    settled = first_round.settle(ref, band, stranger)
    hooks.MET(ref.known, ref, band)
    monsters = [ref.known.content.monsters[kind] for kind in band.kinds]
    if decreed:
        ref.emit(ReactionSet())
        parley.impose(ref, decreed)
    elif settled or (band.id < 0 and stranger and arrivals.dark_answers(ref.known)):
        ref.emit(Reacted("attack"))
    elif stranger and ref.known.factions and holders.has_leader(band.kinds):
        ref.emit(Reacted("hostile"))  # a leader waits for an answer
    elif band.mood in ("attack", "hostile") or abilities.any_has(monsters, Quality.ATTACKS_ON_SIGHT):
        ref.emit(Reacted("hostile" if band.mood == "hostile" else "attack"))
    else:
        parley.react(ref)
    if stranger and ref.known.encounter:
        ability_use.on_meeting(ref, ref.known.encounter)
    if ref.known.encounter:
        showing.show(ref, ref.known.encounter)
    return True


def begin(ref: Referee, band: Band) -> None:
    regrouping.regroup(ref, band)
    arrivals.regrow(ref, band)
    arrivals.muster(ref, band)
    ref.emit(EncounterBegan(band.id, band.at, band.kinds, max(apart(band.at, ref.known.at), 1) * FEET))


def peaceful_near(known: Knowledge) -> int | None:
    """The nearest band in sight that is letting the party be."""
    bands = known.chart.bands
    near = [
        name for name, band in bands.items() if band.peaceful and band.at - known.at in field_of_view.IN_SIGHT
    ]
    view = field_of_view.view_on_chart(known) if near else ()
    return min(
        (name for name in near if bands[name].at in view),
        key=lambda name: apart(bands[name].at, known.at),
        default=None,
    )


def plan_provoke(known: Knowledge, said: arguments.Words) -> Intent:
    arguments.nothing_more(said)
    name = peaceful_near(known)
    if name is None:
        raise Refused("There is nobody here to fight.")

    def provoke(ref: Referee) -> None:
        begin(ref, band := ref.world.here.bands[name])
        first_round.settle(ref, band, stranger=False)
        ref.emit(Reacted("attack"))

    return Intent(provoke)


def plan_hail(known: Knowledge, said: arguments.Words) -> Intent:
    """Try to make friends of the indifferent, at the risk of annoying them."""
    name = peaceful_near(known)
    assert name is not None
    parley.must_understand(known, known.chart.bands[name].kinds)
    mood, talks = known.chart.parleys.get(name, (None, 0))
    if mood == "friendly":
        raise Refused("They are your friends already.")
    if talks >= constants.TALKS:
        raise Refused("They are past talking.")

    def hail(ref: Referee) -> None:
        band = ref.world.here.bands[name]
        begin(ref, band)
        if band.mood == "attack":  # they were only busy with bait
            first_round.settle(ref, band, stranger=False)
            ref.emit(Reacted("attack"))
        else:
            parley.talk(ref)

    return Intent(hail)
