"""A run's lines as a list, each decoded only when it is asked for."""

from collections.abc import Callable, Sequence
from typing import overload

from crawler.runs.lines import Line


class LineList(Sequence[Line]):
    def __init__(self, length: int, line_at: Callable[[int], Line]) -> None:
        self._positions, self._line_at = range(length), line_at

    def __len__(self) -> int:
        return len(self._positions)

    @overload
    def __getitem__(self, index: int) -> Line: ...

    @overload
    def __getitem__(self, index: slice) -> list[Line]: ...

    def __getitem__(self, index: int | slice) -> Line | list[Line]:
        if isinstance(index, slice):
            return list(map(self._line_at, self._positions[index]))
        return self._line_at(self._positions[index])
