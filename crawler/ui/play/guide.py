"""Someone who stands beside the table: a presenter, or a lesson. This one says nothing."""

from crawler.runs.lines import Line
from crawler.ui.actions import Action
from crawler.ui.paint.layout import Frame


class Guide:
    pace: float | None = None  # seconds between ticks, while it plays by itself

    @property
    def is_busy(self) -> bool:
        """While it does, the town and the end screen wait."""
        return False

    def adjust(self, frame: Frame, width: int) -> None:
        """Add a caption, or change what is shown."""

    def takes(self, action: Action | None) -> bool:
        """True if the key was the guide's, and the game should not see it. None is a key with no action."""
        return False

    def after(self, line: Line) -> None: ...

    def taken_back(self) -> None:
        """The game stands somewhere else, and its `known` is another object."""

    def tick(self) -> None: ...

    def closed(self) -> None: ...
