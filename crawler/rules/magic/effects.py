"""The table of what each kind of spell does, and whom it falls on."""

from collections.abc import Callable, Sequence

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.content import Monster, Score, Spell
from crawler.model.creatures import Creature, Foe, Hero
from crawler.model.events.heroes import SpellWasted
from crawler.model.knowledge import Knowledge
from crawler.rules.combat.ranks import target_for
from crawler.rules.core import arguments
from crawler.rules.core.referee import Referee
from crawler.rules.magic import marks
from crawler.rules.magic.kinds import (
    barriers,
    disabling,
    festering,
    harming,
    helping,
    scrying,
    waylaying,
    ways,
)
from crawler.rules.magic.marks import Working
from crawler.rules.party import wounds
from crawler.rules.seeing.charting import look


def _last(it: Working) -> bool:
    marks.begin(it)
    look(it.ref)
    return True


# To each foe in its area that it hits, and that does not resist.
_ON_A_FOE: dict[str, Callable[[Working, Creature], None]] = {
    "harm": harming.harm,
    "drain": harming.drain,
    "slay": harming.slay,
    "charm": disabling.charm,
    **dict.fromkeys(("sleep", "hold", "fear"), disabling.disable),
    **dict.fromkeys(("burn", "link", "curse", "silence"), marks.lay),
}
_ON_A_BAND: dict[str, Callable[[Working, Sequence[Creature]], None]] = {
    "chain": harming.chain,
    "blast": festering.blast,
    "wall": barriers.wall,
}
_MARKING_FRIENDS = ("regrow", "spare", "haste", "decoy", "sanctuary")
_ON_A_FRIEND: dict[str, Callable[[Working, Creature], None]] = {
    "heal": helping.heal,
    "revive": helping.heal,
    "refresh": helping.refresh,
    "focus": helping.refresh,
    "swap": helping.swap,
    **dict.fromkeys(_MARKING_FRIENDS, marks.lay),
}
# These return false if there was nothing to work on.
_ON_THE_PARTY: dict[str, Callable[[Working], bool]] = {
    **dict.fromkeys(("boon", "light", "speak", "screen", "thorns", "mirror", "hide", "snare"), _last),
    "rouse": helping.rouse,
    "camp": waylaying.camp,
}
_ON_A_PLACE: dict[str, Callable[[Working], bool]] = {
    "unlock": ways.unlock,
    "lock": ways.lock,
    "tunnel": ways.tunnel,
}
_ON_THE_DEPTH: dict[str, Callable[[Working], bool]] = {
    "reveal": scrying.reveal,
    "sense": scrying.sense_near,
    "map": scrying.chart,
    "guide": scrying.guide,
    "delay": waylaying.delay,
}
_OTHERS = _ON_THE_PARTY | _ON_A_PLACE | _ON_THE_DEPTH

ON_FOES = (*_ON_A_FOE, *_ON_A_BAND)
ON_FRIENDS = tuple(_ON_A_FRIEND)
ON_PLACES = tuple(_ON_A_PLACE)
LASTING = tuple(_ON_THE_PARTY)
FOR_A_FIGHT = (*ON_FOES, *_MARKING_FRIENDS, "swap", "revive")
WOUNDING = ("harm", "drain", "chain")  # at once, so that they can be a standing order
# Those that are better for lasting longer.
TIMED = (
    *LASTING,
    *_MARKING_FRIENDS,
    "sleep",
    "hold",
    "charm",
    "burn",
    "link",
    "curse",
    "silence",
    "wall",
    "delay",
)

_IMMUNITIES = {
    "sleep": Quality.SLEEPLESS,
    "charm": Quality.SLEEPLESS,
    "fear": Quality.FEARLESS,
    "drain": Quality.LIFELESS,
}
_ONLY = {"beasts": Quality.BEAST, "lifeless": Quality.LIFELESS}


def take_effect(ref: Referee, caster: Hero, name: str, spell: Spell, target: str) -> None:
    """`target` is a creature's id, or a square's number."""
    it, known = Working(ref, caster, name, spell, target), ref.known
    if spell.effect in ON_FOES:
        assail(ref, caster, name, spell, foes_for(known, spell, target))
    elif not (_help(it) if spell.effect in ON_FRIENDS else _OTHERS[spell.effect](it)):
        ref.emit(SpellWasted(name, "nothing"))


def foes_for(known: Knowledge, spell: Spell, wanted: str) -> list[Foe]:
    """The one that it is aimed at, and then those on whom it would not be wasted."""
    first, monsters = target_for(known, wanted, at_range=True), known.content.monsters
    foes = sorted(
        arguments.encounter(known).present,
        key=lambda foe: (
            foe.id != wanted and is_immune(monsters[foe.kind], spell),
            foe is not first,
            bool(foe.conditions),
            foe.hp if spell.effect in ("chain", "slay") else 0,
        ),
    )
    return foes[: spell.area or 1]


def is_immune(monster: Monster, spell: Spell) -> bool:
    if spell.only and not abilities.has(monster, _ONLY[spell.only]):
        return True
    return spell.effect in _IMMUNITIES and abilities.has(monster, _IMMUNITIES[spell.effect])


def assail(ref: Referee, caster: Creature, name: str, spell: Spell, targets: Sequence[Creature]) -> None:
    it = Working(ref, caster, name, spell)
    if spell.effect in _ON_A_BAND:
        if targets:
            _ON_A_BAND[spell.effect](it, targets)
        return
    score: Score = "dexterity" if spell.effect == "harm" else "intelligence"
    for target in targets:
        if spell.hit and not ref.check("spell.hit", spell.hit, "1d100", caster.id).success:
            ref.emit(SpellWasted(name, "missed", target.id))
            continue
        immune = isinstance(target, Foe) and is_immune(ref.known.content.monsters[target.kind], spell)
        saved = not immune and spell.danger > 0 and wounds.save(ref, target, score, spell.danger)
        if saved and spell.effect == "harm":
            harming.harm(it, target, halved=True)
        elif saved or immune:
            ref.emit(SpellWasted(name, "resisted", target.id))
        else:
            _ON_A_FOE[spell.effect](it, target)


def _help(it: Working) -> bool:
    """The friend whom it is aimed at, and the neediest others in its area."""
    known, spell = it.ref.known, it.spell
    needy = helping.friends(known, spell)
    able = known.company if spell.effect in ("heal", "refresh") else needy
    chosen = [one for one in able if one.id == it.target]
    if spell.effect != "swap":
        chosen += [one for one in needy if one.id != it.target][: max(spell.area - 1, 0)]
    for friend in chosen:
        _ON_A_FRIEND[spell.effect](it, friend)
    return bool(chosen)
