"""Accept a host's connections, count them, and close those that never ask for anything.

aiohttp sees a connection only once a whole request has come, so it cannot do this itself.
"""

import asyncio
import os
import socket
from collections.abc import Callable

from aiohttp import WSCloseCode, WSMessage, web
from aiohttp.typedefs import Handler

from app.net import limits
from app.net.links import Address
from rules.game import TercetError

_LEAST_WAITING = 20  # connections accepted even when the host is full, to answer with a 503


class Gate:
    """Accepts connections, and drops each after a time-out unless `admit` is called for it.

    The server calls `admit` for a request that has the right secret.
    """

    def __init__(self, address: Address, make_protocol: Callable[[], asyncio.Protocol]) -> None:
        """Start listening. Raises `TercetError` if that address cannot be used."""
        self._listener = _listen(address)
        self.port: int = self._listener.getsockname()[1]
        self._waiting: dict[asyncio.Transport, asyncio.TimerHandle] = {}  # the oldest first
        self._admitted: set[asyncio.Transport] = set()
        self._accepting = asyncio.create_task(self._accept(make_protocol))

    def admit(self, request: web.Request) -> None:
        """Count a request's connection as in use. Raises a 503 if the host is full."""
        transport = request.transport
        if transport is None or transport in self._admitted:
            return
        self._forget_closed()
        if len(self._admitted) >= limits.CONNECTIONS:
            raise web.HTTPServiceUnavailable(text="This host is full.")
        if deadline := self._waiting.pop(transport, None):
            deadline.cancel()
        self._admitted.add(transport)

    async def close(self) -> None:
        """Stop listening, and close the connections that are still waiting."""
        self._accepting.cancel()
        await asyncio.wait([self._accepting])
        self._listener.close()
        while self._waiting:
            self._drop_oldest()

    async def _accept(self, make_protocol: Callable[[], asyncio.Protocol]) -> None:
        # One at a time: asyncio's own server accepts 100 at once, and can run out of descriptors.
        loop = asyncio.get_running_loop()
        while True:
            try:
                connection, _ = await loop.sock_accept(self._listener)
                transport, _ = await loop.connect_accepted_socket(make_protocol, connection)
            except OSError:  # most likely there are no file descriptors left
                if self._waiting:
                    self._drop_oldest()
                await asyncio.sleep(0.01)
                continue
            if transport not in self._admitted:
                self._waiting[transport] = loop.call_later(limits.HELLO_SECONDS, transport.abort)
            self._forget_closed()
            while len(self._waiting) > max(
                _LEAST_WAITING, limits.CONNECTIONS - len(self._admitted)
            ):
                self._drop_oldest()

    def _drop_oldest(self) -> None:
        oldest = next(iter(self._waiting))
        self._waiting.pop(oldest).cancel()
        oldest.abort()

    def _forget_closed(self) -> None:
        self._admitted = {each for each in self._admitted if not each.is_closing()}
        self._waiting = {it: timer for it, timer in self._waiting.items() if not it.is_closing()}


@web.middleware
async def one_request_a_connection(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Close a connection after its response, and soon anyway if the other side stops reading."""
    try:
        response = await handler(request)
    except web.HTTPException as refusal:
        refusal.force_close()
        raise
    finally:
        if transport := request.transport:
            asyncio.get_running_loop().call_later(limits.DOWNLOAD_SECONDS, transport.abort)
    response.force_close()
    return response


async def receive(websocket: web.WebSocketResponse) -> WSMessage:
    """Return the next frame, or close the connection if that is over the limit on size.

    aiohttp's own limit is off by one between compressed and plain frames, so it is set one higher.
    """
    frame = await websocket.receive()
    data = frame.data.encode() if isinstance(frame.data, str) else frame.data
    if isinstance(data, bytes) and len(data) > limits.MESSAGE_BYTES:
        await websocket.close(code=WSCloseCode.MESSAGE_TOO_BIG)
    return frame


def _listen(address: Address) -> socket.socket:
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    both = address.host == "::" and socket.has_dualstack_ipv6()  # its links name IPv4 addresses
    try:
        listener = socket.create_server(
            address[:2], family=family, backlog=2 * limits.CONNECTIONS, dualstack_ipv6=both
        )
    except (OSError, ValueError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "that is no address of this computer"
        place = f"{address.host}:{address.port}"
        raise TercetError(f"cannot listen on {place}: {cause.lower()}") from error
    listener.setblocking(False)
    return listener
