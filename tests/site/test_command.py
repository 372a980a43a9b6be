"""`tercet site`, with a stand-in for Pyodide. test_in_chromium.py runs a real site."""

import gzip
import io
import json
import os
from pathlib import Path
from zipfile import ZipFile

import pytest

from app.net.links import find_link
from app.sharing import things_to_share
from app.web.static import archives, pyodide
from rules.share import read_code
from tests.playing import maze_game


@pytest.fixture
def runtime(monkeypatch):
    """The options for a build that takes no time: no Node.js, and only one small library."""
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(archives, "LIBRARIES", ("platformdirs",))
    monkeypatch.setattr(archives, "PACKAGES", ("widgets",))
    folder = Path("pyodide")
    folder.mkdir()
    for name in pyodide.FILES:
        (folder / name).write_text(name, "utf-8")
    (folder / "package.json").write_text(json.dumps({"version": pyodide.VERSION}), "utf-8")
    with ZipFile(folder / pyodide.STANDARD_LIBRARY, "w") as library:
        library.writestr("os.py", "")
        library.writestr("pdb.py", "")
    return "--pyodide", folder


def contents(folder="out"):
    return {it: it.read_bytes() for it in Path(folder).rglob("*") if it.is_file()}


def builds():
    return [it for it in Path("out").iterdir() if it.is_dir()]


def test_a_new_build_has_a_folder_of_its_own_and_replaces_the_old_one(tercet, runtime):
    status, _, errors = tercet("site", "out", *runtime)
    assert status == 0 and "Node.js is missing" in errors
    (first,), before = builds(), contents()
    library = gzip.decompress((first / "python_stdlib.zip.bin").read_bytes())
    assert ZipFile(io.BytesIO(library)).namelist() == ["os.py"]
    licences = Path("out/licences.txt").read_text("utf-8")
    assert all(it in licences for it in ("Mozilla Public", "xterm.js authors", "platformdirs dev"))
    assert tercet("site", "out", *runtime)[0] == 0 and contents() == before

    Path("pyodide/pyodide.mjs").write_text("changed", "utf-8")
    assert tercet("site", "out", "--public-url", "https://example.org/t", *runtime)[0] == 0
    (second,), page = builds(), Path("out/index.html").read_text("utf-8")
    assert second != first and second.name in page and first.name not in page
    assert '"address": "https://example.org/t/"' in page


@pytest.mark.parametrize("is_site", [False, True])
def test_a_folder_that_holds_anything_else_is_left_alone(tercet, runtime, is_site):
    if is_site:
        tercet("site", "out", *runtime)
    else:
        os.mkdir("out")
    Path("out", "notes.txt" if is_site else "index.html").write_text("mine", "utf-8")
    before = contents()
    status, _, errors = tercet("site", "out", *runtime)
    assert status == 2 and "no part of a Tercet site" in errors and contents() == before


def test_what_is_missing_is_named_and_nothing_is_written(tercet, runtime):
    def refusal(*options):
        status, _, errors = tercet("site", "out", *options)
        assert status == 2 and not Path("out").exists()
        return errors

    assert "npm is missing" in refusal()
    assert "--public-url takes" in refusal("--public-url", "https://a.org/</script>", *runtime)
    assert "has no pyodide.mjs" in refusal("--pyodide", "elsewhere")
    Path("pyodide/package.json").write_text('{"version": "0.1"}', "utf-8")
    assert "holds Pyodide 0.1" in refusal(*runtime)


def test_an_installed_tercet_reads_a_sites_link_as_a_code_and_never_as_a_table():
    (offer,) = things_to_share(maze_game("P1 . .\n. . P2"), "Ada", "")
    link = offer.for_site(f"https://example.org/{'a' * 22}/").text
    assert not find_link(link) and read_code(link) == read_code(offer.text)
