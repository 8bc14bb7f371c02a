"""Practice days and streaks. A day is local to where it was played, and ends at 4 a.m."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from itertools import pairwise

DAY_ENDS = timedelta(hours=4)
ONE_DAY = timedelta(days=1)


def day_of(moment: datetime) -> date:
    """Return the practice day that a moment belongs to.

    The moment's own time zone decides, so that later travel cannot shift a saved session's day.
    """
    return (moment - DAY_ENDS).date()


def streak(moments: Iterable[datetime], now: datetime) -> int:
    """Count the practice days in a row that end today or, if today has no play yet, yesterday."""
    by_day = {day_of(moment): moment for moment in moments}
    length = 0
    later = now
    for day in sorted(by_day, reverse=True):
        if day > day_of(now) + ONE_DAY:
            continue
        if not _follows(by_day[day], later):
            break
        length += 1
        later = by_day[day]
    return length


def best_streak(moments: Iterable[datetime]) -> int:
    """Return the length of the longest run of consecutive practice days."""
    by_day = {day_of(moment): moment for moment in moments}
    if not by_day:
        return 0
    best = length = 1
    for earlier, later in pairwise(by_day[day] for day in sorted(by_day)):
        length = length + 1 if _follows(earlier, later) else 1
        best = max(best, length)
    return best


def _follows(earlier: datetime, later: datetime) -> bool:
    """Return whether `later` is on the same practice day as `earlier`, or on the next one.

    Flying east can skip a date, so it is enough if this holds in either moment's time zone.
    """
    days = (day_of(later), day_of(later.astimezone(earlier.tzinfo)))
    return min(days) - day_of(earlier) <= ONE_DAY
