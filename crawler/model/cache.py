"""What has been worked out from a map. It hangs from the record that it is about, and goes with the run."""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class Cache:
    """No field of its record, so never stored, compared or copied: a copy starts with an empty one."""

    __slots__ = ("_kept", "revision")

    def __init__(self) -> None:
        self.revision = 0  # for those who keep results elsewhere; it means nothing beside another cache's
        self._kept: dict[object, Any] = {}

    def get(self, make: Callable[..., T], *arguments: object) -> T:
        """What `make` gave when it was first asked at this revision."""
        kept: T | None = self._kept.get(make)
        if kept is None:
            kept = self._kept[make] = make(*arguments)
        return kept

    def revise(self) -> None:
        """The map has changed."""
        self.revision += 1
        self._kept.clear()
