"""Command lines, for a person to type or for the server to run."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from crawler.text.language import plain


def shell_line(words: list[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def as_typed(*words: str | Path) -> str:
    """One of the game's commands, as it can be typed in any folder, however the game was installed."""
    program = [sys.executable, "-m", "crawler"]
    if Path(sys.argv[0]).stem == "crawler":
        on_path = shutil.which("crawler")
        program = ["crawler" if on_path == sys.argv[0] else os.path.abspath(sys.argv[0])]
    return plain(
        shell_line([*program, *(os.path.abspath(it) if isinstance(it, Path) else it for it in words)])
    )
