"""combat.initiative: declare, then d6 a side; ties act together."""

from crawler.model.creatures import Foe
from crawler.model.events.fights import Reacted, Recovered, RoundBegan, RoundEnded
from crawler.model.knowledge import Encounter
from crawler.rules import chances, figures, points, words, wounds
from crawler.rules.combat import aftermath, foes, morale, parley, ranks
from crawler.rules.looking import bands_in_sight, look
from crawler.rules.magic import lasting
from crawler.rules.referee import Intent, Referee

RULE = "combat.initiative"


def play(ref: Referee, intent: Intent | None) -> None:
    """One round. Without an intent, the party is surprised and loses it."""
    known, encounter = ref.known, words.encounter(ref.known)
    fighting = intent is not None and intent.kind == "fight"
    ref.emit(RoundBegan(encounter.round + 1, intent is not None and intent.kind == "run"))
    if fighting and encounter.mood != "attack":
        ref.emit(Reacted("attack"))
    points.ROUND_BEGAN(known.options, ref, fighting)

    hostile = encounter.mood != "unsure" and "foes" not in encounter.surprised
    lead = _initiative(ref) if intent and hostile and intent.kind != "talk" else 1
    if hostile and lead < 0:
        _foes_act(ref, encounter)
    before = (_able_foes(encounter), ranks.foes_in_front(known, encounter)) if lead == 0 else None
    if intent:
        if known.able:
            intent.act(ref)
        if known.encounter is not encounter:
            return
        points.PARTY_ACTED(known.options, ref, fighting)
    if before:
        foes.act(ref, encounter, *before)
        points.FOES_ACTED(known.options, ref)
    morale.check_losses(ref, encounter)
    if hostile and lead > 0 and encounter.mood != "unsure":
        _foes_act(ref, encounter)
    _end(ref, encounter, intent)


def _initiative(ref: Referee) -> int:
    mods = tuple(chances.magic(ref.known, RULE, *ref.known.heroes))
    return ref.roll(RULE, who="party", mods=mods) - ref.roll(RULE, who="foes")


def _able_foes(encounter: Encounter) -> list[Foe]:
    return [foe for foe in encounter.present if not foe.conditions]


def _foes_act(ref: Referee, encounter: Encounter) -> None:
    foes.act(ref, encounter, _able_foes(encounter), ranks.foes_in_front(ref.known, encounter))
    points.FOES_ACTED(ref.known.options, ref)


def _end(ref: Referee, encounter: Encounter, intent: Intent | None) -> None:
    known, band = ref.known, ref.world.here.bands[encounter.band]
    points.ROUND_ENDED(known.options, ref)
    ref.emit(RoundEnded())
    lasting.run_down(ref, "rounds")
    for creature in (*known.heroes, *encounter.present):
        for condition in ("asleep", "held") if creature.conditions else ():
            if creature.conditions.get(condition) == 0:
                ref.emit(Recovered(creature.id, condition))
    if not encounter.present:
        aftermath.finish(ref, "won")
        return
    for hero in wounds.dying(known.heroes):
        if hero.conditions["dying"] == 0:
            wounds.die(ref, hero)
    look(ref)
    if not any(band is other for other in bands_in_sight(ref)):
        aftermath.finish(ref, "escaped")
    elif band.shut_out >= figures.STALEMATE_ROUNDS:
        # They can see the party but not get at it, and will not stay to be shot.
        aftermath.finish(ref, "escaped", shaken_off=True)
    elif encounter.mood == "unsure" and intent and intent.kind != "talk":
        parley.make_up_their_minds(ref)
