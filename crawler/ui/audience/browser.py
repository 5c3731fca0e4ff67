"""The players' screen in any number of browsers."""

import sys
from pathlib import Path

from crawler.text.language import language
from crawler.ui.shell import shell_line


def viewer_command(run: Path) -> str:
    """What the server runs for each of them."""
    words = [sys.executable, "-m", "crawler.cli.watch", f"--lang={language()}"]
    return shell_line([*words, str(run.absolute())])
