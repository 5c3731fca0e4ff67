"""Table options: what `--rule NAME=VALUE` or a map may change."""

from collections.abc import Mapping
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from crawler.model.errors import BadInput


class Options(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    known_speed: Annotated[int, Meta(ge=1, le=10)] = 3
    wandering_every: Annotated[int, Meta(ge=1, le=1000)] = 2
    wandering_chance: Annotated[int, Meta(ge=0, le=6)] = 1
    monsters_avoid_traps: bool = True
    rest_after: Annotated[int, Meta(ge=1, le=1000)] = 6
    descents: Annotated[int, Meta(ge=0, le=99)] = 0  # no limit; `prepare` gives generated depths theirs
    table: Annotated[int, Meta(ge=0, le=8)] = 0  # how many hardships
    threats: bool = False  # `prepare` turns them on; lessons have none unless they ask
    battle_cry: bool = True
    love: bool = True
    handedness: bool = True
    weapon_mastery: bool = True
    dog: bool = True
    wizard_points: bool = True
    all_out: bool = True
    dog_xp: Literal["dog", "ranger"] = "dog"

    def changed(self, changes: Mapping[str, object]) -> "Options":
        """These options with some replaced; values may be text, as a person types them."""
        options = self
        for typed, value in changes.items():
            name = typed.strip().lower().replace("-", "_")
            if name not in self.__struct_fields__:
                known = ", ".join(self.__struct_fields__)
                raise BadInput("Unknown option “{name}”. Try: {known}.", name=typed, known=known)
            if isinstance(value, str):
                value = value.strip().lower()
                value = SWITCH_WORDS.get(value, value) if isinstance(getattr(self, name), bool) else value
            try:
                fields = {**msgspec.structs.asdict(options), name: value}
                options = msgspec.convert(fields, Options, strict=False)
            except msgspec.ValidationError:
                raise BadInput(
                    "Option {name} cannot be “{value}”. It takes: {allowed}.",
                    name=name,
                    value=value,
                    allowed=_allowed(name),
                ) from None
        return options


HOUSE_RULES = ("battle_cry", "love", "handedness", "weapon_mastery", "dog", "wizard_points", "all_out")
SWITCH_WORDS = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


def option_values(name: str) -> tuple[bool, ...] | tuple[str, ...] | range:
    """Every value that an option takes."""
    fields = msgspec.inspect.type_info(Options).fields  # type: ignore[attr-defined]
    kind = next(field.type for field in fields if field.name == name)
    if isinstance(kind, msgspec.inspect.IntType):
        return range(kind.ge or 0, (kind.le or 0) + 1)
    if isinstance(kind, msgspec.inspect.LiteralType):
        return tuple(map(str, kind.values))
    return True, False


def _allowed(name: str) -> str:
    values = option_values(name)
    if isinstance(values, range):
        return f"{values[0]}–{values[-1]}"
    return ", ".join(str(value).lower() for value in values)
