"""One moment of a replay as the screen would show it, for exports."""

from rich.segment import Segment

from crawler.runs.playback import Playback
from crawler.text.language import prose
from crawler.ui.paint.board import Board, Shot
from crawler.ui.paint.rows import Row
from crawler.ui.paint.styles import Styles
from crawler.ui.paint.themes import DARK

RECENT = 24  # lines, enough to fill the log and the overlay


def shot_of(playback: Playback, overlay: bool) -> Shot:
    world, notes = playback.world, playback.notes.get(playback.turn_at(playback.position), ())
    caption: list[Row] = [[(" ◆ ", "title"), (prose(note), "story")] for note in notes]
    return Shot(world.known, playback.recent(RECENT), world if overlay else None, overlay, caption=caption)


class Camera:
    """Successive stills from one camera keep the map steady, as the screen does."""

    def __init__(self, width: int, height: int, overlay: bool) -> None:
        self.size, self.overlay = (width, height), overlay
        self.board, self.styles = Board(), Styles(DARK)

    def still(self, playback: Playback) -> list[list[Segment]]:
        rows = self.board.draw(shot_of(playback, self.overlay), DARK, *self.size)
        return [self.styles.segments(row) for row in rows]
