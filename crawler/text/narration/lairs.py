"""Signs, plans against a lair, help that comes, and fire."""

from crawler.model.errors import N_
from crawler.model.events import doors, fights, lairs
from crawler.text.labels import label
from crawler.text.language import _
from crawler.text.narration.log import Log, Tone, tells

_PLANS: dict[tuple[str, str], tuple[str, Tone]] = {
    ("ambush", "worked"): (N_("You shade the light and steal up to the door."), "plain"),
    ("lure", "worked"): (N_("You scratch at the door, and they come to see."), "good"),
    ("lure", "failed"): (N_("They will not come out, and now they are on their guard."), "bad"),
    ("bait", "gone"): (N_("They follow your trail of food away. They will not be long."), "good"),
    ("bait", "failed"): (N_("They ignore the food, and now they are on their guard."), "bad"),
    ("smoke", "worked"): (N_("You push a smoking torch under the door, and hear coughing."), "good"),
    ("smoke", "gone"): (N_("The smoke drives them out, and they do not come back."), "good"),
    ("hail", "worked"): (N_("You call through the door, and it is opened."), "good"),
    ("hail", "failed"): (N_("Curses answer you. The door stays shut, and they are on guard."), "bad"),
}
_CHANGES: dict[str, tuple[str, Tone, str]] = {
    "surrounded": (N_("They were ready for you, and close in from all sides!"), "danger", "lair.unwarned"),
    "at the door": (N_("They must come through the doorway one at a time."), "good", "lair.lure"),
    "choking": (N_("They are choking and half blind."), "good", "lair.smoke"),
    "waylaid": (N_("They were lying in wait for you!"), "danger", "lair.regroup"),
    "regrouped": (N_("They have bound their wounds since you left them."), "bad", "lair.regroup"),
    "help fetched": (N_("They have fetched help."), "danger", "lair.regroup"),
    "in cover": (N_("They take cover: no missile will reach them now."), "bad", "combat.cover"),
    "help heard": (N_("More are coming, from the {way}!"), "danger", "encounter.join"),
}


@tells(lairs.SignSeen)
def _sign(log: Log, event: lairs.SignSeen) -> None:
    log.read_out(event.text, "lair.sign", event.text_id)


@tells(lairs.PlanTried)
def _plan(log: Log, event: lairs.PlanTried) -> None:
    nobody: tuple[str, Tone] = N_("Nothing stirs behind the door any more."), "plain"
    template, tone = _PLANS.get((event.plan, event.result), nobody)
    rule = "encounter.ambush" if event.plan == "ambush" else f"lair.{event.plan}"
    log.say(_(template), tone, rule)
    after = {type(it) for it in log.events[log.told :]}
    goes_in = event.plan in ("ambush", "smoke") and event.result == "worked" and doors.DoorOpened in after
    if goes_in and fights.EncounterBegan not in after:
        log.say(_("They are farther in than you can see."), "danger", rule)


@tells(lairs.FightChanged)
def _changed(log: Log, event: lairs.FightChanged) -> None:
    if event.how in _CHANGES:
        template, tone, rule = _CHANGES[event.how]
        log.say(_(template), tone, rule, way=event.way and label("direction", event.way))


@tells(lairs.BandJoined)
def _joined(log: Log, event: lairs.BandJoined) -> None:
    kinds = [foe.kind for foe in event.foes]
    log.say(_("{band:Nom} {band:joins/join} the fight!"), "danger", "encounter.join", band=kinds)


@tells(lairs.FireUsed)
def _fire(log: Log, event: lairs.FireUsed) -> None:
    if event.target:
        template = _("{who} thrusts a torch at {target:the}.")
        log.say(template, "good", "light.weapon", who=event.who, target=event.target)
    else:
        log.say(_("{who} throws burning oil over them."), "good", "light.weapon", who=event.who)
