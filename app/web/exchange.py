"""Downloads and uploads, through a browser's page. `app/web/page/files.js` is the other end."""

import asyncio
from base64 import b64decode, b64encode
from collections.abc import Callable


class PageExchange:
    """A `FileExchange`. `tell` sends the page a message.

    An upload comes in pieces, each when it is asked for, since a host limits a message's size.
    """

    def __init__(self, tell: Callable[..., None]) -> None:
        self._tell = tell
        self._pieces: asyncio.Queue[tuple[int, str | None]] | None = None

    def offer_download(self, name: str, data: bytes) -> None:
        self._tell("download", name, b64encode(data).decode())

    async def ask_for_upload(self, limit: int) -> bytes | None:
        pieces = self._pieces = asyncio.Queue()
        received = bytearray()
        self._tell("upload", 0)
        try:
            while len(received) <= limit:
                offset, text = await pieces.get()
                if text is None:
                    return None
                received[offset:] = b64decode(text)
                if not text:
                    break
                self._tell("upload", len(received))
            return bytes(received)
        except ValueError:  # not Base64, so not from our page
            return None
        finally:
            if self._pieces is pieces:
                self._pieces = None
                self._tell("upload", None)

    def hear(self, offset: int, text: str | None) -> None:
        """Take a piece, in Base64. It is "" at the file's end, and None if there is no file."""
        if self._pieces:
            self._pieces.put_nowait((offset, text))
