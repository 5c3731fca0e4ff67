"""Keeps the Czech catalogue in step with the game. Run it as `make catalogue`."""

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

import click
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from crawler.text.nouns import FEMALE
from tools import vocabulary
from tools.messages import AREAS, PACKAGE, Found, Key, find

FOLDER = PACKAGE / "text" / "locale" / "cs"
COMPILED = Path("LC_MESSAGES", "crawler.mo")
_PLURAL_FORMS = 3
_STORED = ("content", "noun", FEMALE)  # the contexts of words that runs hold in English


class _Czech(Catalog):
    """With no dates or names in its header, so that the same words always make the same file."""

    mime_headers = (
        ("Language", "cs"),
        ("Content-Type", "text/plain; charset=utf-8"),
        ("Plural-Forms", f"nplurals={_PLURAL_FORMS}; plural=(n == 1 ? 0 : n >= 2 && n <= 4 ? 1 : 2);"),
    )

    def __init__(self, messages: Iterable[Message]) -> None:
        super().__init__("cs", header_comment="# See docs/translating.md.", fuzzy=False)
        for message in messages:
            self[message.id] = message


def forms(text: str | Iterable[str] | None) -> tuple[str, ...]:
    """A message's one text, or each of its plural forms."""
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def translations(folder: Path = FOLDER) -> dict[Key, Message]:
    """What is translated, in whichever file, so that a message keeps its Czech when it changes area."""
    translated = {}
    for path in sorted(folder.glob("*.po")):
        with path.open("rb") as file:
            for message in read_po(file, abort_invalid=True):
                if message.id and all(forms(message.string)) and not message.fuzzy:
                    translated[message.context, forms(message.id)[0]] = message
    return translated


def with_retired(messages: list[Found], czech: dict[Key, Message]) -> list[Found]:
    """Also the words that were reworded or removed, since stored runs still show them."""
    current = {found.key for found in messages}
    retired = [key for key in czech if key[0] in _STORED and key not in current]
    return messages + [Found("content", "retired", *key) for key in retired]


def untranslated(messages: Iterable[Found], czech: dict[Key, Message]) -> list[Found]:
    return [found for found in messages if not all(forms(_entry(found, czech).string))]


def _entry(found: Found, czech: dict[Key, Message]) -> Message:
    english = (found.english, found.plural) if found.plural else found.english
    entry = Message(english, ("",) * _PLURAL_FORMS if found.plural else "", context=found.context)
    if (old := czech.get(found.key)) and forms(old.id) == forms(english):
        entry.string, entry.user_comments = old.string, old.user_comments
    entry.locations = [(found.source, None)]
    entry.flags.clear()  # other tools would take our hints for broken formats
    return entry


def update(area: str, messages: Iterable[Found], czech: dict[Key, Message], folder: Path = FOLDER) -> None:
    """Rewrite an area's file with these messages and no others."""
    text = BytesIO()
    write_po(text, _Czech(_entry(found, czech) for found in messages if found.area == area), width=110)
    (folder / f"{area}.po").write_bytes(text.getvalue().rstrip() + b"\n")


def compiled(czech: dict[Key, Message]) -> bytes:
    binary = BytesIO()
    write_mo(binary, _Czech(czech.values()))
    return binary.getvalue()


def describe(found: Found) -> str:
    return f"{found.area}.po: {f'[{found.context}] ' if found.context else ''}{found.english}"


@click.command()
@click.argument("areas", nargs=-1, type=click.Choice(AREAS))
@click.option("--missing", is_flag=True, help="List what has no Czech, and change nothing.")
def main(areas: tuple[str, ...], missing: bool) -> None:
    """Update the .po files of the areas named, or of all, and compile every file into crawler.mo."""
    areas, czech = areas or AREAS, translations()
    messages = [found for found in with_retired(find(), czech) if found.area in areas]
    lacking = untranslated(messages, czech)
    if missing:
        for found in lacking:
            click.echo(describe(found))
        return
    for area in areas:
        update(area, messages, czech)
        click.echo(f"{area}.po: {sum(found.area == area for found in lacking)} to translate")
    (FOLDER / COMPILED).write_bytes(compiled(translations()))
    vocabulary.write()


if __name__ == "__main__":
    main()
