"""Practice days and streaks. A day is local to where it was played, and ends at 4 a.m."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from itertools import pairwise

DAY_ENDS = timedelta(hours=4)
ONE_DAY = timedelta(days=1)


def day_of(moment: datetime) -> date:
    """The practice day that a moment belongs to.

    It goes by the wall clock saved with the moment, so no later move or clock change can shift it.
    """
    return (moment - DAY_ENDS).date()


def streak(moments: Iterable[datetime], now: datetime) -> int:
    """Practice days in a row, up to today or, while today is still open, yesterday."""
    by_day = {day_of(moment): moment for moment in moments}
    length, later = 0, now
    for day in sorted(by_day, reverse=True):
        if day > day_of(now) + ONE_DAY:
            continue
        if not _follows(by_day[day], later):
            break
        length, later = length + 1, by_day[day]
    return length


def best_streak(moments: Iterable[datetime]) -> int:
    """The most practice days in a row that there have ever been."""
    by_day = {day_of(moment): moment for moment in moments}
    best = length = min(len(by_day), 1)
    for earlier, later in pairwise(by_day[day] for day in sorted(by_day)):
        length = length + 1 if _follows(earlier, later) else 1
        best = max(best, length)
    return best


def _follows(earlier: datetime, later: datetime) -> bool:
    """Whether no practice day lies between two moments.

    Flying east can swallow a date, so it is no gap if the old time zone sees none.
    """
    days = (day_of(later), day_of(later.astimezone(earlier.tzinfo)))
    return min(days) - day_of(earlier) <= ONE_DAY
