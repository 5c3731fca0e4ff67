"""One writer to a run. The system holds the lock, so it ends with its process, however that dies."""

import os
from contextlib import ExitStack
from io import FileIO
from pathlib import Path
from time import sleep

from crawler.model.errors import N_, BadInput

ON_WINDOWS = os.name == "nt"
_TRIES, _PAUSE = 3, 0.01  # `is_being_played` holds a lock for an instant


class Locked(BadInput):
    pass


def lock(file: FileIO, path: Path, held: ExitStack) -> None:
    """Keep other writers out until `held` is closed."""
    for _ in range(_TRIES):
        if _try_lock(file, path, held):
            return
        sleep(_PAUSE)
    raise Locked(N_("{path} is being played in another window."), path=path)


def is_being_played(path: Path) -> bool:
    try:
        with FileIO(path) as file, ExitStack() as held:
            return not _try_lock(file, path, held)
    except OSError:
        return False


def _try_lock(file: FileIO, path: Path, held: ExitStack) -> bool:
    return _lock_beside(path, held) if ON_WINDOWS else _lock_itself(file)


def _lock_itself(file: FileIO) -> bool:
    import fcntl

    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def _lock_beside(path: Path, held: ExitStack) -> bool:
    """On Windows a lock on the run itself would shut readers out too."""
    import filelock  # slow to import

    try:
        held.enter_context(filelock.FileLock(f"{path.resolve()}.lock", blocking=False, thread_local=False))
    except filelock.Timeout:
        return False
    return True
