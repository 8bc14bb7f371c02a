"""An activity's part in the screens that all share: rules, results, review and stats."""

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
    """The noun for the heading, such as "round" in "round 3 of 14"."""
    mistaken: bool
    """Whether it holds a mistake, so that the key for the next mistake stops here."""
    picture: Callable[[Size], Lines]
    """Draws the page's body in a room of this size."""
    in_print: Callable[[], Lines]
    """Gives the step as lines without big cards, for a pipe or a file."""
    work: Callable[[], Iterable[object]] = tuple
    """Gives the slow work, as in `Scene.work`, that has to be done before the step is whole."""
    part: int | None = None
    """The index of the part that it shows, such as a level, if a part can have several steps."""
    parts: int | None = None
    """How many such parts the session has."""
    replay: Callable[[], Scene] | None = None
    """Makes a scene that shows the step's mistakes in real time."""


class Summary(Struct, frozen=True):
    """An activity's account of one session, from which the results screen is drawn."""

    headline: str
    """The main number of the session, which is drawn in big letters."""
    caption: str
    """The words beside the headline, which say what it is."""
    facts: str
    """A short line of further numbers, under the caption."""
    picture: Callable[[Size], Lines]
    """Draws the session's one chart or picture in a room of this size."""
    details: Callable[[], Lines] | None = None
    """Gives the lines that the key `d` opens, if there are any."""
    won: bool = False
    story: str = ""
    """A sentence under the picture."""
    work: Callable[[], Iterable[object]] = tuple
    """Gives the slow work, as in `Scene.work`, that has to be done before the details are whole."""
    is_a_score: bool = True
    """Whether the result is one to beat. A mere measurement is not set against a best."""


class Screens(ABC, Generic[SessionT, FiguresT]):
    """What one activity shows outside play: its rules, results, review and details of progress."""

    @abstractmethod
    def rules(self, deck: str, palette: str) -> list[Chapter]:
        """The activity's rules in full. Example cards are of this deck and palette."""

    @abstractmethod
    def results(self, session: SessionT) -> Summary:
        """What the results screen says of a session."""

    def comparison(self, session: SessionT, saved: Sequence[Any], stage: int | None) -> str:
        """A sentence for the results that sets the session beside something else.

        `saved` has the runs of its activity. `stage` is where the player stands on the game's
        path, if this is practice for the path and they have begun it.
        """
        return ""

    @abstractmethod
    def steps(self, session: SessionT) -> list[ReviewStep]:
        """The pages of a session's review, in order."""

    @abstractmethod
    def details(self, figures: FiguresT, group: Group[Any]) -> Lines:
        """The activity's lines on a group for `stats --details`, beyond its page of progress."""


AnyScreens = Screens[Any, Any]
