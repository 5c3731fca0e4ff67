"""Appending to a run file. What the disk will not take is kept, and offered again with the next line."""

import os
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from io import FileIO
from pathlib import Path

from crawler.content.places import EXAMPLES
from crawler.model.errors import BadInput
from crawler.runs import limits
from crawler.runs.locking import lock


def exists_already(path: Path) -> BadInput:
    return BadInput("{path} already exists, and is never overwritten. Choose another name.", path=path)


def cannot_write(path: Path, error: OSError) -> BadInput:
    return BadInput("Cannot write {path}: {reason}.", path=path, reason=error.strerror)


class Writer:
    """The run is the file's first `written` bytes and then `waiting`. With no path, it all waits."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.written = 0
        self.waiting = bytearray()
        self.trouble: BadInput | None = None
        self._file: FileIO | None = None
        self._held = ExitStack()
        self._size = 0  # of the file when it was read, a torn line included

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
            file.seek(end - 1)
            ended = file.read(1) == b"\n"
            self.written, self._size = end, file.seek(0, os.SEEK_END)
        self.append(b"" if ended else b"\n")

    def append(self, text: bytes) -> None:
        self.waiting += text
        if not self.path:
            return
        try:
            self._write(self._attached(self.path))
            self.trouble = None
        except OSError as error:
            self.trouble = cannot_write(self.path, error)
        except BadInput as problem:
            self.trouble = problem

    def _attached(self, path: Path) -> FileIO:
        if self._file and not os.fstat(self._file.fileno()).st_nlink:
            # The file was deleted under us, but we can still read it, and so make it again.
            self.waiting, self.written, self._size = bytearray(self.contents()), 0, 0
            self._release()
        if self._file:
            return self._file
        if not self.written:
            path.parent.mkdir(parents=True, exist_ok=True)
        file = self._open(path, "r+" if self.written else "x+")
        if file.seek(0, os.SEEK_END) != self._size:
            self._release()
            raise BadInput("{path} has been changed by another program.", path=path)
        return file

    def _open(self, path: Path, mode: str) -> FileIO:
        with ExitStack() as held:
            file = held.enter_context(FileIO(path, mode))
            lock(file, path, held)
            self._file, self._held = file, held.pop_all()
        return file

    def _write(self, file: FileIO) -> None:
        if self._size > self.written:
            self._size = file.truncate(self.written)
        file.seek(self.written)
        done = 0
        try:
            while done < len(self.waiting):
                done += file.write(self.waiting[done : done + limits.MEGABYTE])
        finally:
            whole = self.waiting.rfind(b"\n", 0, done) + 1
            self._size = self.written + done
            self.written += whole
            del self.waiting[:whole]
            if whole < done:
                self._size = file.truncate(self.written)

    def contents(self) -> bytes:
        """The whole run, written or not."""
        if self._file:
            self._file.seek(0)
            return self._file.readall()[: self.written] + self.waiting
        if self.path and self.written:
            with limits.opened(self.path) as file:
                return file.read(self.written) + self.waiting
        return bytes(self.waiting)

    def close(self) -> None:
        if self.waiting:
            self.append(b"")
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
