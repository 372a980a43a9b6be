"""Copy text to the system's clipboard and to tmux's buffer, without delaying the screen."""

import asyncio
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

# pyperclip runs in a process of its own, because the programs that it calls can hang, and write
# their errors over the screen. It ignores their failures too, so the text is read back.
_COPY = (
    "import pyperclip, sys; text = sys.stdin.buffer.read().decode(); pyperclip.copy(text);"
    "sys.exit(pyperclip.paste().split() != text.split())"
)
_TIME_LIMIT = 3  # seconds, for each program
_ONE_AT_A_TIME = ThreadPoolExecutor(1)  # so that the text copied last is the one that stays


class Copied(NamedTuple):
    """Where the text is known to be."""

    system: bool
    tmux: bool


async def copy(text: str) -> Copied:
    return await asyncio.wrap_future(_ONE_AT_A_TIME.submit(_copy, text))


def _copy(text: str) -> Copied:
    tmux = bool(os.environ.get("TMUX")) and _feed(text, "tmux", "load-buffer", "-w", "-")
    # Over SSH with no forwarded display, this computer's clipboard is not the player's.
    is_remote = "SSH_CONNECTION" in os.environ and "DISPLAY" not in os.environ
    return Copied(not is_remote and _feed(text, sys.executable, "-P", "-c", _COPY), tmux)


def _feed(text: str, *command: str) -> bool:
    """Run a command with `text` as its input, and return whether it succeeded."""
    try:
        subprocess.run(
            command,
            input=text.encode(errors="replace"),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=_TIME_LIMIT,
            start_new_session=True,  # xclip stays to hold the text, and must outlive the terminal
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return False
    return True
