"""The Textual app: it hands keys and clicks to the top view, and repaints only the rows that change."""

from asyncio import get_running_loop
from signal import SIGTERM, signal
from time import monotonic

from textual import events
from textual.app import App, ComposeResult
from textual.geometry import Region
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from crawler.model.squares import DIRECTIONS
from crawler.ui.paint.rows import Row
from crawler.ui.view import Desk, View

FLINCH = 0.04  # seconds after danger appears in which a key was pressed before it could be seen
HELD = 0.12  # a key that comes again within this is being held down
STALE = 0.15  # a held arrow that has waited this long has been let go


class Canvas(Widget):
    ALLOW_SELECT = False
    DEFAULT_CSS = "Canvas { width: 1fr; height: 1fr; }"

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.rows: list[Row] = []
        self.strips: list[Strip] = []
        self.painted_in = desk.styles

    def paint(self) -> None:
        (width, height), styles = self.size, self.desk.styles
        if not (width and height and self.desk.views):
            return
        rows = self.desk.top.draw(width, height)
        if len(rows) != len(self.rows) or styles is not self.painted_in:
            self.rows, self.strips, self.painted_in = [[]] * height, [Strip([])] * height, styles
        changed = [y for y, row in enumerate(rows) if row != self.rows[y]]
        for y in changed:
            self.strips[y] = Strip(styles.segments(rows[y]), width)
        self.rows = rows
        starts = [y for y in changed if y - 1 not in changed]
        stops = [y + 1 for y in changed if y + 1 not in changed]
        if changed:
            self.refresh(
                *(Region(0, start, width, stop - start) for start, stop in zip(starts, stops, strict=True))
            )

    def render_line(self, y: int) -> Strip:
        return self.strips[y] if y < len(self.strips) else Strip.blank(self.size.width)

    def render_lines(self, crop: Region) -> list[Strip]:
        """The strips are finished as they are, so Textual's borders, padding and filters are skipped."""
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def on_resize(self) -> None:
        self.paint()


class CrawlerApp(App[None]):
    TITLE = "Six Turns of Light"
    ENABLE_COMMAND_PALETTE = False
    CSS = "Screen { overflow: hidden hidden; }"

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        desk.true_colour = self.console.color_system != "256"
        desk.adopt(desk.settings)
        self.desk, self.canvas = desk, Canvas(desk)
        self._ticker: Timer | None = None
        self._deaf_until = 0.0
        self._last_key, self._last_time = "", 0.0
        self._held_through_danger = False
        desk.on_danger = self._flinch

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_mount(self) -> None:
        if not self.is_headless:  # told to stop, it still hands the terminal back in order
            loop = get_running_loop()
            signal(SIGTERM, lambda *_: loop.call_soon_threadsafe(self.exit))
        self._settle()

    async def on_event(self, event: events.Event) -> None:
        """Input goes straight to the view: there is no focus to find and no binding to look up."""
        if not isinstance(event, events.InputEvent | events.Paste):
            await super().on_event(event)
        elif self.desk.views:
            self._hand_over(event, self.desk.top)
            self._settle()

    def _hand_over(self, event: events.Event, view: View) -> None:
        if isinstance(event, events.Key):
            key = event.character if event.character and event.is_printable else event.key
            if key in ("ctrl+c", "ctrl+q"):
                self.desk.quit()
            elif not _is_modifier(key) and not self._came_too_soon(key, event.time):
                view.press(key)
        elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            view.scroll(-3 if isinstance(event, events.MouseScrollUp) else 3)
        elif isinstance(event, events.MouseDown) and event.time >= self._deaf_until:
            view.click(event.x, event.y)
        elif isinstance(event, events.MouseMove):
            view.hover(event.x, event.y)
        elif isinstance(event, events.Paste):
            view.paste(event.text)

    def _flinch(self) -> None:
        self._deaf_until, self._held_through_danger = monotonic() + FLINCH, True

    def _came_too_soon(self, key: str, pressed: float) -> bool:
        """Keys queued before danger showed are dropped, and so is the tail of a key that was held down."""
        held = key == self._last_key and pressed - self._last_time < HELD
        self._last_key, self._last_time = key, pressed
        if pressed < self._deaf_until:
            return True
        self._held_through_danger &= held
        walking = self.desk.keys.action.get(key, "").removeprefix("step ") in DIRECTIONS
        return held and (self._held_through_danger or (walking and monotonic() - pressed > STALE))

    def tick(self) -> None:
        self._stop_ticking()
        if self.desk.views and self.desk.top.pace is not None:
            self.desk.top.tick()
            self._settle()

    def _settle(self) -> None:
        """Show the result of whatever has just happened. With nothing under way, no timer runs."""
        if not self.desk.views:
            self.exit()
            return
        self.canvas.paint()
        pace = self.desk.top.pace
        if pace is None:
            self._stop_ticking()
        elif not self._ticker:
            self._ticker = self.set_timer(pace, self.tick)

    def _stop_ticking(self) -> None:
        if self._ticker:
            self._ticker.stop()
            self._ticker = None


def _is_modifier(key: str) -> bool:
    """Some terminals report Shift and its like as keys of their own."""
    return key.endswith(("_shift", "_control", "_alt", "_super", "_meta", "_hyper", "_lock"))
