"""Where shipped files and saves are, in a checkout and in an installed copy."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
INSTALLED = (_PACKAGE / "shipped").is_dir()
_ROOT = _PACKAGE / "shipped" if INSTALLED else _PACKAGE.parent

MAPS = _ROOT / "maps"
EXAMPLES = _ROOT / "saves" / "examples"


def saves_folder() -> Path:
    if not INSTALLED:
        return _ROOT / "saves"
    from platformdirs import user_data_path

    return user_data_path("six-turns-of-light", appauthor=False) / "saves"
