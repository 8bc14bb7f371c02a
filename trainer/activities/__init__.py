"""Everything that can be played, with a folder each."""

from trainer.activities.mind.game import TheMind
from trainer.activities.mind.puzzles import Puzzles
from trainer.activities.mind.tempo import TempoDrill
from trainer.activities.mindjob.drill import MindjobDrill
from trainer.activities.mindjob.slap import Slaps
from trainer.activities.mindjob.stroop import StroopTest
from trainer.activities.mindjob.table import MindjobTable
from trainer.play.activity import Activities

ACTIVITIES: Activities = {
    each.kind: each
    for each in (
        TheMind(),
        Puzzles(),
        TempoDrill(),
        MindjobDrill(),
        Slaps(),
        StroopTest(),
        MindjobTable(),
    )
}
"""In the order of the home menu."""


GAME_NAMES = {"mind": "The Mind", "mindjob": "MINDJOB"}
