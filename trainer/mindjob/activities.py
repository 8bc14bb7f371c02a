"""The list of MINDJOB's activities. Each activity has a folder of its own."""

from trainer.app.activity import Activities, Activity
from trainer.mindjob.drill.play import DrillStarter
from trainer.mindjob.drill.report import DRILL_SHEETS, DrillFigures, DrillScreens
from trainer.mindjob.ladder import MindjobPath
from trainer.mindjob.slap.play import SlapStarter
from trainer.mindjob.slap.report import SLAP_SHEETS, SlapFigures, SlapScreens
from trainer.mindjob.stroop.play import StroopStarter
from trainer.mindjob.stroop.report import STROOP_SHEETS, StroopFigures, StroopScreens
from trainer.mindjob.table.figures import TABLE_SHEETS, TableFigures
from trainer.mindjob.table.screens import TableScreens
from trainer.mindjob.table.setup import TableStarter

DRILL = Activity(
    kind="drill",
    game="mindjob",
    title="Drill",
    about="Name the right color, fast, whatever the word says.",
    starter=DrillStarter,
    figures=DrillFigures,
    screens=DrillScreens(),
    sheets=DRILL_SHEETS,
)
SLAP_DRILL = Activity(
    kind="slap",
    game="mindjob",
    title="Slap drill",
    about="Slap the others' mistakes, and let their right calls stand.",
    starter=SlapStarter,
    figures=SlapFigures,
    screens=SlapScreens(),
    sheets=SLAP_SHEETS,
)
STROOP_TEST = Activity(
    kind="stroop",
    game="mindjob",
    title="Stroop test",
    about="Measure how much a color word slows you down.",
    starter=StroopStarter,
    figures=StroopFigures,
    screens=StroopScreens(),
    sheets=STROOP_SHEETS,
    on_the_path=False,
)
MINDJOB = Activity(
    kind="mindjob",
    game="mindjob",
    title="MINDJOB",
    about="The party game: answer your cards, and slap the others' mistakes.",
    starter=TableStarter,
    figures=TableFigures,
    screens=TableScreens(),
    sheets=TABLE_SHEETS,
    path=MindjobPath,
)

MINDJOB_ACTIVITIES: Activities = {
    activity.kind: activity for activity in (DRILL, SLAP_DRILL, STROOP_TEST, MINDJOB)
}
