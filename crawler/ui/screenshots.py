"""One moment of a replay as the screen would show it, for exports."""

from rich.segment import Segment

from crawler.runs.access import PlayerReplay
from crawler.text.language import _, plain, prose
from crawler.ui.paint.layout import Frame, Layout, side_width
from crawler.ui.paint.rows import Row, pane, rule_off
from crawler.ui.paint.styles import Styles
from crawler.ui.paint.themes import DARK


def reason_row(reason: str) -> Row:
    return [(" " + _("The bot:") + " ", "dim"), (plain(_(reason)), "story")]


def frame_of(replay: PlayerReplay, overlay: bool) -> Frame:
    notes = replay.notes().get(replay.turn(), ())
    caption: list[Row] = [[(" ◆ ", "title"), (prose(note), "story")] for note in notes]
    if reason := replay.reason(replay.position()):
        caption.append(reason_row(reason))
    return Frame(replay.known(), replay.recent(), replay.secrets() if overlay else None, caption=caption)


class Screenshots:
    """Successive stills from one camera keep the map steady, as the screen does."""

    def __init__(self, width: int, height: int, overlay: bool) -> None:
        self.size, self.overlay = (width, height), overlay
        self.layout, self.styles = Layout(), Styles(DARK)

    def rows(self, replay: PlayerReplay) -> list[Row]:
        """Where the screen is too narrow for the rolls to stand beside the map, they go under it."""
        frame, (width, height) = frame_of(replay, self.overlay), self.size
        if not frame.secrets or side_width(width, rolls=True):
            frame.foot = [] if frame.known.depth else [[], []]  # a town with no foot gives its log those rows
            return self.layout.draw(frame, DARK, width, height + len(frame.foot))[:height]
        room = height // 3
        rolls = self.layout.log_pane.rolls(frame.known, frame.secrets.recent, width, room)[-room:]
        above = self.layout.draw(frame, DARK, width, height - room - 1)
        return [*above, rule_off(width), *pane([it.row for it in rolls], width, room)]

    def take(self, replay: PlayerReplay) -> list[list[Segment]]:
        return [self.styles.segments(row) for row in self.rows(replay)]
