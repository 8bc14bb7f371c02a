"""The answer to "Am I ready?", in the terms of a real table. Each game words its own answer."""

from collections import Counter
from datetime import date

from msgspec import Struct

from trainer.progress.ladder import Ladder
from trainer.progress.runs import Data, Run
from trainer.progress.then_and_now import ended_on
from trainer.ui.words import count_of

FEWEST_GAMES = 5
"""An answer needs at least this many recent games."""
MOST_GAMES = 15
"""An answer is based on at most this many of the latest games."""
RECENT_DAYS = 60
"""A game that is older than this says too little about how the player does now."""


class Readiness(Struct, frozen=True):
    """How a player would do at a real table."""

    sentence: str
    games: int
    """The number of recent games on which the sentence is based."""
    table: Data | None = None
    """The table that the sentence names. It is None if the sentence promises nothing."""

    @classmethod
    def too_early(cls, games: int) -> "Readiness":
        missing = count_of(FEWEST_GAMES - games, "more game" if games else "game")
        return cls(f"Too soon to say. Play {missing} to find out.", games)

    def as_json(self) -> Data:
        return {"sentence": self.sentence, "games": self.games, "table": self.table}


def recent_games(ladder: Ladder, today: date) -> list[Run]:
    """Return the latest games on the ladder, oldest first, at the table size played most lately.

    Games at the stages of an earlier version are left out, because those had other tables.
    """
    games = [
        run
        for run in ladder.games
        if run.standing_played_at is None and 0 <= (today - ended_on(run)).days <= RECENT_DAYS
    ]
    if not games:
        return []
    sizes = Counter(run.conditions.players for run in reversed(games[-MOST_GAMES:]))
    [(players, _)] = sizes.most_common(1)
    return [run for run in games if run.conditions.players == players][-MOST_GAMES:]
