"""What a player chooses once and keeps: language, look and keys."""

import locale
import os
from pathlib import Path
from typing import Literal

import msgspec
from platformdirs import user_config_path

from crawler.model.errors import BadInput

Look = Literal["dark", "light", "contrast", "colour-blind"]


class Settings(msgspec.Struct, omit_defaults=True):
    language: Literal["", "en", "cs"] = ""  # empty follows the locale
    theme: Look = "dark"
    ascii: bool = False
    text_mode: bool = False
    preset: Literal["arrows", "vi"] = "arrows"
    keys: dict[str, str] = {}  # action -> key, over the preset
    lessons_done: list[str] = []


def settings_path() -> Path:
    chosen = os.environ.get("CRAWLER_SETTINGS")
    return (
        Path(chosen) if chosen else user_config_path("six-turns-of-light", appauthor=False) / "settings.json"
    )


def load_settings() -> Settings:
    path = settings_path()
    try:
        return msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=Settings)
    except FileNotFoundError:
        return Settings()
    except (OSError, UnicodeError, msgspec.DecodeError) as error:
        raise BadInput("Mend or delete {path}. It cannot be read: {why}", path=path, why=error) from None


def save_settings(settings: Settings) -> None:
    path = settings_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".new")
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(settings)) + b"\n")
        draft.replace(path)
    except OSError as error:
        raise BadInput(
            "The settings cannot be saved in {path}: {why}", path=path, why=error.strerror
        ) from None


def language_for(settings: Settings) -> str:
    """The chosen language, or else the locale's."""
    named = (
        next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
        or locale.getlocale()[0]
    )
    return settings.language or ("cs" if (named or "").lower().startswith(("cs", "czech")) else "en")
