"""A replay's timeline: one row, with a sign for each notable moment."""

from collections.abc import Sequence

from crawler.model.errors import N_
from crawler.runs.moments import Moment
from crawler.ui.paint.rows import Row

# The gravest last: it wins a column that several share.
SIGNS = {
    "find": ("$", "good", N_("a find")),
    "near miss": ("~", "story", N_("a near miss")),
    "fight": ("x", "bad", N_("an encounter")),
    "trap": ("^", "bad", N_("a trap")),
    "depth": (">", "rule", N_("the stairs")),
    "note": ("◆", "title", N_("a note")),
    "death": ("+", "danger", N_("a death")),
    "end": ("#", "danger", N_("the end")),
}
_GRAVITY = {kind: index for index, kind in enumerate(SIGNS)}


class Timeline:
    def __init__(self, moments: Sequence[Moment], length: int, width: int) -> None:
        self.last, self.width = max(length - 1, 1), max(width, 2)
        self.at_column: dict[int, Moment] = {}
        for moment in sorted(moments, key=lambda moment: _GRAVITY[moment.kind]):
            self.at_column[self.column(moment.position)] = moment

    def column(self, position: int) -> int:
        return round(position * (self.width - 1) / self.last)

    def position_at(self, column: int) -> int:
        """A click on a sign goes to that very moment."""
        moment = self.at_column.get(column)
        return moment.position if moment else round(column * self.last / (self.width - 1))

    def row(self, position: int) -> Row:
        here, row = self.column(position), []
        for column in range(self.width):
            moment = self.at_column.get(column)
            sign, ink = (
                SIGNS[moment.kind][:2] if moment else ("━", "dim") if column < here else ("┄", "faint")
            )
            row.append((sign if moment else "●", "key on chosen") if column == here else (sign, ink))
        return [*row]
