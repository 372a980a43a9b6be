"""Keep other users of this computer out of the store, which holds the secrets in links."""

import stat
from contextlib import suppress
from pathlib import Path


def make_private_folder(folder: Path) -> None:
    """Create a folder that only this user can open, or take others' access to one away."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    make_private(folder)


def make_private(path: Path) -> None:
    """Take away other users' access, unless this is a folder for everyone, such as /tmp."""
    with suppress(OSError):  # it is another user's, or its file system has no permissions
        mode = path.stat().st_mode
        if mode & 0o077 and not mode & stat.S_ISVTX:
            path.chmod(mode & 0o700)
