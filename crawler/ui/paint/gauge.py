"""The first thing on the screen: the light that is left, beside the turns that the way out takes."""

from msgspec.structs import replace

from crawler.model.knowledge import Knowledge, Pursuit
from crawler.model.setup import PRIZE_DEPTH
from crawler.model.squares import FEET, apart, bearing
from crawler.rules.campaign import ration, terms, way_out
from crawler.rules.time import light
from crawler.rules.town.homecoming import haul_worth
from crawler.text.labels import label
from crawler.text.language import _, ngettext
from crawler.text.narration.campaign import NEAR
from crawler.ui.paint.rows import Row

LOW = 12  # turns to spare
VAST = 1500  # squares of floor


class _LastAnswer:
    asked: object = None
    way: way_out.WayOut | None = None


def _is_measured(known: Knowledge) -> bool:
    """With light for sale, a vast chart is not searched after every step: it would be felt."""
    return bool(known.depth and (known.options.descents or len(known.chart.floor) <= VAST))


def turns_out(known: Knowledge) -> int | None:
    """Rests included, but for a party that is running with the Lamp. None if no way is known."""
    if not _is_measured(known):
        return None
    # A key asks several times. Only a turn, a round, the party or its pack can change the answer.
    asked = (
        known.turn,
        known.rounds,
        known.at,
        not known.encounter,
        known.party.haul,
        *known.party.order,
        *known.party.pack.items(),
    )
    last = known.chart.cache.get(_LastAnswer)
    if last.asked != asked:
        last.asked, last.way = asked, way_out.nearest(known)
    if not (way := last.way):
        return None
    return way.turns if known.pursuit else way_out.with_rests(known, way.turns)


def is_low(known: Knowledge) -> bool:
    """Whether there is little light to spare beyond the way out."""
    return not known.pursuit and light.turns_of_light(known) - (turns_out(known) or 0) <= LOW


def gauge(known: Knowledge, out: int | None, bar: int) -> Row:
    """In the bar, the light that the way out needs is drawn hollow."""
    to_go: Row = [(" " + _("Way out {turns}").format(turns="?" if out is None else out), "title on band")]
    if known.pursuit:
        ink = "danger" if known.pursuit.turns <= NEAR else "title"
        return [(f" {_behind(known.pursuit)} ", f"paper on {ink}"), *to_go]
    turns, needed = turns_of_light(known), out or 0
    ink = "danger" if turns <= needed else "bad" if turns - needed <= LOW else "title"
    cells, hollow = (-(-count * bar // max(ration.TURNS, turns)) for count in (turns, min(needed, turns)))
    return [
        (" " + _("Light {turns}").format(turns=turns) + " ", f"paper on {ink}"),
        (" " * bool(bar) + "▯" * hollow, "danger on band"),
        ("▮" * (cells - hollow), f"{ink} on band"),
        ("·" * (bar - cells), "dim on band"),
        *(to_go if _is_measured(known) else ()),
    ]


def descent(known: Knowledge) -> Row:
    """The one under way; in town, the next."""
    limit, number = known.options.descents, known.descent if known.ending else terms.descent_at_hand(known)
    if known.challenge:
        return [(f" {_haul(known)} ", "paper on gold")]
    if not limit or known.pursuit:
        return []
    if number == limit and not known.ending:
        return [
            (" " + (_("LAST DESCENT") if known.depth else _("One descent left")) + " ", "paper on danger")
        ]
    return [(_("Descent {number}/{of}").format(number=number, of=limit) + " ", "title on band")]


def in_words(known: Knowledge) -> str:
    """The same, to be read out."""
    if known.pursuit:
        said = [_behind(known.pursuit)]
    else:
        said = [_("Light {turns}").format(turns=turns_of_light(known))]
    if _is_measured(known):
        out = turns_out(known)
        said.append(_("No known way out") if out is None else _("Way out {turns}").format(turns=out))
    if known.options.descents and not known.pursuit:
        said.append(_haul(known) if known.challenge else which_descent(known))
    return ". ".join(filter(None, (*said, way_to_the_lamp(known)))) + "."


def way_to_the_lamp(known: Knowledge) -> str:
    """On its depth, until it is taken."""
    if known.lamp is None or known.lamp == known.at or known.depth != PRIZE_DEPTH or known.pursuit:
        return ""
    way, feet = label("direction", bearing(known.at, known.lamp)), FEET * apart(known.at, known.lamp)
    return _("The Lamp: {feet} ft {way}").format(feet=feet, way=way)


def which_descent(known: Knowledge) -> str:
    """The one under way; in town, the next."""
    limit, number = known.options.descents, terms.descent_at_hand(known)
    if number == limit:
        return _("The last descent")
    return _("Descent {number} of {of}").format(number=number, of=limit)


def turns_of_light(known: Knowledge) -> int:
    """What is alight as the party comes up will not last its stay in town."""
    if not known.depth and terms.is_campaign(known):
        known = replace(known, party=replace(known.party, light_left=0, spells={}))
    return light.turns_of_light(known)


def _haul(known: Knowledge) -> str:
    return _("Treasure {gold}").format(gold=known.banked or haul_worth(known))


def _behind(pursuit: Pursuit) -> str:
    words = ngettext("Snuffer {turns} turn behind", "Snuffer {turns} turns behind", pursuit.turns)
    return words.format(turns=pursuit.turns)
