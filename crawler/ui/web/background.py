"""A server of the players' screen that lives in a thread of the game, and so ends with it."""

import asyncio
import socket
from collections.abc import Callable
from threading import Thread

from aiohttp import web

from crawler.model.errors import BadInput
from crawler.ui.web.server import GameServer

HOST, USUAL_PORT = "127.0.0.1", 8000
PATIENCE = 3  # seconds for the browsers' screens to exit


def _listen() -> socket.socket:
    """On the usual port if it is free, so that a bookmark works, and on any other if not."""
    for port in (USUAL_PORT, 0):
        try:
            return socket.create_server((HOST, port))
        except OSError as error:
            why = error.strerror
    raise BadInput("Cannot serve on {host}, port {port}: {why}", host=HOST, port=USUAL_PORT, why=why)


class _Quiet(GameServer):
    async def on_startup(self, app: web.Application) -> None:
        """The terminal is the game's."""

    async def serve_until(self, listener: socket.socket, stop: asyncio.Event) -> None:
        runner = web.AppRunner(await self._make_app())
        await runner.setup()
        try:
            await web.SockSite(runner, listener).start()
            await stop.wait()
        finally:
            await runner.cleanup()


class BackgroundServer:
    def __init__(self, command_for: Callable[[str], str]) -> None:
        listener = _listen()
        server = _Quiet(command_for, HOST, listener.getsockname()[1], None, watching=True)
        self.url = server.address.url
        self._loop, self._stop = asyncio.new_event_loop(), asyncio.Event()

        def run() -> None:
            with listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(server.serve_until(listener, self._stop))

        self._thread = Thread(target=run, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(PATIENCE)
