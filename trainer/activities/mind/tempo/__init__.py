"""The tempo drill: one card at a time, to a partner's pace."""

from typing import TYPE_CHECKING, Any

from trainer.play.activity import Activity

from .flags import PLAY, SIMULATE

if TYPE_CHECKING:
    from trainer.play.screens import AnyScreens
    from trainer.play.setup import AnySetup
    from trainer.play.stand_in import StandIn
    from trainer.progress.figures import AnyFigures
    from trainer.progress.sheets import Sheet


class TempoDrill(Activity):
    kind = "tempo"
    game = "mind"
    title = "Tempo"
    about = "Two minutes on the timing that The Mind needs."
    command, simulation = PLAY, SIMULATE
    on_the_path = False

    @property
    def figures(self) -> "type[AnyFigures]":
        from .figures import TempoFigures

        return TempoFigures

    @property
    def sheets(self) -> "dict[str, Sheet]":
        from .sheets import SHEETS

        return SHEETS

    @property
    def stand_in(self) -> "type[StandIn[Any]]":
        from .stand_in import TempoStandIn

        return TempoStandIn

    @property
    def setup(self) -> "type[AnySetup]":
        from .setup import TempoSetup

        return TempoSetup

    @property
    def screens(self) -> "AnyScreens":
        from .screens import TempoScreens

        return TempoScreens()
