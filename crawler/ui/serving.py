"""The web server behind `crawler serve`."""

import os
from urllib.parse import urlsplit

from aiohttp import web
from textual_serve.server import Server

from crawler.text.language import _
from crawler.ui.view import GUEST


class GameServer(Server):
    def __init__(self, command: str, host: str, port: int, url: str | None) -> None:
        name = f"[{host}]" if ":" in host else host
        super().__init__(command, host, port, _("Six Turns of Light"), url or f"http://{name}:{port}")
        own = urlsplit(self.public_url)
        self.hosts = {own.hostname, *(("localhost",) if own.hostname in ("127.0.0.1", "::1") else ())}
        os.environ[GUEST] = "1"

    async def on_startup(self, app: web.Application) -> None:
        print(_("The game is at {url}. Ctrl+C stops it.").format(url=self.public_url), flush=True)

    async def handle_websocket(self, request: web.Request) -> web.WebSocketResponse:
        """Any page that a browser has open may call a local port, so only our own page is let in."""
        if urlsplit(request.headers.get("Origin", "")).hostname not in self.hosts:
            raise web.HTTPForbidden
        return await super().handle_websocket(request)
