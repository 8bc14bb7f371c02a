"""A session as it is saved: format 1, which docs/data.md describes."""

import os
from datetime import datetime
from typing import Annotated, ClassVar, Literal, TypeVar

from msgspec import Meta, Struct

from trainer.games.mind import events as mind_events
from trainer.games.mind.game import Result
from trainer.games.mind.record import LevelRecord
from trainer.games.mind.settings import Settings
from trainer.games.mind.tempo import Round, TempoSettings
from trainer.games.mindjob import events as table_events
from trainer.games.mindjob.board import Board
from trainer.games.mindjob.cards import Card, ShortText
from trainer.games.mindjob.record import SlapRecord
from trainer.games.mindjob.settings import DrillSettings, TableSettings
from trainer.games.mindjob.trials import Trial
from trainer.onset import Millis

FORMAT = 1
KINDS = ("mind", "tempo", "drill", "mindjob")

Practice = Literal["seeded", "focus", "mistakes", "level"]
"""Why a session is kept out of bests and trends."""


class _Session(Struct, kw_only=True, tag_field="kind"):
    kind: ClassVar[str]
    format: Literal[1]
    id: Annotated[str, Meta(pattern=r"\A\w[\w.-]{0,99}\Z")]
    started_at: Annotated[datetime, Meta(tz=True)]
    version: ShortText | None = None
    """Of the trainer that started it. Release 1 did not say."""
    seed: int = 0
    completed: bool = False
    practice: Practice | None = None
    simulated: bool = False
    daily: bool = False
    """Whether it was part of today's practice."""
    terminal: ShortText = ""
    duration_ms: Millis = 0

    def __post_init__(self) -> None:
        if not 1970 <= self.started_at.year <= 2500:
            raise ValueError(f"`started_at` is in the year {self.started_at.year}")
        self._check()

    def _check(self) -> None:
        """Raise ValueError if fields of the right types contradict each other."""


class MindSession(_Session, kw_only=True, tag="mind"):
    kind: ClassVar[str] = "mind"
    settings: Settings = Settings()
    result: Result = "unfinished"
    levels: list[LevelRecord]
    abandoned: list[LevelRecord] = []
    """Levels that were interrupted, and dealt afresh by `--resume`."""

    def _check(self) -> None:
        if not self.settings.team:
            raise ValueError("`team` is empty")
        for level in self.levels:
            _check_level(level)


class TempoSession(_Session, kw_only=True, tag="tempo"):
    kind: ClassVar[str] = "tempo"
    settings: TempoSettings = TempoSettings()
    rounds: list[Round]

    @property
    def counted(self) -> list[Round]:
        """Without the rounds that a pause made void."""
        return [each for each in self.rounds if each.outcome != "void"]

    def _check(self) -> None:
        if any(each.card <= each.top for each in self.rounds):
            raise ValueError("a round's card is not above its pile")


class _CardSession(_Session, kw_only=True):
    clock: Literal["fence", "write", "mixed", "virtual"] | None = None
    trials: list[Trial]

    @property
    def counted(self) -> list[Trial]:
        """Without the cards that a pause made void."""
        return [trial for trial in self.trials if trial.outcome != "void"]

    def _check(self) -> None:
        for trial in self.trials:
            if not trial.rt_ms and trial.outcome == "correct":
                raise ValueError("a correct answer has no reaction time")

    def set_trials(self, trials: list[Trial]) -> None:
        self.trials = trials
        clocks = {trial.clock for trial in self.counted}
        self.clock = "mixed" if len(clocks) > 1 else next(iter(clocks), None)


class DrillSession(_CardSession, kw_only=True, tag="drill"):
    kind: ClassVar[str] = "drill"
    settings: DrillSettings = DrillSettings()


class TableSession(_CardSession, kw_only=True, tag="mindjob"):
    kind: ClassVar[str] = "mindjob"
    settings: TableSettings = TableSettings()
    result: Result = "unfinished"
    slaps: list[SlapRecord] = []
    cards: Annotated[list[Card], Meta(max_length=120)] = []
    events: list[table_events.Event] = []

    def _check(self) -> None:
        super()._check()
        board = Board(self.cards, self.settings.players)
        try:
            for event in self.events:
                board.apply(event)
        except (ValueError, IndexError):
            raise ValueError("an event moves a card from where it is not") from None


Session = MindSession | TempoSession | DrillSession | TableSession
SessionT = TypeVar("SessionT", bound=Session)


def _check_level(level: LevelRecord) -> None:
    hands, seats = level.hands, len(level.hands)
    if len(level.beliefs) not in (0, seats):
        raise ValueError(f"level {level.level} has {len(level.beliefs)} beliefs for {seats} seats")
    if len({card for hand in hands for card in hand}) != sum(map(len, hands)):
        raise ValueError(f"level {level.level} deals a card twice")
    for event in level.events:
        if type(event) is mind_events.Played:
            if event.seat < seats and event.card in hands[event.seat]:
                continue
        elif not isinstance(event, mind_events.Mistake | mind_events.StarThrown) or all(
            each.seat < seats and each.card in hands[each.seat] for each in event.discards
        ):
            continue
        raise ValueError(f"on level {level.level} a seat gives up a card that it was not dealt")


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def new_id(kind: str, started_at: datetime) -> str:
    return f"{started_at:%Y%m%d-%H%M%S}-{kind}-{os.urandom(3).hex()}"
