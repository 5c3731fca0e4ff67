"""Descents, winches, tolls, and what follows the Lamp."""

from crawler.model.errors import N_
from crawler.model.events import campaign
from crawler.model.events.fights import HeroDied
from crawler.model.knowledge import Knowledge, Toll
from crawler.model.squares import FEET, apart, bearing
from crawler.text.labels import in_gold, label
from crawler.text.language import _
from crawler.text.narration.log import Log, tells
from crawler.text.phrases import item_name

NEAR = 3  # turns

_LAIR_CHANGES = {
    "refilled": N_("An emptied lair has new dwellers: {band}."),
    "guards": N_("Those you fought have posted guards: {band}."),
    "moved": N_("Those you fought have moved their lair: {band}."),
    "healed": N_("Those you fought have healed: {band}."),
}


@tells(campaign.DescentBegan)
def _descent(log: Log, event: campaign.DescentBegan) -> None:
    if event.number == event.of:
        log.say(_("This is the last descent. There will be no other."), "danger", "run.descents")
    elif event.of:
        log.say(
            _("Descent {number} of {of} begins."), "rule", "run.descents", number=event.number, of=event.of
        )


@tells(campaign.WinchFreed)
def _winch(log: Log, event: campaign.WinchFreed) -> None:
    words = _("You free the winch. It leads up to the town, and the next descent can start here.")
    if log.known.challenge:
        words = _("You free the winch. It leads up to the town.")
    log.say(words, "good", "town.winch")


@tells(campaign.LightRanOut)
def _ran_out(log: Log, event: campaign.LightRanOut) -> None:
    log.say(_("Your light has run out, so the treasure will not count double."), "danger", "run.challenge")


@tells(campaign.DepthVisited)
def _visited(log: Log, event: campaign.DepthVisited) -> None:
    if event.again:
        log.say(_("There are new tracks over your old ones."), "rule", "dungeon.answer")


@tells(campaign.LairChangeSeen)
def _lair_changed(log: Log, event: campaign.LairChangeSeen) -> None:
    log.say(_(_LAIR_CHANGES[event.how]), "rule", "dungeon.answer", band=event.kinds)


@tells(campaign.PileStolen)
def _stolen(log: Log, event: campaign.PileStolen) -> None:
    log.say(_("What you left lying here has been carried off."), "rule", "dungeon.answer")


@tells(campaign.LampFelt)
def _warmth(log: Log, event: campaign.LampFelt) -> None:
    words = _("The warmth comes from the {way}, about {feet} ft off. You mark the place on your map.")
    way, feet = bearing(event.felt_from, event.at), FEET * apart(event.felt_from, event.at)
    log.say(words, "story", "lamp.light", way=label("direction", way), feet=feet)


@tells(campaign.Ambushed)
def _ambushed(log: Log, event: campaign.Ambushed) -> None:
    log.say(_("You heard them first, and catch them at their ease."), "good", "encounter.ambush")


@tells(campaign.StillOffGuard)
def _off_guard(log: Log, event: campaign.StillOffGuard) -> None:
    log.say(_("They are still off their guard."), "good", "encounter.ambush")


def toll_name(known: Knowledge, toll: Toll) -> str:
    return item_name(known, toll.item, toll.amount) if toll.item else in_gold(toll.amount)


@tells(campaign.TollAsked)
def _toll(log: Log, event: campaign.TollAsked) -> None:
    log.entries.pop()  # that they are unsure, which this explains
    log.say(
        _("They will let you by, for a price: {price}."),
        "rule",
        "encounter.toll",
        price=toll_name(log.known, event.toll),
    )


@tells(campaign.TollPaid)
def _paid(log: Log, event: campaign.TollPaid) -> None:
    log.say(
        _("You pay their price: {price}."), "plain", "encounter.toll", price=toll_name(log.known, event.toll)
    )


@tells(campaign.FollowerSensed)
def _sensed(log: Log, event: campaign.FollowerSensed) -> None:
    turns, rule = event.pursuit.turns, "lamp.follower"
    if event.before is None:
        blaze = _(
            "The Lamp blazes up: you need no other light, but it wakes every lair. No winch will bear it."
        )
        log.say(blaze, "story", "lamp.light")
        log.say(
            _(
                "The Snuffer is coming for it, and cannot be fought. "
                "Only doors hold it, spiked ones longest. Run for the stairs!"
            ),
            "danger",
            rule,
        )
    elif event.pursuit.at is not None and not log.every(campaign.Seized):
        log.say(_("The Snuffer is in sight behind you!"), "danger", rule)
    elif turns <= NEAR < event.before:
        log.say(_("A cold wind blows from behind, and the Lamp leans away from it."), "bad", rule)
    elif event.before <= NEAR < turns:
        log.say(_("The cold falls behind."), "good", rule)


@tells(campaign.Seized)
def _seized(log: Log, event: campaign.Seized) -> None:
    if event.escaped:
        words = _("The Snuffer reaches for {who}, who tears free!")
    else:
        words = _("The Snuffer closes round {who}, who is gone for good.")
    log.say(words, "danger", "lamp.follower", who=event.who)
    if log.coming(HeroDied):
        log.skip()
