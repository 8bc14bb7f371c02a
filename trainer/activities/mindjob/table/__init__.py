"""The MINDJOB table game, against simulated opponents."""

from typing import TYPE_CHECKING, Any

from trainer.play.activity import Activity

from .flags import PLAY, SIMULATE

if TYPE_CHECKING:
    from trainer.play.screens import AnyScreens
    from trainer.play.setup import AnySetup
    from trainer.play.stand_in import StandIn
    from trainer.progress.figures import AnyFigures
    from trainer.progress.sheets import Sheet


class MindjobTable(Activity):
    kind = "mindjob"
    game = "mindjob"
    title = "MINDJOB"
    about = "The party game: answer your cards, and slap the others' mistakes."
    command, simulation = PLAY, SIMULATE
    whole_game = True

    @property
    def figures(self) -> "type[AnyFigures]":
        from .figures import TableFigures

        return TableFigures

    @property
    def sheets(self) -> "dict[str, Sheet]":
        from .sheets import SHEETS

        return SHEETS

    @property
    def stand_in(self) -> "type[StandIn[Any]]":
        from .stand_in import TableStandIn

        return TableStandIn

    @property
    def setup(self) -> "type[AnySetup]":
        from .setup import TableSetup

        return TableSetup

    @property
    def screens(self) -> "AnyScreens":
        from .screens import TableScreens

        return TableScreens()
