"""The threats that the party can see, and whom each would strike."""

from msgspec.structs import replace

from crawler import abilities
from crawler.model.ability import Quality, Situation
from crawler.model.content import Spell
from crawler.model.creatures import Creature, Foe, Hero
from crawler.model.events.base import Modifier
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.threat import Threat
from crawler.rules.combat import ranks
from crawler.rules.combat.threats import kinds
from crawler.rules.core import hooks
from crawler.rules.magic import marks


def of(known: Knowledge, foe: Foe) -> Threat | None:
    """What a foe is about to do, be it a trick of its own."""
    encounter = known.encounter
    if not encounter or not foe.hp or foe.conditions:
        return None
    if threat := encounter.threats.get(foe.id):
        return None if threat.stopped or marks.of(known, "silence", foe.id) else threat
    monster = known.content.monsters[foe.kind]
    if not abilities.has(monster, Quality.HAS_A_TRICK):
        return None
    situation, engaged = Situation(known, foe, "flame"), ranks.engaged(known, encounter)
    return next(filter(None, (it.shown(situation, engaged) for it in abilities.abilities_of(monster))), None)


def every(known: Knowledge) -> list[tuple[Foe, Threat]]:
    foes = known.encounter.present if known.encounter else ()
    return [(foe, threat) for foe in foes if (threat := of(known, foe))]


def is_busy(encounter: Encounter, foe: Foe) -> bool:
    """Its threat takes the place of its attack, unless the party runs."""
    return foe.id in encounter.threats and not encounter.chase


def victims(known: Knowledge, threat: Threat) -> list[Hero]:
    standing = [hero for hero in known.heroes if hero.hp]
    if threat.kind == "volley":
        return standing[-kinds.VOLLEY_SHOTS :]
    if threat.kind == "sweep":
        return ranks.ranks(known)[0]
    first = next((place for place, hero in enumerate(standing) if hero.id == threat.target), None)
    if first is None:
        return []
    return (standing[first:] + standing[:first])[: spell_of(known, threat).area if threat.spell else 1]


def spell_of(known: Knowledge, threat: Threat) -> Spell:
    """Cast with care, it cannot miss, takes in more heroes and is harder to resist."""
    spell = known.content.spells[threat.spell]
    danger = spell.danger and spell.danger + kinds.SPELL_DANGER
    return replace(spell, hit=0, danger=danger, area=(spell.area or 1) + kinds.SPELL_AREA)


def awaits_a_blow(known: Knowledge, hero: Hero) -> bool:
    """One that is aimed at this hero alone, and has yet to fall."""
    encounter = known.encounter
    if not (encounter and encounter.threats) or encounter.chase:
        return False
    return any(it.target == hero.id and it.kind in kinds.BLOWS for _foe, it in every(known))


def answerers(known: Knowledge, foe: Foe) -> list[Hero]:
    """Those who have been ordered to answer this foe."""
    return [
        hero
        for hero in known.able
        if hero.order and hero.order.action == "answer" and hero.order.target == foe.id
    ]


@hooks.DEFENCE.register(kinds.SWITCH)
def _left_open(known: Knowledge, creature: Creature) -> Modifier | None:
    return (kinds.RULE, kinds.OPEN) if known.encounter and creature.id in known.encounter.threats else None
