"""The MINDJOB drill: timed cards, one after another."""

from typing import TYPE_CHECKING

from trainer.play.activity import Activity

if TYPE_CHECKING:
    from trainer.progress.figures import AnyFigures
    from trainer.progress.sheets import Sheet


class MindjobDrill(Activity):
    kind = "drill"
    title = "MINDJOB drill"

    @property
    def figures(self) -> "type[AnyFigures]":
        from .figures import DrillFigures

        return DrillFigures

    @property
    def sheets(self) -> "dict[str, Sheet]":
        from .sheets import SHEETS

        return SHEETS
