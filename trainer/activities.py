"""Everything that can be played, with a folder each."""

from trainer.app.activity import Activities
from trainer.mind.game import THE_MIND
from trainer.mind.puzzles import PUZZLES
from trainer.mind.tempo import TEMPO
from trainer.mindjob.drill import DRILL
from trainer.mindjob.slap import SLAP_DRILL
from trainer.mindjob.stroop import STROOP_TEST
from trainer.mindjob.table import MINDJOB

ACTIVITIES: Activities = {
    activity.kind: activity
    for activity in (THE_MIND, PUZZLES, TEMPO, DRILL, SLAP_DRILL, STROOP_TEST, MINDJOB)
}
"""Every activity by its kind, in the order of the home menu."""


GAME_NAMES = {"mind": "The Mind", "mindjob": "MINDJOB"}
