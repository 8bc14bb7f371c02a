"""An activity's part in the screens that all share: rules, results, review and stats."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from trainer.play.scene import Scene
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
    mistaken: bool
    picture: Callable[[Size], Lines]
    in_print: Callable[[], Lines]
    """The same without big cards, for a pipe or a file."""
    work: Callable[[], Iterable[object]] = tuple
    """What has to be worked out before it is whole."""
    part: int | None = None
    """Which part of the session it shows, if a part can have several steps."""
    parts: int | None = None
    replay: Callable[[], Scene] | None = None
    """Its mistakes in real time."""


class Summary(Struct, frozen=True):
    """What the results of one session are made of."""

    headline: str
    """It is drawn large."""
    caption: str
    facts: str
    picture: Callable[[Size], Lines]
    details: Callable[[], Lines] | None = None
    """One key further."""
    won: bool = False
    story: str = ""
    """A sentence under the picture."""
    work: Callable[[], Iterable[object]] = tuple
    """What has to be worked out before the details are whole."""


class Screens(ABC, Generic[SessionT, FiguresT]):
    @abstractmethod
    def rules(self, deck: str, palette: str) -> list[Chapter]:
        """All that there is to know. Example cards are of this deck and palette."""

    @abstractmethod
    def results(self, session: SessionT) -> Summary: ...

    def comparison(self, session: SessionT, saved: Sequence[Any], stage: int | None) -> str:
        """A sentence for the results that sets the session beside something else.

        `saved` has the runs of its activity. `stage` is where the player stands on the game's
        path, if this is practice for the path and they have begun it.
        """
        return ""

    @abstractmethod
    def steps(self, session: SessionT) -> list[ReviewStep]: ...

    @abstractmethod
    def details(self, figures: FiguresT, group: Group[Any]) -> Lines:
        """What its page of progress leaves out."""


AnyScreens = Screens[Any, Any]
