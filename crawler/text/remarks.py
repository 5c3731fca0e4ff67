"""What the referee notes besides dice: secret events, and the house rules at work."""

from typing import NamedTuple

from crawler.model.creatures import DOG
from crawler.model.errors import N_
from crawler.model.events import bands, campaign, house
from crawler.model.events.base import Event
from crawler.model.events.doors import DoorSwung
from crawler.model.events.lairs import StanceTaken
from crawler.model.events.table import BandPlaced, CheckSkipped, ReactionSet
from crawler.model.knowledge import Knowledge
from crawler.model.squares import FEET, Square, xy
from crawler.text.labels import label, signed
from crawler.text.language import _
from crawler.text.nouns import say


class Remark(NamedTuple):
    rule: str
    text: str
    who: str = ""  # a creature's id


_STIRRINGS = {
    "alert": ("door.force", N_("they heard: no surprising them")),
    "heard": ("encounter.surprise", N_("noticed: they cannot surprise")),
    "hunt": ("wandering.distance", N_("monsters set out after the party")),
    "lair": ("wandering.distance", N_("monsters give up and go home")),
    "robbed": ("encounter.reaction", N_("robbed: they will attack")),
    "busy": ("encounter.evade", N_("they lose interest for now")),
}
_STANCES = {
    "waiting": ("lair.regroup", N_("they heal, and lie in wait")),
    "reinforced": ("lair.regroup", N_("they heal, and lie in wait with help")),
    "baited": ("lair.bait", N_("they go off after the food")),
    "coming": ("encounter.join", N_("they set out for the fight")),
}
_CRIES = {"full": N_("cries out"), "echo": N_("the attack bonus carries over")}


def remark(known: Knowledge, event: Event) -> Remark | None:
    if event.secret:
        return _secret(known, event)
    if isinstance(event, house.HouseEvent) and (
        text := _house(known, event) or _love(known, event) or _dog(event)
    ):
        return Remark(event.rule, text, getattr(event, "who", DOG if event.rule.startswith(DOG) else ""))
    return None


def _place(at: Square) -> str:
    return "{},{}".format(*xy(at))


def _secret(known: Knowledge, event: Event) -> Remark | None:
    match event:
        case bands.BandAppeared(band, at, kinds):
            rule = "wandering.place" if band < 0 else "encounter.number"
            return Remark(rule, say(known, _("{band} placed at {at}"), band=kinds, at=_place(at)))
        case bands.BandMoved(at=at, shut_out=shut_out) if shut_out:
            return Remark(
                "door.monsters",
                _("held up by a door at {at}, turn {count} of waiting").format(at=_place(at), count=shut_out),
            )
        case bands.BandMoved(at=at, route=route):
            template = _("monsters at {at}, {feet} ft to go") if route else _("monsters move to {at}")
            return Remark("wandering.distance", template.format(at=_place(at), feet=len(route) * FEET))
        case bands.BandStirred(how=how):
            rule, text = _STIRRINGS[how]
            return Remark(rule, _(text))
        case StanceTaken(stance=stance) if stance in _STANCES:
            rule, text = _STANCES[stance]
            return Remark(rule, _(text))
        case campaign.LairMoved(to=at):
            return Remark("dungeon.answer", _("monsters move to {at}").format(at=_place(at)))
        case campaign.FollowerMoved(follower=it):
            template = _("the Snuffer is on depth {depth} at {at}, held up for {feet} ft")
            return Remark(
                "lamp.follower", template.format(depth=it.depth, at=_place(it.at), feet=it.delay * FEET)
            )
        case BandPlaced(at, kinds):
            return Remark("table.referee", say(known, _("{band} placed at {at}"), band=kinds, at=_place(at)))
        case CheckSkipped(due=due):
            return Remark(
                "table.referee",
                _("the next wandering check will be skipped") if due else _("the wandering check is skipped"),
            )
        case ReactionSet(mood=mood) if mood:
            return Remark(
                "table.referee", _("the next monsters met will be: {mood}").format(mood=label("mood", mood))
            )
        case ReactionSet():
            return Remark("table.referee", _("reactions are rolled from now on"))
        case bands.BandLeft():
            return Remark("wandering.distance", _("the monsters are gone"))
        case DoorSwung(at=at, open=True):
            return Remark("door.monsters", _("monsters open the door at {at}").format(at=_place(at)))
        case DoorSwung(at=at, depth=depth) if depth:
            template = _("on depth {depth} the door at {at} shuts")
            return Remark("door.shut", template.format(at=_place(at), depth=depth))
        case DoorSwung(at=at, sticks=sticks):
            template = _("the door at {at} shuts and sticks") if sticks else _("the door at {at} shuts")
            return Remark("door.shut", template.format(at=_place(at)))
    return None


def _house(known: Knowledge, event: house.HouseEvent) -> str:
    match event:
        case house.Cried(cry=cry) if cry:
            return _(_CRIES[cry])
        case house.Shifted(points=points, debt=debt):
            template = (
                _("attack {gain}, next defence {debt}")
                if points > 0
                else _("defence {gain}, next attack {debt}")
            )
            return template.format(gain=signed(abs(points)), debt=signed(-abs(debt)))
        case house.DebtCleared(paid=paid):
            return _("the debt is paid") if paid else _("the debt lapses")
        case house.Guarded(on=True):
            return _("on guard, and will not attack")
        case house.ArmDisabled(arm=arm):
            return _("disabled: {arm}").format(arm=label("arm", arm))
        case house.ArmsMended():
            return _("arms mended")
        case house.TrainingChosen(families=families):
            return say(known, _("weapons in training: {count}"), count=len(families))
        case house.Practised(xp=xp):
            return say(known, _("weapons in training +{xp} XP"), xp=xp)
        case house.Mastered(item=item, bonus=bonus):
            return f"{say(known, '{item}', item=item)} {signed(bonus)}"
        case house.PointsGained(points=points):
            return _("points {points}").format(points=signed(points))
        case house.PointsSpent(points=points, on=on):
            return _("points {points}: {aspect}").format(points=signed(-points), aspect=label("aspect", on))
    return ""


def _love(known: Knowledge, event: house.HouseEvent) -> str:
    match event:
        case house.HeartTested(target=target, danger=danger):
            return say(known, _("sees {target}: danger {danger}"), target=target, danger=danger)
        case house.SeenAgain(target=target):
            return say(known, _("sees {target} again"), target=target)
        case house.FellInLove(target=target, days=days):
            return say(known, _("loves {target}: {days} {days:day/days}"), target=target, days=days)
        case house.LoveEnded(target=target):
            return say(known, _("no longer loves {target}"), target=target)
        case house.OfferedToJoin():
            return _("offers to join")
    return ""


def _dog(event: house.HouseEvent) -> str:
    match event:
        case house.DogCommanded(trick=trick, record=record, result=result) if record and result != "ignored":
            template = _("“{command}”: obedience {chance}%, failures {failures}")
            return template.format(
                command=label("trick", trick), chance=record.obedience, failures=record.failures
            )
        case house.DogDoes(trick=trick):
            return _("does “{command}”").format(command=label("trick", trick))
        case house.DogReleased(trick=trick):
            return _("ends “{command}”").format(command=label("trick", trick))
        case house.DogTaught(trick=trick):
            return _("learns “{command}”").format(command=label("trick", trick))
        case house.DogXp(xp=xp):
            return _("+{xp} XP").format(xp=xp)
        case house.DogLevelled(level=level):
            return _("level {level}").format(level=level)
        case house.DogFed(fed=fed):
            return _("eats") if fed else _("misses a meal")
        case house.DogLost():
            return _("is lost")
    return ""
