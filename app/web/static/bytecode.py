"""Replace the source in each archive beside this file with bytecode. `build` runs it in Pyodide.

Bytecode belongs to one release of Python, so only Pyodide itself can make it.
"""

import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

_HEADER = MAGIC_NUMBER + bytes(12)  # with no source beside it, nothing else is checked


def compile_archive(path: Path) -> None:
    with ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    with ZipFile(path, "w") as archive:
        for name, data in files.items():
            if name.endswith(".py"):
                # Level 2 leaves out the docstrings, which are a fifth of the download.
                code = compile(data, name, "exec", dont_inherit=True, optimize=2)
                name, data = f"{name}c", _HEADER + marshal.dumps(code)
            archive.writestr(ZipInfo(name), data)


if __name__ == "__main__":
    for each in sorted(Path(__file__).parent.glob("*.zip")):
        compile_archive(each)
