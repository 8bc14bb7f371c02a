"""A setup is an activity with its settings chosen: all that stands between a menu and a result."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from msgspec import Struct
from rich.text import Text

from trainer.app.loop import Loop
from trainer.app.options import Option
from trainer.app.seat import Seat
from trainer.chance import fresh_seed
from trainer.progress.history import History
from trainer.setting import SettingsT
from trainer.storage.sessions import LinkCause, Practice, SessionT
from trainer.terminal import abilities
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.page import Chapter
from trainer.ui.text import Lines, Part

if TYPE_CHECKING:
    from trainer.app.results import Results
    from trainer.progress.bests import Marks


class Brief(Struct, frozen=True):
    """What the ready screen says of a setup."""

    title: str
    detail: str
    """The settings in a few words, beside the title."""
    picture: Callable[[Size, Lines], Lines]
    """Draws the table in a room of this size, with these lines of text on it."""
    message: Lines
    """The few lines that stand on the table, below a stage's goal."""
    key_rows: Sequence[Text]
    """The keys of the game itself, which stand under the picture."""
    status: Part = ""
    """What stands at the right end of the heading, such as the team's lives."""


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


class Occasion(Struct, frozen=True):
    """The circumstances in which a setup is played, as opposed to its settings."""

    seed: int | None = None
    """The seed that the player chose, which makes the game practice."""
    daily: bool = False
    """Whether the game is part of today's practice."""
    watched: bool = False
    """Whether a simulated player takes the player's seat."""

    def next_seed(self) -> int:
        """The seed for one game: the chosen one, or else a fresh one at each call."""
        return fresh_seed() if self.seed is None else self.seed


FREE_PLAY = Occasion()
MESSAGE_WIDTH = 70
"""The width of the lines in a `Brief.message`."""
FAMILIAR_AFTER = 3
"""With this many saved sessions of an activity, its ready screen leads with the records."""


class Setup(ABC, Generic[SettingsT, SessionT]):
    """An activity with its settings chosen, ready to be played. Each activity has a subclass.

    The activity's `Starter` makes the setup. The ready screen shows its
    `brief` while `check`, `prepare` and `read_history` run behind it. Enter calls `before_start`,
    and then `play`. One setup can be played many times.
    """

    kind: ClassVar[str]
    """The `kind` of its activity."""
    game_keys: Sequence[str] = ()
    """The game's own keys. The results ignore them for a moment, in case one comes late."""
    note = ""
    """A line for the ready screen, which `prepare` may set."""
    live_row: LiveRow | None = None
    """A live row for the ready screen, such as the microphone's level."""
    marks: "Marks | None" = None
    """The best and today's target, if the activity has them. `read_history` finds them."""
    has_sound = False
    """Whether the game has sounds, for a player who has turned them on."""
    restarts_at_once = False
    """Whether playing it again skips the ready screen."""
    counts_down = True
    """Whether a countdown takes the place of a ready screen that is skipped."""
    results_screen: "type[Results] | None" = None
    """The screen that follows its games, if that is not the usual `Results`."""
    interrupted: "Setup[SettingsT, SessionT] | None" = None
    """An unfinished game that the ready screen offers to resume. `prepare` may find one."""

    def __init__(
        self, history: History, settings: SettingsT, occasion: Occasion = FREE_PLAY
    ) -> None:
        self.history, self.settings, self.occasion = history, settings, occasion
        self.familiar = False
        """Whether the activity has been played often enough to need no introduction."""
        self.look_back()

    def look_back(self) -> None:
        """Take note of how often the activity has been played, before each ready screen."""
        self.familiar = self.history.has(self.kind, FAMILIAR_AFTER)
        self._has_finished_one: bool | None = None

    @property
    def is_a_first_game(self) -> bool:
        """Whether the game teaches as it goes, because the player has never finished one."""
        if self.familiar or self.occasion.watched:
            return False
        if self._has_finished_one is None:
            sessions = self.history.store.sessions(self.kind)
            self._has_finished_one = any(session.completed for session in sessions)
        return not self._has_finished_one

    @property
    def marks_shown(self) -> "Marks | None":
        """The marks that the ready screen leads with, and that the results answer."""
        return self.marks if self.familiar else None

    @abstractmethod
    def brief(self) -> Brief:
        """What the ready screen says, with the settings as they are now."""

    @abstractmethod
    def rules(self) -> Sequence[Chapter]:
        """The rules to show from the ready screen and the pause menu."""

    @abstractmethod
    def options(self) -> list[Option[SettingsT]]:
        """The rows of the options menu, for the settings as they are now."""

    @property
    def has_a_lesson(self) -> bool:
        """Whether there is anything to teach that neither its picture nor a first game does."""
        return False

    def teach(self, loop: Loop) -> None:
        """Give its lesson, if it has one."""

    @abstractmethod
    def play(self, seat: Seat) -> SessionT:
        """Play one game to its end, and return its session. The loop saves it along the way."""

    @property
    def stage(self) -> int | None:
        """Which stage of its game's ladder it is, if any."""
        return getattr(self.settings, "stage", None)

    @property
    def goal(self) -> str:
        """The goal of its stage, in one line. A free game has none."""
        return ""

    @property
    def adjustable(self) -> bool:
        """Whether its options can be chosen on screen."""
        return self.why_uncounted() != "mistakes" and not self.occasion.daily

    def check(self) -> None:
        """Refuse a terminal or keys with which it cannot be played."""
        abilities.require_unicode()

    def before_start(self, loop: Loop) -> bool:
        """Have the player do what must come first, such as enrolling words.

        Say whether they did.
        """
        return True

    def tune_in(self, loop: Loop) -> None:
        """Open the speaker, if the game has sounds and the player wants them."""
        if self.has_sound:
            loop.speaker.start(loop.history.folder)

    def note_on_sound(self) -> str:
        """A line for the ready screen while sound is on, such as of words that cannot be said."""
        return ""

    def after_results(self, loop: Loop, session: SessionT, following: "AnySetup | None") -> None:
        """Ask whatever waits until the player leaves the results, to play `following` or none."""

    def follow_ups(self, session: SessionT) -> "list[Binding[AnySetup]]":
        """Further setups for the results to offer, each with its key, beside playing again."""
        return []

    @abstractmethod
    def prepare(self) -> None:
        """Load what play needs, such as fonts and decks, or raise a `Refusal`.

        It runs behind the ready screen, and again after the options menu is closed.
        """

    def read_history(self, link: LinkCause | None) -> Iterator[object]:
        """Read a long history bit by bit, behind the ready screen, once `prepare` has run.

        `link` is the reason why the link's delay will be in the coming game's times, if it will.
        """
        return iter(())

    def change(self, settings: SettingsT) -> None:
        """Take on settings that were chosen in the options menu."""
        self.settings = settings

    def keep_as_usual(self, before: SettingsT) -> None:
        """Save the changed choices that hold for the whole game, such as MINDJOB's decks."""

    def why_uncounted(self) -> Practice | None:
        """Why a game of this setup is kept out of bests and verdicts, or None if it counts."""
        return None if self.occasion.seed is None else "seeded"

    def stamp(self, session: SessionT) -> SessionT:
        """Note in a new session why it will not count, and if it is of today's plan. Return it."""
        session.practice, session.daily = self.why_uncounted(), self.occasion.daily
        return session


AnySetup = Setup[Any, Any]
