"""Stands in for pyperclip in the tests' processes. The clipboard is a file that a test makes."""

from pathlib import Path

CLIPBOARD = Path("clipboard")


def copy(text):
    if CLIPBOARD.exists():  # otherwise it fails silently, as pyperclip does if xclip fails
        CLIPBOARD.write_bytes(text.encode())


def paste():
    return CLIPBOARD.read_bytes().decode() if CLIPBOARD.exists() else ""
