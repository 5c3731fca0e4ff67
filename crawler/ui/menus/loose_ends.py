"""What the party has left undone on each depth that it knows."""

from crawler.model.chart import Chart
from crawler.model.depth_map import WINCH
from crawler.text.hero_traits import captivity
from crawler.text.language import _, prose
from crawler.ui.menus.menu import Menu, line
from crawler.ui.paint.rows import Row
from crawler.ui.play.controller import Controller
from crawler.ui.play.risks import unsearched_clues


def by_depth(controller: Controller) -> Menu:
    known = controller.known
    rows: list[Row] = [line(captivity(known, who), "danger") for who in known.captives]
    for depth, chart in sorted(known.charts.items(), reverse=True):
        name = _("Depth {depth}: {name}").format(depth=depth, name=prose(chart.name, chart.name_id))
        rows += [
            line(name, "title"),
            *(line(f"  {words}") for words in _left_on(chart, depth in known.winches)),
        ]
    return Menu(_("Left undone"), text=rows or [line(_("Nothing that you know of."))])


def _left_on(chart: Chart, freed: bool) -> list[str]:
    locks = [door.lock for door in chart.doors.values() if not door.open]
    counts = {
        _("Winches not freed"): len(chart.stairs(WINCH)) - freed,
        _("Doors not tried"): locks.count("untried"),
        _("Doors that did not open"): sum(lock not in ("untried", "free") for lock in locks),
        _("Chests still shut"): sum(not (chest.open or chest.loose) for chest in chart.chests.values()),
        _("Clues not searched"): len(unsearched_clues(chart)),
    }
    waiting = [
        _("A choice not made: {name}").format(name=prose(feature.name, feature.name_id))
        for feature in chart.features.values()
        if feature.choices
    ]
    return waiting + [f"{words}: {count}" for words, count in counts.items() if count] or [
        _("Nothing that you know of.")
    ]
