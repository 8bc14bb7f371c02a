"""A setup is an activity with its settings chosen: all that stands between a menu and a result."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from math import inf
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, cast

from msgspec import Struct
from rich.text import Text

from trainer.chance import fresh_seed
from trainer.play.flags import Flags
from trainer.play.loop import Loop
from trainer.play.options import Option, SettingsT
from trainer.play.seat import Seat
from trainer.storage.sessions import Practice, SessionT
from trainer.storage.store import Store
from trainer.terminal import abilities
from trainer.ui.bindings import Binding
from trainer.ui.page import Chapter
from trainer.ui.text import Lines

if TYPE_CHECKING:
    from trainer.progress.game_path import Part


class Brief(Struct, frozen=True):
    """What the ready screen says."""

    title: str
    detail: str
    body: Lines
    key_rows: Sequence[Text]


class LiveRow(ABC):
    """A live row of the ready screen, which shows that answers other than keys are received."""

    key: str

    @abstractmethod
    def row(self, loop: Loop) -> Text:
        """This starts it, if it is not running."""

    @abstractmethod
    def stop(self) -> None: ...

    @abstractmethod
    def look_closer(self, loop: Loop) -> None:
        """What its key leads to."""


class Setup(ABC, Generic[SettingsT, SessionT]):
    kind: ClassVar[str]
    game_keys: Sequence[str] = ()
    """Keys of the game that the results screen has a use for too."""
    daily = False
    """Whether it is part of today's practice."""
    minutes = inf
    """The time that today's practice has for it, if it can stop part of the way."""
    note = ""
    """For the ready screen, once `prepare` has run."""
    live_row: LiveRow | None = None
    familiar = False
    """Whether it has been played often enough for a short ready screen."""
    restarts_at_once = False
    """Whether playing it again skips the ready screen."""
    interrupted: "Setup[SettingsT, SessionT] | None" = None
    """A game to offer going on with, which `prepare` may find."""

    def __init__(self, settings: SettingsT, seed: int | None = None) -> None:
        self.settings = settings
        self._seed = seed

    @classmethod
    @abstractmethod
    def from_flags(cls, flags: Flags, store: Store) -> "Setup[SettingsT, SessionT]": ...

    @classmethod
    def of(cls, settings: SettingsT) -> Self:
        """With exactly these settings, whatever config.toml says."""
        return cls(settings)

    @classmethod
    def planned(cls, part: "Part", store: Store) -> Self:
        """As a part of today's practice."""
        setup = cls.of(cast(SettingsT, part.settings))
        setup.daily, setup.minutes = True, part.minutes
        return setup

    @classmethod
    @abstractmethod
    def from_session(cls, session: SessionT) -> "Setup[SettingsT, SessionT] | None":
        """A new free game with a session's settings, if they can still be played as one."""

    @classmethod
    @abstractmethod
    def of_mistakes(cls, session: SessionT, step: int | None = None) -> "AnySetup | None":
        """What went wrong in a session, to play again. `step` is where its review stands."""

    @abstractmethod
    def brief(self) -> Brief: ...

    @abstractmethod
    def rules(self) -> Sequence[Chapter]: ...

    @abstractmethod
    def options(self) -> list[Option[SettingsT]]: ...

    @abstractmethod
    def teach(self, loop: Loop) -> bool:
        """Give its lesson, and say whether the player stayed to its end."""

    @abstractmethod
    def play(self, seat: Seat) -> SessionT: ...

    @property
    def stage(self) -> int | None:
        """Which stage of its game's path it is, if any."""
        return getattr(self.settings, "stage", None)

    @property
    def goal(self) -> str:
        """Of its stage, in one line."""
        return ""

    @property
    def adjustable(self) -> bool:
        """Whether its options can be chosen on screen."""
        return self.practice() != "mistakes" and not self.daily

    def check(self) -> None:
        """Refuse a terminal or keys with which it cannot be played."""
        abilities.require_unicode()

    def before_start(self, loop: Loop) -> bool:
        """Whatever the player has to do before it can start. Say whether that was done."""
        return True

    def follow_ups(self, session: SessionT) -> "list[Binding[AnySetup]]":
        """What else the results offer to play."""
        return []

    @abstractmethod
    def prepare(self, store: Store) -> None:
        """Load fonts and read history. This runs behind the ready screen, and may refuse."""

    def read_history(self, store: Store) -> Iterator[object]:
        """Read a long history bit by bit, behind the ready screen, once `prepare` has run."""
        return iter(())

    def change(self, settings: SettingsT) -> None:
        self.settings = settings

    def at_stage(self, number: int) -> "Setup[SettingsT, SessionT] | None":
        """Another stage of its game's path, at the same table."""
        return None

    def adopt_usual(self, store: Store) -> None:
        """Take on the choices that the player has made for all activities of its game."""

    def keep_as_usual(self, store: Store, before: SettingsT) -> None:
        """Keep any such choices that have been made on screen since the settings were `before`."""

    def practice(self) -> Practice | None:
        return None if self._seed is None else "seeded"

    def seed(self) -> int:
        return fresh_seed() if self._seed is None else self._seed

    def stamp(self, session: SessionT) -> SessionT:
        session.practice, session.daily = self.practice(), self.daily
        return session


AnySetup = Setup[Any, Any]
