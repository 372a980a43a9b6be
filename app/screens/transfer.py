"""Export and import in the full screen: by file in a terminal, or through a browser's page."""

from typing import Protocol


class FileExchange(Protocol):
    """Passes files to and from a browser. An app without `has_files` sets one as its `exchange`."""

    def offer_download(self, name: str, data: bytes) -> None:
        """Have the browser save `data` as a file called `name`."""

    async def ask_for_upload(self, limit: int) -> bytes | None:
        """Return the bytes of a file that the user picks, or None if they pick none.

        Of a file larger than `limit` bytes, only `limit + 1` need be returned. The call runs in a
        worker, which is cancelled if the user leaves the screen or asks again.
        """
