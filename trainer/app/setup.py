"""A setup is an activity with its settings chosen: all that stands between a menu and a result."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from math import inf
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, cast

from msgspec import Struct
from rich.text import Text

from trainer.app.flags import Flags
from trainer.app.loop import Loop
from trainer.app.options import Option, SettingsT
from trainer.app.seat import Seat
from trainer.chance import fresh_seed
from trainer.progress.history import History
from trainer.storage.sessions import LinkCause, Practice, SessionT
from trainer.terminal import abilities
from trainer.ui.bindings import Binding
from trainer.ui.page import Chapter
from trainer.ui.text import Lines

if TYPE_CHECKING:
    from trainer.progress.bests import Marks
    from trainer.progress.game_path import Part


class Brief(Struct, frozen=True):
    """What the ready screen says of a setup."""

    title: str
    detail: str
    """The settings in a few words, beside the title."""
    body: Lines
    key_rows: Sequence[Text]
    """The keys of the game itself, which stand under the body."""


class LiveRow(ABC):
    """A live row of the ready screen, which shows that answers other than keys are received."""

    key: str
    """The key of the ready screen that calls `look_closer`."""

    @abstractmethod
    def row(self, loop: Loop) -> Text:
        """The row as it is now. Asking for it starts the listening, if that is not running."""

    @abstractmethod
    def stop(self) -> None:
        """Stop listening, since the ready screen is being left or covered."""

    @abstractmethod
    def look_closer(self, loop: Loop) -> None:
        """Open the row's own screen, and return when the player leaves it."""


class Setup(ABC, Generic[SettingsT, SessionT]):
    """An activity with its settings chosen, ready to be played. Each activity has a subclass.

    A class method makes one from flags, a plan or a saved session. The ready screen shows its
    `brief` while `check`, `prepare` and `read_history` run behind it. Enter calls `before_start`,
    and then `play`. One setup can be played many times.
    """

    kind: ClassVar[str]
    """The `kind` of its activity."""
    game_keys: Sequence[str] = ()
    """The game's own keys. The results ignore them for a moment, in case one comes late."""
    daily = False
    """Whether it is part of today's practice."""
    minutes = inf
    """The minutes that today's practice allows it, for a game that can stop part of the way."""
    note = ""
    """A line for the ready screen, which `prepare` may set."""
    live_row: LiveRow | None = None
    """A live row for the ready screen, such as the microphone's level."""
    familiar = False
    """Whether it has been played often enough for a short ready screen."""
    marks: "Marks | None" = None
    """The best and today's target, if the activity has them. `read_history` finds them."""
    restarts_at_once = False
    """Whether playing it again skips the ready screen."""
    interrupted: "Setup[SettingsT, SessionT] | None" = None
    """An unfinished game that the ready screen offers to resume. `prepare` may find one."""

    def __init__(self, settings: SettingsT, seed: int | None = None) -> None:
        self.settings = settings
        self._seed = seed

    @property
    def marks_shown(self) -> "Marks | None":
        """The marks that the ready screen leads with, and that the results answer."""
        return self.marks if self.familiar else None

    @classmethod
    @abstractmethod
    def from_flags(cls, flags: Flags, history: History) -> "Setup[SettingsT, SessionT]":
        """The setup that the flags of its command ask for, with config.toml as their defaults."""

    @classmethod
    def of(cls, settings: SettingsT) -> Self:
        """A setup with exactly these settings, whatever config.toml says."""
        return cls(settings)

    @classmethod
    def planned(cls, part: "Part", history: History) -> Self:
        """The setup for a part of today's practice."""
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
        """A setup that plays a session's mistakes again, or None if there are none to play.

        From a review, `step` is the index of the part on screen, such as a level.
        """

    @abstractmethod
    def brief(self) -> Brief:
        """What the ready screen says, with the settings as they are now."""

    @abstractmethod
    def rules(self) -> Sequence[Chapter]:
        """The rules to show from the ready screen and the pause menu."""

    @abstractmethod
    def options(self) -> list[Option[SettingsT]]:
        """The rows of the options menu, for the settings as they are now."""

    @abstractmethod
    def teach(self, loop: Loop) -> bool:
        """Give its lesson, and say whether the player stayed to its end."""

    @abstractmethod
    def play(self, seat: Seat) -> SessionT:
        """Play one game to its end, and return its session. The loop saves it along the way."""

    @property
    def stage(self) -> int | None:
        """Which stage of its game's path it is, if any."""
        return getattr(self.settings, "stage", None)

    @property
    def goal(self) -> str:
        """The goal of its stage, in one line. A free game has none."""
        return ""

    @property
    def adjustable(self) -> bool:
        """Whether its options can be chosen on screen."""
        return self.why_uncounted() != "mistakes" and not self.daily

    def check(self) -> None:
        """Refuse a terminal or keys with which it cannot be played."""
        abilities.require_unicode()

    def before_start(self, loop: Loop) -> bool:
        """Have the player do what must come first, such as enrolling words.

        Say whether they did.
        """
        return True

    def follow_ups(self, session: SessionT) -> "list[Binding[AnySetup]]":
        """Further setups for the results to offer, each with its key, beside playing again."""
        return []

    @abstractmethod
    def prepare(self, history: History) -> None:
        """Load what play needs, such as fonts and decks, or raise a `Refusal`.

        It runs behind the ready screen, and again after the options menu is closed.
        """

    def read_history(self, history: History, link: LinkCause | None) -> Iterator[object]:
        """Read a long history bit by bit, behind the ready screen, once `prepare` has run.

        `link` is the reason why the link's delay will be in the coming game's times, if it will.
        """
        return iter(())

    def change(self, settings: SettingsT) -> None:
        """Take on settings that were chosen in the options menu."""
        self.settings = settings

    def at_stage(self, number: int) -> "Setup[SettingsT, SessionT] | None":
        """A setup for another stage of its game's path, at the same table, if it has stages."""
        return None

    def adopt_usual(self, history: History) -> None:
        """Take on the choices that hold for all activities of its game.

        Only MINDJOB has any, such as the decks and the way of answering.
        """

    def keep_as_usual(self, history: History, before: SettingsT) -> None:
        """Save what `adopt_usual` reads, where it has changed since the settings were `before`."""

    def why_uncounted(self) -> Practice | None:
        """Why a game of this setup is kept out of bests and verdicts, or None if it counts."""
        return None if self._seed is None else "seeded"

    def seed(self) -> int:
        """The seed for one game: that of `--seed`, or else a fresh one at each call."""
        return fresh_seed() if self._seed is None else self._seed

    def stamp(self, session: SessionT) -> SessionT:
        """Note in a new session why it will not count, and if it is of today's plan. Return it."""
        session.practice, session.daily = self.why_uncounted(), self.daily
        return session


AnySetup = Setup[Any, Any]
