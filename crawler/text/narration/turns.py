"""Waiting, rest, light, meals, the table's dice and the end of the run."""

from crawler.model.errors import N_
from crawler.model.events import time
from crawler.model.events.fights import Tired
from crawler.model.party import LANTERN
from crawler.text.language import _
from crawler.text.narration.log import Entry, Log, Tone, tells

_ENDINGS: dict[str, tuple[str, Tone]] = {
    "won": (N_("You have done what you came to do. The run is won!"), "good"),
    "wiped": (N_("Nobody is left standing. The dark closes over you."), "danger"),
    "late": (N_("That was the last descent, and it was not enough."), "danger"),
    "retired": (N_("You hang up your packs for good."), "story"),
}


@tells(time.Waited)
def _waited(log: Log, event: time.Waited) -> None:
    log.say(_("You wait. Ten minutes pass."), "quiet", "turn.sequence")


@tells(time.Rested)
def _rested(log: Log, event: time.Rested) -> None:
    if event.in_town:
        log.say(_("You rest a while in town."), "quiet", "rest.due")
        return
    log.entries.insert(
        0, Entry(_("You rest for a turn."), "quiet", "rest.due")
    )  # before the turn's bookkeeping


@tells(time.RestSpoiled)
def _rest_spoiled(log: Log, event: time.RestSpoiled) -> None:
    log.say(_("Your rest is cut short."), "bad", "rest.due")


@tells(time.RestDue)
def _rest_due(log: Log, event: time.RestDue) -> None:
    if event.overdue:
        log.say(_("You are weary, and will fight worse until you rest."), "bad", "rest.due")
    else:
        log.say(_("It is time to rest."), "quiet", "rest.due")


@tells(time.LightLit)
def _lit(log: Log, event: time.LightLit) -> None:
    if event.last:
        template = (
            _("You burn the last of your oil.") if event.item == LANTERN else _("You light your last torch.")
        )
        log.say(template, "danger", "light.burn")
        return
    template = (
        _("You fill and light the lantern.") if event.item == LANTERN else _("You light a fresh torch.")
    )
    routine = any(out.why == "spent" for out in log.every(time.LightOut))
    log.say(template, "quiet" if routine else "rule", "light.burn")


@tells(time.LightOut)
def _out(log: Log, event: time.LightOut) -> None:
    if event.why == "blown":
        log.say(_("Your flame is put out!"), "danger", "light.burn")
    elif not log.every(time.LightLit):
        log.say(_("The flame gutters and dies."), "danger", "light.burn")


@tells(time.LightCovered)
def _covered(log: Log, event: time.LightCovered) -> None:
    log.say(
        _("You cover your light.") if event.covered else _("You uncover your light."), "rule", "light.burn"
    )


@tells(time.Ate)
def _ate(log: Log, event: time.Ate) -> None:
    if not event.hungry:
        log.say(_("You eat a meal."), "quiet", "party.food")
        return
    log.say(_("There is no food for {who}."), "bad", "party.food", who=event.hungry)
    if log.coming(Tired):
        log.skip()


@tells(time.DieLoaded)
def _loaded(log: Log, event: time.DieLoaded) -> None:
    faces = [event.face]
    while more := log.coming(time.DieLoaded):
        faces.append(more.face)
        log.skip()
    log.say(_("The table's dice are noted: {faces}."), "rule", "table.dice", faces=", ".join(map(str, faces)))


@tells(time.DiceCleared)
def _cleared(log: Log, event: time.DiceCleared) -> None:
    log.say(_("The table's dice are put away."), "rule", "table.dice")


@tells(time.Reseeded)
def _reseeded(log: Log, event: time.Reseeded) -> None:
    log.say(_("The referee takes up fresh dice."), "rule", "table.dice")


@tells(time.RunEnded)
def _ended(log: Log, event: time.RunEnded) -> None:
    template, tone = _ENDINGS[event.ending.outcome]
    log.say(_(template), tone, "run.end")
