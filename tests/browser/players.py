"""People at the game: in a browser's tab, or at the host's own terminal."""

import os
import pty
import select
import subprocess
import sys
from time import monotonic

import pyte

PATIENCE = 30  # seconds; only a failing test waits this long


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
