"""The monsters' half of a round: threatening, casting, shooting, striking, and what their bites do."""

from crawler.model.creatures import Creature, Foe, Hero
from crawler.model.events.fights import Afflicted, Healed, Hurt, Pilfered, Reacted, Tired
from crawler.model.events.heroes import Goods
from crawler.model.knowledge import Encounter
from crawler.model.lore import Monster
from crawler.model.squares import FEET
from crawler.rules import figures, light, points, wounds
from crawler.rules.combat import pursuit, ranks
from crawler.rules.combat.blows import strike
from crawler.rules.magic import casting
from crawler.rules.referee import Referee

ROUNDS_TO_LEAVE = 2  # that the hostile give a party to get out of their lair
VITALITY_A_REGROWTH = 4  # a regenerating monster heals 1 a round, and 1 more for each of these
DRAINS = 2  # fatigue points, and a little more from the great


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
    in_front = ranks.front_width(known) if feet == FEET else 0
    for place, foe in enumerate(actors):
        monster = known.lore.monsters[foe.kind]
        if foe.loot and foe.hp:
            ref.emit(Afflicted(foe.id, "gone"))
        elif monster.spells and casting.foe_casts(ref, foe, feet):
            pass
        elif place < in_front or monster.range >= feet:
            _attack(ref, foe, monster, missile=place >= in_front)
        else:
            continue
        acted = True
    return acted


def regrowth(monster: Monster) -> int:
    """Hit points a round."""
    return 1 + monster.vitality // VITALITY_A_REGROWTH if "regenerate" in monster.traits else 0


def regenerate(ref: Referee, foe: Foe) -> None:
    if (hp := min(regrowth(ref.known.lore.monsters[foe.kind]), foe.max_hp - foe.hp)) > 0:
        ref.emit(Healed(foe.id, hp, "regenerate"))


def _attack(ref: Referee, foe: Foe, monster: Monster, missile: bool) -> None:
    front, back = ranks.ranks(ref.known)
    hero = ref.pick("combat.target", front + back if missile or "flanker" in monster.traits else front)
    stand_ins = points.TARGETED(ref.known.options, ref, foe, hero)
    target: Creature = stand_ins[0] if stand_ins else hero
    if strike(ref, foe, target, missile=missile) and not missile and isinstance(target, Hero):
        _bite(ref, foe, monster, target)


def _bite(ref: Referee, foe: Foe, monster: Monster, hero: Hero) -> None:
    traits, danger = monster.traits, figures.STING_DANGER + monster.vitality // figures.VITALITY_A_SAVE
    if hero.hp and "venom" in traits and not wounds.save(ref, hero, "constitution", danger):
        ref.emit(Hurt(hero.id, ref.roll("monster.trait", figures.VENOM_DICE, foe.id), "venom"))
        wounds.after_wound(ref, hero, foe.kind)
    can_be_held = hero.hp and "held" not in hero.conditions  # or it would never let go
    if can_be_held and "paralyse" in traits and not wounds.save(ref, hero, "constitution", danger):
        ref.emit(Afflicted(hero.id, "held", figures.PARALYSED_ROUNDS, foe.kind))
    if hero.hp and "drain" in traits:
        ref.emit(Tired((hero.id,), DRAINS + monster.vitality // figures.VITALITY_A_SAVE))
    if "douse" in traits and ref.check("monster.trait", figures.DOUSE_CHANCE, who=foe.id).success:
        light.blow_out(ref)
    if "pilfer" in traits and foe.hp and ref.known.party.gold:
        gold = min(ref.known.party.gold, figures.PILFER_A_VITALITY * (monster.vitality or 1))
        ref.emit(Goods("lost", gold=-gold))
        ref.emit(Pilfered(foe.id, gold))
