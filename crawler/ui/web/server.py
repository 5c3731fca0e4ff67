"""The web server behind `crawler serve`. A cookie tells browsers apart, and each has one game at a time."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

import jinja2
from aiohttp import web
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager
from textual_serve.server import Server, to_int

from crawler.text.language import _, language
from crawler.ui.web.address import Address

COOKIE = "six-turns-visitor"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; each visit renews it
_OWN_HOST_ONLY = "default-src 'self' 'unsafe-inline' data: blob:"


class _Game(AppService):
    """The process behind one socket. It has only stopped once it has exited, and so unlocked its run."""

    def __init__(self, command: str, socket: web.WebSocketResponse, downloads: DownloadManager) -> None:
        super().__init__(
            command,
            write_bytes=self._show,
            write_str=socket.send_str,
            close=self._close,
            download_manager=downloads,
        )
        self.socket = socket

    async def _show(self, screen: bytes) -> None:
        with suppress(ConnectionError):  # the game's output must be read to its end, or it cannot exit
            await self.socket.send_bytes(screen)

    async def _close(self) -> None:
        await self.socket.close()

    async def run(self) -> None:
        await super().run()
        assert self._process
        await self._process.wait()
        await self._close()


class GameServer(Server):
    def __init__(
        self, command_for: Callable[[str], str], host: str, port: int, url: str | None, watching: bool = False
    ) -> None:
        """`command_for` gives the shell command that runs the game of the visitor with some name.

        Those who are only `watching` have no run to share, so each tab has a screen of its own.
        """
        self.watching = watching
        self.address, self.command_for = Address(host, port, url), command_for
        super().__init__("", host, port, _("Six Turns of Light"), self.address.url)
        self.page = jinja2.Template(Path(__file__).with_name("page.html").read_text("utf-8"), autoescape=True)
        self.sockets: dict[str, web.WebSocketResponse] = {}  # each visitor's newest
        self.playing: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def initialize_logging(self) -> None:
        """Leave logging as it is: a line for every request would bury the address."""

    async def _make_app(self) -> web.Application:
        app = web.Application()
        for root in dict.fromkeys(("", self.address.path)):  # a proxy may pass the path on, or strip it
            app.router.add_get(f"{root}/", self.handle_page)
            app.router.add_get(f"{root}/ws", self.handle_websocket)
            app.router.add_get(f"{root}/download/{{key}}", self.handle_download, allow_head=False)
            app.router.add_static(f"{root}/static", self.statics_path)
            if root:
                app.router.add_get(root, self.handle_page)
        app.on_startup.append(self.on_startup)
        app.on_shutdown.append(self.on_shutdown)
        return app

    async def on_startup(self, app: web.Application) -> None:
        print(_("The game is at {url}. Ctrl+C stops it.").format(url=self.public_url), flush=True)

    async def on_shutdown(self, app: web.Application) -> None:
        await asyncio.gather(*(socket.close() for socket in self.sockets.values()))
        for playing in list(self.playing.values()):
            async with playing:  # until that game has exited
                pass

    async def handle_page(self, request: web.Request) -> web.Response:
        text = self.page.render(
            language=language(),
            title=self.title,
            closed=_("The game has been closed, or opened in another tab."),
            again=_("Open it again"),
            url=self.address.url,
            root=self.address.path,
            font_size=to_int(request.query.get("fontsize", ""), 0),
            actions=_("All actions"),
            keyboard=_("Keyboard"),
        )
        headers = {"Content-Security-Policy": _OWN_HOST_ONLY, "Cache-Control": "no-store"}
        page = web.Response(text=text, content_type="text/html", headers=headers)
        # Not "Strict": a link from another site would come without the cookie, which would be replaced.
        page.set_cookie(
            COOKIE,
            _token(request),
            max_age=COOKIE_SECONDS,
            httponly=True,
            samesite="Lax",
            secure=self.address.origin[0] == "https",
        )
        return page

    async def handle_websocket(self, request: web.Request) -> web.WebSocketResponse:
        if not self.address.admits(request.headers.get("Origin", ""), request.host):
            raise web.HTTPForbidden
        # Hashed, so that it is safe as a folder's name, and a listing gives no cookie away.
        token = secrets.token_hex(16) if self.watching else _token(request)
        visitor = blake2b(token.encode(), digest_size=12).hexdigest()
        socket = web.WebSocketResponse(heartbeat=15)
        await socket.prepare(request)
        older, self.sockets[visitor] = self.sockets.get(visitor), socket
        try:
            if older is not None:
                await older.close()
            async with self.playing[visitor]:  # the older game must first let go of its run
                if not socket.closed:
                    await self._play(visitor, socket, request)
        finally:
            if self.sockets.get(visitor) is socket:
                del self.sockets[visitor]
        return socket

    async def _play(self, visitor: str, socket: web.WebSocketResponse, request: web.Request) -> None:
        game = _Game(self.command_for(visitor), socket, self.download_manager)
        await game.start(
            to_int(request.query.get("width", ""), 80), to_int(request.query.get("height", ""), 24)
        )
        try:
            with suppress(ConnectionError):
                await self._process_messages(socket, game)
        finally:
            await game.stop()


def _token(request: web.Request) -> str:
    token = request.cookies.get(COOKIE, "")
    return token if len(token) == 32 and token.isascii() and token.isalnum() else secrets.token_hex(16)
