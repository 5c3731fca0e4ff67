"""The address that browsers use, and which pages may open a game there."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from crawler.model.errors import BadInput

_PORTS = {"http": 80, "https": 443}
_LOOPBACK = ("127.0.0.1", "::1", "localhost")

Origin = tuple[str, str, int]


class Address:
    def __init__(self, host: str, port: int, url: str | None) -> None:
        self.given = bool(url)
        if not url:
            reachable = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(host, host)
            url = f"http://[{reachable}]:{port}" if ":" in reachable else f"http://{reachable}:{port}"
        origin = _origin(url)
        if not origin or "?" in url or "#" in url:
            raise BadInput(
                "“{url}” is not an address such as https://example.org/game or http://192.0.2.7:8000.",
                url=url,
            )
        self.url, self.origin = url.rstrip("/"), origin
        self.path = urlsplit(self.url).path

    def admits(self, origin: str, host: str) -> bool:
        """From a request's headers. Any page that a browser has open may call a local port."""
        page = _origin(origin)
        if not page:
            return False
        scheme, name, port = page
        if name in _LOOPBACK and self.origin[1] in _LOOPBACK:
            name = self.origin[1]
        if (scheme, name, port) == self.origin:
            return True
        # A page from this very server. It must be known by number: a stranger's name can be pointed here.
        return not self.given and page == _origin(f"http://{host}") and _is_number(name)


def _origin(url: str) -> Origin | None:
    try:
        parts = urlsplit(url)
        usual_port, name = _PORTS[parts.scheme], (parts.hostname or "").encode("idna").decode()
        return (parts.scheme, name, parts.port or usual_port) if name else None
    except (KeyError, ValueError):
        return None


def _is_number(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True
