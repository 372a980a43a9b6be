import os
import shutil
from pathlib import Path

import pytest

from app.cli import main


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A real site's folder. `.ci/run` gives one that was built from the wheel, in TERCET_SITE."""
    pytest.importorskip("termios")
    from tests.site.visiting import CHROMIUM, require

    require("Chromium", CHROMIUM)
    require("npm", shutil.which("npm"))
    if not (folder := os.environ.get("TERCET_SITE")):
        folder = tmp_path_factory.mktemp("site")
        assert main(["site", str(folder)]) == 0
    return Path(folder)
