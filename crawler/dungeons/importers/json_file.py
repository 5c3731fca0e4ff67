"""Reads JSON within the limits, and hands it to the reader of its kind."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import accumulate
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin

import msgspec

from crawler.content.reading.faults import Enough, Faults
from crawler.dungeons.importers import donjon_json, watabou
from crawler.dungeons.importers.draft import Draft
from crawler.dungeons.importers.wording import clean
from crawler.model.errors import N_, BadInput

MAX_NESTING = 30

_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]++)++', re.S)
_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}
_fields = cache(msgspec.structs.fields)

T = TypeVar("T")


def read_json(text: str, source: str) -> Draft:
    data = _decode(text, source)
    sections = data.keys() if isinstance(data, dict) else set()
    try:
        if "rects" in sections:
            draft = watabou.read(_shaped(data, watabou.File, source), source)
            known = watabou.File.__struct_fields__
        elif "cells" in sections and sections & {"cell_bit", "rooms", "settings"}:
            draft = donjon_json.read(_shaped(data, donjon_json.File, source), source)
            known = donjon_json.File.__struct_fields__
        else:
            raise BadInput(
                "{source} is JSON, but not a map: Watabou's has “rects” and “doors”, "
                "and donjon's has “cells” and “cell_bit”.",
                source=source,
            )
    except UnicodeEncodeError:
        raise BadInput("{source} has half a character in a key or a number.", source=source) from None
    draft.tell_names(N_("Not mapped: unknown sections ({names})."), [*sections - set(known)])
    return draft


def _decode(text: str, source: str) -> Any:
    brackets = _ALL_BUT_BRACKETS.sub("", text)
    if any(depth > MAX_NESTING for depth in accumulate(map(_STEP.__getitem__, brackets))):
        raise BadInput("{source} is nested more than {limit} deep.", source=source, limit=MAX_NESTING)
    try:
        return json.loads(text, object_pairs_hook=_table, strict=False)
    except json.JSONDecodeError as error:
        cut_short = error.msg.startswith("Unterminated") or not text[error.pos :].strip()
        message = (
            N_("{source}, line {line}, column {column}: the JSON ends too soon. Export the map again.")
            if cut_short
            else N_("{source}, line {line}, column {column}: this is not valid JSON ({reason}).")
        )
        raise BadInput(
            message, source=source, line=error.lineno, column=error.colno, reason=error.msg
        ) from None
    except ValueError:
        raise BadInput("{source} holds a number that is too long to read.", source=source) from None


def _table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Letter case does not matter in a key, and a null is as good as no entry."""
    return {key.lower(): value for key, value in pairs if value is not None}


def _shaped(data: dict[str, Any], shape: type[T], source: str) -> T:
    with suppress(msgspec.ValidationError):
        return msgspec.convert(data, shape, strict=False)
    faults = Faults(source)
    with suppress(Enough):
        for problem in _wrong_values(data, shape, "", source):
            faults.add(problem)
    raise faults.error()


def _wrong_values(value: object, shape: Any, path: str, source: str) -> Iterator[BadInput]:
    """msgspec stops at the first, so each part of a wrong value is tried alone."""
    try:
        msgspec.convert(value, shape, strict=False)
    except msgspec.ValidationError:
        found = False
        for problem in _wrong_parts(value, shape, path, source):
            found = True
            yield problem
        if not found:
            message = N_("{source}: {path} has a value of the wrong kind or size.")
            yield BadInput(message, source=source, path=clean(path))


def _wrong_parts(value: object, shape: Any, path: str, source: str) -> Iterator[BadInput]:
    for option in get_args(shape) if isinstance(shape, UnionType) else (shape,):
        if isinstance(value, list) and get_origin(option) is list:
            for index, part in enumerate(value):
                yield from _wrong_values(part, get_args(option)[0], f"{path}[{index}]", source)
        elif isinstance(value, dict) and get_origin(option) is dict:
            for key, part in value.items():
                yield from _wrong_values(part, get_args(option)[1], f"{path}.{key}", source)
        elif isinstance(value, dict) and hasattr(option, "__struct_fields__"):
            for field in _fields(option):
                if field.name in value:
                    inner = f"{path}.{field.name}".lstrip(".")
                    yield from _wrong_values(value[field.name], field.type, inner, source)
                elif field.required:
                    message = N_("{source}: “{key}” is missing from {path}.")
                    yield BadInput(message, source=source, key=field.name, path=clean(path))
