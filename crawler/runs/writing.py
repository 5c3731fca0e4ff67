"""Keeping a run's file the same as the run, whatever the disk or another program does to it."""

import os
import stat
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from io import FileIO
from pathlib import Path

from crawler.content.places import EXAMPLES
from crawler.model.errors import BadInput
from crawler.runs import limits
from crawler.runs.locking import Locked, lock
from crawler.runs.saves_folder import free_path


def exists_already(path: Path) -> BadInput:
    return BadInput("{path} already exists, and is never overwritten. Choose another name.", path=path)


def cannot_write(path: Path, error: OSError) -> BadInput:
    return BadInput("Cannot write {path}: {reason}.", path=path, reason=error.strerror)


class _NotOurs(Exception):
    """The file holds something that is no part of this run."""


class Writer:
    """`text` is the whole run. The file holds its first `written` bytes, and gets the rest when it can.

    A file that has become something else is left alone, and the run moves to a new one beside it.
    """

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.text = bytearray()
        self.written = 0
        self.trouble: BadInput | None = None
        self._file: FileIO | None = None
        self._held = ExitStack()
        self._stamp: tuple[int, ...] = ()  # of the file as we left it
        self._torn: tuple[int, bytes] | None = None  # where a torn line began, and what there was of it

    @classmethod
    def create(cls, path: Path | None, start: bytes) -> "Writer":
        if path and os.path.lexists(path):
            raise exists_already(path)
        writer = cls(path)
        writer.append(start)
        return writer

    @classmethod
    def claim(cls, path: Path) -> "Writer":
        """Lock an existing run. Read it next, and then say where to `go_on_from`."""
        if path.resolve().parent == EXAMPLES:
            raise BadInput("An example stays as it is. Replay it, and press t to take over.")
        writer = cls(path)
        try:
            writer._open(path, "r+")
        except OSError as error:
            writer.trouble = cannot_write(path, error)
        return writer

    def go_on_from(self, end: int) -> None:
        """The sound lines end here. Anything after them is a torn line, and is cut off."""
        assert self.path
        with limits.opened(self.path) as file:
            self.text, self._torn = bytearray(file.read(end)), (end, file.read())
        self.written = end
        self.append(b"" if self.text.endswith(b"\n") else b"\n")

    @property
    def is_full(self) -> bool:
        """Whether one more line might make the file too large to open."""
        return len(self.text) > limits.MAX_FILE - limits.MAX_LINE

    def append(self, text: bytes) -> None:
        self.text += text
        if not self.path:
            return
        try:
            self._write(self._attached(self.path))
            self.trouble = None
        except OSError as error:
            self._stamp, self.trouble = (), cannot_write(self.path, error)
        except Locked as problem:
            self.trouble = problem

    def flush(self) -> None:
        """Compare the file with the run byte for byte, and put it right. See `trouble` afterwards."""
        self._stamp = ()
        self.append(b"")

    def _attached(self, path: Path) -> FileIO:
        facts = None
        with suppress(FileNotFoundError):
            facts = os.stat(path)
        if self._file and facts and _stamp(facts) == self._stamp:
            return self._file
        if facts:
            try:
                return self._reattached(path, facts)
            except (_NotOurs, Locked):
                path = free_path(path.parent, path.stem)
        self._release()
        path.parent.mkdir(parents=True, exist_ok=True)
        whole = _linked_into_place(path, self.text)
        file = self._open(path, "r+" if whole else "x+")
        self.path, self.written = path, len(self.text) * whole
        return file

    def _reattached(self, path: Path, facts: os.stat_result) -> FileIO:
        """A file that holds the beginning of the run, such as an older copy, needs only the rest."""
        if not stat.S_ISREG(facts.st_mode) or facts.st_size > limits.MAX_FILE:
            raise _NotOurs
        file = self._file
        if not (file and os.path.samestat(facts, os.fstat(file.fileno()))):
            self._release()
            file = self._open(path, "r+")
        file.seek(0)
        held = file.readall()
        if not self.text.startswith(held):
            if not self._torn or held != self.text[: self._torn[0]] + self._torn[1]:
                raise _NotOurs
            file.truncate(self._torn[0])
        self.written = file.seek(0, os.SEEK_END)
        return file

    def _open(self, path: Path, mode: str) -> FileIO:
        with ExitStack() as held:
            file = held.enter_context(FileIO(path, mode))
            lock(file, path, held)
            self._file, self._held = file, held.pop_all()
        return file

    def _write(self, file: FileIO) -> None:
        text, start = self.text, file.seek(self.written)
        try:
            while self.written < len(text):
                self.written += file.write(text[self.written : self.written + limits.MEGABYTE])
        except OSError:
            self.written = file.truncate(max(text.rfind(b"\n", start, self.written) + 1, start))
            raise
        self._stamp = _stamp(os.fstat(file.fileno()))

    def close(self) -> None:
        self.flush()
        if self._file:
            with suppress(OSError):
                os.fsync(self._file.fileno())
        self.abandon(remove=not self.written)  # a file without so much as a header is only litter

    def abandon(self, remove: bool = False) -> None:
        """Let go without another try. Only a file that this writer has open is ever removed."""
        ours = self.path if self._file else None
        self._release()
        if remove and ours:
            with suppress(OSError):
                ours.unlink()

    def _release(self) -> None:
        self._held.close()
        self._file = None


def _linked_into_place(path: Path, text: bytearray) -> bool:
    """So that a kill leaves all of a new file or none. False if the disk is full, or has no hard links."""
    draft = path.with_name(f".{os.urandom(8).hex()}.draft")
    try:
        draft.write_bytes(text)
        os.link(draft, path)
    except OSError:
        return False
    finally:
        with suppress(OSError):
            draft.unlink()
    return True


def _stamp(facts: os.stat_result) -> tuple[int, ...]:
    return facts.st_dev, facts.st_ino, facts.st_size, facts.st_mtime_ns


def check_new(path: Path) -> None:
    """Refuse before long work what `write_new` would be sure to refuse after it."""
    if os.path.lexists(path):
        raise exists_already(path)
    try:
        os.stat(os.path.join(path.parent, ""))
    except OSError as error:
        raise cannot_write(path, error) from None


def write_new(path: Path, parts: Iterable[str]) -> None:
    """Write a text file that does not exist yet, whole or not at all."""
    try:
        file = path.open("x", encoding="utf-8", newline="\n")
    except FileExistsError:
        raise exists_already(path) from None
    except OSError as error:
        raise cannot_write(path, error) from None
    try:
        with file:
            file.writelines(parts)
    except BaseException as error:
        path.unlink()
        if isinstance(error, OSError):
            raise cannot_write(path, error) from None
        raise
