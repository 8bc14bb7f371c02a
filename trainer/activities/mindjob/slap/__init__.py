"""The slap drill: judging other seats' calls."""

from typing import TYPE_CHECKING, Any

from trainer.play.activity import Activity

from .flags import PLAY, SIMULATE

if TYPE_CHECKING:
    from trainer.play.screens import AnyScreens
    from trainer.play.setup import AnySetup
    from trainer.play.stand_in import StandIn
    from trainer.progress.figures import AnyFigures
    from trainer.progress.sheets import Sheet


class Slaps(Activity):
    kind = "slap"
    game = "mindjob"
    title = "Slap drill"
    about = "Judge the others' calls: slap the mistakes, and let the rest stand."
    command, simulation = PLAY, SIMULATE

    @property
    def figures(self) -> "type[AnyFigures]":
        from .figures import SlapFigures

        return SlapFigures

    @property
    def sheets(self) -> "dict[str, Sheet]":
        from .sheets import SHEETS

        return SHEETS

    @property
    def stand_in(self) -> "type[StandIn[Any]]":
        from .stand_in import SlapStandIn

        return SlapStandIn

    @property
    def setup(self) -> "type[AnySetup]":
        from .setup import SlapSetup

        return SlapSetup

    @property
    def screens(self) -> "AnyScreens":
        from .screens import SlapScreens

        return SlapScreens()
