"""`tercet site`: write Tercet as a static site."""

import shutil
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from app.commands import Commands, add_command, say
from app.net.links import read_address
from app.web.static import pyodide
from app.web.static.archives import archives
from app.web.static.folder import earlier_site, write_site


def add_commands(commands: Commands) -> None:
    command = add_command(commands, "site", site)
    command.add_argument("folder", type=Path, metavar="FOLDER", help="new, or an earlier site")
    about = "the site's address in results and links; default: where each visitor found it"
    command.add_argument("--public-url", metavar="URL", help=about)
    about = f"Pyodide {pyodide.VERSION}, unpacked; default: get it with npm"
    command.add_argument("--pyodide", type=Path, metavar="DIR", help=about)


def site(arguments: Namespace) -> int:
    """Write a site that plays all three games in a browser, for any static file host."""
    from app.web.static.build import site_files  # it loads Textual, which `--help` does not need

    address = read_address(None, arguments.public_url).public_url
    earlier_site(arguments.folder)  # refuse before the slow part
    node = shutil.which("node")
    with TemporaryDirectory() as scratch:
        runtime = arguments.pyodide or Path(scratch)
        if not arguments.pyodide:
            pyodide.fetch(runtime)
        pyodide.check(runtime)
        python = pyodide.compiled(archives(runtime), runtime, node) if node else archives(runtime)
        files = site_files(runtime, python, address and f"{address.rstrip('/')}/")
    write_site(arguments.folder, files)
    if not node:
        say(
            "Node.js is missing, so the site holds Python as source, and starts about half as fast."
        )
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"Wrote {megabytes:.1f} MB to {arguments.folder}. Put it on any static file host.")
    return 0
