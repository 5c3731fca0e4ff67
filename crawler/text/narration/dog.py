"""The ranger's dog."""

from crawler.model.creatures import DOG
from crawler.model.errors import N_
from crawler.model.events import house
from crawler.model.events.heroes import Slept
from crawler.text.labels import label
from crawler.text.language import _
from crawler.text.narration.log import Log, Tone, tells
from crawler.text.nouns import named

_FAILURES = {
    "ignored": N_("{who:The} ignores “{command}”."),
    "confused": N_("{who:The} takes “{command}” for something else."),
    "sulks": N_("{who:The} will ignore “{command}” for a few turns."),
}
_DEEDS = {
    "attack": N_("{who:The} leaps in."),
    "quiet": N_("{who:The} falls quiet."),
    "watch": N_("{who:The} keeps watch, ears pricked."),
    "sniff": N_("{who:The} sniffs the air and growls."),
    "fetch": N_("{who:The} darts off to fetch."),
    "track": N_("{who:The} picks up the trail to the stairs."),
    "bark": N_("{who:The} bristles and barks."),
    "protect": N_("{who:The} stands over {target}."),
    "trip": N_("{who:The} goes for the legs."),
    "carry": N_("{who:The} takes some of the load."),
}
_LOSSES = {
    "killed": N_("{who} is killed."),
    "starved": N_("{who} has starved to death."),
    "age": N_("{who} dies of old age."),
    "masterless": N_("With no ranger to follow, {who} slinks away."),
}


def _say(log: Log, event: house.HouseEvent, template: str, tone: Tone = "plain", **details: object) -> None:
    log.say(template, tone, event.rule, who=DOG, **details)


@tells(house.DogCommanded)
def _commanded(log: Log, event: house.DogCommanded) -> None:
    """A command given over and over is told once, as it ended."""
    calls = [call for call in log.every(house.DogCommanded) if call.trick == event.trick]
    if event is not calls[-1]:
        return
    command = label("trick", event.trick)
    if event.record and log.every(Slept):
        template = _(
            "In a day's drill {who:the} obeys “{command}” {obeyed} of {calls} times. Obedience: {chance}%."
        )
        obeyed = sum(call.result == "obeyed" for call in calls)
        _say(
            log,
            event,
            template,
            command=command,
            obeyed=obeyed,
            calls=len(calls),
            chance=event.record.obedience,
        )
    elif event.result != "obeyed":
        _say(log, event, _(_FAILURES[event.result]), "quiet", command=command)


@tells(house.DogDoes)
def _does(log: Log, event: house.DogDoes) -> None:
    template = _(_DEEDS[event.trick]) if event.found else _("{who:The} casts about, and finds nothing new.")
    _say(log, event, template, "quiet" if event.trick == "quiet" else "plain", target=event.target)


@tells(house.DogReleased)
def _released(log: Log, event: house.DogReleased) -> None:
    if event.told:
        _say(log, event, _("At the word “{word}”, {who:the} leaves off."), word=label("release", event.trick))


@tells(house.DogOrdered)
def _ordered(log: Log, event: house.DogOrdered) -> None:
    template = (
        _("{who:The} will be set on every foe.")
        if event.eager
        else _("{who:The} will be kept out of fights.")
    )
    _say(log, event, template, "quiet")


@tells(house.DogTaught)
def _taught(log: Log, event: house.DogTaught) -> None:
    template = _("{who:The} learns “{command}”. Obedience: {chance}%.")
    _say(log, event, template, "good", command=label("trick", event.trick), chance=event.obedience)


@tells(house.DogLevelled)
def _levelled(log: Log, event: house.DogLevelled) -> None:
    _say(log, event, _("{who:The} reaches level {level}."), "good", level=event.level)
    if event.last:
        log.say(_("That grey muzzle has only months left."), "story", "dog.age")


@tells(house.DogAged)
def _aged(log: Log, event: house.DogAged) -> None:
    if log.follows(house.DogLevelled):
        years, months = divmod(event.months, 12)
        _say(log, event, _("Its age is now {years} y {months} m."), "quiet", years=years, months=months)


@tells(house.DogFed)
def _fed(log: Log, event: house.DogFed) -> None:
    if not event.fed:
        log.fold(_("{who:The} goes hungry."), "bad", event.rule, DOG)


@tells(house.DogJoined)
def _joined(log: Log, event: house.DogJoined) -> None:
    dog = event.dog
    template = _("{who}, {breed:a}, now follows {target}.")
    log.say(template, "good", event.rule, who=named(dog.name, dog.sex), breed=dog.breed, target=dog.master)


@tells(house.DogAdopted)
def _adopted(log: Log, event: house.DogAdopted) -> None:
    _say(log, event, _("{who:The} now follows {target}."), target=event.master)


@tells(house.DogLost)
def _lost(log: Log, event: house.DogLost) -> None:
    log.say(_(_LOSSES[event.why]), "danger", event.rule, who=named(event.name, "male"))
