"""The monsters' half of a round: closing in, casting, shooting, striking, and what their bites do."""

from crawler.model.creatures import Creature, Foe, Hero
from crawler.model.events.bands import BandMoved
from crawler.model.events.fights import Afflicted, FoesMoved, Healed, Hurt, Pilfered, Tired
from crawler.model.events.heroes import Goods
from crawler.model.knowledge import Encounter
from crawler.model.lore import Monster
from crawler.model.squares import FEET, apart
from crawler.rules import figures, light, points, wandering, wounds
from crawler.rules.combat import ranks
from crawler.rules.combat.blows import strike
from crawler.rules.looking import bands_in_sight, look
from crawler.rules.magic import casting
from crawler.rules.referee import Referee


def act(ref: Referee, encounter: Encounter, actors: list[Foe], front: list[Foe]) -> None:
    """`actors` may hold the newly slain: when initiative ties, both sides strike together."""
    known, monsters = ref.known, ref.known.lore.monsters
    if not actors:
        return
    if not ranks.engaged(known, encounter) and not _close_in(ref, encounter, actors):
        return
    if encounter.mood == "hostile" and encounter.round == 1 and not encounter.blows:
        return  # they threaten first
    feet = ranks.feet_apart(known, encounter)
    for foe in actors:
        monster = monsters[foe.kind]
        if "regenerate" in monster.traits and 0 < foe.hp < foe.max_hp:
            ref.emit(Healed(foe.id, min(1 + monster.vitality // 4, foe.max_hp - foe.hp), "regenerate"))
        if casting.foe_casts(ref, foe, monster, feet):
            continue
        if feet == FEET and any(foe is other for other in front):
            _attack(ref, foe, monster, missile=False)
        elif monster.range >= feet:
            _attack(ref, foe, monster, missile=True)


def _close_in(ref: Referee, encounter: Encounter, actors: list[Foe]) -> bool:
    """Move up, unless they would rather shoot. False if that leaves them no chance to attack."""
    known, band = ref.known, ref.world.here.bands[encounter.band]
    monsters = [known.lore.monsters[foe.kind] for foe in actors]
    in_sight = any(band is other for other in bands_in_sight(ref))
    if in_sight and all(monster.range >= ranks.feet_apart(known, encounter) for monster in monsters):
        return True
    if encounter.chase and not pursues(ref, encounter):
        return in_sight
    path, held = wandering.way_to_party(ref, band)
    move = -(-wandering.speed_of(ref, [foe.kind for foe in actors]) // (FEET * figures.ROUND_SHARE))
    steps = path[:move]
    for at in steps:
        wandering.pass_door(ref, at)
    at = steps[-1] if steps else band.at
    ref.emit(BandMoved(band.id, at, tuple(path[move:]), band.shut_out + 1 if held is not None else 0))
    look(ref)
    if not any(band is other for other in bands_in_sight(ref)):
        return False
    if at != encounter.at:
        ref.emit(FoesMoved(at, max(apart(at, known.at), 1) * FEET))
    # Only those with movement to spare can strike a party that is running.
    return not encounter.chase or len(steps) < move


def pursues(ref: Referee, encounter: Encounter) -> bool:
    traits = {trait for foe in encounter.present for trait in ref.known.lore.monsters[foe.kind].traits}
    if "guardian" in traits or (encounter.mood != "attack" and not encounter.blows):
        return False
    return "chaser" in traits or encounter.chase <= figures.CHASE_ROUNDS


def _attack(ref: Referee, foe: Foe, monster: Monster, missile: bool) -> None:
    front, back = ranks.ranks(ref.known)
    hero = ref.pick("combat.target", front + back if missile or "flanker" in monster.traits else front)
    target: Creature = next(iter(points.TARGETED(ref.known.options, ref, foe, hero)), hero)
    if strike(ref, foe, target, missile=missile) and not missile and isinstance(target, Hero):
        _bite(ref, foe, monster, target)


def _bite(ref: Referee, foe: Foe, monster: Monster, hero: Hero) -> None:
    traits, danger = monster.traits, figures.STING_DANGER + monster.vitality // figures.VITALITY_A_SAVE
    if hero.hp and "venom" in traits and not wounds.save(ref, hero, "constitution", danger):
        ref.emit(Hurt(hero.id, ref.roll("monster.trait", figures.VENOM_DICE, foe.id), "venom"))
        wounds.after_wound(ref, hero, foe.kind)
    if hero.hp and "paralyse" in traits and not wounds.save(ref, hero, "constitution", danger):
        ref.emit(Afflicted(hero.id, "held", figures.PARALYSED_ROUNDS, foe.kind))
    if hero.hp and "drain" in traits:
        ref.emit(Tired((hero.id,), 2 + monster.vitality))
    if "douse" in traits and ref.check("monster.trait", figures.DOUSE_CHANCE, who=foe.id).success:
        light.blow_out(ref)
    if "pilfer" in traits and foe.hp and not foe.loot:
        if gold := min(ref.known.party.gold, figures.PILFER_A_VITALITY * (monster.vitality or 1)):
            ref.emit(Goods("lost", gold=-gold))
            ref.emit(Pilfered(foe.id, gold))
    elif foe.loot and foe.hp:
        ref.emit(Afflicted(foe.id, "gone"))
