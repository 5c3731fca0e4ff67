"""The lessons that come with the game. A file's folder and number give its place in the course."""

from pathlib import Path

from crawler.content import loader
from crawler.content.reading.files import shipped_in

FOLDER = loader.FOLDER / "lessons"
CORE, HOUSE = "core", "house"


def lessons_in(part: str) -> dict[str, Path]:
    return {stem.partition("-")[2]: path for stem, path in shipped_in(FOLDER / part).items()}


def shipped_lessons() -> dict[str, Path]:
    return lessons_in(CORE) | lessons_in(HOUSE)


def after(path: Path) -> str | None:
    """The name of the next lesson. The last has none, and nor has a referee's own."""
    shipped = shipped_lessons()
    return dict(zip(shipped.values(), list(shipped)[1:], strict=False)).get(path)
