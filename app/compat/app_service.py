"""textual-serve's `AppService`, for a process that we start ourselves.

`AppService` runs a shell command with the host's whole environment, and offers no public way to
change that. So this overrides `_open_app_process`, and sets the two private fields that it sets.
"""

import asyncio
from asyncio.subprocess import Process
from collections.abc import Awaitable, Callable
from contextlib import suppress

from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

_SECONDS_TO_EXIT = 2


class OwnProcessService(AppService):
    """Relays a Textual app to a browser.

    `start_process` is given the window's width and height, and `write` the app's output.
    """

    def __init__(
        self,
        start_process: Callable[[int, int], Awaitable[Process]],
        write: Callable[[str | bytes], Awaitable[None]],
    ) -> None:
        super().__init__(
            "",
            write_bytes=write,
            write_str=write,
            close=self._close_input,
            download_manager=DownloadManager(),
        )
        self._start_process = start_process

    @property
    def has_quit(self) -> bool:
        """Whether the process has exited without an error."""
        return self._process is not None and self._process.returncode == 0

    async def end(self) -> None:
        """Close the process's input, which makes it exit, and kill it if it does not."""
        if process := self._process:
            self.stdin.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(process.wait(), _SECONDS_TO_EXIT)
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _close_input(self) -> None:
        """Close the input of an app that has ended. On Windows it cannot exit until then."""
        self.stdin.close()

    async def _open_app_process(self, width: int = 80, height: int = 24) -> Process:
        self._process = await self._start_process(width, height)
        self._stdin = self._process.stdin
        return self._process
