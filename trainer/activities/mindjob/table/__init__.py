"""The MINDJOB table game, against simulated opponents."""

from typing import TYPE_CHECKING

from trainer.play.activity import Activity

if TYPE_CHECKING:
    from trainer.progress.figures import AnyFigures
    from trainer.progress.sheets import Sheet


class MindjobTable(Activity):
    kind = "mindjob"
    title = "MINDJOB table"

    @property
    def figures(self) -> "type[AnyFigures]":
        from .figures import TableFigures

        return TableFigures

    @property
    def sheets(self) -> "dict[str, Sheet]":
        from .sheets import SHEETS

        return SHEETS
