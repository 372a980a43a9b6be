"""The book of trick shots for Today."""

from datetime import date
from pathlib import Path

from app.match.book import Book, title_for
from rules.ball import BallSetup
from rules.ball.hand import read_hand, write_hand

BOOK = Book(Path(__file__).parent / "tricks" / "book.txt")
"""A line has the board, with spaces between its rows, the hand, and the best score."""


def trick_of_day(day: date) -> BallSetup:
    rows, hand, _ = BOOK.of_day(day)
    return BallSetup(tuple(rows.split()), title_for(day), hand=read_hand(hand))


def best_in_book(setup: BallSetup) -> int | None:
    """Return the best score of a trick shot from the book, or None for any other board."""
    if not setup.hand:
        return None
    wanted = [" ".join(setup.board), write_hand(setup.hand)]
    return next((int(best) for *trick, best in BOOK.entries if trick == wanted), None)
