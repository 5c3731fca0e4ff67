"""Table options as people type them: by id, or by the name that the screen has for them."""

from collections.abc import Mapping

from crawler.content.reading.names import labels
from crawler.content.reading.spelling import excerpt
from crawler.model.errors import BadInput
from crawler.model.options import Options, option_values


def read_options(written: Mapping[str, object]) -> dict[str, bool | int | str]:
    """Each option by its id, with its value checked."""
    return dict(_option(name, value) for name, value in written.items())


def _option(typed: str, value: object) -> tuple[str, bool | int | str]:
    options = labels(Options.__struct_fields__, "option")
    if not (name := options.find(typed)):
        known = options.guess(typed) or options.listed()
        raise BadInput("Unknown option “{name}”. Try: {known}.", name=excerpt(typed), known=known)
    values = option_values(name)
    words = labels(
        () if isinstance(values, range) else tuple(str(it).lower() for it in values), "option-value"
    )
    if isinstance(value, str):
        value = words.find(value) or value
    try:
        return name, getattr(Options().changed({name: value}), name)
    except BadInput as problem:
        problem.details["name"] = options.shown(name)
        if words.ids:
            problem.details["allowed"] = words.listed()
        raise
