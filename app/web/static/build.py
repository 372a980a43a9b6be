"""Make the files of a static site.

All but the page and a few files that never change are in one folder, which is named for its
contents. So no cache can give a page a file of another build.
"""

import gzip
import json
from base64 import b64encode
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path

from app.web.pages import PAGE, PAGE_FILES
from app.web.static import pyodide
from app.web.static.archives import licences
from widgets.logo import Logo
from widgets.themes import THEMES

_HERE = Path(__file__).parent
_SCRIPTS = "download.js", "storage.js", "workers.js", "connection.js"
_ABOUT = "Three games, and three new puzzles every day. Nothing to install."
_COLOURS = THEMES["dark"].variables
_HALVES = {" ": (), "▀": (0,), "▄": (1,), "█": (0, 1)}


def site_files(runtime: Path, python: Mapping[str, bytes], address: str) -> dict[str, bytes]:
    """Return each file of a site by its path. With no `address`, links use the visitor's.

    `runtime` is Pyodide's folder, and `python` is what `archives` returns, compiled or not.
    """
    for_workers = {
        **{name: (runtime / name).read_bytes() for name in pyodide.FILES},
        **python,
        "python.js": _script("python.js"),
    }
    packed = {name: gzip.compress(data, 6, mtime=0) for name, data in for_workers.items()}
    others = {
        **{name: path.read_bytes() for name, path in PAGE_FILES.items()},
        **{name: _script(name) for name in _SCRIPTS},
        "icon.png": (_HERE / "icon.png").read_bytes(),
    }
    build = {f"{name}.bin": data for name, data in packed.items()} | others
    facts = {
        "packed": {name: len(data) for name, data in packed.items()},
        "others": [*others, "index.html"],
        "address": address,
    }
    folder = sha256(b"".join([*build.values(), _page("", facts)])).hexdigest()[:12]
    page = _page(folder, facts)
    return {
        **{f"{folder}/{name}": data for name, data in build.items()},
        f"{folder}/index.html": page,  # the copy for playing offline
        "index.html": page,
        "service-worker.js": _script("service-worker.js"),
        "manifest.json": _manifest(folder),
        "licences.txt": licences(others["xterm.css"].decode()).encode(),
        ".nojekyll": b"",  # tells GitHub Pages to publish the files as they are
    }


def _script(name: str) -> bytes:
    return (_HERE / "scripts" / name).read_bytes()


def _page(folder: str, facts: Mapping[str, object]) -> bytes:
    """Return the page of `tercet serve`, with a site's transport and loading screen."""
    check = (_HERE / "scripts/check.js").read_text(encoding="utf-8")
    policy = (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; worker-src 'self' blob:; script-src "
        f"'self' blob: 'unsafe-eval' 'sha256-{b64encode(sha256(check.encode()).digest()).decode()}'"
    )
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}" />',
        f'<meta property="og:description" content="{_ABOUT}" />',
        f'<meta name="theme-color" content="{_COLOURS["paper"]}" />',
        '<link rel="icon" href="SECRET/static/icon.png" />',
        '<link rel="apple-touch-icon" href="SECRET/static/icon.png" />',
        '<link rel="manifest" href="manifest.json" />',
        '<link rel="license" href="licences.txt" />',
        f"<script>{check}</script>",
        *(f'<script defer src="SECRET/static/{name}"></script>' for name in _SCRIPTS),
    ]
    build = json.dumps({"folder": folder, **facts})
    changes = {
        '    <script defer src="SECRET/static/connection.js"></script>\n': "",
        '<link rel="icon" href="data:," />': "\n    ".join(head),
        '<p id="notice-words">Connecting…</p>': (
            f'{"".join(_logo())}<p id="notice-words">Loading…</p>'
            '<progress id="progress" value="0" aria-labelledby="notice-words"></progress>'
        ),
        "SECRET/static/": f"{folder}/",
        "</body>": f'<script id="build" type="application/json">{build}</script></body>',
    }
    html = (PAGE / "index.html").read_text(encoding="utf-8")
    for old, new in changes.items():
        assert old in html, old
        html = html.replace(old, new)
    return html.encode()


def _logo() -> Iterator[str]:
    """Yield the menu's logo as SVG, with a square for each half of a cell."""
    rows = Logo().render().split()
    yield f'<svg id="logo" viewBox="0 0 {len(rows[0])} 5" role="img" aria-label="Tercet">'
    for y, row in enumerate(rows):
        for start, end, style in row.spans:
            halves = ((x, half) for x in range(start, end) for half in _HALVES[row.plain[x]])
            squares = "".join(f"M{x} {2 * y + half}h1v1h-1z" for x, half in halves)
            yield f'<path fill="{_COLOURS[str(style).partition("$")[2]]}" d="{squares}"/>'
    yield "</svg>"


def _manifest(folder: str) -> bytes:
    icon = {"src": f"{folder}/icon.png", "sizes": "512x512", "purpose": "any maskable"}
    manifest = {
        "name": "Tercet",
        "description": _ABOUT,
        "start_url": "./",
        "display": "standalone",
        "background_color": _COLOURS["paper"],
        "theme_color": _COLOURS["paper"],
        "icons": [icon],
    }
    return json.dumps(manifest, indent=2).encode()
