"""Where a run in play is kept, with its marks. It knows lines as bytes, and nothing of the game."""

from collections.abc import Iterable
from pathlib import Path

from crawler.model.errors import N_, Problem
from crawler.runs import disclosure
from crawler.runs.lines import MARKS_EVERY, Aside, Mark, aside_text
from crawler.runs.writing import Writer


class RunFile:
    def __init__(self, writer: Writer, marks: Iterable[str] = (), notices: Iterable[Problem] = ()) -> None:
        self.writer, self.marks, self.notices = writer, set(marks), list(notices)
        self.ended = False  # then there are no secrets left to show
        self._since_marks = MARKS_EVERY
        self._closed = False

    @property
    def path(self) -> Path | None:
        return self.writer.path

    @property
    def trouble(self) -> Problem | None:
        """Why the newest lines are not on disk. They are kept, and written as soon as they can be."""
        return self.writer.trouble

    def add_command(self, text: bytes, ends_the_run: bool) -> None:
        path = self.path
        if ends_the_run:
            self.mark_if_disclosed(path)
        self.ended, self._closed = ends_the_run, False  # an ending can be taken back after its replay
        self._since_marks += len(text)
        due = self.marks and self._since_marks >= MARKS_EVERY
        self.writer.append(text + (self._marks_text() if due else b""))
        if path != self.path:
            moved = N_("Another program has changed {old}, so the game goes on in {path}.")
            self.notices.append(Problem(moved, old=path, path=self.path))
            self.mark_if_disclosed(path)

    def mark(self, mark: Mark) -> None:
        if mark not in self.marks and not self.ended:
            self.marks.add(mark)
            self.writer.append(self._marks_text())

    def explain(self, reason: str) -> None:
        """Call this before a command of the bot's."""
        self.mark("bot")
        if self.path and not self.ended:
            self.writer.append(aside_text(Aside(bot=reason)))

    def mark_if_disclosed(self, path: Path | None) -> None:
        if path and disclosure.is_recorded(path):
            self.mark("overlay")
            if path == self.path and not self.trouble:
                disclosure.forget(path)

    def _marks_text(self) -> bytes:
        self._since_marks = 0
        return aside_text(Aside(marks=tuple(sorted(self.marks))))

    def save_as(self, path: Path) -> None:
        """Write the whole run to a new file and go on there. If that fails too, nothing has changed."""
        self.mark_if_disclosed(self.path)
        rescue = Writer.create(path, bytes(self.writer.text))
        if rescue.trouble:
            rescue.abandon(remove=True)
            raise rescue.trouble
        self.writer.abandon(remove=not self.writer.written)
        self.writer = rescue

    def flush(self) -> None:
        """Make sure that the file holds the whole run. See `trouble` afterwards."""
        if not self._closed:
            self.writer.flush()

    def close(self) -> None:
        """Make a last try at any unwritten lines, and let go of the file. See `trouble` afterwards."""
        if not self._closed:
            self.mark_if_disclosed(self.path)
            self.writer.close()
        self._closed = not self.trouble
