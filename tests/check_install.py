"""Play an installed Tercet, away from the checkout: python -m tests.check_install VENV"""

import os
import sys
import tempfile
from pathlib import Path

from tests.terminal import Terminal

# Between them these need the stylesheet, a level, an example, the help and the child process.
STEPS = [
    ("", "Daily challenge"),
    ("2\r", "First roll"),
    ("h", "Opposite edges join"),
    ("hrrrr", "That is par"),
    ("m1\rd", "2 P2"),
    ("\x1b", "Continue"),
    ("3\r", "Possible: 1-10"),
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
                terminal.send("qq")
                assert terminal.exit_status() == 0
            os.chdir(programs)
        print(f"{' '.join(Path(word).name for word in command)} plays from the installed wheel")
