"""A setup is an activity with its settings chosen.

It supplies the ready screen, and plays the game.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from msgspec import Struct
from rich.text import Text

from trainer.app.loop import Loop
from trainer.app.options import Option
from trainer.app.prompts import Prompt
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
    from trainer.progress.bests import Marks


class Brief(Struct, frozen=True):
    """The content of the ready screen for a setup."""

    title: str
    detail: str
    """These few words describe the settings, beside the title."""
    picture: Callable[[Size, Lines], Lines]
    """This function draws the table in a room of the given size, with the given lines on it."""
    message: Lines
    """These few lines are written on the table, below a stage's goal."""
    key_rows: Sequence[Text]
    """These rows list the game's own keys, under the picture."""
    status: Part = ""
    """This text, such as the team's lives, is shown at the right end of the heading."""


class LiveRow(ABC):
    """A row of the ready screen that shows live that input, such as speech, is being received."""

    key: str
    """On the ready screen, this key calls `look_closer`."""

    @abstractmethod
    def row(self, loop: Loop) -> Text:
        """Return the row as it is now.

        The first call starts listening, as does a call after `stop`.
        """

    @abstractmethod
    def stop(self) -> None:
        """Stop listening, since the ready screen is being left or covered."""

    @abstractmethod
    def look_closer(self, loop: Loop) -> None:
        """Open the row's own screen, and return when the player leaves it."""


class AfterAGame(Prompt):
    """A screen that follows a game, and on which the player chooses what to play next."""

    chosen: "AnySetup | None" = None
    """This is the setup that the player has chosen to play next, or None."""
    way_back: "Callable[[], AnySetup | None] | None" = None
    """This function returns the ladder's next game, if the screen leads on to it."""


class Occasion(Struct, frozen=True):
    """The circumstances in which a setup is played, as opposed to its settings."""

    seed: int | None = None
    """This is the seed that the player chose, or None. A game with a chosen seed does not count."""
    daily: bool = False
    """True if the game is part of today's practice."""
    watched: bool = False
    """True if a simulated player takes the player's seat."""

    def next_seed(self) -> int:
        """Return the seed for one game: the chosen seed, or else a fresh one at each call."""
        return fresh_seed() if self.seed is None else self.seed


FREE_PLAY = Occasion()
MESSAGE_WIDTH = 70
"""The lines of a `Brief.message` are at most this wide."""
FAMILIAR_AFTER = 3
"""After this many saved sessions of an activity, its ready screen shows the player's
records first.
"""


class Setup(ABC, Generic[SettingsT, SessionT]):
    """An activity with its settings chosen, ready to be played. Each activity has a subclass.

    The activity's `Starter` makes the setup. The ready screen shows the setup's `brief` while
    `check`, `prepare` and `read_history` run in the background. Enter calls `before_start`, and
    then `play`. One setup can be played many times.
    """

    kind: ClassVar[str]
    """This is the `kind` of the setup's activity."""
    game_keys: Sequence[str] = ()
    """These are the game's own keys.

    The results ignore them at first, in case one is pressed late.
    """
    note = ""
    """The ready screen shows this line, which `prepare` may set."""
    live_row: LiveRow | None = None
    """The ready screen shows this live row, such as the microphone's level, if there is one."""
    marks: "Marks | None" = None
    """These are the best result and today's target, if the activity has them.

    `read_history` sets them.
    """
    has_sound = False
    """True if the game plays sounds when the player has turned sound on."""
    restarts_at_once = False
    """True if playing again skips the ready screen."""
    counts_down = True
    """True if a countdown takes the place of a ready screen that is skipped."""
    results_screen: Callable[..., AfterAGame] | None = None
    """This class takes the place of `Results` after the setup's games, with the same arguments."""
    interrupted: "Setup[SettingsT, SessionT] | None" = None
    """The ready screen offers to resume this unfinished game. `prepare` may set it."""

    def __init__(
        self, history: History, settings: SettingsT, occasion: Occasion = FREE_PLAY
    ) -> None:
        self.history, self.settings, self.occasion = history, settings, occasion
        self.look_back()

    def look_back(self) -> None:
        """Make `familiar` and `is_a_first_game` consult the history again when next asked.

        Each ready screen calls this. Listing a long history is slow, so both keep their answers.
        """
        self._sessions_saved: int | None = None
        self._has_finished_one: bool | None = None

    @property
    def _times_played(self) -> int:
        if self._sessions_saved is None:
            self._sessions_saved = self.history.counts()[self.kind]
        return self._sessions_saved

    @property
    def familiar(self) -> bool:
        """Whether the player has played the activity often enough to need no introduction."""
        return self._times_played >= FAMILIAR_AFTER

    @property
    def is_a_first_game(self) -> bool:
        """Whether the game should teach as it goes, because the player is new and has
        never finished one.
        """
        if self.familiar or self.occasion.watched:
            return False
        if self._times_played == 0:
            return True
        if self._has_finished_one is None:
            sessions = self.history.store.sessions(self.kind)
            self._has_finished_one = any(session.completed for session in sessions)
        return not self._has_finished_one

    @property
    def marks_shown(self) -> "Marks | None":
        """The `marks` for the ready screen and the results, or None while the activity is
        not familiar.
        """
        return self.marks if self.familiar else None

    @abstractmethod
    def brief(self) -> Brief:
        """Return the content of the ready screen for the current settings."""

    @abstractmethod
    def rules(self) -> Sequence[Chapter]:
        """Return the rules that the ready screen and the pause menu can show."""

    @abstractmethod
    def options(self) -> list[Option[SettingsT]]:
        """Return the rows of the options menu for the current settings."""

    @property
    def has_a_lesson(self) -> bool:
        """Whether there is a lesson, on something that neither the picture nor a first
        game teaches.
        """
        return False

    def teach(self, loop: Loop) -> None:
        """Run the setup's lesson, if it has one."""

    @abstractmethod
    def play(self, seat: Seat) -> SessionT:
        """Play one game to its end, and return its session. The loop saves it along the way."""

    @property
    def stage(self) -> int | None:
        """The number of the ladder's stage that this setup plays, or None for a free game."""
        return getattr(self.settings, "stage", None)

    @property
    def goal(self) -> str:
        """The stage's goal in one line, or "" for a free game."""
        return ""

    @property
    def adjustable(self) -> bool:
        """Whether the player may change the settings in the options menu."""
        return self.why_uncounted() != "mistakes" and not self.occasion.daily

    def check(self) -> None:
        """Raise a `Refusal` if the game cannot be played with this terminal or with these keys."""
        abilities.require_unicode()

    def before_start(self, loop: Loop) -> bool:
        """Lead the player through anything that must precede the game, such as enrolling words.

        Return whether the game can start.
        """
        return True

    def tune_in(self, loop: Loop) -> None:
        """Open the speaker, if the game has sounds and the player wants them."""
        if self.has_sound:
            loop.speaker.start(loop.history.folder)

    def note_on_sound(self) -> str:
        """Return a line for the ready screen while sound is on, such as about words that
        have no clip.
        """
        return ""

    def after_results(self, loop: Loop, session: SessionT, following: "AnySetup | None") -> None:
        """Ask any questions that were saved for when the player leaves the results.

        `following` is the setup that the player has chosen to play next, or None.
        """

    def follow_ups(self, session: SessionT) -> "list[Binding[AnySetup]]":
        """Return other setups for the results to offer besides playing again, each bound
        to a key.
        """
        return []

    @abstractmethod
    def prepare(self) -> None:
        """Load what the game needs, such as fonts and decks, or raise a `Refusal`.

        This runs while the ready screen is showing, and again after the options menu is closed.
        """

    def read_history(self, link: LinkCause | None) -> Iterator[object]:
        """Read the history in small steps while the ready screen is showing, after `prepare` has
        run.

        `link` is the reason why the coming game's times will include the link's delay, or None.
        """
        return iter(())

    def change(self, settings: SettingsT) -> None:
        """Adopt the settings that the player chose in the options menu."""
        self.settings = settings

    def keep_as_usual(self, before: SettingsT) -> None:
        """Save as the player's defaults any personal settings, such as decks, that differ
        from `before`.
        """

    def why_uncounted(self) -> Practice | None:
        """Return the reason why this setup's games are left out of bests and verdicts, or None."""
        return None if self.occasion.seed is None else "seeded"

    def stamp(self, session: SessionT) -> SessionT:
        """Set a new session's `practice` and `daily` fields from this setup, and return
        the session.
        """
        session.practice, session.daily = self.why_uncounted(), self.occasion.daily
        return session


AnySetup = Setup[Any, Any]
