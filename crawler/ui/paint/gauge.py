"""The first thing on the screen: the light that is left, beside the turns that the way out takes."""

from crawler.model.knowledge import Knowledge
from crawler.rules.campaign import ration, way_out
from crawler.rules.time import light
from crawler.text.language import _
from crawler.ui.paint.rows import Row

LOW = 12  # turns to spare
NEAR = 3  # turns behind


def gauge(known: Knowledge, bar: int) -> Row:
    """In the bar, the light that the way out needs is drawn hollow."""
    turns = light.turns_of_light(known)
    way = way_out.nearest(known) if known.depth else None
    out = way_out.with_rests(known, way.turns) if way else 0
    to_go: Row = [(" " + (_("out {turns}").format(turns=out) if way else _("out ?")), "text on band")]
    if known.pursuit:
        ink = "danger" if known.pursuit.turns <= NEAR else "title"
        behind = _("Lamp! Followed: {turns} behind").format(turns=known.pursuit.turns)
        return [(f" {behind}", f"{ink} on band"), (" ·", "dim on band"), *to_go]
    ink = "danger" if turns <= out else "bad" if turns - out <= LOW else "title"
    cells, needed = (
        min(-(-count * bar // max(ration.TURNS, turns)), bar) for count in (turns, min(out, turns))
    )
    return [
        (" " + _("Light {turns}").format(turns=turns) + " ", f"{ink} on band"),
        ("▯" * needed, "danger on band"),
        ("▮" * (cells - needed), f"{ink} on band"),
        ("·" * (bar - cells), "dim on band"),
        *(to_go if known.depth else ()),
    ]
