"""The Python that a site holds, as three zip archives, and the licences of what it bundles."""

import io
import re
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from app.web.static import pyodide

_HERE = Path(__file__).parent
_ROOT = _HERE.parents[2]
PACKAGES = "app", "rules", "widgets"
LIBRARIES = "textual", "rich", "pygments", "platformdirs", "typing_extensions"
# Every visitor would download these, and nothing on a site imports them.
_UNUSED = re.compile(
    r"""(_pyrepl|ctypes|multiprocessing|unittest|wsgiref|xml|xmlrpc)/
    | (doctest|ftplib|imaplib|mailbox|optparse|pdb|pickletools|pydoc|smtplib|tarfile)\.py
    | encodings/(?!__init__|aliases|ascii|cp437|idna|latin_1|utf_|.*unicode_escape)
    | pygments/(lexers|styles|formatters)/(?!__init__|_mapping|python|special|default|monokai)
    | textual/(demo|tree-sitter)/
    | app/(games/\w+/)?(__main__|cli|plain)[./]
    | .*__pycache__
    """,
    re.VERBOSE,
)
_ABOUT_PYTHON = """\
Python is copyright 2001 Python Software Foundation. Its licence is the one that is given below for
typing_extensions. Here its standard library is trimmed, and may be compiled to bytecode.

Pyodide's build of Python also holds Emscripten's runtime, musl, hiwire, libffi, SQLite, zlib,
bzip2, XZ Utils, Zstandard, Expat, mpdecimal and HACL*. Each has a permissive licence, which comes
with its source. See also docs.python.org/3/license.html.
"""
_RULE = "=" * 79


def archives(runtime: Path) -> dict[str, bytes]:
    """Return the archives by name, with source in them. `runtime` is Pyodide's folder."""
    with ZipFile(runtime / pyodide.STANDARD_LIBRARY) as library:
        standard = _zipped((name, library.read(name)) for name in library.namelist())
    return {
        pyodide.STANDARD_LIBRARY: standard,
        "libraries.zip": _zipped(file for name in LIBRARIES for file in _library(name)),
        "tercet.zip": _zipped(file for it in PACKAGES for file in _own(it)),
    }


def licences(xterm_css: str) -> str:
    """Return the notices and licences of everything in a site that is not Tercet's own."""
    # Pyodide's package and the font come without their licences' texts.
    own = {it.stem: it.read_text(encoding="utf-8") for it in (_HERE / "licences").iterdir()}
    parts = {
        f"Pyodide {pyodide.VERSION}, whose source is at github.com/pyodide/pyodide": own["MPL-2.0"],
        "Python, in Pyodide": _ABOUT_PYTHON,
        "Roboto Mono, copyright 2015 The Roboto Mono Project Authors": own["Apache-2.0"],
        "xterm.js, in textual.js": xterm_css[: xterm_css.index("*/") + 2],
    }
    for package in map(distribution, (*LIBRARIES, "textual-serve")):
        files = [it for it in package.files or () if re.match("LICEN[CS]E|COPYING", it.name)]
        texts = (it.read_text(encoding="utf-8") for it in files)
        parts[f"{package.name} {package.version}"] = "\n".join(texts)
    sections = (f"{_RULE}\n{title}\n{_RULE}\n\n{text}" for title, text in parts.items())
    return "\n\n".join(["This site runs Tercet with the software below.", *sections])


def _library(name: str) -> Iterator[tuple[str, bytes]]:
    for file in distribution(name).files or ():
        if file.suffix == ".py" and file.parts[0] != "..":
            yield file.as_posix(), file.read_binary()


def _own(package: str) -> Iterator[tuple[str, bytes]]:
    for path in (_ROOT / package).rglob("*"):
        name = path.relative_to(_ROOT).as_posix()
        if name.endswith((".py", ".tcss")) or ("/data/" in name and path.is_file()):
            yield name, path.read_bytes()


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    """Return an archive with no dates, so that the same files always give the same build."""
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in sorted(files):
            if not (_UNUSED.match(name) or name.endswith("/")):
                archive.writestr(ZipInfo(name), data)
    return buffer.getvalue()
