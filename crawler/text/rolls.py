"""The referee's notes: every roll, sum and secret of one command, for the overlay and the chronicle."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from crawler.model.errors import N_
from crawler.model.events.base import Event, Modifier
from crawler.model.events.fights import RoundBegan, Struck
from crawler.model.events.time import Roll, TurnBegan, TurnStep
from crawler.model.knowledge import Knowledge
from crawler.text.labels import dice_text, signed
from crawler.text.language import _
from crawler.text.phrases import name_of
from crawler.text.remarks import remark


class Note(NamedTuple):
    step: int  # of the turn, 1 to 4
    rule: str
    who: str  # a name, or empty
    dice: str  # empty where nothing was rolled
    text: str
    success: bool | None = None
    hidden: bool = False  # from the players
    roll: Roll | None = None


# A roll's truth -> what to say when the die fails, and when it succeeds.
_TRUTHS = {
    "nothing": (N_("nothing there anyway"), N_("success, but nothing is there")),
    "silent": (N_("they make no sound anyway"), N_("success, but they make no sound")),
    "spoiled": (N_("the dog is too noisy anyway"), N_("success, but the dog is too noisy")),
    "noise": (N_("needed {target}: there was a sound"), N_("hears them")),
    "door": (N_("needed {target}: the door was there"), N_("finds the door")),
    "cache": (N_("needed {target}: the cache was there"), N_("finds the cache")),
    "trap": (N_("needed {target}: the trap was there"), N_("finds the trap")),
    "hand": (N_("right-handed"), N_("left-handed")),
    "arm": (N_("the arm holds"), N_("an arm is disabled")),
    "turns": (N_("ignores the dog"), N_("turns on the dog")),
}
# The same by rule, where "success" alone would mislead.
_OUTCOMES = {
    "wandering.check": (N_("nothing comes"), N_("monsters come")),
    "trap.trigger": (N_("a trap holds, unnoticed"), N_("the trap springs")),
    "door.shut": (N_("stays open"), N_("swings shut")),
    "door.stick": (N_("does not stick"), N_("sticks again")),
    "encounter.surprise": (N_("not surprised"), N_("surprised")),
    "encounter.morale": (N_("morale breaks"), N_("morale holds")),
    "encounter.evade": (N_("bait ignored"), N_("bait taken")),
    "combat.threat": (N_("no threat"), N_("a foe makes a threat")),
    "encounter.join": (N_("they stay at home"), N_("they come to the fight")),
    "lair.lure": (N_("they stay at home"), N_("they come out")),
    "lair.bait": (N_("bait ignored"), N_("bait taken")),
    "lair.smoke": (N_("morale breaks"), N_("morale holds")),
    "lair.regroup": (N_("no help is fetched"), N_("help is fetched")),
    "dog.noise": (N_("happens to be quiet"), N_("spoils the listening")),
    "love.save": (N_("smitten"), N_("unmoved")),
    "love.part": (N_("stays true"), N_("ends it")),
}
# What a roll with no target decides, where its rule's id does not say.
_PURPOSES = {
    "hand.off": N_("which arm"),
    "dog.obey": N_("how long it sulks, or what it does instead"),
    "hero.scars": N_("which scar"),
    "combat.threat": N_("which foe, or which threat"),
    "combat.target": N_("whom it attacks"),
    "wandering.distance": N_("× 10 ft"),
    "wandering.place": N_("which square"),
    "wandering.table": N_("which kind"),
    "encounter.number": N_("how many"),
    "monster.vitality": N_("hit points"),
}
_SIDES = {"party": N_("party"), "foes": N_("foes")}
OPEN_ENDED = ("combat.attack", "combat.defence")  # one die, rolled again on a 6


def referee_notes(known: Knowledge, events: Iterable[Event]) -> list[Note]:
    """`known` may be from any later time. What takes no turn counts as the action, step 2."""
    notes, step = [], 2
    for event in events:
        if isinstance(event, Roll):
            notes.append(_roll(known, event, step))
        elif isinstance(event, TurnBegan):
            step = 1
        elif isinstance(event, TurnStep):
            step = event.n
        elif isinstance(event, RoundBegan):
            step = 3
        elif isinstance(event, Struck):
            notes += [_damage(known, event, step)] if event.damage else []
        elif said := remark(known, event):
            who = _name(known, said.who)
            notes.append(Note(step, said.rule, who, "", said.text, hidden=event.secret))
    return notes


def _name(known: Knowledge, who: str) -> str:
    return _(_SIDES[who]) if who in _SIDES else name_of(known, who) if who else ""


def _cited(mods: Sequence[Modifier], rule: str) -> list[str]:
    """Each modifier under its rule's id. Those of the roll's own rule are plain from the sum."""
    return [f"({source} {signed(amount)})" for source, amount in mods if amount and source != rule]


def _roll(known: Knowledge, roll: Roll, step: int) -> Note:
    parts = [_verdict(roll), *_cited(roll.mods, roll.rule), *_cited(roll.chance, "")]
    if roll.typed:
        parts.append(f"({_('typed in')})")
    text = " ".join(filter(None, parts))
    return Note(step, roll.rule, _name(known, roll.who), _sum(roll), text, roll.success, roll.hidden, roll)


def _sum(roll: Roll) -> str:
    """The dice, what is added, and how the total stands to its target: "d6: 4 > 2"."""
    count = 1 if roll.rule in OPEN_ENDED else len(roll.faces)
    terms = ["+".join(map(str, roll.faces)), *(signed(amount) for _rule, amount in roll.terms if amount)]
    if len(terms) > 1 or len(roll.faces) > 1:
        terms.append(f"= {roll.total}".replace("-", "−"))
    if roll.target is not None:
        terms.append(f"{_relation(roll, roll.target)} {roll.target}".replace("-", "−"))
    return f"{dice_text(f'{count}d{roll.sides}')}: {' '.join(terms)}"


def _relation(roll: Roll, target: int) -> str:
    if roll.needs == "at most":
        return "≤" if roll.total <= target else ">"
    return "≥" if roll.total >= target else "<"


def _verdict(roll: Roll) -> str:
    if roll.success is None:
        return _(_PURPOSES[roll.rule]) if roll.rule in _PURPOSES else ""
    if roll.rule == "wandering.check" and roll.truth and roll.success:
        return _("success, but nothing wanders here")
    if roll.rule == "dog.obey" and not roll.success and roll.total <= (roll.target or 0):
        return _("low enough, but multiples of 10, and 99, always fail")
    by_rule = (
        _OUTCOMES.get(roll.rule)
        if roll.rule in ("trap.trigger", "wandering.check") or not roll.truth
        else None
    )
    words = by_rule or _TRUTHS.get(roll.truth)
    return _(words[roll.success]).format(target=roll.target) if words else ""


def _damage(known: Knowledge, blow: Struck, step: int) -> Note:
    margin, rest = blow.margin, [("combat.damage", blow.edge), *blow.mods]
    terms = " ".join([str(margin), *(signed(amount) for _rule, amount in rest if amount)])
    parts = [_("to {target}").format(target=name_of(known, blow.target)), *_cited(rest, "combat.damage")]
    if margin + sum(amount for _rule, amount in rest) < blow.damage:
        parts.append(f"({_('never less than 1')})")
    dice = f"{terms} = {blow.damage}" if terms != str(blow.damage) else f"= {terms}"
    return Note(step, "combat.damage", name_of(known, blow.who), dice, " ".join(parts))
