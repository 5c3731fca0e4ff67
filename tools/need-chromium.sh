#!/bin/sh
# The browser tests use the system's Chromium. Where apt can install it without a question, it does.
set -eu

found() { command -v chromium || command -v chromium-browser || command -v google-chrome; }

if [ -n "${CHROMIUM:-}" ] || found >/dev/null; then exit 0; fi
if command -v apt-get >/dev/null; then
    [ "$(id -u)" = 0 ] && as_root=env || as_root="sudo -n env"
    echo "Installing Chromium with apt."
    $as_root apt-get update -qq || true
    $as_root DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >/dev/null || true
fi
found >/dev/null || {
    echo "The browser tests need Chromium. Put chromium on PATH, or set CHROMIUM to its path." >&2
    exit 1
}
