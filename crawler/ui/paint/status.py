"""The top line: where and when."""

from rich.cells import cell_len

from crawler.model.knowledge import DAY, Knowledge
from crawler.rules.core import chances
from crawler.text.language import _, prose
from crawler.ui.paint.rows import Row, ends, width_of

ROOMY = 110  # columns


def clock(known: Knowledge) -> str:
    hours, sixths = divmod(known.clock % DAY, 6)
    return _("Day {day}, {time}").format(day=known.day, time=f"{hours}:{sixths}0")


def status(known: Knowledge, width: int, badge: str = "") -> Row:
    left: Row = [(" " + _("Turn {turn}").format(turn=known.turn), "title on band")]
    if known.encounter and not known.ending:
        left.append(("  " + _("Round {round}").format(round=known.encounter.round + 1), "danger on band"))
    right: Row = [(f"{badge}  ", "secret on band")] if badge else []
    if known.depth:
        right += _warnings(known)
        place = prose(known.chart.name, known.chart.name_id)
        if known.last_depth > 1:
            place = _("Depth {depth}: {name}").format(depth=known.depth, name=place)
        if width_of(left) + cell_len(place) + 3 + width_of(right) > width:
            place = _("Depth {depth}").format(depth=known.depth)
    else:
        place = _("Town")
    left.append((f"  {place}", "text on band"))
    extras = [clock(known)]
    if known.depth and not known.ending:
        feet = chances.rate(known)
        rate = _("{feet} ft a turn, {known} on known ground") if width >= ROOMY else _("{feet} ft a turn")
        extras.insert(0, rate.format(feet=feet, known=feet * known.options.known_speed))
    for extra in extras:
        if width_of(left) + width_of(right) + cell_len(extra) + 3 < width:
            right.append((f" {extra} ", "dim on band"))
    return ends(left, right, width, "text on band")


def _warnings(known: Knowledge) -> Row:
    row: Row = []
    if not chances.has_light(known):
        row.append((_("Dark") + "  ", "danger on band"))
    if chances.weary(known):
        row.append((_("Unrested −1") + "  ", "danger on band"))
    elif chances.rest_due(known):
        row.append((_("Rest is due") + "  ", "rule on band"))
    return row
