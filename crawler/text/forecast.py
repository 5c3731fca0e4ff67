"""A rough forecast of a fight by average blows. It leaves out morale, potions and most magic."""

from msgspec.structs import replace

from crawler.model.creatures import Foe, Hero
from crawler.model.dice import average
from crawler.model.knowledge import Encounter, Knowledge
from crawler.rules.combat import ranks
from crawler.rules.combat.odds import Odds, blow
from crawler.rules.magic.casting import next_spell

_LEAST = 0.01  # damage a round, so that a hopeless fight is very long and not endless


def toll(known: Knowledge, encounter: Encounter) -> float:
    """The share of the party's hit points that killing every foe, weakest first, should cost."""
    foes, front = sorted(encounter.present, key=lambda foe: foe.hp), ranks.ranks(known)[0]
    if not front:
        return float("inf")
    width = ranks.front_width(known)
    harm = [sum(blow(known, foe, hero).damage for hero in front) / len(front) for foe in foes]
    shoots = [bool(known.lore.monsters[foe.kind].range) for foe in foes]
    lost = sum(_spell_harm(known, foe) for foe in foes)
    for first, foe in enumerate(foes):
        a_round = sum(harm[n] for n in range(first, len(foes)) if n < first + width or shoots[n])
        lost += a_round * _rounds_to_kill(known, foe)
    return lost / sum(hero.hp for hero in known.heroes)


def _rounds_to_kill(known: Knowledge, foe: Foe) -> float:
    blows: list[Odds] = [
        blow(known, hero, foe, weapon)
        for hero in known.able
        if (weapon := _weapon_at_close_quarters(known, hero)) is not None
    ]
    if (dog := known.party.dog) and "attack" in dog.doing:
        blows.append(blow(known, dog, foe))
    damage, hits = sum(odds.damage for odds in blows), sum(odds.hit for odds in blows)
    wasted = damage / hits / 2 if hits else 0  # the last blow is more than enough
    return (foe.hp + wasted) / max(damage, _LEAST)


def _weapon_at_close_quarters(known: Knowledge, hero: Hero) -> str | None:
    weapon = ranks.wielded(known, hero, "weapon")
    if ranks.in_front(known, hero) or (weapon and known.lore.items[weapon].reach):
        return weapon
    return ranks.wielded(known, hero, "missile") or None


def _spell_harm(known: Knowledge, foe: Foe) -> float:
    total = 0.0
    while name := next_spell(known, foe):
        spell, foe = known.lore.spells[name], replace(foe, spells_cast=foe.spells_cast + 1)
        targets = min(spell.area or 1, len(known.party.order))
        total += average(spell.dice) * targets * (spell.hit or 100) / 100
    return total
