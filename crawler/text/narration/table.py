"""What the referee says and does by hand, and the party's own ideas."""

from crawler.model.events import table
from crawler.text.language import _
from crawler.text.narration.log import Log, Tone, tells

RULE = "table.referee"


@tells(table.RefereeSaid)
def _said(log: Log, event: table.RefereeSaid) -> None:
    log.say(_("The referee: {text}"), "story", text=event.text)


@tells(table.Attempted)
def _attempted(log: Log, event: table.Attempted) -> None:
    stop = "" if event.text.endswith((".", "!", "?", "…")) else "."
    log.say(_("You try: {text}"), "plain", "table.try", text=event.text + stop)
    if event.success:
        log.say(_("It works."), "good", "table.try")
    elif event.success is not None:
        log.say(_("It does not work."), "bad", "table.try")


@tells(table.SprungOpen)
def _sprung_open(log: Log, event: table.SprungOpen) -> None:
    log.say(_("A chest's lock springs open.") if event.chest else _("A door springs open."), "plain", RULE)


@tells(table.FoesRemoved)
def _removed(log: Log, event: table.FoesRemoved) -> None:
    log.say(_("{who:The} {who:is/are} gone."), "plain", RULE, who=event.who)


@tells(table.HitPointsSet)
def _hit_points(log: Log, event: table.HitPointsSet) -> None:
    if event.hp > event.was:
        words = _("{who:The} gains {amount} hit {amount:point/points}.")
    else:
        words = _("{who:The} loses {amount} hit {amount:point/points}.")
    tone: Tone = "plain" if "#" in event.who else "good" if event.hp > event.was else "bad"
    log.say(words, tone, RULE, who=event.who, amount=abs(event.hp - event.was))


@tells(table.LightSet)
def _light(log: Log, event: table.LightSet) -> None:
    if event.turns:
        log.say(_("You have light for {turns} {turns:turn/turns}."), "plain", RULE, turns=event.turns)
    else:
        log.say(_("Your light goes out, and there is nothing left to burn."), "danger", RULE)
