"""A player's WebSocket connection to a table, which reconnects automatically."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import aiohttp

from app.net import limits
from app.net.links import Destination
from app.net.protocol import (
    HOST_CLOSED,
    Cancelled,
    Follow,
    Hello,
    Message,
    Open,
    Opened,
    Refused,
    read_message,
    write_message,
)
from rules.game import TercetError

_FIRST_RETRY_SECONDS, _LAST_RETRY_SECONDS = 0.25, 3.0
_TIMEOUT = aiohttp.ClientTimeout(total=10)
_LOST = (aiohttp.ClientError, OSError, TimeoutError)
_WRONG_LINK = (
    "there is no game at that link. It may be mistyped, or the invitation may have been "
    "withdrawn. Ask your friend for a new link"
)


class Connection:
    def __init__(self, destination: Destination, hello: Hello | Follow) -> None:
        self._destination, self._hello = destination, hello
        self._longest_pause = _LAST_RETRY_SECONDS * (1 if isinstance(hello, Hello) else 3)
        self._unsent: asyncio.Queue[Message] = asyncio.Queue()

    def send(self, message: Message) -> None:
        self._unsent.put_nowait(message)

    async def run(
        self, on_message: Callable[[Message], None], lost: Callable[[bool], None]
    ) -> None:
        """Stay connected until cancelled. Raises `TercetError` if a retry would not help.

        Calls `on_message` with each message. Calls `lost` whenever the connection fails or drops,
        with whether the host has said that it quit.
        """
        pause, host_quit = _FIRST_RETRY_SECONDS, False
        async with aiohttp.ClientSession(timeout=_TIMEOUT) as session:
            while True:
                try:
                    async with session.ws_connect(
                        f"{self._destination.url}/play",
                        heartbeat=limits.HEARTBEAT_SECONDS,
                        max_msg_size=limits.STATE_BYTES,
                    ) as socket:
                        pause, host_quit = _FIRST_RETRY_SECONDS, False
                        await self._converse(socket, on_message)
                        host_quit = socket.close_code == HOST_CLOSED
                except aiohttp.WSServerHandshakeError as error:
                    # On our own port, a 404 comes from another program that has it for now.
                    if error.status == 404 and not self._destination.own_port:
                        raise TercetError(_WRONG_LINK) from None
                except (aiohttp.ClientSSLError, ValueError) as error:
                    raise TercetError(f"that link cannot be used: {error}") from None
                except _LOST:
                    pass
                lost(host_quit)
                await asyncio.sleep(pause)
                pause = min(2 * pause, self._longest_pause)

    async def _converse(
        self, socket: aiohttp.ClientWebSocketResponse, on_message: Callable[[Message], None]
    ) -> None:
        async def deliver() -> None:
            with suppress(*_LOST):
                while True:
                    await socket.send_str(write_message(await self._unsent.get()))
                    await asyncio.sleep(1 / limits.MOVES_A_SECOND)  # stay under the host's limit

        self._unsent = asyncio.Queue()  # drop old messages: the match resends what it needs
        self.send(self._hello)
        delivering = asyncio.create_task(deliver())
        try:
            async for frame in socket:
                if frame.type is aiohttp.WSMsgType.ERROR:
                    if isinstance(frame.data, aiohttp.WebSocketError):
                        raise TercetError("the host sent a message that is too large or malformed")
                    return
                on_message(_check_final(read_message(frame.data)))
                await asyncio.sleep(0)  # so that a flood cannot hold up the keys
        finally:
            delivering.cancel()


async def ask_for_table(lobby: str, request: Open) -> str:
    """Ask the host at `lobby` to open a table, and return its link. Raises `TercetError`."""
    with suppress(*_LOST):
        async with (
            aiohttp.ClientSession(timeout=_TIMEOUT) as session,
            session.ws_connect(f"{lobby}/play") as socket,
        ):
            await socket.send_str(write_message(request))
            answer = _check_final(read_message((await socket.receive(limits.HELLO_SECONDS)).data))
            if isinstance(answer, Opened):
                return answer.link
    raise TercetError("the host did not open a table")


def _check_final(message: Message) -> Message:
    if isinstance(message, Refused) and message.final:
        raise (Cancelled if message.cancelled else TercetError)(message.reason)
    return message
