"""What each kind of spell does."""

from collections.abc import Sequence

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.chart import Sighting
from crawler.model.content import Monster, Score, Spell
from crawler.model.creatures import DOG, Condition, Creature, Foe, Hero
from crawler.model.events.bands import BandSeen, BandStirred
from crawler.model.events.doors import Sealed, Unlocked
from crawler.model.events.fights import Afflicted, Hurt, Tired
from crawler.model.events.heroes import MagsGained, SpellLasts, SpellWasted
from crawler.model.squares import FEET, Flood, Square
from crawler.rules.combat import numbers
from crawler.rules.combat.ranks import target_for
from crawler.rules.core import arguments, constants
from crawler.rules.core.referee import Referee
from crawler.rules.doors import spikes
from crawler.rules.party import wounds
from crawler.rules.seeing import rumours
from crawler.rules.seeing.charting import look

ON_FOES = ("harm", "sleep", "hold", "fear")
ON_FRIENDS = ("heal", "refresh")
ON_PLACES = ("unlock", "lock")
CONDITIONS: dict[str, Condition] = {"sleep": "asleep", "hold": "held", "fear": "gone"}
IMMUNITIES = {"sleep": Quality.SLEEPLESS, "fear": Quality.FEARLESS}
LASTING = ("boon", "light", "speak")


def take_effect(ref: Referee, caster: Hero, name: str, spell: Spell, target: str) -> None:
    """`target` is a creature's id, or a square's number."""
    effect = spell.effect
    if effect in ON_FOES:
        first = target_for(ref.known, target, at_range=True)
        foes = sorted(
            arguments.encounter(ref.known).present, key=lambda foe: (foe is not first, bool(foe.conditions))
        )
        assail(ref, caster, name, spell, foes[: spell.area or 1])
    elif effect in LASTING:
        # The turn or round of casting is counted off as it ends, so it is not one of the duration's.
        ref.emit(SpellLasts(name, max(spell.duration, 0) + 1))
        look(ref)
    elif not _work(ref, caster, spell, target):
        ref.emit(SpellWasted(name, "nothing"))


def is_immune(monster: Monster, spell: Spell) -> bool:
    return spell.effect in IMMUNITIES and abilities.has(monster, IMMUNITIES[spell.effect])


def assail(ref: Referee, caster: Creature, name: str, spell: Spell, targets: Sequence[Creature]) -> None:
    cause = caster.kind if isinstance(caster, Foe) else name
    for target in targets:
        if spell.hit and not ref.check("spell.hit", spell.hit, "1d100", caster.id).success:
            ref.emit(SpellWasted(name, "missed", target.id))
            continue
        immune = isinstance(target, Foe) and is_immune(ref.known.content.monsters[target.kind], spell)
        score: Score = "dexterity" if spell.effect == "harm" else "intelligence"
        resists = immune or (spell.danger > 0 and wounds.save(ref, target, score, spell.danger))
        if spell.effect == "harm":
            mods = tuple(numbers.rest_penalty(ref.known)) if isinstance(caster, Hero) else ()
            damage = ref.roll("spell.damage", spell.dice, caster.id, mods=mods)
            ref.emit(Hurt(target.id, max(damage // 2 if resists else damage, 1), name))
            wounds.after_wound(ref, target, cause, caster.id)
        elif resists:
            ref.emit(SpellWasted(name, "resisted", target.id))
        else:
            rounds = spell.duration * (constants.ROUNDS_A_TURN if spell.unit == "turns" else 1) + 1
            ref.emit(Afflicted(target.id, CONDITIONS[spell.effect], rounds, name))


def _work(ref: Referee, caster: Hero, spell: Spell, target: str) -> bool:
    """False if there was nothing for it to work on."""
    known, reach = ref.known, max(spell.range // FEET, 1)
    if spell.effect in ON_FRIENDS:
        there = known.party.dog if target == DOG else target in known.party.order
        if there:
            _restore(ref, caster, spell, known.creature(target))
        return bool(there)
    if spell.effect == "unlock":
        locked = int(target) in ref.world.here.locked
        if locked:
            ref.emit(Unlocked(int(target), "spell", caster.id))
        return locked
    if spell.effect == "lock":
        return _seal(ref, int(target), spell.duration if spell.unit == "turns" else 0)
    if spell.effect == "reveal":
        finds = rumours.secrets_near(ref, reach)
        for find in finds:
            ref.emit(find)
        look(ref)
        return bool(finds)
    secret = ref.world.here.secret
    near = [at for at in Flood(known.at, ref.world.terrain.floor, secret).within(reach) if at not in secret]
    return rumours.chart_squares(ref, near) if spell.effect == "map" else sense(ref, near)


def _restore(ref: Referee, caster: Hero, spell: Spell, friend: Creature) -> None:
    amount = ref.roll("spell.heal", spell.dice, caster.id)
    if spell.effect == "heal":
        wounds.heal(ref, friend, amount, caster)
        return
    ref.emit(Tired((friend.id,), -amount))
    if spell.caster:  # a spell that gave mags could pay for itself
        return
    if isinstance(friend, Hero) and (mags := min(amount, friend.max_mags - friend.mags)) > 0:
        ref.emit(MagsGained(friend.id, mags))


def _seal(ref: Referee, at: Square, turns: int) -> bool:
    if at in ref.world.here.spiked and at in ref.world.here.open:
        return False
    shut = spikes.shut(ref, at)
    if shut:
        ref.emit(Sealed(at, ref.known.turn + turns))
    return shut


def sense(ref: Referee, squares: Sequence[Square]) -> bool:
    """The party learns of the creatures on these squares, and so cannot be surprised by them."""
    engaged = ref.known.encounter.band if ref.known.encounter else None
    bands = [band for band in ref.world.here.bands_on(set(squares)) if band.id != engaged]
    for band in bands:
        ref.emit(BandSeen(band.id, Sighting(band.at, band.kinds, band.aim == "peace"), sensed=True))
        ref.emit(BandStirred(band.id, "heard"))
    return bool(bands)
