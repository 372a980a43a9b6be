"""Find Pyodide, the Python for browsers, and compile with it."""

import json
import shutil
import subprocess
import tarfile
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from rules.game import TercetError

VERSION = "314.0.8"
FILES = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"
STANDARD_LIBRARY = "python_stdlib.zip"
_PACKAGE = f"pyodide@{VERSION}"
_OTHERWISE = f"give --pyodide a folder that holds the npm package {_PACKAGE}, unpacked"
_HERE = Path(__file__).parent


def fetch(folder: Path) -> None:
    """Get Pyodide with npm, which keeps a cache, and unpack it in `folder`."""
    if not (npm := shutil.which("npm")):
        raise TercetError(
            f"the site needs Pyodide, and npm is missing: install it, or {_OTHERWISE}"
        )
    if problem := _run(npm, "pack", _PACKAGE, "--prefer-offline", "--loglevel=error", cwd=folder):
        raise TercetError(f"npm could not get Pyodide ({problem}): try again, or {_OTHERWISE}")
    with tarfile.open(folder / f"pyodide-{VERSION}.tgz") as package:
        for name in (*FILES, STANDARD_LIBRARY, "package.json"):
            if member := package.extractfile(f"package/{name}"):
                (folder / name).write_bytes(member.read())


def check(folder: Path) -> None:
    """Raise `TercetError` unless a folder holds the right release of Pyodide."""
    for name in (*FILES, STANDARD_LIBRARY, "package.json"):
        if not (folder / name).is_file():
            raise TercetError(f"{folder} has no {name}: {_OTHERWISE}")
    try:
        version = json.loads((folder / "package.json").read_bytes())["version"]
    except (ValueError, TypeError, KeyError):
        version = "of an unknown release"
    if version != VERSION:
        raise TercetError(f"{folder} holds Pyodide {version}: {_OTHERWISE}")


def compiled(archives: Mapping[str, bytes], folder: Path, node: str) -> dict[str, bytes]:
    """Return zip archives with bytecode in place of their source. Pyodide is in `folder`."""
    with TemporaryDirectory() as scratch:
        for name, data in archives.items():
            Path(scratch, name).write_bytes(data)
        shutil.copy(_HERE / "bytecode.py", scratch)
        script = _HERE / "scripts/compile.mjs"
        if problem := _run(node, script, folder.absolute(), scratch, cwd=Path(scratch)):
            raise TercetError(f"Node.js could not run Pyodide: {problem}")
        return {name: Path(scratch, name).read_bytes() for name in archives}


def _run(*command: str | Path, cwd: Path) -> str:
    """Run a program. Return "" if it succeeds, and otherwise its first line about an error."""
    done = subprocess.run(command, cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True)
    lines = done.stderr.decode(errors="replace").splitlines()
    errors = (it.strip() for it in lines if "error" in it.lower() and len(it) < 300)
    return next(errors, f"exit status {done.returncode}") if done.returncode else ""
