"""The golden runs, which every later release must open to the very same world.

    python -m tests.runs.goldens [RUN.jsonl ...]

copies each run into golden/ under its own name, records beside it what its every event changes, and adds any
new stored fields to fields.json. It only ever adds. Make a short run with `crawler script --out`.
"""

import json
import shutil
import sys
from pathlib import Path

from msgspec import NODEFAULT, inspect, to_builtins

from crawler.model.events import EVENT_TYPES
from crawler.model.setup import Setup
from tests.runs.whole_state import changes

FOLDER = Path(__file__).parent / "golden"
REQUIRED = "required"


def stored_fields():
    """Every field that a file can hold, by where it stands there, with its default and the words it takes."""
    kinds = {"setup": Setup} | {kind.__struct_config__.tag: kind for kind in EVENT_TYPES}
    found = dict.fromkeys(kinds, "record")
    for place, shape in zip(kinds, inspect.multi_type_info(kinds.values()), strict=True):
        found |= _fields(place, shape)
    return json.loads(json.dumps(found))


def _fields(place, shape):
    if isinstance(shape, inspect.StructType):
        for field in shape.fields:
            yield f"{place}.{field.encode_name}", REQUIRED if field.required else _default(field)
            yield from _fields(f"{place}.{field.encode_name}", field.type)
    elif isinstance(shape, inspect.LiteralType):
        yield from ((f"{place}={word}", "word") for word in shape.values)
    else:
        singles = (getattr(shape, name, None) for name in ("type", "item_type", "key_type", "value_type"))
        for part in (*filter(None, singles), *getattr(shape, "types", ()), *getattr(shape, "item_types", ())):
            yield from _fields(place, part)


def _default(field):
    return to_builtins(field.default_factory() if field.default is NODEFAULT else field.default)


def pinned_fields(folder=FOLDER):
    return json.loads((folder / "fields.json").read_text("utf-8"))


def add(runs, folder=FOLDER):
    for run in runs:
        copy = folder / run.name
        record = copy.with_suffix(".changes")
        if record.exists() or (copy.exists() and not copy.samefile(run)):
            raise SystemExit(f"{copy} is recorded already, and a golden run is never recorded again.")
        lines = [json.dumps(line, separators=(",", ":")) + "\n" for line in changes(run)]
        if not copy.exists():
            shutil.copyfile(run, copy)
        record.write_text("".join(lines), "utf-8")
    fields = stored_fields() | pinned_fields(folder)
    (folder / "fields.json").write_text(json.dumps(fields, indent=0, sort_keys=True) + "\n", "utf-8")


if __name__ == "__main__":
    add([Path(name) for name in sys.argv[1:]])
