"""Copying, to a stand-in for the system's clipboard and one for tmux."""

import os
from pathlib import Path

import pytest

from app.screens import clipboard
from app.screens.copying import ASKED_TO_COPY, COPIED, COPIED_TO_TMUX, copy_text
from app.tercet import Tercet
from rules.share import read_code
from tests.playing import running

pytest.importorskip("termios")
from tests.terminal import TERCET, Terminal


def share(said, **variables):
    with Terminal([*TERCET, "number", "play"], **variables) as terminal:
        terminal.wait_for("Possible")
        terminal.send("c")
        terminal.wait_for(said)


def test_a_code_goes_to_the_systems_clipboard_and_a_silent_failure_is_not_called_copied():
    with Terminal([*TERCET, "number", "play"]) as terminal:
        terminal.wait_for("Possible")
        terminal.send("c")
        terminal.wait_for(ASKED_TO_COPY)
        terminal.settle()
        assert COPIED not in terminal.text
        Path("clipboard").touch()  # the stand-in works from now on
        terminal.send("\rc")
        terminal.wait_for(COPIED)
    assert read_code(Path("clipboard").read_text(encoding="utf-8")).game == "number"


def test_over_ssh_a_code_goes_to_tmux_and_not_to_that_computers_clipboard(monkeypatch):
    Path("clipboard").touch()
    Path("tmux").write_bytes(b'#!/bin/sh\ncat > "$1"')
    Path("tmux").chmod(0o700)
    monkeypatch.delenv("DISPLAY", raising=False)
    path = f"{Path.cwd()}{os.pathsep}{os.environ['PATH']}"
    share(COPIED_TO_TMUX, PATH=path, TMUX="stand-in", SSH_CONNECTION="stand-in")
    assert read_code(Path("load-buffer").read_text(encoding="utf-8")).game == "number"
    assert not Path("clipboard").read_bytes()


@pytest.mark.parametrize("is_web", [True, False])
async def test_neither_a_browser_guest_nor_a_test_reaches_the_clipboard(monkeypatch, is_web):
    monkeypatch.setattr(clipboard, "copy", None)
    async with running() as pilot:
        with monkeypatch.context() as patch:
            patch.setattr(Tercet, "is_web", is_web)
            patch.setattr(Tercet, "is_headless", not is_web)
            copy_text(pilot.app.screen, "text", (said := []).append)
        assert said == [ASKED_TO_COPY]
