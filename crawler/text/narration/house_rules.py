"""Battle cries, all-out fighting, arms, mastery, a wizard's points, and love."""

from crawler import abilities
from crawler.model.ability import Quality
from crawler.model.creatures import DOG
from crawler.model.errors import N_
from crawler.model.events import house
from crawler.model.events.fights import Slain
from crawler.text.labels import label
from crawler.text.language import _
from crawler.text.narration.log import Log, tells

_LOVE_ENDS = {
    "saved": N_("{who} puts {target} out of mind."),
    "unseen": N_("{who} has not seen {target} again, and the fancy passes."),
    "faded": N_("{who} gets over {target} at last."),
    "parted": N_("{who} and {target} part ways."),
    "died": N_("Death parts {who} and {target}."),
}
_PURCHASES = {
    "spell": N_("{who} learns {spell}."),
    "mag": N_("{who} can hold more mags."),
    "failure": N_("{who} casts more surely."),
}


@tells(house.Cried)
def _cried(log: Log, event: house.Cried) -> None:
    if event.cry == "full":
        log.fold(
            _("{who:A} {who:roars/roar} a battle cry!"), "plain", event.rule, event.who, foe="#" in event.who
        )


@tells(house.Shifted)
def _shifted(log: Log, event: house.Shifted) -> None:
    template = _("{who} {who:goes/go} all out.") if event.points > 0 else _("{who} {who:digs/dig} in.")
    log.fold(template, "quiet", event.rule, event.who)


@tells(house.Guarded)
def _guarded(log: Log, event: house.Guarded) -> None:
    if event.on:
        log.fold(_("{who} {who:keeps/keep} the coward's guard."), "quiet", event.rule, event.who)


@tells(house.ArmDisabled)
def _arm(log: Log, event: house.ArmDisabled) -> None:
    if any(slain.who == event.who for slain in log.every(Slain)):
        return
    monster = log.known.content.monsters.get(event.who.partition("#")[0]) if "#" in event.who else None
    if event.who == DOG or (monster and not abilities.has(monster, Quality.HAS_HANDS)):
        left = event.arm == "left"
        template = (
            _("{who:A} is lamed on the left side.") if left else _("{who:A} is lamed on the right side.")
        )
    elif event.arm == "left":
        template = _("{who:A} loses the use of {who:his|her|its} left arm.")
    else:
        template = _("{who:A} loses the use of {who:his|her|its} right arm.")
    log.say(template, "good" if "#" in event.who else "bad", event.rule, who=event.who)


@tells(house.ArmsMended)
def _mended(log: Log, event: house.ArmsMended) -> None:
    template = (
        _("{who:The} is lame no longer.") if event.who == DOG else _("{who:The} can use both arms again.")
    )
    log.fold(template, "good", event.rule, event.who)


@tells(house.TrainingChosen)
def _training(log: Log, event: house.TrainingChosen) -> None:
    if not log.every(house.Mastered):
        template = (
            _("{who} now trains with {items:the}.") if event.families else _("{who} trains with no weapon.")
        )
        log.say(template, "plain", event.rule, who=event.who, items=event.families)


@tells(house.ProgressLost)
def _progress_lost(log: Log, event: house.ProgressLost) -> None:
    template = _("{who} loses {xp} XP of progress with {item:the}.")
    log.say(template, "bad", event.rule, who=event.who, xp=event.xp, item=event.item)


@tells(house.Mastered)
def _mastered(log: Log, event: house.Mastered) -> None:
    template = _("{who} now {who:attacks/attack} at +{bonus} with {item:the}.")
    log.fold(template, "good", event.rule, event.who, bonus=event.bonus, item=event.item)


@tells(house.PointsGained)
def _points(log: Log, event: house.PointsGained) -> None:
    log.fold(
        _("{who} {who:has/have} {points} more points to spend."),
        "good",
        event.rule,
        event.who,
        points=event.points,
    )


@tells(house.PointsSpent)
def _spent(log: Log, event: house.PointsSpent) -> None:
    template = _(_PURCHASES.get(event.on) or N_("{who} improves {spell}: {aspect}."))
    log.say(template, "good", event.rule, who=event.who, spell=event.spell, aspect=label("aspect", event.on))


@tells(house.HeartTested)
def _tested(log: Log, event: house.HeartTested) -> None:
    if event.smitten:
        log.say(
            _("{who} cannot stop looking at {target}."),
            "story",
            event.rule,
            who=event.who,
            target=event.target,
        )
    elif event.why == "resisted" and not log.coming(house.LoveEnded):
        log.say(
            _("{who} tries in vain to forget {target}."),
            "story",
            event.rule,
            who=event.who,
            target=event.target,
        )


@tells(house.Impressed)
def _impressed(log: Log, event: house.Impressed) -> None:
    template = _("{who} will not forget what {target} has done.")
    log.say(template, "story", event.rule, who=event.who, target=event.target)


@tells(house.AskedToSee)
def _asked(log: Log, event: house.AskedToSee) -> None:
    log.say(_("{who} asks to see {target} again."), "story", event.rule, who=event.who, target=event.target)


@tells(house.FellInLove)
def _in_love(log: Log, event: house.FellInLove) -> None:
    if any(
        it.returned and (it.target, it.who) == (event.who, event.target) for it in log.every(house.FellInLove)
    ):
        return  # told of them both
    template = (
        _("{who} and {target} are in love.") if event.returned else _("{who} is in love with {target}.")
    )
    log.say(template, "story", event.rule, who=event.who, target=event.target)


@tells(house.LoveEnded)
def _love_ended(log: Log, event: house.LoveEnded) -> None:
    if event.why in ("parted", "died"):  # told once for the two of them
        pair = {event.who, event.target}
        if next(it for it in log.every(house.LoveEnded) if {it.who, it.target} == pair) is not event:
            return
    log.say(_(_LOVE_ENDS[event.why]), "story", event.rule, who=event.who, target=event.target)


@tells(house.OfferedToJoin)
def _offered(log: Log, event: house.OfferedToJoin) -> None:
    log.say(
        _("{who} offers to join you, to be near {target}."),
        "good",
        event.rule,
        who=event.who,
        target=event.target,
    )
