"""The top line: where and when."""

from rich.cells import cell_len

from crawler.model.knowledge import DAY, Knowledge
from crawler.rules.core import chances
from crawler.text.language import _, prose
from crawler.ui.paint import gauge
from crawler.ui.paint.rows import Row, ends, width_of

ROOMY = 110  # columns


def clock(known: Knowledge) -> str:
    hours, sixths = divmod(known.clock % DAY, 6)
    return _("Day {day}, {time}").format(day=known.day, time=f"{hours}:{sixths}0")


def status(known: Knowledge, width: int, badge: str = "") -> Row:
    turn: Row = [("  " + _("Turn {turn}").format(turn=known.turn), "text on band")]
    in_fight: Row = []
    if known.encounter and not known.ending:
        in_fight.append(("  " + _("Round {round}").format(round=known.encounter.round + 1), "danger on band"))
    right: Row = [(f"{badge}  ", "secret on band")] if badge else []
    right += _warnings(known) if known.depth else []
    descent, places = gauge.descent(known), _places(known)
    left: Row = []
    if not known.ending:
        out, room = gauge.turns_out(known), width - width_of([*turn, *in_fight, *right, *descent]) - 4
        left = gauge.gauge(known, out, 14 if width >= ROOMY else 7)
        if width_of(left) + cell_len(places[-1]) > room:
            left = gauge.gauge(known, out, 0)
    # On a crowded line whole parts are left out, the least urgent first, so that none is cut.
    for part in (turn, in_fight, descent):
        if width_of([*left, *turn, *in_fight, *right, *descent]) + 2 > width:
            part.clear()
    left += [*turn, *in_fight]
    room = width - width_of([*left, *right, *descent]) - 4
    left += [(f"  {place}", "text on band") for place in places if cell_len(place) <= room][:1]
    extras = [clock(known)]
    if known.depth and not known.ending:
        feet = chances.rate(known)
        rate = _("{feet} ft a turn, {known} on known ground") if width >= ROOMY else _("{feet} ft a turn")
        extras.insert(0, rate.format(feet=feet, known=feet * known.options.known_speed))
    for extra in extras:
        if width_of([*left, *right, *descent]) + cell_len(extra) + 4 < width:
            right.append((f" {extra} ", "dim on band"))
    return ends(left, [*right, (" " * bool(descent), "text on band"), *descent], width, "text on band")


def _places(known: Knowledge) -> list[str]:
    """The longest first."""
    if not known.depth:
        return [_("Town")]
    name, depth = prose(known.chart.name, known.chart.name_id), _("Depth {depth}").format(depth=known.depth)
    whole = _("Depth {depth}: {name}").format(depth=known.depth, name=name) if known.last_depth > 1 else name
    return [whole, depth, f"↓{known.depth}"]


def _warnings(known: Knowledge) -> Row:
    row: Row = []
    if not chances.has_light(known):
        row.append((_("Dark") + "  ", "danger on band"))
    if chances.weary(known):
        row.append((_("Unrested −1") + "  ", "danger on band"))
    elif chances.rest_due(known):
        row.append((_("Rest is due") + "  ", "rule on band"))
    return row
