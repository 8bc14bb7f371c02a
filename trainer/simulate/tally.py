"""Running totals over simulated games. None keeps the games, so memory stays flat."""

from collections import Counter
from math import sqrt
from typing import Any

from trainer.games.mindjob.trials import score
from trainer.storage.sessions import DrillSession, MindSession, Session, TableSession, TempoSession


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% interval of a share."""
    z = 1.96
    middle = (successes + z * z / 2) / (trials + z * z)
    reach = z * sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z)
    return max(middle - reach, 0), min(middle + reach, 1)


def median_of(counts: Counter[int]) -> int | None:
    below, total = 0, counts.total()
    for value in sorted(counts):
        below += counts[value]
        if 2 * below >= total:
            return value
    return None


class Tally:
    def __init__(self) -> None:
        self.games = self.wins = 0
        self.reached: Counter[int] = Counter()
        self.seconds: Counter[int] = Counter()
        self.rts_ms: Counter[int] = Counter()
        self.errors: Counter[int] = Counter()
        """In thousandths."""
        self.slaps: Counter[str] = Counter()
        self.levels = self.lives_lost = self.cards = self.points = 0
        self.deadlines_ms = 0.0

    def add(self, session: Session) -> None:
        self.games += 1
        self.seconds[round(session.duration_ms / 1000)] += 1
        if isinstance(session, MindSession | TableSession):
            self.wins += session.result == "won"
        if isinstance(session, MindSession):
            self.reached[session.levels[-1].level] += 1
            self.levels += len(session.levels)
            self.lives_lost += sum(level.lives_lost for level in session.levels)
        if isinstance(session, DrillSession | TableSession):
            self.cards += len(session.counted)
            self.rts_ms.update(
                round(t.rt_ms or 0) for t in session.trials if t.outcome == "correct"
            )
        if isinstance(session, DrillSession):
            self.points += score(session.trials)
            self.deadlines_ms += session.trials[-1].deadline_ms or 0
        if isinstance(session, TempoSession):
            self.errors.update(round(1000 * abs(each.error)) for each in session.rounds)
        if isinstance(session, TableSession):
            self.slaps.update(slap.outcome for slap in session.slaps)

    def figures(self, kind: str) -> dict[str, Any]:
        figures: dict[str, Any] = {"games": self.games, "median_seconds": median_of(self.seconds)}
        if kind == "tempo":
            return figures | {"median_error": (median_of(self.errors) or 0) / 1000}
        if kind != "drill":
            figures["win_rate"] = self.wins / self.games
            figures["win_rate_interval"] = wilson(self.wins, self.games)
        if kind == "mind":
            figures["mean_levels"] = sum(k * n for k, n in self.reached.items()) / self.games
            figures["mistakes_per_level"] = self.lives_lost / self.levels
            figures["levels_reached"] = dict(sorted(self.reached.items()))
        else:
            figures["accuracy"] = self.rts_ms.total() / self.cards if self.cards else None
            figures["median_rt_ms"] = median_of(self.rts_ms)
        if kind == "drill":
            figures["mean_score"] = self.points / self.games
            figures["mean_last_deadline_ms"] = self.deadlines_ms / self.games
        if kind == "mindjob":
            figures["slaps"] = dict(sorted(self.slaps.items()))
        return figures
