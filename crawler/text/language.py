"""The language that the game speaks."""

import gettext
import re
from collections.abc import Sequence
from itertools import chain, repeat
from pathlib import Path

LANGUAGES = ("en", "cs")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")

_catalogue = gettext.NullTranslations()
_code = "en"


def set_language(code: str) -> None:
    global _catalogue, _code
    _code = code
    _catalogue = gettext.translation("crawler", Path(__file__).parent / "locale", [code], fallback=True)


def language() -> str:
    return _code


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def npgettext(context: str, one: str, many: str, count: int) -> str:
    return _catalogue.npgettext(context, one, many, count)


def prose(text: str, text_id: str = "") -> str:
    """Words from content, a map or a run: translated if they are ours, and harmless either way.

    An id gives today's wording in their place, if this release has it in the reader's language.
    """
    if text_id:
        from crawler.content.texts import by_id  # `--help` starts sooner without the content

        if current := by_id().get(text_id):
            translated = pgettext("content", current)
            if _code == "en" or translated != current:
                return translated
    return plain(pgettext("content", text)) if text else ""


def sentences(text: Sequence[str], text_ids: Sequence[str]) -> list[str]:
    """A room's, each as `prose`."""
    return list(map(prose, text, chain(text_ids, repeat(""))))


def plain(text: str) -> str:
    """Text with nothing in it that a terminal would obey."""
    return _CONTROL.sub(" ", text)
