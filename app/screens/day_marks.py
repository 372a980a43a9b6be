"""The marks in a calendar of Today's puzzles."""

from calendar import monthrange
from datetime import date

from app.progress.today import Standing, TodayRecord
from widgets.lines import Span

STARRED, SOLVED, BEGUN = ("★", "$prompt"), ("✓", "$gain"), ("·", "$info")
_FUTURE = " ", "$faint"


def month_marks(record: TodayRecord, month: date, today: date) -> dict[date, Span]:
    """Return a mark for each day of a month that has been played, or is still to come."""
    marks: dict[date, Span] = {}
    for number in range(1, monthrange(month.year, month.month)[1] + 1):
        if (day := month.replace(day=number)) > today:
            marks[day] = _FUTURE
        elif record.counts(day):
            has_stars = all(record.standing(day, it) is Standing.SOLVED for it in record.keys)
            marks[day] = STARRED if has_stars else SOLVED
        elif any(record.tries(day, key) for key in record.keys):
            marks[day] = BEGUN
    return marks
