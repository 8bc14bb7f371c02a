"""The Mind, in real time beside simulated teammates."""

from typing import TYPE_CHECKING

from trainer.play.activity import Activity

if TYPE_CHECKING:
    from trainer.progress.figures import AnyFigures
    from trainer.progress.sheets import Sheet


class TheMind(Activity):
    kind = "mind"
    title = "The Mind"

    @property
    def figures(self) -> "type[AnyFigures]":
        from .figures import MindFigures

        return MindFigures

    @property
    def sheets(self) -> "dict[str, Sheet]":
        from .sheets import SHEETS

        return SHEETS
