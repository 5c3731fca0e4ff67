"""Which of our languages a person or their system asks for."""

import locale
import os
import re

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order
_NAMES = {"cs": r"(cs|cz|czech|[čc]e[šs]tina|[čc]esky)(?![a-z])", "en": r"(en|english|c|posix)(?![a-zč])"}


def language_named(name: str) -> str | None:
    """From a code such as `cs_CZ.UTF-8`, or a name such as `Czech`."""
    return next((code for code, names in _NAMES.items() if re.match(names, name.strip().lower())), None)


def system_language() -> str:
    asked = next(filter(None, map(os.environ.get, _VARIABLES)), None) or locale.getlocale()[0] or ""
    return next(filter(None, map(language_named, asked.split(":"))), "en")
