"""Textual's own `Input` or `TextArea`, laid over the canvas where a screen has a field.

Keys are applied to it at once rather than through its message queue, so that Enter never overtakes the text.
"""

from textual import events
from textual.app import App
from textual.widgets import Input, TextArea

from crawler.text.language import plain
from crawler.ui.input_filter import name_of
from crawler.ui.paint.themes import Theme
from crawler.ui.screen import Field

_STYLE = """
    position: absolute; layer: entry;
    border: none !important; padding: 0 !important; background-tint: transparent !important;
"""
_CURSOR = "background: #c8902e; color: #000000; text-style: underline;"  # it shows on dark and on light


class _Line(Input):
    DEFAULT_CSS = f"_Line {{ {_STYLE} & > .input--cursor {{ {_CURSOR} }} }}"


class _Paragraph(TextArea):
    DEFAULT_CSS = f"_Paragraph {{ {_STYLE} scrollbar-size: 0 0; & .text-area--cursor {{ {_CURSOR} }} }}"


class TextEntry:
    def __init__(self, app: App[None]) -> None:
        self.app = app
        self.field: Field | None = None
        self._widgets: dict[bool, _Line | _Paragraph] = {}  # by whether it has several rows

    @property
    def widget(self) -> _Line | _Paragraph:
        assert self.field
        return self._widgets[self.field.rows > 1]

    async def show(self, field: Field | None, theme: Theme) -> None:
        if field is not self.field:
            if self.field:
                self.widget.display = False
            self.field = field
            if field:
                await self._begin(field)
        if field and field.place:
            styles, (left, top, width, height) = self.widget.styles, field.place
            styles.offset, styles.width, styles.height = (left, top), width, height
            styles.color, styles.background = theme.text, theme.paper
        if field:
            self.widget.visible = field.place is not None

    async def _begin(self, field: Field) -> None:
        if (tall := field.rows > 1) not in self._widgets:
            self._widgets[tall] = (
                _Paragraph(highlight_cursor_line=False) if tall else _Line(select_on_focus=False)
            )
            self.widget.cursor_blink = False  # so that an idle screen does no work
            await self.app.screen.mount(self.widget)
        self.widget.display = True
        self.widget.clear()
        text, field.text = field.text, ""
        self.insert(text)
        self.app.screen.set_focus(self.widget, scroll_visible=False)

    async def press(self, event: events.Key) -> None:
        # Hiding it takes the focus away, and that may arrive after it has been shown again.
        self.app.screen.set_focus(self.widget, scroll_visible=False)
        bound = self.app.screen.active_bindings.get(event.key)
        if bound and bound.node is self.widget:
            await self.app.run_action(bound.binding.action, self.widget)
            self._read()
        elif event.character and name_of(event) == event.character:
            self.insert(event.character)

    def insert(self, text: str) -> None:
        assert self.field
        widget = self.widget
        text = plain(text)[: self.field.limit - len(self.field.text) + len(widget.selected_text)]
        if isinstance(widget, Input):
            widget.replace(text, *widget.selection)
        else:
            widget.replace(text, *widget.selection, maintain_selection_offset=False)
        self._read()

    def _read(self) -> None:
        assert self.field
        self.field.text = (self.widget.value if isinstance(self.widget, Input) else self.widget.text)[
            : self.field.limit
        ]
