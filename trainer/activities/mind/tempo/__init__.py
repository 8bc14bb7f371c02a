"""The tempo drill: one card at a time, to a partner's pace."""

from typing import TYPE_CHECKING

from trainer.play.activity import Activity

if TYPE_CHECKING:
    from trainer.progress.figures import AnyFigures
    from trainer.progress.sheets import Sheet


class TempoDrill(Activity):
    kind = "tempo"
    title = "Tempo"

    @property
    def figures(self) -> "type[AnyFigures]":
        from .figures import TempoFigures

        return TempoFigures

    @property
    def sheets(self) -> "dict[str, Sheet]":
        from .sheets import SHEETS

        return SHEETS
