"""One writer to a run. The system holds the lock, so it ends with its process, however that dies."""

from contextlib import ExitStack
from io import FileIO
from pathlib import Path

from crawler.model.errors import BadInput


def lock(file: FileIO, path: Path, held: ExitStack) -> None:
    """Keep other writers out until `held` is closed."""
    import filelock  # slow to import, and only writers need it

    busy = BadInput("{path} is being played in another window.", path=path)
    if filelock.has_fcntl:
        if not filelock.lock_descriptor(file.fileno(), blocking=False):
            raise busy
        return
    # On Windows a lock on the run itself would shut readers out too.
    try:
        held.enter_context(filelock.FileLock(f"{path.resolve()}.lock", blocking=False, thread_local=False))
    except filelock.Timeout:
        raise busy from None
