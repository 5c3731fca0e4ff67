"""What a player chooses once and keeps: language, look and keys."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Literal

import msgspec
from platformdirs import user_config_path

from crawler.model.errors import N_, BadInput, Problem
from crawler.ui.locales import system_language

Look = Literal["dark", "light", "contrast", "colour-blind"]


class Settings(msgspec.Struct, omit_defaults=True):
    language: Literal["", "en", "cs"] = ""  # empty follows the locale
    theme: Look = "dark"
    ascii: bool = False
    text_mode: bool = False
    preset: Literal["arrows", "vi"] = "arrows"
    keys: dict[str, str] = {}  # action -> key, over the preset
    lessons_done: list[str] = []  # by name, so that the course can be put in another order
    tips: bool = True
    tips_seen: list[str] = []


def settings_path() -> Path:
    chosen = os.environ.get("CRAWLER_SETTINGS")
    return (
        Path(chosen) if chosen else user_config_path("six-turns-of-light", appauthor=False) / "settings.json"
    )


def load_settings() -> Settings:
    """Whatever cannot be read keeps its default. `settings_problems` says what that is."""
    return _read(settings_path())[0]


def settings_problems() -> list[Problem]:
    path = settings_path()
    message = N_("Left out of the settings in {path}: {problem}")
    problems = [Problem(message, path=path, problem=problem) for problem in _read(path)[1]]
    if problems and os.path.isfile(path):
        kept = N_("When the game next saves its settings, that file will be kept as {path}.")
        problems.append(Problem(kept, path=_spare_name(path)))
    return problems


def _read(path: Path) -> tuple[Settings, list[Problem]]:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        return Settings(), []
    except UnicodeError:
        return Settings(), [Problem(N_("Everything, since it is not UTF-8 text."))]
    except OSError as error:
        return Settings(), [
            Problem(N_("Everything, since it cannot be read: {reason}."), reason=error.strerror)
        ]
    from crawler.ui.settings_file import read_settings  # every command comes this way, and few have a file

    values, problems = read_settings(text, Settings)
    return Settings(**values), problems


def _spare_name(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.old{number or ''}") for number in count())
    return next(name for name in names if not os.path.lexists(name))


def save_settings(settings: Settings) -> None:
    """A file that holds more than the game has understood is kept beside the new one."""
    path = settings_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".new")
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(settings)) + b"\n")
        if path.is_file() and _read(path)[1]:
            path.rename(_spare_name(path))
        draft.replace(path)
    except OSError as error:
        raise BadInput(
            "The settings cannot be saved in {path}: {why}", path=path, why=error.strerror
        ) from None


def remember(settings: Settings, among: Literal["lessons_done", "tips_seen"], name: str) -> None:
    """The rest of the file stays as it is, since another game may have changed it meanwhile."""
    if name in getattr(settings, among):
        return
    getattr(settings, among).append(name)
    stored = load_settings()
    if name not in getattr(stored, among):
        getattr(stored, among).append(name)
        with suppress(Problem):  # it is not worth an interruption
            save_settings(stored)


def language_for(settings: Settings) -> str:
    return settings.language or system_language()
