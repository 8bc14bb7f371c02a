"""The MINDJOB drill: timed cards, one after another."""

from typing import TYPE_CHECKING, Any

from trainer.play.activity import Activity

from .flags import PLAY, SIMULATE

if TYPE_CHECKING:
    from trainer.play.screens import AnyScreens
    from trainer.play.setup import AnySetup
    from trainer.play.stand_in import StandIn
    from trainer.progress.figures import AnyFigures
    from trainer.progress.sheets import Sheet


class MindjobDrill(Activity):
    kind = "drill"
    game = "mindjob"
    title = "Drill"
    about = "Name the right color, fast, whatever the word says."
    command, simulation = PLAY, SIMULATE

    @property
    def figures(self) -> "type[AnyFigures]":
        from .figures import DrillFigures

        return DrillFigures

    @property
    def sheets(self) -> "dict[str, Sheet]":
        from .sheets import SHEETS

        return SHEETS

    @property
    def stand_in(self) -> "type[StandIn[Any]]":
        from .stand_in import DrillStandIn

        return DrillStandIn

    @property
    def setup(self) -> "type[AnySetup]":
        from .setup import DrillSetup

        return DrillSetup

    @property
    def screens(self) -> "AnyScreens":
        from .screens import DrillScreens

        return DrillScreens()
