"""Writes records as TOML that is pleasant to edit."""

import re
from collections.abc import Mapping

import msgspec

_WIDTH = 100
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
_UNSAFE = re.compile('["\\\\\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff]')
_SURROGATE = re.compile("[\ud800-\udfff]")  # no UTF-8 file can hold one
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}


class Drawing(str):
    """Lines that are written as they look, such as a grid."""


def to_toml(record: msgspec.Struct) -> str:
    """Fields at their default are left out."""
    return "\n".join(_lines(_fields(record), ())).lstrip("\n") + "\n"


def _fields(record: msgspec.Struct) -> dict[str, object]:
    return {
        field.encode_name: value
        for field in msgspec.structs.fields(record)
        if (value := getattr(record, field.name)) != field.default
        and (value or not callable(field.default_factory))
    }


def _is_record(value: object) -> bool:
    return isinstance(value, msgspec.Struct)


def _lines(table: Mapping[str, object], trail: tuple[str, ...]) -> list[str]:
    """Plain values first, as TOML demands, and then the tables."""
    plain, tables = [], []
    for key, value in table.items():
        inner = (*trail, _key(key))
        if isinstance(value, msgspec.Struct):
            tables += _section(_fields(value), inner)
        elif isinstance(value, dict) and value and (not trail or any(map(_is_record, value.values()))):
            tables += _section(value, inner)
        elif isinstance(value, tuple | list) and any(map(_is_record, value)):
            for record in value:
                tables += ["", f"[[{'.'.join(inner)}]]", *_lines(_fields(record), inner)]
        else:
            plain.append(_pair(key, value))
    return plain + tables


def _section(table: Mapping[str, object], trail: tuple[str, ...]) -> list[str]:
    lines = _lines(table, trail)
    only_tables = bool(lines) and not lines[0]
    return lines if only_tables else ["", f"[{'.'.join(trail)}]", *lines]


def _pair(key: str, value: object) -> str:
    line = f"{_key(key)} = {_value(value)}"
    if len(line) > _WIDTH and isinstance(value, tuple | list):
        return "\n".join([f"{_key(key)} = [", *(f"  {_value(part)}," for part in value), "]"])
    return line


def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else _value(key)


def _value(value: object) -> str:
    if isinstance(value, Drawing):
        return f"'''\n{value}\n'''"
    if isinstance(value, str):
        escaped = _UNSAFE.sub(lambda found: _ESCAPES.get(found[0], f"\\u{ord(found[0]):04x}"), value)
        return '"' + _SURROGATE.sub("\ufffd", escaped) + '"'
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(_value, value))}]"
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_value(part)}" for key, part in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    return str(value).lower()
