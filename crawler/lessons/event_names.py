"""Names in the events that a lesson waits for. A field's type says what it may name."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, get_args, get_origin

from msgspec.structs import fields

from crawler.content.reading.names import kinds, labels
from crawler.model.content import Content
from crawler.model.creatures import DOG, Hero
from crawler.model.events.base import Event
from crawler.model.ids import Refers
from crawler.parties.naming import called
from crawler.parties.party_format import DOG_COMMANDS

_CREATURES = ("who", "target", "by", "speaker")  # these may name one whatever their type


def with_ids(
    event: type[Event], written: dict[str, Any], content: Content, heroes: Sequence[Hero]
) -> dict[str, Any]:
    """A text that names nothing is left as it is."""

    def read(value: Any, name: str) -> Any:
        if isinstance(value, list):
            return [read(part, name) for part in value]
        if not isinstance(value, str):
            return value
        found = _meanings(value, Refers.CREATURE if name in _CREATURES else types[name], content, heroes)
        return next(filter(None, found), value)

    types = {field.name: field.type for field in fields(event)}
    return {name: read(value, name) for name, value in written.items()}


def _meanings(text: str, kind: Any, content: Content, heroes: Sequence[Hero]) -> Iterator[str | None]:
    if kind in (Refers.CREATURE, Refers.PERSON, Refers.TARGET):
        monster, mark, number = text.partition("#")
        yield called(text, heroes)
        yield labels((DOG,), "option-value").find(text)
        yield mark and (id := kinds(content.monsters).find(monster)) and f"{id}#{number}"
    elif kind is Refers.TRICK:
        yield labels(DOG_COMMANDS, "trick").find(text)
    elif isinstance(kind, Refers) and kind is not Refers.SQUARE:
        yield kinds(getattr(content, kind.name.lower())).find(text)
    elif get_origin(kind) is Literal:
        yield labels(tuple(map(str, get_args(kind)))).find(text)
    else:
        for part in get_args(kind):
            yield from _meanings(text, part, content, heroes)
