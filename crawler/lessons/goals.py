"""What a lesson waits for: events, described by their type and some of their fields."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from crawler.model.events import EVENT_TYPES
from crawler.model.events.base import Event

EVENTS = {str(kind.__struct_config__.tag): kind for kind in EVENT_TYPES}
AT_LEAST = "at_least"


class Pattern(NamedTuple):
    kind: type[Event]
    fields: dict[str, Any]

    def is_among(self, events: Iterable[Event]) -> bool:
        return any(type(event) is self.kind and _fits(event, self.fields) for event in events)


def _fits(value: Any, wanted: Any) -> bool:
    if isinstance(wanted, dict):
        return all(_has(value, name, part) for name, part in wanted.items())
    if not isinstance(value, list | tuple):
        return bool(value == wanted)
    if isinstance(wanted, list):
        return list(value) == wanted
    return any(_fits(part, wanted) for part in value)  # one thing is looked for anywhere in a list


def _has(value: Any, name: str, wanted: Any) -> bool:
    if name == AT_LEAST:
        return isinstance(value, int) and isinstance(wanted, int) and value >= wanted
    return name in getattr(value, "__struct_fields__", ()) and _fits(getattr(value, name), wanted)
