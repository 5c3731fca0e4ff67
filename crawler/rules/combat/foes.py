"""The monsters' half of a round: threatening, casting, shooting and striking."""

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.content import Monster
from crawler.model.creatures import Creature, Foe, Hero
from crawler.model.events.fights import Healed, Reacted
from crawler.model.knowledge import Encounter
from crawler.model.squares import FEET
from crawler.rules.combat import ability_use, ground, pursuit, ranks
from crawler.rules.combat.blows import strike
from crawler.rules.combat.threats import pending
from crawler.rules.core import hooks
from crawler.rules.core.referee import Referee
from crawler.rules.magic import casting

ROUNDS_TO_LEAVE = 2  # that the hostile give a party to get out of their lair


def able(encounter: Encounter) -> list[Foe]:
    return [foe for foe in encounter.foes if foe.hp and not foe.conditions]


def act(ref: Referee, encounter: Encounter, actors: list[Foe], may_strike: bool = True) -> None:
    """`actors` may hold the newly slain: when initiative ties, both sides strike together."""
    if not actors:
        return
    threatening = encounter.mood == "hostile" and _holding_back(ref, encounter)
    if threatening and encounter.chase:
        return
    if encounter.mood == "hostile" and not threatening:
        ref.emit(Reacted("attack"))
    movers, stood_at = [foe for foe in actors if foe.hp], encounter.at
    if not ranks.engaged(ref.known, encounter):
        if not (pursuit.close_in(ref, encounter, movers) if movers else pursuit.in_sight(ref, encounter)):
            return
        if encounter.at != stood_at:
            actors = [foe for foe in movers if foe.hp]
    if may_strike and not threatening:
        strike_out(ref, encounter, actors)


def _holding_back(ref: Referee, encounter: Encounter) -> bool:
    """The hostile threaten first, and let a party go that is leaving."""
    if encounter.blows:
        return False
    if encounter.chase:
        return encounter.chase <= ROUNDS_TO_LEAVE or not pursuit.trespassing(ref, encounter)
    return encounter.round == 1


def strike_out(ref: Referee, encounter: Encounter, actors: list[Foe]) -> bool:
    """Each does what it can from where it stands. False if none could do anything."""
    known, acted = ref.known, False
    feet = ranks.feet_apart(known, encounter)
    in_front = ground.front_width(known) if feet == FEET else 0
    for place, foe in enumerate(actors):
        monster = known.content.monsters[foe.kind]
        if (
            pending.is_busy(encounter, foe)
            or ability_use.instead_of_attacking(ref, foe)
            or (monster.spells and casting.foe_casts(ref, foe, feet))
        ):
            acted = True
        elif place < in_front or monster.range >= feet:
            _attack(ref, foe, monster, missile=place >= in_front)
            acted = True
    return acted


def regenerate(ref: Referee, foe: Foe) -> None:
    if (hp := min(abilities.healing(ref.known.content.monsters[foe.kind]), foe.max_hp - foe.hp)) > 0:
        ref.emit(Healed(foe.id, hp, "regenerate"))


def _attack(ref: Referee, foe: Foe, monster: Monster, missile: bool) -> None:
    front, back = ranks.ranks(ref.known)
    reaches_all = missile or abilities.has(monster, Quality.REACHES_BACK_RANK)
    hero = ref.pick("combat.target", front + back if reaches_all else front)
    stand_ins = hooks.TARGETED(ref.known, ref, foe, hero)
    target: Creature = stand_ins[0] if stand_ins else hero
    if strike(ref, foe, target, missile=missile) and not missile and isinstance(target, Hero):
        ability_use.on_hit(ref, foe, target)
