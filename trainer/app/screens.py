"""Each activity supplies the content of the shared screens: rules, results, review and stats."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from trainer.app.scene import Scene
from trainer.progress.figures import AnyFigures
from trainer.progress.groups import Group
from trainer.storage.sessions import SessionT
from trainer.terminal.size import Size
from trainer.ui.page import Chapter
from trainer.ui.text import Lines

FiguresT = TypeVar("FiguresT", bound=AnyFigures)


class ReviewStep(Struct, frozen=True):
    """One page of a review: a level, a round, a card or a turn."""

    name: str
    """The heading uses this noun, such as "round" in "round 3 of 14"."""
    mistaken: bool
    """True if the step has a mistake, so that the key for the next mistake stops here."""
    picture: Callable[[Size], Lines]
    """This function draws the page's body in a room of the given size."""
    in_print: Callable[[], Lines]
    """This function returns the step as lines without big cards, for a pipe or a file."""
    work: Callable[[], Iterable[object]] = tuple
    """This function returns the slow work, as in `Scene.work`, that completes the step's
    content.
    """
    part: int | None = None
    """This is the index of the part, such as a level, that the step belongs to.

    It is None if every step is a part by itself.
    """
    parts: int | None = None
    """The session has this many such parts."""
    replay: Callable[[], Scene] | None = None
    """This function returns a scene that replays the step's mistakes in real time."""


class Summary(Struct, frozen=True):
    """An activity's account of one session, from which the results screen is drawn."""

    headline: str
    """This is the main number of the session, which is drawn in big letters."""
    caption: str
    """These words stand beside the headline, and say what the number is."""
    facts: str
    """This short line of other numbers goes under the caption."""
    picture: Callable[[Size], Lines]
    """This function draws the session's chart or picture in a room of the given size."""
    details: Callable[[], Lines] | None = None
    """This function returns the lines that the key `d` opens.

    It is None if there are no details.
    """
    won: bool = False
    story: str = ""
    """This sentence goes under the picture."""
    work: Callable[[], Iterable[object]] = tuple
    """This function returns the slow work, as in `Scene.work`, that must be done before
    `details`.
    """
    is_a_score: bool = True
    """True if the result is a score to beat. A mere measurement is not compared with a best."""


class Screens(ABC, Generic[SessionT, FiguresT]):
    """What one activity shows outside play: its rules, results, review and details of progress."""

    @abstractmethod
    def rules(self, deck: str, palette: str) -> list[Chapter]:
        """Return the activity's full rules. The example cards use this deck and palette."""

    @abstractmethod
    def results(self, session: SessionT) -> Summary:
        """Return the content of the results screen for a session."""

    def comparison(self, session: SessionT, saved: Sequence[Any], stage: int | None) -> str:
        """Return a sentence for the results that compares the session with something, or "".

        `saved` holds the saved runs of the activity. `stage` is the player's current stage in the
        game that this drill trains for. It is None if this is no such drill, or no stage was played
        yet.
        """
        return ""

    @abstractmethod
    def steps(self, session: SessionT) -> list[ReviewStep]:
        """Return the pages of a session's review, in order."""

    @abstractmethod
    def details(self, figures: FiguresT, group: Group[Any]) -> Lines:
        """Return the extra lines that `stats --details` prints about a group of this
        activity's runs.
        """


AnyScreens = Screens[Any, Any]
