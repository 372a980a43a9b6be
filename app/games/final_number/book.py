"""The book of dealt runs for Today."""

from datetime import date
from pathlib import Path

from app.match.book import Book
from rules.final_number import NumberSetup
from rules.final_number.game import DEALT

BOOK = Book(Path(__file__).parent / "book.txt")
"""A line has the hand for each level."""


def run_of_day(day: date) -> NumberSetup:
    hands = tuple(tuple(map(int, cards.split())) for cards in BOOK.of_day(day))
    return NumberSetup(DEALT, f"today/{day}", hands)
