"""`crawler serve`, on a loopback port of the test's own."""

import asyncio
import socket
import subprocess
import sys
import time

import aiohttp
import pytest


async def visit(url):
    async with aiohttp.ClientSession() as session:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await session.ws_connect(f"{url}/ws", origin="http://another-site.invalid")
        assert "Six Turns of Light" in await (await session.get(url)).text()
        async with session.ws_connect(f"{url}/ws?width=80&height=24", origin=url) as game:
            for wanted in (b"Turn 0", b"Turn 1"):
                while wanted not in await game.receive_bytes(timeout=60):
                    pass
                await game.send_json(["stdin", "w"])


def test_the_served_game_plays_on_loopback_and_only_from_its_own_page(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    words = ["serve", "--port", str(port), "--map", "barrow", "--saves", str(tmp_path)]
    with subprocess.Popen(
        [sys.executable, "-m", "crawler", *words], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert f"http://127.0.0.1:{port}" in server.stdout.readline()
            for _ in range(100):
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.05)
            asyncio.run(visit(f"http://127.0.0.1:{port}"))
        finally:
            server.terminate()
