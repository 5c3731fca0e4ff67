"""Features, and what comes of setting something off."""

from crawler.model.errors import N_
from crawler.model.events import features
from crawler.text.descriptions import describe_spell
from crawler.text.language import _, prose
from crawler.text.narration.log import Log, Tone, tells

_LAIRS = {
    "wake": N_("A lair is awake, and after you."),
    "destroy": N_("A lair is destroyed."),
    "weaken": N_("A lair is badly weakened."),
    "pacify": N_("A lair will let you pass as friends."),
    "feud": N_("Two lairs fall on each other, and half of each die."),
    "empty": N_("The lair that it was meant for is empty."),
}


@tells(features.FeatureSeen)
def _seen(log: Log, event: features.FeatureSeen) -> None:
    name, text = prose(event.name, event.name_id), prose(event.text, event.text_id)
    if not event.dressing:
        log.say("{name}: {text}" if text else "{name}.", "story", "feature.choice", name=name, text=text)


@tells(features.FeatureListened)
def _listened(log: Log, event: features.FeatureListened) -> None:
    if not event.heard:
        log.say(_("You listen, and make nothing of it."), "quiet", "feature.secret")


@tells(features.FeatureUsed)
def _used(log: Log, event: features.FeatureUsed) -> None:
    log.say(
        _("You choose: {choice}."), "plain", "feature.choice", choice=prose(event.choice, event.choice_id)
    )
    if event.paid and event.paid.gold:
        log.say(_("You pay {gold} gold."), "plain", "feature.choice", gold=event.paid.gold)
    if event.paid and event.paid.light:
        words = _("It takes {turns} {turns:turn/turns} of your light.")
        log.say(words, "bad", "feature.choice", turns=event.paid.light)


@tells(features.Happened)
def _happened(log: Log, event: features.Happened) -> None:
    if event.text:
        tone: Tone = "bad" if event.failed else "story"
        log.say("{text}", tone, "feature.outcome", text=prose(event.text, event.text_id))
    else:
        log.say(_("It goes badly."), "bad", "feature.outcome")


@tells(features.DoorReleased)
def _released(log: Log, event: features.DoorReleased) -> None:
    log.say(_("A way that was shut will open now."), "good", "feature.outcome")


@tells(features.LairStruck)
def _struck(log: Log, event: features.LairStruck) -> None:
    tone: Tone = "danger" if event.how == "wake" else "quiet" if event.how == "empty" else "good"
    log.say(_(_LAIRS[event.how]), tone, "feature.outcome")


@tells(features.VigourChanged)
def _vigour(log: Log, event: features.VigourChanged) -> None:
    if event.hp > 0:
        words = _("Each hero gains {amount} hit {amount:point/points}, for good.")
    else:
        words = _("Each hero loses {amount} hit {amount:point/points}, for good.")
    log.say(words, "good" if event.hp > 0 else "bad", "feature.outcome", amount=abs(event.hp))


@tells(features.Blessed)
def _blessed(log: Log, event: features.Blessed) -> None:
    effect = describe_spell(log.known.content.spells[event.spell])
    log.say("{spell:Nom}: {effect}.", "rule", "feature.outcome", spell=event.spell, effect=effect)


@tells(features.Warded)
def _warded(log: Log, event: features.Warded) -> None:
    if event.turns > 0:
        words = _("What follows the Lamp loses {turns} {turns:turn/turns} on this depth.")
    else:
        words = _("What follows the Lamp gains {turns} {turns:turn/turns} on this depth.")
    log.say(words, "good" if event.turns > 0 else "bad", "lamp.follower", turns=abs(event.turns))


@tells(features.NoiseMade)
def _noise(log: Log, event: features.NoiseMade) -> None:
    log.say(_("Something is sure to have heard that."), "danger", "feature.outcome")
