"""Meeting monsters, talking, orders, morale, and how it ends."""

from crawler.abilities.alarm import Alarm
from crawler.abilities.pilfer import Pilfer
from crawler.model.errors import N_
from crawler.model.events import fights
from crawler.model.events.bands import AlarmRaised
from crawler.model.events.exploring import TrapSprung
from crawler.model.events.time import Roll
from crawler.model.squares import FEET
from crawler.text.labels import label, signed
from crawler.text.language import _
from crawler.text.narration.log import Log, Tone, tells

INITIATIVE = "combat.initiative"

_MOODS: dict[str, tuple[str, Tone]] = {
    "attack": (N_("It comes to a fight!"), "danger"),
    "hostile": (N_("You are threatened: it is about to come to blows."), "danger"),
    "unsure": (N_("You are eyed warily: it could go either way."), "plain"),
    "indifferent": (N_("Nobody bars your way: you may pass in peace."), "good"),
    "friendly": (N_("You are greeted as friends: there will be no fight."), "good"),
}
_ORDERS = {
    "attack": N_("{who} will attack."),
    "cast": N_("{who} will cast {spell}."),
    "use": N_("{who} will use {item:a}."),
    "tend": N_("{who} will tend {target}."),
    "guard": N_("{who} will keep the coward's guard."),
    "hold": N_("{who} will hold back."),
    "answer": N_("{who} will answer {target:the}."),
}


@tells(fights.EncounterBegan)
def _began(log: Log, event: fights.EncounterBegan) -> None:
    log.new_paragraph()
    template = _("{band:Nom}, right beside you!") if event.feet == FEET else _("{band:Nom}, {feet} ft away!")
    log.say(template, "danger", "encounter.surprise", band=event.kinds, feet=event.feet)


@tells(fights.Surprised)
def _surprised(log: Log, event: fights.Surprised) -> None:
    if (reaction := log.coming(fights.Reacted)) and reaction.mood in ("indifferent", "friendly"):
        return  # no round is lost where there is no fight
    if len(event.sides) > 1:
        log.say(_("Both sides stand startled."), "plain", "encounter.surprise")
    elif "party" in event.sides:
        log.say(_("You are taken by surprise!"), "bad", "encounter.surprise")
    else:
        log.say(_("You have the advantage of surprise."), "good", "encounter.surprise")


@tells(fights.Reacted)
def _reacted(log: Log, event: fights.Reacted) -> None:
    if event.mood == "attack" and log.running is False and log.follows(fights.RoundBegan):
        return  # the blows that follow say so
    template, tone = _MOODS[event.mood]
    log.say(_(template), tone, "encounter.reaction")
    tell_rumour(log, event.told)


def tell_rumour(log: Log, told: str) -> None:
    if told == "way":
        log.say(_("You are shown the way down."), "good", "people.talk")
    elif told:
        log.say(_("You are told of something hidden."), "good", "people.talk")


@tells(fights.Parleyed)
def _parleyed(log: Log, event: fights.Parleyed) -> None:
    if event.gift:
        log.say(
            _("{who} offers {gold} gold."), "plain", "encounter.bribe", who=event.speaker, gold=event.gift
        )
    elif event.speaker:
        log.say(_("{who} speaks for you."), "plain", "encounter.reaction", who=event.speaker)
    else:
        log.say(_("A tense moment passes."), "quiet", "encounter.reaction")


@tells(fights.RoundBegan)
def _round(log: Log, event: fights.RoundBegan) -> None:
    log.new_paragraph()
    log.running = event.running


@tells(Roll)
def _initiative(log: Log, event: Roll) -> None:
    if other := log.coming(Roll):
        log.skip()
        if other.total == event.total and not log.running:
            log.say(_("Neither side is quicker: both act at the same moment."), "quiet", INITIATIVE)


@tells(fights.Ordered)
def _ordered(log: Log, event: fights.Ordered) -> None:
    if log.every(fights.RoundBegan):
        return  # the round itself shows it
    order = event.order
    what = {"spell" if order.action == "cast" else "item": order.what}
    log.say(_(_ORDERS[order.action]), "quiet", INITIATIVE, who=event.who, target=order.target, **what)
    if order.cry:
        log.say(_("With a battle cry."), "quiet", "battle-cry")
    if order.shift:
        side = label("bonus", "combat.attack" if order.shift > 0 else "combat.defence")
        log.say(
            _("All out: {side} {points}."),
            "quiet",
            "all-out.shift",
            side=side,
            points=signed(abs(order.shift)),
        )


@tells(fights.Targeted)
def _targeted(log: Log, event: fights.Targeted) -> None:
    if not log.every(fights.RoundBegan):
        log.say(_("You single out {target:the}."), "quiet", "combat.target", target=event.foe)


@tells(fights.FoesMoved)
def _moved(log: Log, event: fights.FoesMoved) -> None:
    template = _("The foe is upon you.") if event.feet == FEET else _("The foe comes within {feet} ft.")
    log.say(template, "quiet", "combat.ranks", feet=event.feet)


@tells(fights.MoraleChecked)
def _morale(log: Log, event: fights.MoraleChecked) -> None:
    if event.broke:
        template = (
            _("The foe breaks and runs!")
            if event.broke == "flee"
            else _("The foe begs for mercy, and you let it slink away.")
        )
        if event.broke == "flee" and event.gone:
            template = _("{who:The} {who:breaks/break} and {who:runs/run}!")
        log.say(template, "good", "encounter.morale", who=event.gone or ())
    elif not log.coming(fights.MoraleChecked):
        log.say(_("The foe stands firm."), "quiet", "encounter.morale")


@tells(fights.Pilfered)
def _pilfered(log: Log, event: fights.Pilfered) -> None:
    log.fold(_(Pilfer.news), "bad", "monster.trait", event.who, event.gold, last=True)


@tells(fights.Baited)
def _baited(log: Log, event: fights.Baited) -> None:
    if event.taken:
        log.say(_("The bait is taken."), "good", "encounter.evade")
    else:
        log.say(_("The bait is ignored."), "bad", "encounter.evade")


@tells(fights.EncounterEnded)
def _ended(log: Log, event: fights.EncounterEnded) -> None:
    if event.outcome == "won":
        log.say(_("The fight is over."), "good", "xp.award")
    elif event.outcome == "escaped":
        template = _("You get away, for now.") if log.running else _("You lose sight of the foe.")
        log.say(template, "plain", "encounter.evade")
    log.new_paragraph()
    log.running = None


@tells(AlarmRaised)
def _alarm(log: Log, event: AlarmRaised) -> None:
    if log.every(TrapSprung):
        log.say(_("Something is sure to have heard that."), "danger", "trap.damage")
    else:
        log.say(_(Alarm.news), "danger", "monster.trait")
