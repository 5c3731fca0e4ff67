"""Threats and answers in words: a sentence for the log, a few words for the panel, and the odds."""

from crawler.model.creatures import Foe, Hero
from crawler.model.errors import N_
from crawler.model.knowledge import Knowledge
from crawler.model.threat import Answer, Threat, ThreatKind
from crawler.rules.combat import ranks
from crawler.rules.combat.threats import kinds, landing, pending, stakes
from crawler.text.language import _
from crawler.text.nouns import say
from crawler.text.odds import blow_words, per_cent
from crawler.text.phrases import name_of

SENTENCES: dict[ThreatKind, str] = {
    "crush": N_("{who:The} {who:winds/wind} up a crushing blow at {target}!"),
    "rush": N_("{who:The} {who:is/are} about to rush at {target}!"),
    "volley": N_("{who:The} {who:readies/ready} a volley at your rear!"),
    "spell": N_("{who:The} {who:begins/begin} to cast {spell} at {target}!"),
    "snuff": N_("{who:The} {who:reaches/reach} for the light that {target} holds!"),
    "grasp": N_("{who:The} {who:reaches/reach} out to seize {target}!"),
    "call": N_("{who:The} {who:is/are} about to call for help!"),
    "steal": N_("{who:The} {who:is/are} about to make off with your gold!"),
}
_BRIEF: dict[ThreatKind, str] = {
    "crush": N_("will crush {target}"),
    "rush": N_("will rush {target}"),
    "volley": N_("readies a volley"),
    "spell": N_("casts at {target}"),
    "snuff": N_("goes for the light"),
    "grasp": N_("will seize {target}"),
    "call": N_("will call for help"),
    "steal": N_("will run with gold"),
    "beam": N_("aims at {target}"),
    "sweep": N_("will sweep the front"),
}
_STAKES: dict[ThreatKind, str] = {
    "snuff": N_("The light would go out for the turn."),
    "call": N_("Another band may join in."),
    "steal": N_("The gold would be lost."),
    "beam": N_("Its beam will fall as the round ends."),
    "sweep": N_("It strikes all in front who do not hold back or guard."),
}
NAMES: dict[Answer, str] = {
    "cover": N_("cover"),
    "pin": N_("pin"),
    "backstab": N_("backstab"),
    "break": N_("break"),
    "turn": N_("turn away"),
}
_TERMS: dict[Answer, str] = {
    "cover": N_("{who} takes it as a plain blow: {blow}."),
    "pin": N_("{who} pins it: {chance}% to stop it."),
    "backstab": N_("{who}: {chance}% to stop it and stab, or else takes a blow."),
    "break": N_("{who} spends {mags} {mags:mag/mags}: {chance}% to break it."),
    "turn": N_("{who}: {chance}% to turn it away. The dead cower."),
}


def details(who: str, threat: Threat) -> dict[str, str]:
    named = {"who": who, "target": threat.target, "spell": threat.spell}
    return {name: value for name, value in named.items() if value}


def brief(known: Knowledge, foe: Foe) -> str:
    """Without the foe's name. Empty if it shows none."""
    threat = pending.of(known, foe)
    return say(known, _(_BRIEF[threat.kind]), **details(foe.id, threat)) if threat else ""


def answered_by(known: Knowledge, foe: Foe) -> str:
    return ", ".join(name_of(known, hero.id) for hero in pending.answerers(known, foe))


def at_stake(known: Knowledge, foe: Foe, threat: Threat) -> str:
    """If nobody answers it."""
    heroes = pending.victims(known, threat)
    if threat.kind in _STAKES or not heroes:
        return _(_STAKES[threat.kind]) if threat.kind in _STAKES else ""
    who = [hero.id for hero in heroes]
    if threat.spell:
        fails, damage = stakes.spell(known, heroes[0], threat)
        if damage:
            return say(known, _("{who}: about {damage} damage each."), who=who, damage=max(round(damage), 1))
        return say(known, _("{who}: {chance}% to be left helpless."), who=who, chance=per_cent(fails))
    blows = [stakes.blow(known, foe, it, landing.force_of(threat), ranks.order_of(it)) for it in heroes]
    if threat.kind == "volley":
        damage = max(round(sum(it.damage for it in blows)), 1)
        return say(known, _("{count} {count:shot/shots}, for about {damage}."), count=len(who), damage=damage)
    template = _("At {who}: {blow}, and held.") if threat.kind == "grasp" else _("At {who}: {blow}.")
    words = say(known, template, who=who, blow=blow_words(blows[0]))
    fells = blows[0].hit and blows[0].damage >= blows[0].hit * heroes[0].hp
    return f"{words} {say(known, _('That would fell {who}.'), who=who)}" if fells else words


def terms(known: Knowledge, hero: Hero, foe: Foe) -> str:
    """Of this hero's answer."""
    answer = kinds.ANSWER_OF[hero.calling]
    covering = stakes.blow(known, foe, hero, landing.COVERED, hero.standing) if answer == "cover" else None
    return say(
        known,
        _(_TERMS[answer]),
        who=hero.id,
        chance=per_cent(kinds.chance_of(known, hero)),
        mags=kinds.BREAK_MAGS,
        blow=blow_words(covering) if covering else "",
    )
