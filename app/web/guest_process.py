"""The process that runs the app for one browser tab."""

import asyncio
import json
import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from aiohttp import web

from app.compat.app_service import OwnProcessService

_START = "import sys; sys.path.insert(0, sys.argv[1]); from app.web.guest import main; main()"
_NEEDED_TO_RUN = (
    "SYSTEMROOT",
    "LD_LIBRARY_PATH",
    "PYTHONHOME",
    "TZ",
    *(["PATH"] if os.name == "nt" else []),
)
_MOST_UNREAD = 1000  # inputs that the process has yet to take
Input = bytes | dict[str, str | int | bool | None]
"""What is sent to the app: keys, or a message with a `type`, such as "resize"."""


class GuestProcess(OwnProcessService):
    """One tab's app: started with no shell, in the guest's folder, without the host's environment.

    Its output goes to `socket`, which changes when the page is reloaded and is None in between.
    `zone` is its `TZ`, which decides its date and every time that it shows; "" means the host's.
    """

    def __init__(self, folder: Path, settings: Mapping[str, object], zone: str) -> None:
        super().__init__(self._start, self._write)
        self.socket: web.WebSocketResponse | None = None
        self.inputs: asyncio.Queue[Input] = asyncio.Queue(_MOST_UNREAD)
        self._folder, self._settings, self._zone = folder, settings, zone
        self._exited = asyncio.Event()

    async def serve(self, width: int, height: int) -> None:
        """Run the app until it exits, or until this is cancelled. Raises `OSError`."""

        async def feed() -> None:
            while True:
                given = await self.inputs.get()
                await (
                    self.send_bytes(given) if isinstance(given, bytes) else self.send_meta(given)
                )

        feeding = None
        try:
            await self.start(width, height)
            feeding = asyncio.create_task(feed())
            await self._exited.wait()
        finally:
            if feeding:
                feeding.cancel()
            await self.end()

    async def run(self) -> None:
        await super().run()
        self._exited.set()

    async def on_meta(self, data: bytes) -> None:
        match json.loads(data):
            case {"type": "page", "message": message}:
                await self._write(json.dumps(message))
            case _:
                await super().on_meta(data)

    async def _write(self, data: str | bytes) -> None:
        if socket := self.socket:
            with suppress(ConnectionError):
                await (socket.send_str(data) if isinstance(data, str) else socket.send_bytes(data))

    async def _start(self, width: int, height: int) -> asyncio.subprocess.Process:
        environment = {name: os.environ[name] for name in _NEEDED_TO_RUN if name in os.environ} | {
            "COLUMNS": str(width),
            "ROWS": str(height),
            "TEXTUAL_COLOR_SYSTEM": "truecolor",
            "PYTHONUTF8": "1",
            "TERCET_GUEST": json.dumps(self._settings),
            **({"TZ": self._zone} if self._zone else {}),
        }
        pipe, root = asyncio.subprocess.PIPE, str(Path(__file__).parents[2])
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-c", _START, root),
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            cwd=self._folder,
            env=environment,
            start_new_session=True,
        )
