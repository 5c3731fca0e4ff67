"""What the party learns of the factions, and its dealings with them."""

from crawler.content.factions import Boon, factions
from crawler.model.errors import N_
from crawler.model.events.factions import FactionHelped, FactionLearned, HeartLost, RegardChanged
from crawler.model.standing import Regard
from crawler.text import factions as wording
from crawler.text.language import _
from crawler.text.narration.log import Log, Tone, tells

HOLDERS, PACT = "faction.holders", "faction.pact"
_SOURCES = {
    "tavern": N_("In the tavern they talk of who holds the depths."),
    "marks": N_("Boundary marks on the wall tell who else holds the depths."),
}
_CHANGES: dict[Regard, tuple[str, Tone]] = {
    "sworn": (N_("{faction}: a truce, on your oath."), "good"),
    "allied": (N_("{faction}: they are your allies now."), "good"),
    "betrayed": (N_("{faction}: you have broken faith, and the peace is over."), "danger"),
    "leaderless": (N_("{faction}: their leader has fallen, and they lose heart!"), "danger"),
}
_HELP: dict[Boon, str] = {
    "rearguard": N_("{faction}: behind you, they bar the Snuffer's way."),
    "guides": N_("{faction}: a guide shows you the way down."),
    "secrets": N_("{faction}: one of them points at something."),
    "healing": N_("{faction}: their healers find you."),
}


@tells(FactionLearned)
def _learned(log: Log, event: FactionLearned) -> None:
    if event.source in _SOURCES and not log.follows(FactionLearned):
        log.say(_(_SOURCES[event.source]), "story", HOLDERS)
    log.say("{words}", "story", HOLDERS, words=wording.words(event.faction, "who"))
    if not log.coming(FactionLearned):
        log.say(_("What you know of them is kept with the party's sheets."), "rule", HOLDERS)


@tells(RegardChanged)
def _changed(log: Log, event: RegardChanged) -> None:
    name = event.faction
    if event.regard == "asked":
        leader, plea = factions().named[name].leader, wording.words(name, "plea")
        log.say(_("{monster:The}: “{words}”"), "story", PACT, monster=leader, words=plea)
        log.say(_("Their price for a pact: {price}."), "rule", PACT, price=wording.want(log.known, name))
    elif event.regard in _CHANGES:
        template, tone = _CHANGES[event.regard]
        rule = HOLDERS if event.regard == "leaderless" else PACT
        log.say(_(template), tone, rule, faction=wording.words(name, "name"))


@tells(FactionHelped)
def _helped(log: Log, event: FactionHelped) -> None:
    template = _HELP[factions().named[event.faction].boon]
    log.say(_(template), "good", PACT, faction=wording.words(event.faction, "name"))


@tells(HeartLost)
def _heart_lost(log: Log, event: HeartLost) -> None:
    log.say(_("They have no leader left to fight for."), "good", HOLDERS)
