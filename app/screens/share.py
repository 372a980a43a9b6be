"""The share dialog, with a game's share codes."""

from typing import Any

from app.screens.copying import CopyScreen, Offer
from app.screens.page import Bookmark
from rules.record import record_of, write_record
from rules.session import Session
from rules.share import MAX_UNPACKED_BYTES, write_code

_HOW_TO_OPEN = 'Your friend chooses "Open a friend\'s code" on the menu, and pastes it.'


class ShareScreen(CopyScreen):
    """Has tabs to share the whole game, its set-up alone, and `daily_result` if there is one."""

    def __init__(self, session: Session[Any, Any, Any], daily_result: str = "") -> None:
        record, offers = record_of(session), list[Offer]()
        if daily_result:
            offers.append(Offer("Daily result", "It gives nothing away.", daily_result))
        if record.moves and len(write_record(record)) <= MAX_UNPACKED_BYTES:
            about = f"Every move, for a friend to watch or play on. {_HOW_TO_OPEN}"
            offers.append(Offer("Whole game", about, write_code(record)))
        about = f"The same game, for a friend to play. {_HOW_TO_OPEN}"
        offers.append(Offer("Challenge", about, write_code(record.challenge())))
        super().__init__("Share", offers)

    def bookmark(self) -> Bookmark:
        return Bookmark("share")
