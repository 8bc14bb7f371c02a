"""The classic Stroop test."""

from typing import TYPE_CHECKING, Any

from trainer.play.activity import Activity

from .flags import PLAY, SIMULATE

if TYPE_CHECKING:
    from trainer.play.screens import AnyScreens
    from trainer.play.setup import AnySetup
    from trainer.play.stand_in import StandIn
    from trainer.progress.figures import AnyFigures
    from trainer.progress.sheets import Sheet


class StroopTest(Activity):
    kind = "stroop"
    game = "mindjob"
    title = "Stroop test"
    about = "Measure how much a color word slows you down."
    command, simulation = PLAY, SIMULATE
    on_the_path = False

    @property
    def figures(self) -> "type[AnyFigures]":
        from .figures import StroopFigures

        return StroopFigures

    @property
    def sheets(self) -> "dict[str, Sheet]":
        from .sheets import SHEETS

        return SHEETS

    @property
    def stand_in(self) -> "type[StandIn[Any]]":
        from .stand_in import StroopStandIn

        return StroopStandIn

    @property
    def setup(self) -> "type[AnySetup]":
        from .setup import StroopSetup

        return StroopSetup

    @property
    def screens(self) -> "AnyScreens":
        from .screens import StroopScreens

        return StroopScreens()
