import io
import sys

import pytest


@pytest.fixture
def plain(tercet, monkeypatch):
    """Type some lines, separated by `;`, into a command. Gives what it printed."""

    def run(lines, *words):
        typed = "".join(it for it in lines if not it.isascii())  # which it may quote
        monkeypatch.setattr(sys, "stdin", io.StringIO(lines.replace(";", "\n") + "\n"))
        status, printed, errors = tercet("--plain", *words)
        assert (status, errors) == (0, "")
        lines = printed.translate(dict.fromkeys(map(ord, "❌💡✅⭐⬜" + typed))).splitlines()
        assert all(it.isascii() and it.isprintable() for it in lines), printed
        return printed

    return run
