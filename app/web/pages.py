"""The web page that runs Tercet in a browser, its files, and the page for a wrong link."""

import re
from pathlib import Path

import textual_serve
from aiohttp import web
from aiohttp.typedefs import Handler

from app.net.links import SECRET, new_secret

PAGE = Path(__file__).with_name("page")
_TEXTUAL_STATIC = Path(textual_serve.__file__).with_name("static")
PAGE_FILES = {
    **{path.name: path for path in PAGE.iterdir() if path.suffix in (".js", ".css")},
    "textual.js": _TEXTUAL_STATIC / "js/textual.js",
    "xterm.css": _TEXTUAL_STATIC / "css/xterm.css",
    "font.ttf": _TEXTUAL_STATIC / "fonts/RobotoMono-VariableFont_wght.ttf",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src data:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
_COOKIE = "tercet"
_YEAR = 365 * 86_400


def page(request: web.Request, *, secure: bool) -> web.Response:
    """Return the web page, and set the cookie that identifies the guest.

    This takes no seat and starts no process, so a chat program's link preview is harmless.
    """
    response = _html("index.html", request.match_info["secret"])
    person = guest_cookie(request) or new_secret()
    # With no path, a browser keeps the cookie to the page's own folder: a proxy's prefix, if any.
    response.set_cookie(
        _COOKIE, person, path="", max_age=_YEAR, httponly=True, samesite="Lax", secure=secure
    )
    return response


def static(name: str) -> web.FileResponse:
    if name not in PAGE_FILES:
        raise web.HTTPNotFound
    # The browser may keep a copy, but must ask whether a newer release has changed it.
    return web.FileResponse(PAGE_FILES[name], headers={"Cache-Control": "no-cache"})


def guest_cookie(request: web.Request) -> str:
    """Return the guest's cookie, or "" if it is missing or malformed."""
    cookie = request.cookies.get(_COOKIE, "")
    return cookie if re.fullmatch(SECRET, cookie) else ""


@web.middleware
async def explain_wrong_links(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Answer every 404 with the same page, which gives no sign of how near a link was."""
    try:
        return await handler(request)
    except web.HTTPNotFound:
        return _html("wrong-link.html", status=404)


def _html(name: str, secret: str = "", status: int = 200) -> web.Response:
    html = (PAGE / name).read_text(encoding="utf-8").replace("SECRET", secret)
    return web.Response(text=html, status=status, content_type="text/html", headers=_HEADERS)
