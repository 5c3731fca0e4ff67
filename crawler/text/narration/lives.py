"""Perks, scars, and companions left to the monsters."""

from crawler.model.errors import N_
from crawler.model.events import lives
from crawler.text.hero_traits import describe_trait
from crawler.text.language import _, prose
from crawler.text.narration.log import Log, tells

_ENDS = {
    "won": N_("{who} is free again."),
    "ransomed": N_("{who} is handed back for the ransom."),
    "lost": N_("{who} was not fetched in time, and is dead."),
}


@tells(lives.PerkChosen)
def _chosen(log: Log, event: lives.PerkChosen) -> None:
    name = prose(log.known.content.perks[event.perk].name)
    log.say(_("{who} takes a perk: {name}."), "good", "hero.perks", who=event.who, name=name)


@tells(lives.PerkUsed)
def _used(log: Log, event: lives.PerkUsed) -> None:
    perk = log.known.content.perks[event.perk]
    template = _("{name} ({who}): {news}")
    log.say(template, "plain", "hero.perks", who=event.who, name=prose(perk.name), news=prose(perk.note))


@tells(lives.Scarred)
def _scarred(log: Log, event: lives.Scarred) -> None:
    scar = log.known.content.scars[event.scar]
    log.say(
        _("{who} is scarred for good: {name}."), "danger", "hero.scars", who=event.who, name=prose(scar.name)
    )
    log.say("{words}", "rule", "hero.scars", words=describe_trait(scar))


@tells(lives.Captured)
def _captured(log: Log, event: lives.Captured) -> None:
    template = _("{who} is taken, and will be kept alive until day {day}.")
    log.say(template, "danger", "hero.captive", who=event.who, day=event.captivity.until)


@tells(lives.CaptivityEnded)
def _ended(log: Log, event: lives.CaptivityEnded) -> None:
    log.say(_(_ENDS[event.how]), "danger" if event.how == "lost" else "good", "hero.captive", who=event.who)
