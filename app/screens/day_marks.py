"""The marks in a calendar of Today's puzzles."""

from calendar import monthrange
from datetime import date

from app.match.today import TodayRecord
from rules.lines import Span

SOLVED, BEGUN = ("★", "$prompt"), ("·", "$info")
_FUTURE = " ", "$faint"


def month_marks(record: TodayRecord, month: date, today: date) -> dict[date, Span]:
    """Return a mark for each day of a month that has been played, or is still to come."""
    marks: dict[date, Span] = {}
    for number in range(1, monthrange(month.year, month.month)[1] + 1):
        if (day := month.replace(day=number)) > today:
            marks[day] = _FUTURE
        elif record.counts(day):
            marks[day] = SOLVED
        elif any(record.tries(day, key) for key in record.keys):
            marks[day] = BEGUN
    return marks
