"""What is heard behind a door."""

from collections.abc import Iterable

from crawler.model.content import Monster
from crawler.text.language import _, prose


def sounds_of(monsters: Iterable[Monster]) -> str:
    """A sound may hold commas and an "and" of its own."""
    return "; ".join(dict.fromkeys(prose(monster.sound) or _("movement") for monster in monsters))
