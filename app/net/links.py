"""Links, the secrets in them, and the addresses that a host listens on."""

import re
import secrets
from hashlib import sha256
from typing import NamedTuple

from rules.game import TercetError

SECRET = r"[A-Za-z0-9_-]{22}"
LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
_PUBLIC_URL = re.compile(r"https?://[\w.:\[\]-]+[\w./~-]{0,200}", re.ASCII)
_LINK = re.compile(rf"(https?://[^\s<>\"'?#]{{1,300}}?/{SECRET})(?![\w-]|/\w)", re.ASCII)
# What is left of a link without its `http://`: a host with a port, a path or both.
_BARE_LINK = re.compile(
    r"(?<![\w.:/-])(?:[\w.-]+|\[[0-9a-f:]+\])(?::[0-9]+/|(?<=\]):)\S*"
    r"|(?<![\w.:/-])(?:localhost|[\w-]+(?:\.[\w-]+)+)(?::[0-9]|/)\S*",
    re.ASCII,
)
_DIRECT = re.compile(r"(localhost|[0-9.]+|\[.+\]):[0-9]+/")  # a host's own address, with no proxy


class Address(NamedTuple):
    """Where a host listens. Port 0 means any free port.

    `public_url` replaces the host and port in links, for use behind a tunnel or a proxy.
    """

    host: str = LOOPBACK
    port: int = 0
    public_url: str = ""

    @property
    def local_url(self) -> str:
        """The URL at which this computer reaches the host."""
        return _url({EVERYWHERE: LOOPBACK, "::": "::1"}.get(self.host, self.host), self.port)

    @property
    def shown_url(self) -> str:
        """The URL to put in a link: the first of `shown_urls`."""
        return next(iter(self.shown_urls))

    def shown_url_for(self, page_url: str) -> str:
        """Return the URL to put in a guest's links. `page_url` is where they loaded the page from.

        That is known to reach the host, so it is better than a guess from the network adapters.
        """
        is_local = re.match(r"https?://(localhost|127\.|\[::1\])", page_url)
        is_usable = _PUBLIC_URL.fullmatch(page_url) and not (is_local or self.public_url)
        return page_url if is_usable else self.shown_url

    @property
    def shown_urls(self) -> dict[str, str]:
        """Each URL that may reach the host, the most likely first, with its adapter's name."""
        if self.public_url:
            return {self.public_url.rstrip("/"): ""}
        if self.host not in (EVERYWHERE, "::"):
            return {_url(self.host, self.port): ""}
        # ifaddr runs a program as it loads, and every command imports this module.
        from app.net.adapters import interfaces

        urls = {_url(address, self.port): name for address, name in interfaces()}
        return urls or {self.local_url: ""}


class Destination(NamedTuple):
    """Where a link leads. `own_port` is the port that this Tercet hosts it on, or else 0."""

    url: str
    own_port: int = 0


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def fingerprint(secret: str) -> str:
    """Return a hash of a secret, to use as a key so that look-up time cannot leak the secret."""
    return sha256(secret.encode(errors="replace")).hexdigest()[:32]


def find_link(message: str) -> str:
    """Return the first Tercet link in a message, or "" if there is none.

    Raises `TercetError` if the message has part of a link, and no share code.
    """
    message = message[:10_000]
    # A static site's link holds a share code, and its address may look like a table's.
    if (found := _LINK.search(message)) and "#tercet" not in message:
        return found[1]
    if re.search("tercet[0-9]+-", message, re.IGNORECASE):
        return ""
    parts = _BARE_LINK.findall(message)
    for part in parts:
        if found := _LINK.match(f"http://{part}"):
            if _DIRECT.match(part):
                return found[1]
            # A guess of `http://` could send a secret in the clear that was meant for HTTPS.
            raise TercetError("that link is not whole: it must begin with http:// or https://")
    if parts or "://" in message:
        raise TercetError("that link is not whole: it must have 22 characters after its last slash")
    return ""


def secret_of(link: str) -> str:
    return link.rpartition("/")[2]


def table_key(link: str) -> str:
    """Return the key under which a link's table, and a ticket for it, are stored."""
    return fingerprint(secret_of(link))


def read_address(listen: str | None, public_url: str | None) -> Address:
    """Parse `--listen` and `--public-url`. Raises `TercetError` if either is invalid."""
    found = re.fullmatch(r"\[?([\w.:-]*?)\]?:([0-9]{1,5})", listen or f"{LOOPBACK}:0")
    if not found or int(found[2]) > 65535:
        raise TercetError("--listen takes HOST:PORT, such as 0.0.0.0:8765")
    if public_url and not _PUBLIC_URL.fullmatch(public_url):
        raise TercetError("--public-url takes an address such as https://example.org/tercet")
    return Address(found[1] or LOOPBACK, int(found[2]), public_url or "")


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
