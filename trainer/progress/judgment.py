"""The one verdict on a game: whether the player is better than when they started."""

from typing import NamedTuple

from trainer.progress.trend import BLOCK, Verdict

NO_CLEAR_CHANGE = "No clear trend yet."


class GameVerdict(NamedTuple):
    """Whether the player is improving at one game, with the sentence that says so."""

    verdict: Verdict
    sentence: str
    days: int
    """How many practice days there are to judge by. The verdict moves only on every tenth."""

    @classmethod
    def too_early(cls, days: int, of_what: str) -> "GameVerdict":
        sentence = (
            f"Are you improving? That takes {BLOCK} days of {of_what} to tell. You have {days}."
        )
        return cls("too-early", sentence, days)


def days_judged(days: int) -> int:
    """How many of these practice days a verdict uses: all up to the latest tenth."""
    return days // BLOCK * BLOCK
