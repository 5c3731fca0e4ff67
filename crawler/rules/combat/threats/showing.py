"""Before a round: which foes make a threat, and at whom."""

from collections.abc import Collection

from crawler.model.creatures import Foe, Hero
from crawler.model.events.threats import Threatened
from crawler.model.knowledge import Encounter, Knowledge
from crawler.model.squares import FEET
from crawler.model.threat import Threat, ThreatKind
from crawler.rules.combat import ability_use, easy, ranks
from crawler.rules.combat.threats import kinds, pending
from crawler.rules.core.referee import Referee
from crawler.rules.magic import casting, marks


def show(ref: Referee, encounter: Encounter, spent: Collection[str] = ()) -> None:
    """Those who are `spent` made one in the round before, and so make none in this."""
    known = ref.known
    if not known.options.threats or encounter.mood != "attack" or encounter.surprised or encounter.chase:
        return
    able = [foe for foe in encounter.present if not foe.conditions and not pending.of(known, foe)]
    open_to = {foe.id: _open_to(known, encounter, foe) for foe in able if foe.loot or foe.id not in spent}
    ready = [foe for foe in able if open_to.get(foe.id)]
    if not ready or easy.cannot_go_wrong(known):
        return
    places = (kinds.SHOWN, kinds.SECOND_SHOWN)[: 1 + (len(encounter.present) >= kinds.SECOND_FROM)]
    for chance in places[len(pending.every(known)) :]:
        thieves = [foe for foe in ready if foe.loot]
        if not ready or not (thieves or ref.check(kinds.RULE, chance, who="foes", hidden=True).success):
            return
        foe = ref.pick(kinds.RULE, thieves or _foremost(known, ready))
        ready = [other for other in ready if other is not foe]
        choices = [kind for kind in open_to[foe.id] if kind != "call" or not encounter.called]
        if choices:
            ref.emit(Threatened(foe.id, _aim(ref, foe, ref.pick(kinds.RULE, choices))))


def _foremost(known: Knowledge, foes: list[Foe]) -> list[Foe]:
    """The least of a band leave it to their betters."""
    monsters = known.content.monsters
    most = max(monsters[foe.kind].vitality for foe in foes)
    return [foe for foe in foes if 2 * monsters[foe.kind].vitality >= most]


def _open_to(known: Knowledge, encounter: Encounter, foe: Foe) -> list[ThreatKind]:
    if marks.of(known, "silence", foe.id):
        return []
    if foe.loot:
        return ["steal"]
    monster, feet = known.content.monsters[foe.kind], ranks.feet_apart(known, encounter)
    own = kinds.of_monster(monster)
    if name := casting.next_spell(known, foe):
        spell = known.content.spells[name]
        return ["spell"] if feet <= max(spell.range, FEET) and foe.casting + 1 >= spell.casting else []
    near = feet == FEET and any(foe is it for it in ranks.foes_in_front(known, encounter))
    can: dict[ThreatKind, object] = {
        "crush": near,
        "grasp": near,
        "rush": near and ranks.ranks(known)[1],
        "snuff": near and ability_use.situation_of(known, foe).light == "flame",
        "volley": monster.range >= feet,
        "call": not encounter.called and len(encounter.present) < len(encounter.foes),
    }
    return [kind for kind in own if can.get(kind)]


def _aim(ref: Referee, foe: Foe, kind: ThreatKind) -> Threat:
    front, back = ranks.ranks(ref.known)
    among: dict[ThreatKind, list[Hero]] = {
        "crush": front,
        "grasp": front,
        "rush": back,
        "snuff": back or front,
        "spell": front + back,
    }
    target = ref.pick("combat.target", among[kind]).id if kind in among else ""
    return Threat(kind, target, casting.next_spell(ref.known, foe) if kind == "spell" else "")
