"""The activities of The Mind. Each has a folder of its own."""

from trainer.app.activity import Activities, Activity
from trainer.mind.game.figures import MIND_SHEETS, MindFigures
from trainer.mind.game.screens import MindScreens
from trainer.mind.game.setup import MindStarter
from trainer.mind.ladder import MindPath
from trainer.mind.puzzles.play import PuzzleStarter
from trainer.mind.puzzles.report import PUZZLES_SHEETS, PuzzleFigures, PuzzleScreens
from trainer.mind.tempo.play import TempoStarter
from trainer.mind.tempo.report import TEMPO_SHEETS, TempoFigures, TempoScreens

THE_MIND = Activity(
    kind="mind",
    game="mind",
    title="The Mind",
    about="Play your cards in order beside simulated teammates, by feel alone.",
    starter=MindStarter,
    figures=MindFigures,
    screens=MindScreens(),
    sheets=MIND_SHEETS,
    path=MindPath,
)
PUZZLES = Activity(
    kind="puzzles",
    game="mind",
    title="Puzzles",
    about="Rated moments from The Mind, and your own mistakes.",
    starter=PuzzleStarter,
    figures=PuzzleFigures,
    screens=PuzzleScreens(),
    sheets=PUZZLES_SHEETS,
)
TEMPO = Activity(
    kind="tempo",
    game="mind",
    title="Tempo",
    about="Two minutes on the timing that The Mind needs.",
    starter=TempoStarter,
    figures=TempoFigures,
    screens=TempoScreens(),
    sheets=TEMPO_SHEETS,
    on_the_path=False,
)

MIND_ACTIVITIES: Activities = {activity.kind: activity for activity in (THE_MIND, PUZZLES, TEMPO)}
