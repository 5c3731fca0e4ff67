"""Where shipped files and saves are, in a checkout and in an installed copy."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
INSTALLED = (_PACKAGE / "shipped").is_dir()
_ROOT = _PACKAGE / "shipped" if INSTALLED else _PACKAGE.parent

MAPS = _ROOT / "maps"
EXAMPLES = _ROOT / "saves" / "examples"

_hidden: list[str] = []


def saves_folder() -> Path:
    if not INSTALLED:
        return _ROOT / "saves"
    from platformdirs import user_data_path

    return user_data_path("six-turns-of-light", appauthor=False) / "saves"


def hide_folders(*folders: Path) -> None:
    """From now on, messages name the files in these folders and in the game's own without their paths."""
    paths = {form(folder) for folder in (*folders, _PACKAGE.parent) for form in (Path.absolute, Path.resolve)}
    _hidden[:] = sorted((str(path) for path in paths if path != path.parent), key=len, reverse=True)


def without_hidden_folders(message: str) -> str:
    for folder in _hidden:
        message = message.replace(folder + os.sep, "").replace(folder, os.curdir)
    return message
