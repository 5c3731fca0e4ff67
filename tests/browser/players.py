"""People at the game: in a browser's tab, or at the host's own terminal."""

import os
import pty
import re
import select
import subprocess
import sys
from time import monotonic

import pyte

PATIENCE = 30  # seconds; only a failing test waits this long
PHONE = {
    "viewport": {"width": 390, "height": 750},
    "is_mobile": True,
    "has_touch": True,
    "device_scale_factor": 2,
}


class Player:
    """The page draws on a canvas, so what it is sent is read through a terminal emulator."""

    def __init__(self):
        self.sent = b""
        self.clear()

    def clear(self):
        self.terminal = pyte.Screen(200, 60)
        self.stream = pyte.ByteStream(self.terminal)

    def receive(self, data):
        if isinstance(data, bytes):
            self.sent += data
            self.stream.feed(data)

    @property
    def screen(self):
        return "\n".join(row.rstrip() for row in self.terminal.display).rstrip()

    def sees(self, *words):
        give_up = monotonic() + PATIENCE
        while not all(map(self.screen.__contains__, words)):
            assert monotonic() < give_up, f"No {words} in:\n{self.screen}"
            self.listen()
        return self

    def does(self, key, *words):
        self.press(key)
        return self.sees(*words)


class Tab(Player):
    def __init__(self, browser, url):
        super().__init__()
        self.page, self.asked, self.errors = browser.new_page(), [], []
        self.page.on("request", lambda request: self.asked.append(request.url))
        self.page.on("console", lambda it: it.type == "error" and self.errors.append(it.text))
        self.page.on("websocket", self._connected)
        self.page.goto(url)

    def _connected(self, socket):
        self.asked.append(socket.url)
        socket.on("framereceived", lambda data: socket is self.socket and self.receive(data))
        self.socket = socket

    def reload(self):
        self.socket = None
        self.clear()
        self.page.reload()
        return self

    def listen(self):
        self.page.wait_for_timeout(20)

    def press(self, *keys):
        self.page.wait_for_function("document.activeElement.matches('textarea')")
        for key in keys:
            self.page.keyboard.press(key)
        return self


class Phone(Tab):
    def taps_key(self, name):
        self.page.get_by_role("button", name=name).tap()
        return self._settle()

    def taps(self, words):
        y, row = next(it for it in enumerate(self.sees(words).terminal.display) if words in it[1])
        columns, rows = map(int, re.search(r"width=(\d+)&height=(\d+)", self.socket.url).groups())
        box = self.page.locator(".xterm-screen").bounding_box()
        across, down = (row.index(words) + 1.5) / columns, (y + 0.5) / rows
        self.page.touchscreen.tap(box["x"] + box["width"] * across, box["y"] + box["height"] * down)
        return self._settle()

    def taps_one_of(self, *choices):
        words = next(filter(self.screen.__contains__, choices), None)
        assert words, self.screen
        return self.taps(words)

    def _settle(self):
        """Until the game has answered and gone quiet, which is also too long for a double click."""
        before = None
        while before != self.sent:
            before = self.sent
            self.page.wait_for_timeout(450)
        return self


class Host(Player):
    def __init__(self, *options):
        super().__init__()
        self.line, theirs = pty.openpty()
        self.game = subprocess.Popen(
            [sys.executable, "-m", "crawler", *map(str, options)],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=os.environ | {"COLUMNS": "100", "LINES": "30", "TERM": "xterm-256color"},
        )
        os.close(theirs)

    def listen(self):
        if select.select([self.line], [], [], 0.02)[0]:
            self.receive(os.read(self.line, 1 << 16))

    def press(self, *keys):
        os.write(self.line, "".join(keys).encode())
        return self

    def __enter__(self):
        return self

    def __exit__(self, *error):
        os.close(self.line)
        self.game.terminate()
        self.game.wait()
