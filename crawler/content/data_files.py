"""The game's own TOML files. Users' files, whose mistakes must be explained, go through `reading/`."""

from pathlib import Path
from typing import Any

import rtoml


def read_data(path: Path) -> dict[str, Any]:
    """Every launch reads 200 kB of them, which takes tomllib seven times as long."""
    return rtoml.loads(path.read_text(encoding="utf-8"))
