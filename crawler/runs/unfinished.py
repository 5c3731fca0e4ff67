"""Finding the run to go on with, in a folder that may hold thousands."""

from pathlib import Path

from crawler.runs import saves_folder
from crawler.runs.saves_folder import Entry, Unreadable
from crawler.runs.summary import Summary, plainly_ended


class UnfinishedRuns:
    """It lists the folder only when told to, and reads a run that has ended only once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._ended: set[Entry] = set()
        self.list_again()

    def list_again(self) -> None:
        self._entries = saves_folder.entries(self.folder)[::-1]  # the newest last
        self.has_files = bool(self._entries)

    def note(self, path: Path) -> None:
        """This one has just been played."""
        if path.parent == self.folder and (entry := saves_folder.entry_of(str(path))):
            self._entries.append(entry)
            self.has_files = True

    def newest(self) -> Summary | Unreadable | None:
        """One that cannot be read may well be the run that the player wants, so it is never passed over."""
        while self._entries:
            entry = self._entries[-1]
            if entry not in self._ended and not plainly_ended(entry.path):
                run = saves_folder.look_at(entry)
                if isinstance(run, Unreadable) or (run and not run.ending):
                    return run
            self._ended.add(self._entries.pop())
        return None
