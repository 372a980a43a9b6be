"""Put a site in a folder, in place of an earlier site and of nothing else."""

from collections.abc import Mapping
from pathlib import Path

from rules.game import TercetError

_LIST = "tercet-site.txt"
_HEADING = "These files are a Tercet site. `tercet site` replaces them, and no others."


def earlier_site(folder: Path) -> list[Path]:
    """Return what a folder holds, inner paths first. Raises `TercetError` unless that is a site."""
    if not folder.exists():
        return []
    if not folder.is_dir():
        raise TercetError(f"{folder} is not a folder")
    listed = _listed(folder)
    ours = {each for name in listed for each in (folder / name, (folder / name).parent)}
    found = []
    for path in folder.rglob("*"):
        if path not in ours or path.is_symlink():
            raise TercetError(
                f"{folder} holds {path.relative_to(folder)}, which is no part of a Tercet site: "
                "give a new or empty folder"
            )
        found.append(path)
    return sorted(found, reverse=True)


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the files, with the page last, and then remove the earlier site's.

    A folder that is being served has a whole site at each moment, also if this is interrupted.
    """
    earlier = earlier_site(folder)
    folder.mkdir(parents=True, exist_ok=True)
    _write_list(folder, {*_listed(folder), *files})
    for name in sorted(files, key=lambda it: it == "index.html"):
        path = folder / name
        if not (path.exists() and path.read_bytes() == files[name]):
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(files[name])
    kept = {each for name in (*files, _LIST) for each in (folder / name, (folder / name).parent)}
    for path in earlier:
        if path not in kept:
            (path.rmdir if path.is_dir() else path.unlink)()
    _write_list(folder, set(files))


def _listed(folder: Path) -> list[str]:
    path = folder / _LIST
    lines = path.read_text("utf-8", "replace").splitlines() if path.is_file() else []
    return lines[1:] if lines[:1] == [_HEADING] else []


def _write_list(folder: Path, names: set[str]) -> None:
    lines = [_HEADING, *sorted({*names, _LIST}), ""]
    (folder / _LIST).write_text("\n".join(lines), encoding="utf-8")
