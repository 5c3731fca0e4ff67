"""A trial as it is drawn: a hundred dice, their count in large figures, and the chance over several tries."""

from rich.cells import cell_len

from crawler.model.knowledge import Knowledge
from crawler.model.trial import ROLLS, Trial
from crawler.text.columns import padded
from crawler.text.language import _
from crawler.text.trials import figures
from crawler.ui.menus.menu import line
from crawler.ui.paint.rows import GLUE, Row, bar

WIDTH = 80  # of its box
PACE, AT_A_TIME = 0.1, 4  # seconds, and the dice that fall in them
ACROSS = 20
_COUNT_WIDTH = 13
_DIGITS = (
    "███ ██  ███ ███ █ █ ███ ███ ███ ███ ███ ",
    "█ █  █    █   █ █ █ █   █     █ █ █ █ █ ",
    "█ █  █  ███ ███ ███ ███ ███   █ ███ ███ ",
    "█ █  █  █     █   █   █ █ █   █ █ █   █ ",
    "███ ███ ███ ███   █ ███ ███   █ ███ ███ ",
)


class Tally:
    def __init__(self, trial: Trial, fallen: int = 0) -> None:
        self.trial, self.fallen, self._totals = trial, fallen, trial.totals()

    @property
    def is_rolling(self) -> bool:
        return self.fallen < ROLLS

    @property
    def successes(self) -> int:
        return sum(figures.succeeds(self.trial, total) for total in self._totals[: self.fallen])

    def roll_on(self) -> None:
        self.fallen = min(self.fallen + AT_A_TIME, ROLLS)

    def rows(self, known: Knowledge | None, width: int) -> list[Row]:
        trial, (unit, several) = self.trial, figures.over_several(self.trial, known)
        heads = [unit, _("At least once")]
        left = max(map(cell_len, heads))
        shown = list(several.items())[: max((width - left) // 5, 1)]
        step = min((width - left) // len(shown), 7)
        tries = "".join(str(n).rjust(step) for n, _chance in shown)
        chances = "".join(f"{chance}%".rjust(step) for _n, chance in shown)
        rows: list[Row] = [
            line(figures.terms(trial)),
            [],
            *self._dice(width),
            [],
            line(self._count(), "title"),
            bar(self.successes, ROLLS, width, "good"),
            [],
            [(padded(heads[0], left), "dim"), (tries, "text")],
            [(padded(heads[1], left), "dim"), (chances, "title")],
        ]
        return [*rows, line(party, "good")] if (party := figures.as_a_party(trial, known)) else rows

    def in_words(self, known: Knowledge | None) -> list[Row]:
        unit, several = figures.over_several(self.trial, known)
        table = "; ".join(f"{tries}: {chance}%" for tries, chance in several.items())
        said = (
            figures.terms(self.trial),
            self._count(),
            f"{_('At least once')}. {unit} {table}.",
            figures.as_a_party(self.trial, known),
        )
        return [line(text) for text in said if text]

    def _count(self) -> str:
        return _("Successes: {successes} of {rolls}. Expected: {expected}.").format(
            successes=self.successes,
            rolls=self.fallen,
            expected=round(figures.chance(self.trial) * self.fallen),
        )

    def _dice(self, width: int) -> list[Row]:
        """Where the totals have no room, only whether each succeeded."""
        trial = self.trial
        faces = ["00" if total == 100 == trial.sides else str(total + trial.plus) for total in self._totals]
        size = max(*map(len, faces), 2) + 1
        if size * ACROSS + _COUNT_WIDTH > width:
            faces, size = [""] * ROLLS, 2 if width >= 2 * ACROSS else 1
        cells: Row = [
            (f"●{face}".rjust(size, GLUE), "good")
            if figures.succeeds(trial, total)
            else ((face or "○").rjust(size, GLUE), "dim")
            for face, total in zip(faces[: self.fallen], self._totals, strict=False)
        ]
        cells += [("·".rjust(size, GLUE), "faint")] * (ROLLS - self.fallen)
        rows = [cells[start : start + ACROSS] for start in range(0, ROLLS, ACROSS)]
        if size * ACROSS + _COUNT_WIDTH <= width:
            for row, strokes in zip(rows, _DIGITS, strict=True):
                large = "".join(strokes[4 * int(it) :][:4] for it in str(self.successes))
                row.append((large.rjust(_COUNT_WIDTH), "good"))
        return rows
