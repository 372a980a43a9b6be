"""Play an installed Tercet, away from the checkout: python -m tests.tools.check_install VENV"""

import os
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from tests.net.wire import link_on
from tests.terminal import ROOT, Terminal

# These need the stylesheet, the campaigns, the books, the pools, the child process and the page.
STEPS = [
    ("", "Open a friend"),
    ("t", "Streak 0"),
    ("\x1b", "Open a friend"),
    ("2\r", "First roll"),
    ("h", "Opposite edges join"),
    ("hrrrr", "That is par"),
    ("m1\r", "End lesson"),
    ("kd", "  2 P2"),
    ("\x1b", "Continue"),
    ("3\r", "Possible: 1-10"),
    ("\x1b", "Continue"),
    ("a", "What to train"),
    ("\r", "moves left"),
    ("\x1b", "What to train"),
    ("\x1b", "Continue"),
    ("1\x1b[D\r", "Copy"),
]

if __name__ == "__main__":
    programs = Path(sys.argv[1]).absolute() / "bin"
    for command in ([programs / "tercet"], [programs / "python", "-m", "app"]):
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            with Terminal(command, PYTHONPATH="", TERCET_HOME=folder) as terminal:
                for keys, text in STEPS:
                    terminal.send(keys)
                    terminal.wait_for(text)
                link, opener = link_on(terminal), build_opener(ProxyHandler({}))
                for script in (ROOT / "app/web/page").glob("*.js"):
                    with opener.open(f"{link}/static/{script.name}") as served:
                        assert served.read() == script.read_bytes()
                terminal.send("qq")
                assert terminal.exit_status() == 0
            os.chdir(programs)
        print(f"{' '.join(Path(word).name for word in command)} plays from the installed wheel")
