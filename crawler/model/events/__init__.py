"""Every kind of event, for the code that reads runs or must cover them all."""

from crawler.model.events import (
    bands,
    campaign,
    changes,
    doors,
    exploring,
    factions,
    features,
    fights,
    heroes,
    house,
    keepers,
    lairs,
    lives,
    relics,
    spells,
    table,
    threats,
    time,
)
from crawler.model.events.base import Event

_MODULES = (
    bands,
    campaign,
    changes,
    doors,
    exploring,
    factions,
    features,
    fights,
    heroes,
    house,
    keepers,
    lairs,
    lives,
    spells,
    relics,
    table,
    threats,
    time,
)
EVENT_TYPES: tuple[type[Event], ...] = tuple(
    kind
    for module in _MODULES
    for kind in vars(module).values()
    if isinstance(kind, type) and kind.__module__ == module.__name__ and not kind.__subclasses__()
)
