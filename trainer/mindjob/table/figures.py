"""What saved table games show: wins, slaps, and rows to export."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct, to_builtins
from msgspec.structs import asdict, replace

from trainer.mindjob.breakdown import median_ms
from trainer.mindjob.figures import (
    CARDS,
    MISHEARD,
    RECENT_RUNS,
    CardFigures,
    CardRun,
)
from trainer.mindjob.mistakes import Mistake, tip_on
from trainer.mindjob.pauses import TOO_MANY
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.board import Board
from trainer.mindjob.rules.events import KnockedOut
from trainer.mindjob.rules.record import SlapRecord, flip_of, turns
from trainer.mindjob.rules.stages import goal_of
from trainer.mindjob.sessions import TableSession
from trainer.progress.groups import Group
from trainer.progress.runs import Data
from trainer.progress.sheets import Sheet
from trainer.progress.then_and_now import Periods, Progress
from trainer.seats import PLAYER
from trainer.storage.export import Row
from trainer.ui.words import count_of, ordinal


class Slapping(Struct, frozen=True):
    """How many of the player's slaps had each outcome, and the median time of those that won."""

    hits: int
    beaten: int
    misses: int
    false: int
    median_rt_ms: float | None
    late: int


def slapping(slaps: Sequence[SlapRecord]) -> Slapping:
    counts = Counter(slap.outcome for slap in slaps)
    times = [slap.rt_ms for slap in slaps if slap.outcome == "hit" and slap.rt_ms is not None]
    false = counts["false"] + counts["early"]
    return Slapping(
        counts["hit"],
        counts["beaten"],
        counts["miss"],
        false,
        median_ms(times),
        counts["late"],
    )


class Finish(NamedTuple):
    """Where a seat stood when the game ended."""

    place: int
    seat: int
    cards: int | None
    """How many cards it had left. It is None for a seat that is out."""


def standings_of(session: TableSession) -> list[Finish]:
    """Return the seats in order: the winner, those still in by cards left, then those put out.

    A seat that went out later is placed higher. Seats that are level share a place.
    """
    if not session.events:
        return []
    board, out = Board(session.cards, session.settings.players), []
    for event in session.events:
        board.apply(event)
        if isinstance(event, KnockedOut):
            out.append(event.seat)
    ranks = []  # A lower rank is a better place.
    for seat, cards in enumerate(board.counts):
        how_early_out = len(out) - out.index(seat) if seat in out else 0
        ranks.append((seat != board.winner, how_early_out, cards))
    finishes = []
    for seat, cards in enumerate(board.counts):
        seats_ahead = sum(rank < ranks[seat] for rank in ranks)
        finishes.append(Finish(seats_ahead + 1, seat, None if seat in out else cards))
    return sorted(finishes)


class TableRun(CardRun):
    """One saved table game, reduced to its result and whether it met its stage's goal."""

    def __init__(self, session: TableSession) -> None:
        super().__init__(session)
        settings = session.settings
        self.won = session.result == "won"
        goal = goal_of(settings)
        standings = standings_of(session) if goal else []
        if goal and standings:
            self.stage = settings.stage
            if settings.goal_place is None:
                self.standing_played_at = goal.standing
            self._judge_goal(standings, goal.lowest_place)
        self._had_too_many_voids = self.unclear or self.paused_too_often
        if not (self.won or self.met_goal):
            # Otherwise a few pauses or disputes would erase a game that is being lost.
            if self.doubt == TOO_MANY:
                self.doubt = ""
            unrecognized = sum(trial.misheard == "unclear" for trial in session.trials)
            self.unclear = unrecognized > MISHEARD * len(session.trials)

    def _judge_goal(self, standings: list[Finish], lowest_place: int) -> None:
        place, _, cards = next(finish for finish in standings if finish.seat == PLAYER)
        on_course = place <= lowest_place and cards is not None
        self.met_goal = self.completed and on_course
        self.losing = not self.completed and not on_course
        self.came_to = ordinal(place)
        if cards is not None and not self.met_goal:
            behind = cards - (standings[lowest_place - 1].cards or 0)
            if behind > 0:
                self.came_to += f", {count_of(behind, 'card')} short"

    @property
    def can_be_a_best(self) -> bool:
        return super().can_be_a_best and not self._had_too_many_voids

    @property
    def merit(self) -> tuple[float, ...]:
        return (self.won, -self.misses) if self.rts_ms else ()

    @property
    def achievement(self) -> str:
        if self.won:
            result = "won"
        elif self.completed:
            result = "lost"
        else:
            result = "unfinished"
        if self.paused_too_often:
            return f"{result} with too many pauses"
        misses = count_of(self.misses, "miss", "misses")
        return f"{result} with {misses}" if self.misses else f"{result} without a miss"

    def as_json(self) -> Data:
        return super().as_json() | {"won": self.won}


def wins_and_games(runs: Sequence[TableRun]) -> tuple[int, int]:
    """Return how many of the finished games were won, and how many games were finished."""
    finished = [run for run in runs if run.completed]
    return sum(run.won for run in finished), len(finished)


class TableFigures(CardFigures[TableSession, TableRun]):
    @staticmethod
    def run_of(session: TableSession) -> TableRun:
        return TableRun(session)

    @staticmethod
    def tip(session: TableSession) -> str | None:
        slaps, misses = slapping(session.slaps), sum(trial.missed for trial in session.trials)
        if slaps.false > max(misses, 2):
            return tip_on(Mistake.FALSE_SLAPS)
        tip = CardFigures.tip(session)
        if tip or session.result != "lost":
            return tip
        if slaps.misses > slaps.beaten + slaps.late:
            return tip_on(Mistake.MISSED_SLAPS)
        if slaps.beaten + slaps.late:
            return tip_on(Mistake.SLOW_SLAPS)
        return None

    def progress(self, group: Group[TableRun]) -> Progress:
        progress, games = super().progress(group), [run for run in group.runs if run.completed]
        wins = Periods(group.counted or group.plausible).wins(games, lambda run: run.won)
        return replace(progress, facts=[*progress.facts, wins])

    def slapping(self, group: Group[TableRun]) -> Slapping:
        slaps: list[SlapRecord] = []
        for game in self.sessions_of(group.plausible[-RECENT_RUNS:]):
            slaps += game.slaps
        return slapping(slaps)

    def of_group(self, group: Group[TableRun]) -> Data:
        wins, games = wins_and_games(group.runs)
        slaps = to_builtins(self.slapping(group))
        return {"games": games, "wins": wins, "slaps": slaps} | super().of_group(group)


ABOUT = ("word", "ink", "background", "expected", "call", "seat")
"""The columns of a slap's row that describe the turn on which it came."""


def slap_rows(session: TableSession) -> Iterator[Row]:
    played = turns(session.events)
    for slap in session.slaps:
        # A card that stood is closed at the very time at which the next one may be flipped.
        turn = next((events for events in reversed(played) if events[0].t_ms < slap.t_ms), None)
        yield dict.fromkeys(ABOUT) | asdict(slap) | (_about(turn, session) if turn else {})


def _about(turn: Sequence[e.Event], session: TableSession) -> dict[str, object]:
    flip = flip_of(turn)
    call = next((event.answer for event in turn if isinstance(event, e.Called)), None)
    card = asdict(session.cards[flip.card])
    return card | {"expected": flip.right.expected, "call": call, "seat": flip.seat}


TABLE_SHEETS = {
    "mindjob": CARDS,
    "slaps": Sheet(("t_ms", "outcome", "rt_ms", "behind_ms", *ABOUT, "off_ms"), slap_rows),
}
