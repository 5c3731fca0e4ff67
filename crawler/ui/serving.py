"""The web server behind `crawler serve`."""

import os
from urllib.parse import urlsplit

from aiohttp import web
from textual_serve.server import Server

from crawler.text.language import _
from crawler.ui.view import GUEST

# The stock page ignores keys until it is clicked.
TAKE_FOCUS = """<script>
new MutationObserver(() => document.querySelector(".xterm-helper-textarea")?.focus())
  .observe(document.body, { attributes: true });
</script>"""


class GameServer(Server):
    def __init__(self, command: str, host: str, port: int, url: str | None) -> None:
        name = f"[{host}]" if ":" in host else host
        super().__init__(command, host, port, _("Six Turns of Light"), url or f"http://{name}:{port}")
        own = urlsplit(self.public_url)
        self.hosts = {own.hostname, *(("localhost",) if own.hostname in ("127.0.0.1", "::1") else ())}
        os.environ[GUEST] = "1"

    def initialize_logging(self) -> None:
        """Leave logging as it is: a line for every request would bury the address."""

    async def on_startup(self, app: web.Application) -> None:
        print(_("The game is at {url}. Ctrl+C stops it.").format(url=self.public_url), flush=True)

    async def handle_index(self, request: web.Request) -> web.StreamResponse:
        page = await super().handle_index(request)
        assert isinstance(page, web.Response)
        page.text = (page.text or "").replace("</body>", f"{TAKE_FOCUS}</body>")
        return page

    async def handle_websocket(self, request: web.Request) -> web.WebSocketResponse:
        """Any page that a browser has open may call a local port, so only our own page is let in."""
        if urlsplit(request.headers.get("Origin", "")).hostname not in self.hosts:
            raise web.HTTPForbidden
        return await super().handle_websocket(request)
