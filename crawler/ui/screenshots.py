"""One moment of a replay as the screen would show it, for exports."""

from rich.segment import Segment

from crawler.runs.access import PlayerReplay
from crawler.text.language import prose
from crawler.ui.paint.layout import Frame, Layout
from crawler.ui.paint.rows import Row
from crawler.ui.paint.styles import Styles
from crawler.ui.paint.themes import DARK


def frame_of(replay: PlayerReplay, overlay: bool) -> Frame:
    notes = replay.notes().get(replay.turn(), ())
    caption: list[Row] = [[(" ◆ ", "title"), (prose(note), "story")] for note in notes]
    return Frame(replay.known(), replay.recent(), replay.secrets() if overlay else None, caption=caption)


class Screenshots:
    """Successive stills from one camera keep the map steady, as the screen does."""

    def __init__(self, width: int, height: int, overlay: bool) -> None:
        self.size, self.overlay = (width, height), overlay
        self.layout, self.styles = Layout(), Styles(DARK)

    def take(self, replay: PlayerReplay) -> list[list[Segment]]:
        rows = self.layout.draw(frame_of(replay, self.overlay), DARK, *self.size)
        return [self.styles.segments(row) for row in rows]
