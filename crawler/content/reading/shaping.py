"""Fits what was written to a record's fields, forgiving what is harmless and naming what is not."""

import re
from collections.abc import Callable
from typing import Any

from msgspec import inspect

from crawler.content.reading.names import Names, labels
from crawler.content.reading.positions import KeyPath
from crawler.content.reading.spelling import excerpt, fold
from crawler.model.errors import N_, Problem
from crawler.model.options import SWITCH_WORDS

_WHOLE = re.compile(r"\s*[+-]?[0-9]{1,12}\s*")
_BIGGEST = 10**9
_SIGNS = str.maketrans("kK−–", "dd--")  # Czech dice, and the minus as the game prints it
TWICE = N_("“{key}” is spelt in two ways. Keep to one.")
_PATTERN_HINTS = {  # by something that the pattern accepts
    "2d6": N_("“{value}” is not a number or dice such as 2d6+1."),
    "#d0d0d0": N_("“{value}” is not a colour such as #c0a060."),
    "g": N_("“{value}” is not a single letter from A to Z."),
}


class ShapeError(Exception):
    def __init__(self, key_path: KeyPath, problem: Problem, at_key: bool = False, meant: str = "") -> None:
        self.key_path, self.problem, self.at_key = key_path, problem, at_key
        self.meant = meant  # the key that an unknown one seems to be a slip for


OnError = Callable[[ShapeError], None]


def _stop(error: ShapeError) -> None:
    raise error


def _shape_error(key_path: KeyPath, message: str, **details: object) -> ShapeError:
    key = next((step for step in reversed(key_path) if isinstance(step, str)), "")
    return ShapeError(key_path, Problem(message, key=excerpt(key), **details))


def shape(value: object, kind: inspect.Type, key_path: KeyPath = (), on_error: OnError = _stop) -> Any:
    """If `on_error` returns, a blank stands in for what was wrong, so that the rest can be checked."""
    try:
        return _shape(value, kind, key_path, on_error)
    except ShapeError as error:
        on_error(error)
        return _blank(kind)


def _blank(kind: inspect.Type) -> object:
    match kind:
        case inspect.StructType():
            return kind.cls(**{field.name: _blank(field.type) for field in kind.fields if field.required})
        case inspect.TupleType():
            return tuple(map(_blank, kind.item_types))
        case inspect.DictType():
            return {}
        case inspect.VarTupleType() | inspect.ListType():
            return ()
        case inspect.LiteralType():
            return kind.values[0]
        case inspect.IntType():
            return max(kind.ge or 0, 0)
    return ""


def _shape(value: object, kind: inspect.Type, key_path: KeyPath, on_error: OnError) -> Any:
    match kind:
        case inspect.StructType():
            return _record(value, kind, key_path, on_error)
        case inspect.DictType():
            return _table(value, kind, key_path, on_error)
        case inspect.VarTupleType() | inspect.ListType():
            return _list(value, kind, key_path, on_error)
        case inspect.TupleType(item_types=kinds):
            if not isinstance(value, list) or len(value) != len(kinds):
                raise _shape_error(
                    key_path, N_("“{key}” takes {count} numbers in square brackets."), count=len(kinds)
                )
            return tuple(shape(value[index], part, (*key_path, index)) for index, part in enumerate(kinds))
        case inspect.UnionType(types=kinds):
            return _shape(value, _likeliest(value, kinds), key_path, on_error)
        case inspect.LiteralType(values=choices):
            word = _text(value, key_path).strip()
            return word if word in choices else _choice(word, labels(tuple(map(str, choices))), key_path)
        case inspect.BoolType():
            if (switch := read_switch(value) if isinstance(value, str) else value) is not bool(switch):
                raise _shape_error(key_path, N_("“{key}” takes true or false."))
            return switch
        case inspect.IntType():
            return _number(value, kind, key_path)
        case inspect.StrType(pattern=pattern):
            return (
                _patterned(_text(value, key_path), pattern, key_path) if pattern else _text(value, key_path)
            )
    return value


def _likeliest(value: object, kinds: tuple[inspect.Type, ...]) -> inspect.Type:
    """Of `X | None`, since TOML has no None, or of `X | a table`."""
    real = [kind for kind in kinds if not isinstance(kind, inspect.NoneType)]
    fitting = [kind for kind in real if isinstance(kind, inspect.DictType) == isinstance(value, dict)]
    return (fitting or real)[0]


def read_switch(word: str) -> bool | None:
    return SWITCH_WORDS.get(labels(("true", "false"), "option-value").find(word) or fold(word))


def _pairs(value: object, key_path: KeyPath, on_error: OnError) -> dict[str, object]:
    if not isinstance(value, dict):
        raise _shape_error(key_path, N_("“{key}” takes a table of keys and values."))
    pairs, seen = {}, set()
    for key, part in value.items():
        if fold(key) in seen:
            on_error(_shape_error((*key_path, key), TWICE))
        else:
            pairs[key] = part
        seen.add(fold(key))
    return pairs


def _record(value: object, kind: inspect.StructType, key_path: KeyPath, on_error: OnError) -> object:
    fields, given = {field.encode_name: field for field in kind.fields}, {}
    for key, part in _pairs(value, key_path, on_error).items():
        try:
            field = fields.get(key) or fields[_choice(key, Names(fields), (*key_path, key), at_key=True)]
            given[field.name] = _shape(part, field.type, (*key_path, key), on_error)
        except ShapeError as error:
            on_error(error)
    for field in kind.fields:
        if field.required and field.name not in given:
            on_error(_shape_error((*key_path, field.encode_name), N_("“{key}” is missing.")))
            given[field.name] = _blank(field.type)
    return kind.cls(**given)


def _table(value: object, kind: inspect.DictType, key_path: KeyPath, on_error: OnError) -> dict[str, object]:
    table = {}
    for key, part in _pairs(value, key_path, on_error).items():
        try:
            if (name := fold(shape(key, kind.key_type, (*key_path, key)))) in table:
                raise _shape_error((*key_path, key), TWICE)
        except ShapeError as error:
            on_error(error)
        else:
            table[name] = shape(part, kind.value_type, (*key_path, key), on_error)
    return table


def _list(
    value: object, kind: inspect.VarTupleType | inspect.ListType, key_path: KeyPath, on_error: OnError
) -> object:
    written = value if isinstance(value, list) else [value]  # one thing needs no brackets
    if kind.max_length is not None and len(written) > kind.max_length:
        raise _shape_error(key_path, N_("“{key}” may have {limit} entries at most."), limit=kind.max_length)
    if kind.min_length and not written:
        raise _shape_error(key_path, N_("“{key}” cannot be empty."))
    parts = [shape(part, kind.item_type, (*key_path, index), on_error) for index, part in enumerate(written)]
    return parts if isinstance(kind, inspect.ListType) else tuple(parts)


def _choice(word: str, choices: Names, key_path: KeyPath, at_key: bool = False) -> str:
    if not (choice := choices.find(word)):
        near = choices.guess(word) if at_key else None
        raise ShapeError(key_path, choices.unknown(word), at_key, near.en if near else "")
    return choice


def _number(value: object, kind: inspect.IntType, key_path: KeyPath) -> int:
    low, high = -_BIGGEST if kind.ge is None else kind.ge, _BIGGEST if kind.le is None else kind.le
    if isinstance(value, str) and _WHOLE.fullmatch(value):
        value = int(value)
    if type(value) is not int or not low <= value <= high:
        raise _shape_error(
            key_path, N_("“{key}” takes a whole number from {low} to {high}."), low=low, high=high
        )
    return value


def _text(value: object, key_path: KeyPath) -> str:
    if type(value) is int and abs(value) <= _BIGGEST:
        return str(value)
    if not isinstance(value, str):
        raise _shape_error(key_path, N_("“{key}” takes text in quotes."))
    return value


def tidy_dice(text: str) -> str:
    """`D6 + 1` and `k6+1` as `1d6+1`."""
    return re.sub(r"^d(?=\d)", "1d", "".join(text.translate(_SIGNS).lower().split()))


def _patterned(text: str, pattern: str, key_path: KeyPath) -> str:
    for spelling in (text.strip(), tidy_dice(text)):
        if re.search(pattern, spelling):
            return spelling
    hint = next(hint for sample, hint in _PATTERN_HINTS.items() if re.search(pattern, sample))
    raise _shape_error(key_path, hint, value=excerpt(text))
