"""Leaving the fallen behind, and buying them back."""

from crawler.rules.core import chances, constants
from crawler.rules.party import captives
from crawler.text.hero_traits import captivity
from crawler.text.labels import in_gold
from crawler.text.language import _
from crawler.text.phrases import name_of, say
from crawler.ui.menus.menu import Choice, line
from crawler.ui.paint.rows import Row
from crawler.ui.play.controller import Controller


def burden(controller: Controller) -> list[Row]:
    known = controller.known
    fallen = [hero.id for hero in chances.helpless(known)]
    words = _("You must carry {who}, which costs {feet} ft of speed.")
    return [line(say(known, words, who=fallen, feet=constants.LOAD_PENALTY), "bad")] if fallen else []


def leaving(controller: Controller) -> list[Choice]:
    known = controller.known
    if not (fallen := [hero.id for hero in chances.helpless(known)]):
        return []
    about = _(
        "The chase ends. You have {days} days to win them back, or to ransom them from captors who talk."
    )
    title = say(known, _("Run, and leave {who}"), who=fallen)
    detail = [line(about.format(days=captives.KEPT_DAYS), "rule")]
    return [controller.choice(title, "flee leave", detail=detail, key="l", then="leave")]


def ransom(controller: Controller, who: str, then: str = "stay") -> Choice:
    known = controller.known
    price = known.captives[who].ransom
    choice = controller.choice(
        _("Ransom: {name}").format(name=name_of(known, who)),
        f"ransom {who}",
        in_gold(price) if price else "",
        [line(captivity(known, who))],
        then=then,
    )
    choice.ink = "good"
    return choice
