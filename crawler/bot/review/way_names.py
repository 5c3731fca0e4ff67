"""What each way of meeting a moment is called."""

from crawler.bot.review.judging import Finding, Tried
from crawler.bot.review.ways import RUNNING, Manner, Plan, Way
from crawler.model.errors import N_
from crawler.text.language import _, plain

_MANNERS: dict[Manner, str] = {
    "fight": N_("fighting"),
    "plain": N_("fighting with no orders or spells"),
    "run": N_("running"),
    "spike": N_("running and spiking a door"),
    "bait": N_("running and dropping bait"),
    "leave": N_("running without the fallen"),
    "talk": N_("talking"),
    "pay": N_("paying them"),
    "wait": N_("standing still"),
    "bot": N_("leaving it to the bot"),
}
_PLANS: dict[Plan, str] = {
    "listen": N_("listening first"),
    "search": N_("searching first"),
    "mend": N_("resting or healing first"),
    "home": N_("turning for town"),
    "retrace": N_("the way you took"),
    "dash": N_("running straight for town"),
    "bar": N_("spiking doors when it is near"),
    "descent": N_("playing on as the bot does"),
}


def way_name(way: Way) -> str:
    if way.plan == "go on":
        return _("going ahead with “{command}”").format(command=plain(str(way.first[0])))
    if way.plan != "encounter":
        return _(_PLANS[way.plan])
    first, last = way.manners[0], way.manners[-1]
    last = next((it for it in reversed(way.manners) if it != first), last)
    if first == last or (first in RUNNING and last in RUNNING):
        return _(_MANNERS[last if first == "run" else first])
    return _("{first}, then {last}").format(first=_(_MANNERS[first]), last=_(_MANNERS[last]))


def name_among(it: Finding, one: Tried) -> str:
    name = way_name(one.way)
    if it.chosen and one is not it.chosen and name == way_name(it.chosen.way):
        return _("{way} as the bot does").format(way=name)
    return name
