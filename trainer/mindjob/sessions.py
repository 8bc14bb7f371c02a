"""The sessions of MINDJOB, as docs/data.md describes them, and how each is read off its game."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, Self, TypeVar

from msgspec import Meta, field

from trainer.mindjob.rules import events as table_events
from trainer.mindjob.rules.board import Board
from trainer.mindjob.rules.cards import Card
from trainer.mindjob.rules.judging.calls import Chance, JudgedCall, SlapSettings
from trainer.mindjob.rules.record import SlapRecord, answers_of, played_ms, slaps_of
from trainer.mindjob.rules.settings import CardSettings, DrillSettings, TableSettings
from trainer.mindjob.rules.stroop import StroopSettings, StroopTrial, with_condition
from trainer.mindjob.rules.trials import Trial
from trainer.seats import PLAYER
from trainer.storage.sessions import Session

if TYPE_CHECKING:
    from trainer.mindjob.rules.drill import Drill
    from trainer.mindjob.rules.judging.drill import SlapDrill
    from trainer.mindjob.rules.table import Table


class CardSession(Session, kw_only=True):
    """What the saved sessions in which the player answers MINDJOB cards have in common."""

    clock: Literal["fence", "write", "mixed", "virtual"] | None = None
    """How the counted cards' onsets were measured, or "mixed" if the method varied."""
    trials: list[Trial]
    settings: CardSettings

    @property
    def counted(self) -> list[Trial]:
        """Return the trials that are not void."""
        return [trial for trial in self.trials if trial.outcome != "void"]

    def _check(self) -> None:
        for trial in self.trials:
            if not trial.rt_ms and trial.outcome == "correct":
                raise ValueError("a correct answer has no reaction time")

    def set_trials(self, trials: list[Trial]) -> None:
        self.trials = trials
        clocks = {trial.clock for trial in self.counted}
        if len(clocks) > 1:
            self.clock = "mixed"
        else:
            self.clock = next(iter(clocks), None)

    @property
    def steps(self) -> int:
        return len(self.trials)


class DrillSession(CardSession, kw_only=True, tag="drill"):
    """A saved drill of MINDJOB cards."""

    kind: ClassVar[str] = "drill"
    settings: DrillSettings = DrillSettings()

    @classmethod
    def of(cls, drill: "Drill", seed: int, at: datetime | None = None) -> Self:
        return cls.begun(seed, at, settings=drill.settings, trials=[])

    def update(self, drill: "Drill", t_ms: float) -> None:
        self.set_trials(drill.trials)
        self.completed, self.duration_ms = drill.over, round(t_ms)


class StroopSession(CardSession, kw_only=True, tag="stroop"):
    """A saved Stroop test."""

    kind: ClassVar[str] = "stroop"
    settings: StroopSettings = StroopSettings()
    trials: list[StroopTrial]  # type: ignore[assignment]

    def update(self, drill: "Drill", t_ms: float) -> None:
        self.set_trials(list(map(with_condition, drill.trials)))
        self.completed, self.duration_ms = drill.over, round(t_ms)


class SlapSession(Session, kw_only=True, tag="slap"):
    """A saved slap drill, in which the player judges the calls of others."""

    kind: ClassVar[str] = "slap"
    settings: SlapSettings = SlapSettings()
    calls: list[JudgedCall]
    chances: list[Chance] = field(default_factory=list)

    @property
    def steps(self) -> int:
        return len(self.calls)

    def update(self, drill: "SlapDrill", t_ms: float) -> None:
        self.calls, self.chances = drill.calls, drill.chances
        self.completed = len(drill.calls) == drill.length
        self.duration_ms = round(drill.played_ms(t_ms))


class TableSession(CardSession, kw_only=True, tag="mindjob"):
    """A saved game of MINDJOB. Its `trials` and `slaps` are the player's, read off its `events`."""

    kind: ClassVar[str] = "mindjob"
    settings: TableSettings = TableSettings()
    result: Literal["won", "lost", "unfinished"] = "unfinished"
    slaps: list[SlapRecord] = field(default_factory=list)
    cards: Annotated[list[Card], Meta(max_length=120)] = field(default_factory=list)
    events: list[table_events.Event] = field(default_factory=list)

    def _check(self) -> None:
        super()._check()
        board = Board(self.cards, self.settings.players)
        try:
            for event in self.events:
                board.apply(event)
        except (ValueError, IndexError):
            raise ValueError("an event moves a card from where it is not") from None

    @classmethod
    def of(cls, table: "Table", seed: int, at: datetime | None = None) -> Self:
        return cls.begun(
            seed, at, settings=table.settings, trials=[], cards=list(table.game.board.cards)
        )

    def update(self, table: "Table") -> None:
        game = table.game
        self.events, self.duration_ms = game.events, round(played_ms(game.events))
        self.set_trials(answers_of(PLAYER, game.events, self.cards, game.limits.answer_ms))
        self.slaps = slaps_of(PLAYER, game.events)
        self.completed = table.over or PLAYER not in game.board.standing
        if self.completed:
            self.result = "won" if game.board.winner == PLAYER else "lost"


CardSessionT = TypeVar("CardSessionT", bound=CardSession)


DeckSessionT = TypeVar("DeckSessionT", bound=CardSession | SlapSession)
