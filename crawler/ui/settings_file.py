"""A settings file as people type it. Each setting is read by itself, so a bad one costs no other."""

import json
import re
from typing import Any

from msgspec import Struct, inspect, structs

from crawler.content.reading.names import Names
from crawler.content.reading.shaping import ShapeError, shape
from crawler.content.reading.spelling import excerpt, fold
from crawler.model.errors import N_, Problem
from crawler.ui.locales import language_named

_STRING = r'"(?:[^"\\\n]|\\.)*+"'
_COMMENT = r"(?://|#)[^\n]*+"
_SLIP = re.compile(rf"{_STRING}|({_COMMENT}|,(?=(?:\s|{_COMMENT})*+[}}\]]))|\b(True|False)\b|(\xa0)")
_SYNONYMS = {
    "color-blind": "colour-blind", "colorblind": "colour-blind", "colourblind": "colour-blind",
    "colour-blind-safe": "colour-blind", "high-contrast": "contrast", "vim": "vi", "vi-keys": "vi",
}  # fmt: skip


def read_settings(text: str, record: type[Struct]) -> tuple[dict[str, Any], list[Problem]]:
    """Values for the record's fields, and why each thing that was left out could not be read."""
    try:
        written = json.loads(_SLIP.sub(_mended, text).rstrip() or "{}")
    except json.JSONDecodeError as error:
        message = N_("Everything, since line {line} is not valid JSON ({reason}).")
        return {}, [Problem(message, line=error.lineno, reason=error.msg)]
    except (ValueError, RecursionError):
        written = None
    if not isinstance(written, dict):
        return {}, [Problem(N_("Everything, since it is not a JSON object of names and values."))]
    types = {field.name: inspect.type_info(field.type) for field in structs.fields(record)}
    settings: dict[str, Any] = {}
    problems, names = [], Names(types)
    for key, value in written.items():
        if not (name := names.find(key)):
            problems.append(names.unknown(key))
        elif name == "keys" and isinstance(value, dict):
            settings[name] = _keys(value, problems)
        elif value is not None:
            try:
                settings[name] = shape(_usual(name, value, types[name]), types[name], (name,))
            except ShapeError as misfit:
                problems.append(misfit.problem)
    return settings, problems


def _mended(slip: re.Match[str]) -> str:
    """JSON has no comments, no comma after the last entry, no `True` and no no-break space."""
    return " " if slip[1] or slip[3] else slip[0].lower() if slip[2] else slip[0]


def _usual(name: str, value: object, kind: inspect.Type) -> object:
    if type(value) is int and isinstance(kind, inspect.BoolType):
        return {0: False, 1: True}.get(value, value)
    if not isinstance(value, str):
        return value
    return (language_named(value) if name == "language" else _SYNONYMS.get(fold(value))) or value


def _keys(written: dict[str, Any], problems: list[Problem]) -> dict[str, str]:
    """A letter's case counts; that of a key's name, such as F5, does not."""
    keys = {}
    for action, value in written.items():
        key = str(value) if type(value) is int else value
        if isinstance(key, str) and key.isprintable():
            keys[fold(excerpt(action)).replace("-", " ")] = key if len(key) == 1 else key.strip().lower()
        else:
            problems.append(Problem(N_("“{key}” takes text in quotes."), key=excerpt(action)))
    return keys
