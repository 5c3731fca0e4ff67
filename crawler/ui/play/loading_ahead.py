"""What the first command, fight and menu need. It is left out of the launch, and done just after."""

import gc

from crawler.bot import encounter as encounter
from crawler.runs.fingerprint import fingerprint
from crawler.ui.play import game_menus as game_menus


def load() -> None:
    fingerprint()
    gc.freeze()  # or every full collection would go through all these modules, in the middle of a key
