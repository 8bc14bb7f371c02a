"""The Mind, in real time beside simulated teammates."""

from typing import TYPE_CHECKING, Any

from trainer.play.activity import Activity

from .flags import PLAY, SIMULATE

if TYPE_CHECKING:
    from trainer.play.screens import AnyScreens
    from trainer.play.setup import AnySetup
    from trainer.play.stand_in import StandIn
    from trainer.progress.figures import AnyFigures
    from trainer.progress.sheets import Sheet


class TheMind(Activity):
    kind = "mind"
    game = "mind"
    title = "The Mind"
    about = "Play your cards in order beside simulated teammates, by feel alone."
    command, simulation = PLAY, SIMULATE
    whole_game = True
    if_unfinished = "'trainer mind --resume' goes on."

    @property
    def figures(self) -> "type[AnyFigures]":
        from .figures import MindFigures

        return MindFigures

    @property
    def sheets(self) -> "dict[str, Sheet]":
        from .sheets import SHEETS

        return SHEETS

    @property
    def stand_in(self) -> "type[StandIn[Any]]":
        from .stand_in import MindStandIn

        return MindStandIn

    @property
    def setup(self) -> "type[AnySetup]":
        from .setup import MindSetup

        return MindSetup

    @property
    def screens(self) -> "AnyScreens":
        from .screens import MindScreens

        return MindScreens()
