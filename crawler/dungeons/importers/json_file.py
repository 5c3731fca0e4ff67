"""Reads JSON within the limits, and hands it to the reader of its kind."""

import json
import re
from itertools import accumulate
from typing import Any

import msgspec

from crawler.dungeons.importers import donjon_json, watabou
from crawler.dungeons.importers.draft import Draft
from crawler.dungeons.importers.wording import clean
from crawler.model.errors import N_, BadInput

MAX_NESTING = 30

_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]++)++', re.S)
_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}


def read_json(text: str, source: str) -> Draft:
    data = _decode(text, source)
    sections = data.keys() if isinstance(data, dict) else set()
    try:
        if "rects" in sections:
            draft = watabou.read(msgspec.convert(data, watabou.File, strict=False), source)
            known = watabou.File.__struct_fields__
        elif "cells" in sections and sections & {"cell_bit", "rooms", "settings"}:
            draft = donjon_json.read(msgspec.convert(data, donjon_json.File, strict=False), source)
            known = donjon_json.File.__struct_fields__
        else:
            raise BadInput(
                "{source} is JSON, but not a map: Watabou's has “rects” and “doors”, "
                "and donjon's has “cells” and “cell_bit”.",
                source=source,
            )
    except msgspec.ValidationError as error:
        raise _wrong_value(str(error), source) from None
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


def _wrong_value(complaint: str, source: str) -> BadInput:
    path = clean(complaint.partition(" - at `$.")[2].rstrip("`"))
    if missing := re.search(r"missing required field `(\w+)`", complaint):
        return BadInput("{source}: “{key}” is missing from {path}.", source=source, key=missing[1], path=path)
    return BadInput("{source}: {path} has a value of the wrong kind or size.", source=source, path=path)
