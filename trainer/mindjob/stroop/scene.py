"""The Stroop test on the real clock."""

from msgspec.structs import replace

from trainer.mindjob.drill.play import DrillScene
from trainer.terminal.size import Size
from trainer.ui.page import Page


class StroopScene(DrillScene):
    """A Stroop test being played: a drill that shows no score, which would only hurry it."""

    def page(self, t_ms: float, room: Size) -> Page:
        return replace(super().page(t_ms, room), title="STROOP TEST", status="")
