"""The share dialog, with a game's share codes or a day's result."""

from collections.abc import Sequence

from app.screens.copying import CopyScreen
from app.screens.page import Bookmark
from app.sharing import Shareable


class ShareScreen(CopyScreen):
    def __init__(self, offers: Sequence[Shareable]) -> None:
        super().__init__("Share", [it.for_site(self.app.opener.site) for it in offers])

    def bookmark(self) -> Bookmark:
        return Bookmark("share")
