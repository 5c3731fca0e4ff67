"""The generator's names and sentences by id, which a run stores so that they can be reworded."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from crawler.content import loader, relics


@cache
def by_id() -> dict[str, str]:
    """An id is a file's name and the keys that lead to the text, such as `hints.door.draught`."""
    tables = {name: loader.read(name) for name in ("themes", "rooms", "hints")}
    tables["traps"] = {kind: {"clue": trap.get("clue")} for kind, trap in loader.read("traps").items()}
    tables["keepers"] = {kind: keeper["facts"] for kind, keeper in loader.read("keepers")["named"].items()}
    tables["factions"] = {
        name: {part: faction[part] for part in ("words", "signs", "traces")}
        for name, faction in loader.read("factions")["named"].items()
    }
    tables["relics"] = dict(relics.dealing().words)
    tables["pieces"] = {name: _words_of(piece) for name, piece in pieces().items()}
    return dict(_texts(tables, ()))


@cache
def pieces() -> dict[str, Any]:
    return loader.read("pieces")


def _words_of(piece: Mapping[str, Any]) -> dict[str, object]:
    choices = {
        str(number): {"name": it["name"], "then": it["then"]["say"], "else": it.get("else", {}).get("say")}
        for number, it in enumerate(piece["choice"], 1)
    }
    return {"name": piece["name"], "text": piece["text"], **choices}


def id_of(text: str) -> str:
    """Empty for words that the content does not have. Two traps with the same clue share its id."""
    return _ids().get(text, "")


@cache
def _ids() -> dict[str, str]:
    return {text: text_id for text_id, text in by_id().items()}


def _texts(table: Mapping[str, object], keys: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _texts(value, (*keys, key))
        elif isinstance(value, str):
            yield ".".join((*keys, key)), value
