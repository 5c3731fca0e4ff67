"""combat.initiative: declare, then d6 a side; ties act together."""

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.creatures import Creature
from crawler.model.events.campaign import StillOffGuard
from crawler.model.events.fights import Reacted, Recovered, RoundBegan, RoundEnded
from crawler.model.knowledge import Encounter
from crawler.rules.campaign import follower
from crawler.rules.combat import ability_use, aftermath, cover, foes, morale, parley, pursuit, stalemate
from crawler.rules.combat.threats import landing, showing
from crawler.rules.core import arguments, chances, constants, hooks
from crawler.rules.core.referee import Intent, Referee
from crawler.rules.magic import lasting
from crawler.rules.party import wounds
from crawler.rules.time import rest

RULE = "combat.initiative"


def play(ref: Referee, intent: Intent | None) -> None:
    """One round. Without an intent, the party is surprised and loses it."""
    known, encounter = ref.known, arguments.encounter(ref.known)
    kind, threatening = intent.kind if intent else None, set(encounter.threats)
    if kind == "run" and known.able:
        casters = tuple(hero.id for hero in known.heroes if hero.casting)
        ref.emit(RoundBegan(encounter.round + 1, running=True, interrupted=casters))
    else:
        ref.emit(RoundBegan(encounter.round + 1))
    if kind == "fight" and encounter.mood != "attack":
        ref.emit(Reacted("attack"))
    if kind in ("fight", "run"):
        rest.spoil(ref)
    hooks.ROUND_BEGAN(known, ref, kind == "fight")
    if encounter.mood == "unsure" or "foes" in encounter.surprised:
        _party_acts(ref, encounter, intent)
    elif intent and encounter.chase:
        _chase(ref, encounter, intent)
    else:
        _exchange(ref, encounter, intent)
    if known.encounter is encounter:
        landing.land(ref, encounter)
    if known.encounter is encounter and encounter.mood == "attack" and "foes" not in encounter.surprised:
        _use_abilities(ref, encounter)
    if encounter.blows:
        rest.spoil(ref)
    if known.encounter is encounter:
        _end(ref, encounter, intent)
    follower.move(ref, follower.A_ROUND)
    if known.encounter is encounter:
        showing.show(ref, encounter, spent=threatening)


def _initiative(ref: Referee) -> int:
    """Above 0 if the party wins it."""
    mods = tuple(chances.magic(ref.known, RULE, *ref.known.heroes))
    return ref.roll(RULE, who="party", mods=mods) - ref.roll(RULE, who="foes")


def _exchange(ref: Referee, encounter: Encounter, intent: Intent | None) -> None:
    lead = -1 if not intent else 1 if intent.kind == "talk" else _initiative(ref)
    actors = foes.able(encounter)
    if lead < 0:
        foes.act(ref, encounter, actors)
        hooks.FOES_ACTED(ref.known, ref)
    if not _party_acts(ref, encounter, intent, check_morale=lead != 0) or lead < 0:
        return
    if encounter.mood != "unsure":
        foes.act(ref, encounter, actors if lead == 0 else foes.able(encounter))
        landing.land(ref, encounter)  # before debts lapse
        hooks.FOES_ACTED(ref.known, ref)
    if lead == 0:
        morale.check_losses(ref, encounter)


def _chase(ref: Referee, encounter: Encounter, intent: Intent) -> None:
    """Both sides move together, so that speed decides it. Initiative is only for a parting blow."""
    first = _initiative(ref) <= 0 and encounter.mood == "attack"
    struck = first and foes.strike_out(ref, encounter, foes.able(encounter))
    if _party_acts(ref, encounter, intent):
        foes.act(ref, encounter, foes.able(encounter), may_strike=not struck)
        hooks.FOES_ACTED(ref.known, ref)


def _party_acts(ref: Referee, encounter: Encounter, intent: Intent | None, check_morale: bool = True) -> bool:
    """False if that ends the encounter."""
    if intent:
        if ref.known.able:
            intent.act(ref)
        if ref.known.encounter is not encounter:
            return False
        hooks.PARTY_ACTED(ref.known, ref, intent.kind == "fight")
    if check_morale:
        morale.check_losses(ref, encounter)
    return True


def _use_abilities(ref: Referee, encounter: Encounter) -> None:
    monsters = ref.known.content.monsters
    users = [foe for foe in foes.able(encounter) if abilities.has(monsters[foe.kind], Quality.HAS_A_TRICK)]
    for foe in users if users and pursuit.in_sight(ref, encounter) else ():
        ability_use.on_round_end(ref, foe)


def _end(ref: Referee, encounter: Encounter, intent: Intent | None) -> None:
    known, left = ref.known, encounter.present
    hooks.ROUND_ENDED(known, ref)
    cover.take(ref, encounter)
    heroes = known.heroes
    lapsed = [hero.id for hero in heroes if hero.order and not hero.casting]  # a slow spell goes on
    counted = [it.id for it in (*heroes, *encounter.foes) if any(it.conditions.values())]
    ref.emit(RoundEnded(tuple(lapsed), tuple(counted)))
    lasting.run_down(ref, "rounds")
    if not left:
        aftermath.finish(ref, "won")
        return
    for foe in left:
        foes.regenerate(ref, foe)
    for creature in (*known.heroes, *left):
        if creature.conditions:
            _count_down(ref, creature)
    if pursuit.is_lost(ref, encounter):
        aftermath.finish(ref, "escaped")
    elif encounter.mood == "unsure":
        if intent and intent.kind != "talk":
            parley.make_up_their_minds(ref)
    elif ref.world.here.bands[encounter.band].shut_out >= constants.STALEMATE_ROUNDS:
        # They can see the party but not get at it, and will not stay to be shot.
        aftermath.finish(ref, "escaped", shaken_off=True)
    elif stalemate.is_reached(known, encounter):
        ref.emit(Reacted("indifferent"))
        aftermath.finish(ref, "peace")
    elif encounter.ambushed and encounter.round < constants.AMBUSH_ROUNDS:
        ref.emit(StillOffGuard())


def _count_down(ref: Referee, creature: Creature) -> None:
    for condition, rounds in list(creature.conditions.items()):
        if not rounds and condition in ("asleep", "held"):
            ref.emit(Recovered(creature.id, condition))
    if creature.conditions.get("dying") == 0:
        wounds.die(ref, ref.known.people[creature.id])
