"""Doors, locks, spikes and listening."""

from crawler.model.errors import N_
from crawler.model.events import doors
from crawler.model.events.heroes import Goods
from crawler.model.events.lairs import PlanTried
from crawler.text.language import _
from crawler.text.narration.log import Log, tells
from crawler.text.sounds import sounds_of

_UNLOCKED = {
    "key": N_("{item:The} turns in the lock."),
    "pick": N_("{who} picks the lock."),
    "spell": N_("The lock springs open."),
}


@tells(doors.DoorOpened)
def _opened(log: Log, event: doors.DoorOpened) -> None:
    if event.how == "forced":
        log.say(_("It is stuck, but {who} forces it open."), "good", "door.force", who=event.who)
    elif event.how == "unbarred":
        log.say(_("{who} lifts the bar and opens the door."), "plain", "door.force", who=event.who)
    elif event.how == "pushed":
        log.say(_("The door opens."), "quiet", "door.shut")


@tells(doors.DoorHeld)
def _held(log: Log, event: doors.DoorHeld) -> None:
    if event.lock == "stuck" and event.who:
        log.say(_("It is stuck. {who} heaves at it, loudly and in vain."), "bad", "door.force", who=event.who)
    elif event.lock == "stuck":
        log.say(_("The door has stuck again."), "bad", "door.stick")
    elif event.lock == "barred":
        log.say(_("It is barred from the other side."), "bad", "door.force")
    elif event.lock == "locked":
        template = _("It is locked, and takes {item:a}.") if event.key else _("It is locked.")
        log.say(template, "plain", "lock.pick", item=event.key)


@tells(doors.Unlocked)
def _unlocked(log: Log, event: doors.Unlocked) -> None:
    log.say(_(_UNLOCKED[event.how]), "good", "lock.pick", who=event.who, item=event.key)


@tells(doors.PickFailed)
def _pick_failed(log: Log, event: doors.PickFailed) -> None:
    if event.locked:
        log.say(
            _("The lock defeats {who}, who must gain a level to try again."),
            "bad",
            "lock.pick",
            who=event.who,
        )
    else:
        log.say(_("{who} finds that it is not locked."), "plain", "lock.pick", who=event.who)


@tells(doors.DoorSeen)
def _seen(log: Log, event: doors.DoorSeen) -> None:
    # Doors swing shut all the time, and the map shows it.
    if event.open and not event.passed and not log.every(PlanTried):
        log.say(_("Someone has opened a door."), "plain", "door.monsters")


@tells(doors.Spiked)
def _spiked(log: Log, event: doors.Spiked) -> None:
    log.say(
        _("You wedge the door open.") if event.open else _("You spike the door shut."), "plain", "door.spike"
    )


@tells(doors.DoorShut)
def _shut(log: Log, event: doors.DoorShut) -> None:
    log.say(_("You pull the door shut."), "plain", "door.shut")


@tells(doors.SpikePulled)
def _pulled(log: Log, event: doors.SpikePulled) -> None:
    log.say(_("You work the spike loose."), "plain", "door.spike")
    if log.coming(Goods):
        log.skip()


@tells(doors.Sealed)
def _sealed(log: Log, event: doors.Sealed) -> None:
    if event.until is None:
        log.say(_("The spell on a door fades."), "rule", "door.monsters")
    elif not event.depth:  # elsewhere, it is only running down
        log.say(_("The door shuts, and the spell holds it."), "good", "door.monsters")


@tells(doors.Listened)
def _listened(log: Log, event: doors.Listened) -> None:
    if event.spoiled:
        log.say(_("You listen, but hear only {who:the}."), "bad", "dog.noise", who="dog")
    elif event.heard:
        sounds = sounds_of(log.known.content.monsters[kind] for kind in event.heard)
        template = _("{by} hears something behind the door: {sounds}.")
        log.say(template, "danger", "door.listen", by=event.by, sounds=sounds)
    else:
        log.say(_("You listen at the door and hear nothing."), "quiet", "door.listen")


@tells(doors.DoorRattled)
def _rattled(log: Log, event: doors.DoorRattled) -> None:
    log.say(_("Something rattles a door, and the door holds."), "danger", "door.monsters")
