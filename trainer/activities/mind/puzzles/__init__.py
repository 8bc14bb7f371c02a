"""Rated puzzles: a few seconds of The Mind at a time."""

from typing import TYPE_CHECKING, Any

from trainer.play.activity import Activity

from .flags import PLAY, SIMULATE

if TYPE_CHECKING:
    from trainer.play.screens import AnyScreens
    from trainer.play.setup import AnySetup
    from trainer.play.stand_in import StandIn
    from trainer.progress.figures import AnyFigures
    from trainer.progress.sheets import Sheet


class Puzzles(Activity):
    kind = "puzzles"
    game = "mind"
    title = "Puzzles"
    about = "Rated moments from The Mind, and your own mistakes."
    command, simulation = PLAY, SIMULATE

    @property
    def figures(self) -> "type[AnyFigures]":
        from .figures import PuzzleFigures

        return PuzzleFigures

    @property
    def sheets(self) -> "dict[str, Sheet]":
        from .sheets import SHEETS

        return SHEETS

    @property
    def stand_in(self) -> "type[StandIn[Any]]":
        from .stand_in import PuzzleStandIn

        return PuzzleStandIn

    @property
    def setup(self) -> "type[AnySetup]":
        from .setup import PuzzleSetup

        return PuzzleSetup

    @property
    def screens(self) -> "AnyScreens":
        from .screens import PuzzleScreens

        return PuzzleScreens()
