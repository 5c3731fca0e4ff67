"""The game in a browser."""

import sys
from importlib import import_module

from crawler.model.errors import BadInput
from crawler.ui.shell import shell_line


def need_the_extra() -> None:
    try:
        import_module("crawler.ui.web.server")
    except ModuleNotFoundError:
        raise BadInput(
            "This needs the “serve” extra. In the project's folder, run the line that fits your install:\n"
            "    {make}\n    {pipx}\n    {uv}\n    {pip}",
            make="make serve",
            pipx='pipx install --force ".[serve]"',
            uv='uv tool install --force ".[serve]"',
            pip=shell_line([sys.executable, "-m", "pip", "install", ".[serve]"]),
        ) from None
