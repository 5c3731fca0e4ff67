"""What the first command, fight and menu need. It is left out of the launch, and done just after."""

from crawler.bot import encounter as encounter
from crawler.runs.fingerprint import fingerprint
from crawler.ui.play import game_menus as game_menus


def load() -> None:
    fingerprint()
