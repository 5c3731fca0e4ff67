"""`crawler serve`, on a loopback port of the test's own."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


@contextmanager
def serving(saves, *options, port=None):
    port = port or free_port()
    words = [sys.executable, "-m", "crawler", "serve", "--port", port, "--saves", saves, *options]
    with subprocess.Popen(list(map(str, words)), stdout=subprocess.PIPE) as server:
        try:
            assert b"://" in server.stdout.readline()
            while server.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()
