"""What the map and the side of the screen show, as lines for the text mode to read out."""

from collections.abc import Iterator

from crawler.model.creatures import Creature, Foe
from crawler.model.knowledge import Knowledge
from crawler.model.squares import Square, xy
from crawler.rules.combat import ranks
from crawler.rules.core import chances
from crawler.rules.magic import marks
from crawler.rules.time import light
from crawler.text import threats
from crawler.text.language import _, prose
from crawler.text.phrases import label, name_of
from crawler.ui.paint import side
from crawler.ui.paint.rows import Row
from crawler.ui.play import sights

NEAREST = 12  # things that `look` lists
WIDTH = 200  # columns, so that nothing is cut short


def place(known: Knowledge, at: Square, numbers: bool = True) -> str:
    (x, y), where = xy(at), sights.whereabouts(known, at)
    return f"{x} {y}: {where}. {' '.join(sights.describe(known, at, numbers))}"


def look(known: Knowledge, numbers: bool = True) -> list[str]:
    places = [known.at, *sights.points_of_interest(known)[:NEAREST]] if known.depth else []
    return [place(known, at, numbers) for at in dict.fromkeys(places)]


def status(known: Knowledge, numbers: bool = True) -> Iterator[str | Row]:
    front = [*ranks.ranks(known)[0], *ranks.foes_in_front(known, known.encounter)] if known.encounter else []
    for creatures in (known.company, known.encounter.present if known.encounter else ()):
        yield "; ".join(_condition(known, one, any(one is it for it in front), numbers) for one in creatures)
    if not known.encounter:
        words = _("Turns of light: {light}. Turns until the rest: {rest}. Gold: {gold}.")
        yield words.format(
            light=light.turns_of_light(known),
            rest=max(known.options.rest_after - known.party.active, 0),
            gold=known.party.gold,
        )
        yield from side.specials(known, WIDTH)[1:]
    if chances.weary(known):
        yield _("Unrested −1")


def _condition(known: Knowledge, one: Creature, in_front: bool, numbers: bool) -> str:
    said = [
        name_of(known, one.id),
        f"{one.hp}/{one.max_hp}" * (numbers or not isinstance(one, Foe)),
        *(label("condition", it) for it in one.conditions),
        *(prose(it.name) for it in marks.upon(known, one.id)),
    ]
    intent = threats.brief(known, one) if isinstance(one, Foe) else ""
    return ", ".join(filter(None, (" ".join(filter(None, said)), _("in front") * in_front, intent)))
