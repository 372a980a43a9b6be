"""The folders that hold browser guests' saves, one for each cookie."""

import shutil
import sqlite3
from pathlib import Path

from app.net import limits
from app.store import contents
from app.store.privacy import make_private_folder


class GuestFolders:
    """Limits the number of folders. At the limit, idle ones with no saves are deleted."""

    def __init__(self, root: Path) -> None:
        self._root = root.absolute()
        self._holds: list[tuple[Path, sqlite3.Connection]] = []  # one for each guest's process
        self._with_saves: set[Path] = set()  # remembered, so that refusing a guest is quick

    def enter(self, name: str) -> Path | None:
        """Return a guest's folder, made if it is new, or None if there is no room for it."""
        folder = self._root / name
        if not folder.exists() and not self._make_room():
            return None
        make_private_folder(self._root)
        make_private_folder(folder)
        self._holds.append((folder, contents.hold(folder)))
        return folder

    def leave(self, folder: Path) -> None:
        """Release a folder after the guest's process has ended, and delete it if it is blank."""
        held = next(each for each in self._holds if each[0] == folder)
        self._holds.remove(held)
        held[1].close()
        self._with_saves.discard(folder)
        if not contents.is_held(folder) and contents.is_blank(folder):
            shutil.rmtree(folder, ignore_errors=True)

    def _make_room(self) -> bool:
        folders = [each for each in self._root.glob("*") if each.is_dir()]
        excess = len(folders) + 1 - limits.GUEST_FOLDERS
        if excess <= 0:
            return True
        unchecked = set(folders) - self._with_saves - {folder for folder, _ in self._holds}
        for folder in sorted(unchecked, key=lambda each: each.stat().st_mtime):
            if contents.has_saves(folder):
                self._with_saves.add(folder)
            elif not contents.is_held(folder):
                shutil.rmtree(folder, ignore_errors=True)
                excess -= 1
                if not excess:
                    return True
        return False
