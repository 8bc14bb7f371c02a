"""The Stroop test on the real clock."""

from trainer.activities.mindjob.drill.scene import DrillScene
from trainer.activities.mindjob.stroop import drawing
from trainer.terminal.size import Size
from trainer.ui.page import Page


class StroopScene(DrillScene):
    def page(self, t_ms: float, room: Size) -> Page:
        return drawing.page(self._drill, self._card_set, t_ms)
