"""The Textual app: it hands keys and clicks to the top screen, and repaints only the rows that change."""

from asyncio import TimerHandle, get_running_loop
from contextlib import suppress
from io import BytesIO
from typing import TYPE_CHECKING

from textual import events
from textual.app import App
from textual.geometry import Region
from textual.screen import Screen as TextualScreen
from textual.strip import Strip
from textual.timer import Timer

from crawler.ui import terminal
from crawler.ui.actions import Scope
from crawler.ui.input_filter import InputFilter, name_of
from crawler.ui.keys import AHEAD
from crawler.ui.menus.leaving import interrupt
from crawler.ui.paint import traces
from crawler.ui.paint.rows import Row, key_at
from crawler.ui.screen import Screen, Ui

if TYPE_CHECKING:
    from crawler.ui.paint.layout import Layout
    from crawler.ui.text_entry import TextEntry

# Keys that stay the screen's while a person types.
_NOT_TYPED, _LIST_KEYS = ("enter", "escape"), ("up", "down", "pageup", "pagedown")
_ALL_ACTIONS = "f10"  # the browser's page has a button for it
_LOAD_AFTER = 0.1  # seconds: after the first map, and before anyone can have answered it


def _load_ahead() -> None:
    from crawler.ui.play import loading_ahead

    loading_ahead.load()


class Canvas(TextualScreen[None]):
    """Textual's only screen. As a widget on one, it would pass each repaint through one more queue."""

    ALLOW_SELECT = False

    def __init__(self, ui: Ui) -> None:
        super().__init__(id="_default")
        self.ui = ui
        self.rows: list[Row] = []
        self.strips: list[Strip] = []
        self.painted_in = ui.styles
        self._drawn_at = 0, 0

    def paint(self) -> None:
        (width, height), styles = self.size, self.ui.styles
        if not (width and height and self.ui.screens):
            return
        rows, self._drawn_at = self.ui.top.draw(width, height), (width, height)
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
        self.on_resize()  # the event itself comes a frame later
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def on_resize(self) -> None:
        if self._drawn_at != self.size:
            self.paint()


class CrawlerApp(App[None]):
    TITLE = "Six Turns of Light"
    ENABLE_COMMAND_PALETTE = False
    CSS = "Screen { overflow: hidden hidden; layers: entry; }"

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        ui.colour_system = self.console.color_system
        ui.adopt(ui.settings)
        self.ui, self.canvas = ui, Canvas(ui)
        self._ticker: Timer | None = None
        self._fading: TimerHandle | None = None
        self._loading_due = True
        self.input_filter = InputFilter()
        self._blur_to_come = ui.guest  # in a browser Textual begins with one, whatever has the focus
        self.entry: TextEntry | None = None  # made when somebody first types
        ui.on_danger = self.input_filter.danger
        ui.copy = self.copy_to_clipboard
        ui.download = lambda name, content: self.deliver_binary(BytesIO(content), save_filename=name)

    def get_default_screen(self) -> Canvas:
        return self.canvas

    def on_mount(self) -> None:
        if not self.is_headless:  # told to stop, it still hands the terminal back in order
            loop = get_running_loop()

            def leave() -> None:
                with suppress(RuntimeError):  # it has left already
                    loop.call_soon_threadsafe(self.exit)

            terminal.on_hang_up(leave)
            self.app_resume_signal.subscribe(self, lambda app: app.refresh(layout=True))
        self._settle()

    async def on_event(self, event: events.Event) -> None:
        """Input goes straight to the screen: there is no focus to find and no binding to look up."""
        if isinstance(event, events.AppFocus | events.AppBlur):
            if self._blur_to_come and isinstance(event, events.AppBlur):
                self._blur_to_come = False
            else:
                self.input_filter.focus(event)
        elif not isinstance(event, events.InputEvent | events.Paste):
            await super().on_event(event)
        elif self.ui.screens:
            await self._hand_over(event, self.ui.top)
            self._settle()
            await self._place_entry()

    async def on_resize(self) -> None:
        self.call_after_refresh(self._place_entry)

    async def _place_entry(self) -> None:
        field = self.ui.top.field if self.ui.screens else None
        if field and not self.entry:
            from crawler.ui import text_entry  # slow to import

            self.entry = text_entry.TextEntry(self)
        if self.entry:
            await self.entry.show(field, self.ui.theme)

    async def _hand_over(self, event: events.Event, screen: Screen) -> None:
        if isinstance(event, events.Key):
            await self._press(event, screen)
        elif isinstance(event, events.MouseEvent) and screen.field and self._is_on_the_entry(event):
            await super().on_event(event)
        elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            screen.scroll(-3 if isinstance(event, events.MouseScrollUp) else 3)
        elif isinstance(event, events.MouseDown) and self.input_filter.accepts_click(event, screen):
            self._click(screen, event.x, event.y)
        elif isinstance(event, events.MouseMove):
            screen.hover(event.x, event.y)
        elif isinstance(event, events.Paste) and screen.field and self.entry:
            self.entry.insert(event.text)
            screen.typed()

    def _click(self, screen: Screen, x: int, y: int) -> None:
        rows = self.canvas.rows
        if 0 <= y < len(rows) and (key := key_at(rows[y], x)):
            screen.press(screen.keys.first(screen.ahead()) if key == AHEAD else key)
        else:
            screen.click(x, y)

    def _is_on_the_entry(self, event: events.MouseEvent) -> bool:
        return bool(
            self.mouse_captured or (self.entry and self.entry.widget.region.contains(event.x, event.y))
        )

    async def _press(self, event: events.Key, screen: Screen) -> None:
        key = name_of(event)
        action = screen.keys.action.get(key)
        walks = bool(action and action.direction)
        if key in ("ctrl+c", "ctrl+q"):
            interrupt(self.ui)
        elif key == "ctrl+z":
            if not self.ui.guest:
                self.action_suspend_process()
        elif key == _ALL_ACTIONS and self.ui.guest:
            from crawler.ui.menus.all_actions import open_all_actions

            open_all_actions(self.ui)
        elif not self.input_filter.accepts_key(event, walks, typing=bool(screen.field)):
            return
        elif (
            screen.field
            and self.entry
            and key not in _NOT_TYPED
            and (screen.field.rows > 1 or key not in _LIST_KEYS)
        ):
            await self.entry.press(event)
            screen.typed()
        else:
            screen.press(key)

    async def tick(self) -> None:
        self._stop_ticking()
        if self.ui.screens and self.ui.top.pace is not None:
            self.ui.top.tick()
            self._settle()
            await self._place_entry()  # a journey may have stopped to ask for a die

    def _settle(self) -> None:
        """Show the result of whatever has just happened. With nothing under way, no timer runs."""
        if not self.ui.screens:
            self.exit()
            return
        self.canvas.paint()
        if self._fading:
            self._fading.cancel()
        layouts = [it.layout for it in self.ui.screens if it.layout and it.layout.has_traces]
        self._fading = get_running_loop().call_later(traces.SECONDS, self._fade, layouts) if layouts else None
        if self._loading_due and self.ui.top.scope in (Scope.GAME, Scope.LESSON) and not self.is_headless:
            self._loading_due = False
            get_running_loop().call_later(_LOAD_AFTER, _load_ahead)
        pace = self.ui.top.pace
        if pace is None:
            self._stop_ticking()
        elif not self._ticker:
            self._ticker = self.set_timer(pace, self.tick)

    def _fade(self, layouts: list["Layout"]) -> None:
        for layout in layouts:
            layout.has_traces = False
        self.canvas.paint()

    def _stop_ticking(self) -> None:
        if self._ticker:
            self._ticker.stop()
            self._ticker = None
