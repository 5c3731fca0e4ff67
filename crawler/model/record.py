"""The base of everything that is stored in a run."""

from typing import TypeVar

import msgspec


class Record(msgspec.Struct, omit_defaults=True):
    """Fields at their default are left out of files, so a default is part of the run format."""


class Fixed(msgspec.Struct, omit_defaults=True, frozen=True, forbid_unknown_fields=True):
    """A record that never changes, and so may be shared."""


R = TypeVar("R", bound=Record)


def clone(record: R) -> R:
    return msgspec.msgpack.decode(msgspec.msgpack.encode(record), type=type(record))
