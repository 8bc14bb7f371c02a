"""When a remedy may be given. Remedies rest, so that a lasting weakness is not drilled daily."""

from datetime import date

from trainer.storage.preferences import Practiced

DAYS_BETWEEN_REMEDIES = 3
"""A game's remedies are at least this many days apart, since the evidence takes days to change."""
DAYS_UNTIL_A_REPEAT = (3, 5, 8, 14)
"""The days until the same remedy may return, after it was played once, twice, and so on.

A drill that has not cured a weakness in several tries would only be nagging if it came as often.
"""
FRESH_START_DAYS = 30
"""A remedy that returns after this many days counts as played for the first time."""


class Rests:
    """Which remedies rest on a day. `practiced` says when each was last played, by its name."""

    def __init__(self, practiced: dict[str, Practiced], today: date) -> None:
        self._practiced = practiced
        self._today = today

    def holds_back_all_of(self, game: str) -> bool:
        """Return whether any remedy for this game was played too recently for another."""
        for last in self._practiced.values():
            if last.slot.startswith(f"{game} ") and self._is_within(last, DAYS_BETWEEN_REMEDIES):
                return True
        return False

    def holds_back(self, name: str) -> bool:
        """Return whether this remedy was played too recently to be given again."""
        last = self._practiced.get(name)
        if last is None:
            return False
        times = min(last.times, len(DAYS_UNTIL_A_REPEAT))
        return self._is_within(last, DAYS_UNTIL_A_REPEAT[times - 1])

    def after(self, name: str, slot_id: str, session_id: str) -> dict[str, Practiced]:
        """Return what `practiced` becomes once this remedy has been played today."""
        last = self._practiced.get(name)
        times = 1
        if last and self._is_within(last, FRESH_START_DAYS):
            times = last.times + 1
        return self._practiced | {name: Practiced(self._today, slot_id, session_id, times)}

    def _is_within(self, last: Practiced, days: int) -> bool:
        """Return whether a remedy was played fewer than `days` ago, and not on a future date."""
        return 0 <= (self._today - last.day).days < days
