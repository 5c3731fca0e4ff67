"""A replay's timeline: one row, with a sign for each notable moment."""

from collections.abc import Sequence

from crawler.model.errors import N_
from crawler.runs.moments import Moment
from crawler.ui.paint.rows import Row, Span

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
        self._behind, self._ahead = self._whole(("━", "dim")), self._whole(("┄", "faint"))

    def column(self, position: int) -> int:
        return round(position * (self.width - 1) / self.last)

    def position_at(self, column: int) -> int:
        """A click on a sign goes to that very moment."""
        moment = self.at_column.get(column)
        return moment.position if moment else round(column * self.last / (self.width - 1))

    def row(self, position: int) -> Row:
        here = self.column(position)
        sign = self._behind[here][0] if here in self.at_column else "●"
        return [*self._behind[:here], (sign, "key on chosen"), *self._ahead[here + 1 :]]

    def _whole(self, track: Span) -> Row:
        moments = map(self.at_column.get, range(self.width))
        return [SIGNS[moment.kind][:2] if moment else track for moment in moments]
