"""The game's own TOML files. Users' files, whose mistakes must be explained, go through `reading/`."""

import tomllib
from pathlib import Path
from typing import Any


def read_data(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))
