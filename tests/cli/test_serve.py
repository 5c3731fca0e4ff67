"""`crawler serve`, as a script sees it. tests/browser has it in Chromium."""

import asyncio
import sys
from contextlib import asynccontextmanager

import aiohttp
import pytest
from rich.text import Text

from crawler.cli.main import main
from crawler.content.places import MAPS
from crawler.model.errors import BadInput
from crawler.runs.verify import verify
from crawler.ui.web.address import Address
from crawler.ui.web.server import COOKIE
from tests.serving import serving


class Game:
    def __init__(self, socket):
        self.socket, self.sent = socket, ""

    async def sees(self, words):
        since = len(self.sent)
        try:
            async with asyncio.timeout(60):  # the socket's own timeout starts again at each ping
                while words not in self.sent[since:]:
                    self.sent += (await self.socket.receive_bytes()).decode()
        except TimeoutError:
            pytest.fail(f"{words!r} never came, only {Text.from_ansi(self.sent[since:]).plain!r}")

    async def does(self, keys, words):
        await self.socket.send_json(["stdin", keys])
        await self.sees(words)


@asynccontextmanager
async def visit(url, first_words, token="a" * 32):
    async with (
        aiohttp.ClientSession(headers={"Cookie": f"{COOKIE}={token}"}) as session,
        session.ws_connect(f"{url}/ws?width=200&height=30", origin=url) as socket,
    ):
        game = Game(socket)
        await game.sees(first_words)
        yield game


async def wait_a_turn(url, turn, **more):
    async with visit(url, f"Turn {turn}", **more) as game:
        await game.does("w", f"Turn {turn + 1}")


def runs_in(saves):
    return sorted(saves.glob("visitors/*/*.jsonl"))


def test_the_served_game_goes_on_over_a_restart_until_the_host_serves_another(tmp_path):
    for turn, options in ((0, ()), (1, ()), (0, ("--rule", "dog=off"))):
        with serving(tmp_path, "--map", "barrow", *options) as url:
            asyncio.run(wait_a_turn(url, turn))
    assert sorted(verify(run).turns for run in runs_in(tmp_path)) == [1, 2]


def test_a_new_connection_takes_over_from_one_that_lingers(tmp_path):
    async def both(url):
        async with visit(url, "Turn 0") as older:
            await older.does("w", "Turn 1")
            await wait_a_turn(url, 1)

    with serving(tmp_path, "--seed", "ember") as url:
        asyncio.run(both(url))
    assert [verify(run).turns for run in runs_in(tmp_path)] == [2]


def test_a_cookie_that_we_did_not_make_names_no_folder(tmp_path):
    with serving(tmp_path / "saves", "--map", "barrow") as url:
        asyncio.run(wait_a_turn(url, 0, token="../.."))
    assert list(tmp_path.rglob("*.jsonl")) == runs_in(tmp_path / "saves") != []


def test_a_visitor_is_told_what_went_wrong_without_the_hosts_paths(tmp_path):
    async def cannot_save(url):
        async with visit(url, "Cannot write") as game:
            return game.sent

    async def no_map(url):
        async with visit(url, "cannot be opened") as game:
            return game.sent

    (tmp_path / "visitors").symlink_to(tmp_path / "nowhere")
    map_file = tmp_path / "mine.toml"
    map_file.write_bytes((MAPS / "barrow.toml").read_bytes())
    with serving(tmp_path, "--map", map_file) as url:
        sent = asyncio.run(cannot_save(url))
        map_file.unlink()
        sent += asyncio.run(no_map(url))
    assert tmp_path.name not in sent and "visitors" not in sent


def test_only_its_own_page_opens_a_game(tmp_path):
    async def knock(url, origins):
        async with aiohttp.ClientSession() as session:
            for origin in origins:
                with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                    await session.ws_connect(f"{url}/ws", origin=origin)

    with serving(tmp_path) as url:
        others = [None, "http://another-site.invalid", "http://127.0.0.1:1", url.replace("http", "https")]
        asyncio.run(knock(url, others))


@pytest.mark.parametrize(
    ("host", "url", "origin", "asked_for", "admitted"),
    [
        ("127.0.0.1", None, "http://localhost:8000", "localhost:8000", True),
        ("127.0.0.1", None, "http://localhost:8001", "localhost:8000", False),
        ("127.0.0.1", None, "http://pointed-here.invalid:8000", "pointed-here.invalid:8000", False),
        ("127.0.0.1", None, "null", "127.0.0.1:8000", False),
        ("127.0.0.1", None, "http://[", "127.0.0.1:8000", False),
        ("::1", None, "http://[::1]:8000", "[::1]:8000", True),
        ("0.0.0.0", None, "http://192.0.2.7:8000", "192.0.2.7:8000", True),
        ("0.0.0.0", None, "http://192.0.2.8:8000", "192.0.2.7:8000", False),
        ("0.0.0.0", "HTTPS://Example.org:443/game/", "https://example.org", "127.0.0.1:8000", True),
        ("0.0.0.0", "https://example.org", "http://example.org", "example.org", False),
        ("0.0.0.0", "https://example.org", "https://example.org:8443", "example.org", False),
        ("0.0.0.0", "https://example.org", "http://192.0.2.7:8000", "192.0.2.7:8000", False),
    ],
)
def test_an_origin_is_its_scheme_host_and_port(host, url, origin, asked_for, admitted):
    assert Address(host, 8000, url).admits(origin, asked_for) == admitted


@pytest.mark.parametrize(
    "url", ["example.org:8000", "ftp://example.org", "http://", "http://a:b", "http://a/?b"]
)
def test_an_address_that_no_browser_could_use_is_refused(url):
    with pytest.raises(BadInput, match="not an address"):
        Address("127.0.0.1", 8000, url)


def test_without_the_extra_each_kind_of_install_is_told_what_to_run(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "crawler.ui.web.server", None)
    with pytest.raises(SystemExit):
        main(["serve"])
    advice = [line.split()[0] for line in capsys.readouterr().err.splitlines()[1:]]
    assert advice[:3] == ["make", "pipx", "uv"]
