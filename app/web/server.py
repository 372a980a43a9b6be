"""A host that also serves browsers: each link gives a page, and each tab an app of its own."""

import asyncio

from aiohttp import web

from app.net import limits
from app.net.server import LINK_PATH, Server
from app.net.table import Table
from app.play.spec import AnyHostedSpec
from app.store import Store
from app.web import pages
from app.web.browsers import STAY_AWAY, Browsers

_STRAY = r"[/.,;:!)\]>'\"*…]+"  # what a chat program may take from the sentence around a link
_WITHDRAWN = b"Your friend has withdrawn the invitation. To play, ask them for a new link."
_WRONG_ORIGIN = (
    "The host does not know that Tercet is reached at {origin}, so it refuses to connect. Ask them "
    "to give that address in --public-url, or to make their proxy pass the Host header."
)


class WebServer(Server):
    """In a browser, a table's link opens that table, and the lobby's link opens the menu."""

    def __init__(
        self,
        store: Store,
        game: AnyHostedSpec,
        *,
        lobby: str = "",
        most_guests: int = limits.GUESTS,
    ) -> None:
        super().__init__(store, game, lobby=lobby)
        self.browsers = Browsers(store.folder / "guests", most_guests)
        self._pages: dict[web.WebSocketResponse, str] = {}  # each with its link's secret
        self._app.on_shutdown.append(lambda _: self.browsers.close())
        self._app.middlewares.append(pages.explain_wrong_links)
        add_get = self._app.router.add_get
        add_get(LINK_PATH, self._page)
        add_get(f"{LINK_PATH}{{stray:{_STRAY}}}", self._page_after_stray)
        add_get(LINK_PATH + "/static/{name}", self._static)
        add_get(LINK_PATH + "/check", self._check)
        add_get(LINK_PATH + "/terminal/{tab:[a-z0-9]{1,40}}", self._terminal)

    async def _page(self, request: web.Request) -> web.StreamResponse:
        self._admit(request)
        return pages.page(request, secure=self.address.public_url.startswith("https"))

    async def _page_after_stray(self, request: web.Request) -> web.StreamResponse:
        self._admit(request)
        # The address is relative, so that it keeps a proxy's prefix.
        up = "../" * request.match_info["stray"].count("/")
        raise web.HTTPFound(f"{up}{request.match_info['secret']}")

    async def _static(self, request: web.Request) -> web.StreamResponse:
        self._admit(request)
        return pages.static(request.match_info["name"])

    async def _check(self, request: web.Request) -> web.StreamResponse:
        """Say why a page at `origin` would be refused a WebSocket, which cannot tell it itself."""
        self._admit(request)
        origin = request.query.get("origin", "")
        problem = (
            "" if self._is_our_origin(request, origin) else _WRONG_ORIGIN.format(origin=origin)
        )
        return web.Response(text=problem, headers={"Cache-Control": "no-store"})

    async def _terminal(self, request: web.Request) -> web.StreamResponse:
        table = self._admit(request)
        shown_url = self.address.shown_url_for(request.query.get("base", ""))
        settings = {
            "server": self.address.local_url,
            "shown_url": shown_url,
            "link": f"{shown_url}/{table.secret}" if table else "",
            "lobby": "" if table else self._lobby,
        }
        async with self._socket(request) as socket:
            self._pages[socket] = request.match_info["secret"]
            try:
                await self.browsers.serve(request, socket, settings)
            finally:
                del self._pages[socket]
        return socket

    async def _invitation_withdrawn(self, table: Table) -> None:
        """Tell those who have the link open, but have yet to give a name and join."""
        waiting = [it for it, secret in self._pages.items() if secret == table.secret]
        await asyncio.gather(*(it.close(code=STAY_AWAY, message=_WITHDRAWN) for it in waiting))
