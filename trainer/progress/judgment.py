"""The one verdict on a game: whether the player is better than when they started."""

from typing import NamedTuple

from trainer.progress.trend import BLOCK, Verdict

NO_CLEAR_CHANGE = "No clear trend yet."


class GameVerdict(NamedTuple):
    verdict: Verdict
    sentence: str
    days: int
    """How many it could draw on. It moves only on every tenth."""

    @classmethod
    def too_early(cls, days: int, of_what: str) -> "GameVerdict":
        told = f"Are you improving? That takes {BLOCK} days of {of_what} to tell. You have {days}."
        return cls("too-early", told, days)


def days_judged(days: int) -> int:
    return days // BLOCK * BLOCK
