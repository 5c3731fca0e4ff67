"""The overlay's rolls as a lesson points at them: marked, and in view however small the pane."""

from collections.abc import Sequence

from crawler.model.knowledge import Knowledge
from crawler.runs.lines import Line
from crawler.ui.paint.log_pane import LogPane
from crawler.ui.paint.log_rows import Linked

_ALL = 1000  # rows


class HighlightingLogPane(LogPane):
    lines: Sequence[Line] = ()
    rules: Sequence[str] = ()

    def point_at(self, lines: Sequence[Line], rules: Sequence[str]) -> None:
        self.lines, self.rules = lines, rules

    def rolls(self, known: Knowledge, lines: Sequence[Line], width: int, wanted: int) -> list[Linked]:
        if not self.lines:
            return super().rolls(known, lines, width, wanted)
        rows: list[Linked] = []
        for line in self.lines:
            of_line = super().rolls(known, [line], width, _ALL)
            rows += of_line if any(row.rule in self.rules for row in of_line) else []
        # Other rolls make room first, then the four steps, then each command's heading.
        for kept in (("", "turn.sequence"), ("",), ()):
            if len(rows) > wanted:
                rows = [row for row in rows if row.rule in (*self.rules, *kept)]
        return [_lit(row) if row.rule in self.rules else row for row in rows]


def _lit(linked: Linked) -> Linked:
    return linked._replace(row=[(text, f"{ink} on chosen") for text, ink in linked.row])
