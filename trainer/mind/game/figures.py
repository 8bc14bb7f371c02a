"""What saved games of The Mind show: bests, the player's timing, and rows to export."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from msgspec.structs import asdict, replace

from trainer.mind.coach.judgment import GradedCard, Judgment, judgments
from trainer.mind.coach.losses import tip
from trainer.mind.conditions import conditions_of
from trainer.mind.mistakes import MistakeKind
from trainer.mind.pace import ODD_PACE
from trainer.mind.rules.events import Mistake, Played, Revealed, StarThrown
from trainer.mind.rules.stages import STAGES, as_hard_as
from trainer.mind.rules.timing import at_a_usual_pace
from trainer.mind.seat_names import seat_names
from trainer.mind.sessions import MindSession
from trainer.mind.timing.errors import Errors, TimedRun
from trainer.mind.timing.fit import Fit
from trainer.mind.timing.habits import RecentPlay, Weakness
from trainer.mind.timing.recent import recent_fit, recent_games, recent_play
from trainer.mind.timing.waits import can_be_fitted, in_game, waits_of
from trainer.progress.figures import Figures
from trainer.progress.groups import Group
from trainer.progress.runs import Data, Sitting
from trainer.progress.sheets import Sheet
from trainer.progress.then_and_now import Gauge, Periods, Progress
from trainer.seats import PLAYER
from trainer.storage.export import Row
from trainer.storage.sessions import Resumption, Session
from trainer.ui.words import count_of


class MindRun(TimedRun):
    """The summary of one saved game: the level that it cleared, and the lives that it lost."""

    conditions_of = staticmethod(conditions_of)

    def __init__(self, session: MindSession) -> None:
        super().__init__(session)
        settings, levels = session.settings, session.levels
        self._read_session: Callable[[str], Session | None] = {self.id: session}.get
        self.first_level = settings.first_level
        self.company = seat_names(settings)[1 : settings.players]
        """The names of the teammates."""
        self.all_cleared = session.result == "won"
        """Whether every planned level was cleared. Screens, JSON and exports call this a win."""
        self.usual_pace = at_a_usual_pace(settings)
        self.few_levels = bool(settings.last_level)
        self.won = self.all_cleared and not settings.last_level
        """Whether it was won, and went to the last level of the rules."""
        self.played = self.lives_lost = self.level_cleared = 0
        for at, level in enumerate(levels, 1):
            if level.over or at < len(levels) or session.completed:
                self.played += sum(map(len, level.hands))
            self.lives_lost += level.lives_lost
            if level.cleared or at < len(levels) or session.result == "won":
                self.level_cleared = level.level
        self._resumed = session.resumed
        self.idle = not _played_a_card(session)
        if settings.stage and settings.stage <= len(STAGES):
            self.stage, self.standing_played_at = settings.stage, as_hard_as(settings)
            self.met_goal = self.level_cleared >= settings.level_to_clear
            self.losing = not (session.completed or self.met_goal) and self.lives_lost > 0
            self.came_to = (
                f"cleared level {self.level_cleared}" if self.level_cleared else "no level"
            )
        self.with_friends = bool(settings.friends) and self.first_level == 1 and not self.few_levels
        self.begun, self.last_played_s = session.has_begun, session.last_played_s
        if session.duplicate:
            self.doubt = "This game had already ended in another window."
        elif session.got_a_life_back:
            self.doubt = "A level that had cost a life was dealt afresh."
        elif not self.usual_pace:
            self.doubt = ODD_PACE
        elif self.level_cleared and not _played_a_card(session):
            self.doubt = "You played no card."

    def let_go_of_session(self, read_again: Callable[[str], Session | None]) -> None:
        self._read_session = read_again

    @cached_property
    def errors(self) -> Errors:  # type: ignore[override]
        """The errors of the player's waits.

        Grading them replays the whole game, which is slow, so it is done only on demand.
        """
        session = self._read_session(self.id)
        if isinstance(session, MindSession):
            return Errors(in_game(session))
        return Errors()

    @property
    def sittings(self) -> list[Sitting]:
        starts = [Resumption(self.started_at, 0, self.daily), *self._resumed]
        ends_ms = [*(start.after_ms for start in self._resumed), self.duration_ms]
        pairs = zip(starts, ends_ms, strict=True)
        sittings = [
            Sitting(start.at, end_ms - start.after_ms, start.daily) for start, end_ms in pairs
        ]
        return [sitting for sitting in sittings if sitting.duration_ms > 0] or sittings[:1]

    @property
    def merit(self) -> tuple[float, ...]:
        return (self.level_cleared, -self.lives_lost) if self.level_cleared else ()

    @property
    def achievement(self) -> str:
        cleared = f"cleared level {self.level_cleared}"
        if not self.level_cleared:
            cleared = (
                f"tried level {self.first_level}" if self.first_level > 1 else "no level cleared"
            )
        lost = count_of(self.lives_lost, "life", "lives") if self.lives_lost else "no life"
        return f"{'won' if self.won else cleared}, {lost} lost"

    def as_json(self) -> Data:
        return {
            "won": self.all_cleared,
            "level_cleared": self.level_cleared,
            "lives_lost": self.lives_lost,
        }


LEVEL = Gauge(
    "Best level",
    lambda runs: max((run.level_cleared for run in runs), default=None),
    "{:g}".format,
)


def _played_a_card(session: MindSession) -> bool:
    events = (event for level in session.levels for event in level.events)
    return any(isinstance(event, Played) and event.seat == PLAYER for event in events)


class MindFigures(Figures[MindSession, MindRun]):
    """What a player's games of The Mind show: their fitted timing and their mistakes."""

    @staticmethod
    def run_of(session: MindSession) -> MindRun:
        return MindRun(session)

    @staticmethod
    def tip(session: MindSession) -> str | None:
        return tip(list(judgments(session.levels, session.settings)))

    @cached_property
    def fitted_games(self) -> list[MindSession]:
        return recent_games(self._history, self.since)

    @cached_property
    def fit(self) -> Fit | None:
        return recent_fit(self._history, self.fitted_games, self.since)

    @cached_property
    def recent(self) -> RecentPlay:
        return recent_play(self._history, self.since)

    @cached_property
    def weaknesses(self) -> list[Weakness]:
        return self.recent.weaknesses()

    @cached_property
    def causes(self) -> Counter[str]:
        """How many mistakes of the fitted games had each cause, by `Blame.cause_or_teammate`."""
        return Counter(_causes(self.fitted_games))

    def gauges(self, group: Group[MindRun]) -> Sequence[Gauge]:
        return (LEVEL,)

    def progress(self, group: Group[MindRun]) -> Progress:
        progress, games = super().progress(group), [run for run in group.runs if run.completed]
        wins = Periods(group.counted or group.plausible).wins(games, lambda run: run.all_cleared)
        return replace(progress, facts=[*progress.facts, wins])

    def of_group(self, group: Group[MindRun]) -> Data:
        games = [run for run in group.runs if run.completed]
        return {"games": len(games), "wins": sum(run.all_cleared for run in games)}

    def overall(self) -> Data:
        fit = self.fit
        data: Data = {}
        for name in ("pace_s", "noise", "exponent", "hurry"):
            estimate = getattr(fit, name, None)
            data[name] = estimate.value if estimate else None
            data[f"{name}_interval"] = [estimate.low, estimate.high] if estimate else None
        found = [weakness.kind for weakness in self.weaknesses]
        return data | {
            "timing_error": self.recent.errors.timing_error,
            "motor_ms": fit.motor_ms if fit else None,
            "settled": bool(fit and fit.settled),
            "rushes_long_gaps": MistakeKind.EARLY_ON_A_LONG_GAP in found if fit else None,
            "drags_long_gaps": MistakeKind.LATE_ON_A_LONG_GAP in found if fit else None,
            "hurries": MistakeKind.EARLY_AFTER_A_TEAMMATE in found if fit else None,
            "mistakes": dict(self.causes),
        }


def _causes(games: list[MindSession]) -> list[str]:
    levels = (judgment for game in games for judgment in judgments(game.levels, game.settings))
    return [blame.cause_or_teammate for judgment in levels for blame in judgment.blames]


def wait_rows(session: MindSession) -> Iterator[Row]:
    for level in session.levels if can_be_fitted(session.settings.mode, session.practice) else ():
        for wait in waits_of(level):
            yield asdict(wait) | {"level": level.level, "censored": not wait.played}


def card_rows(session: MindSession) -> Iterator[Row]:
    for judgment in judgments(session.levels, session.settings):
        level, fates = judgment.level, _fates(judgment)
        about = {"level": level.level, "level_over": level.over, "level_cleared": level.cleared}
        held = {"fate": "held", "t_ms": None, "lives_lost": 0, "cause": None, "cause_seat": None}
        holders = {card: seat for seat, hand in enumerate(level.hands) for card in hand}
        grades = {graded.card: graded for graded in judgment.cards}
        for card in fates | holders:
            pile = "red" if card < 0 else "white"
            dealt = {"seat": holders.get(card), "card": abs(card), "pile": pile}
            yield about | dealt | held | fates.get(card, {}) | _grade(grades.get(card))


def _grade(card: GradedCard | None) -> dict[str, object]:
    held = card.held if card else None
    return {
        "grade": card.grade if card else None,
        "gap": held.gap if held else None,
        "due_ms": round(held.due_ms, 1) if held else None,
        "wait_ms": round(held.waited_ms, 1) if held else None,
    }


def _fates(judgment: Judgment) -> dict[int, dict[str, object]]:
    """What became of each card that left a hand, in the order in which they left."""
    fates: dict[int, dict[str, object]] = {}
    for event in judgment.level.events:
        match event:
            case Played(t_ms, _, card):
                fates[card] = {"fate": "played", "t_ms": t_ms}
            case Mistake(t_ms, _, card, discards):
                fates.setdefault(card, {}).update(lives_lost=1)
                fates |= {discard.card: {"fate": "skipped", "t_ms": t_ms} for discard in discards}
            case StarThrown(t_ms, discards):
                fates |= {discard.card: {"fate": "star", "t_ms": t_ms} for discard in discards}
            case Revealed(_, [*_, last], lives_lost) if lives_lost:
                fates.setdefault(last, {}).update(lives_lost=lives_lost, cause="face-down")
    for blame in judgment.blames:
        fates[blame.played.card].update(cause=blame.cause, cause_seat=blame.seat)
    return fates


MIND_SHEETS = {
    "mind": Sheet(
        (
            *("level", "level_over", "level_cleared", "seat", "card", "pile"),
            *("fate", "t_ms", "lives_lost", "cause", "cause_seat"),
            *("grade", "gap", "due_ms", "wait_ms"),
        ),
        card_rows,
    ),
    "waits": Sheet(("level", "gap", "wait_ms", "censored", "after_teammate"), wait_rows),
}
