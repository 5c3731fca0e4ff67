"""Lays records out as TOML that is pleasant to edit."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

import msgspec
import tomlkit
from tomlkit.items import String, StringType, Trivia

_WIDTH = 100
# TOML allows these as they are, but a terminal or an editor would obey or hide them.
_INVISIBLE = re.compile("[\x80-\x9f\u2028-\u202e\u2066-\u2069\ufeff]")
_SURROGATE = re.compile("[\ud800-\udfff]")  # no UTF-8 file can hold one
_fields_of = cache(msgspec.structs.fields)


class Drawing(str):
    """Lines that are written as they look, such as a grid."""


def to_toml(record: msgspec.Struct) -> str:
    """Fields at their default are left out."""
    text = _SURROGATE.sub("\ufffd", tomlkit.dumps(_table(_fields(record), top=True)))
    return _INVISIBLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _fields(record: msgspec.Struct) -> dict[str, object]:
    return {
        field.encode_name: value
        for field in _fields_of(type(record))
        if (value := getattr(record, field.name)) != field.default
        and (value or not callable(field.default_factory))
    }


def _is_record(value: object) -> bool:
    return isinstance(value, msgspec.Struct)


def _table(fields: Mapping[str, object], top: bool = False) -> Any:
    table = tomlkit.document() if top else tomlkit.table()
    for key, value in fields.items():
        if isinstance(value, msgspec.Struct):
            item = _table(_fields(value))
        elif isinstance(value, dict) and value and (top or any(map(_is_record, value.values()))):
            item = _table(value)
        elif isinstance(value, tuple | list) and any(map(_is_record, value)):
            item = tomlkit.aot()
            item.extend(_table(_fields(part)) for part in value)
        else:
            item = _value(value)
            if isinstance(value, tuple | list):
                item.multiline(len(f"{key} = {item.as_string()}") > _WIDTH)
        table.append(key, item)
    return table


def _value(value: Any) -> Any:
    if isinstance(value, Drawing):
        return String(StringType.MLL, value, f"\n{value}\n", Trivia())
    if isinstance(value, dict):
        inline = tomlkit.inline_table()
        inline.update(value)
        return inline
    return tomlkit.item(value)
