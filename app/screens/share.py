"""The share dialog, with a game's share codes."""

from typing import Any

from app.match.sharing import things_to_share
from app.screens.copying import CopyScreen, Offer
from app.screens.page import Bookmark
from rules.session import Session


class ShareScreen(CopyScreen):
    """Has tabs to share the whole game, its set-up alone, and `today_result` if there is one."""

    def __init__(
        self, session: Session[Any, Any, Any], player: str = "", today_result: str = ""
    ) -> None:
        offers = [Offer(*it) for it in things_to_share(session, player, today_result)]
        super().__init__("Share", offers)

    def bookmark(self) -> Bookmark:
        return Bookmark("share")
