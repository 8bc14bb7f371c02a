"""This module lists the activities of both games."""

from trainer.app.activity import Activities
from trainer.mind.activities import MIND_ACTIVITIES
from trainer.mindjob.activities import MINDJOB_ACTIVITIES

ACTIVITIES: Activities = {**MIND_ACTIVITIES, **MINDJOB_ACTIVITIES}
"""This maps each activity's kind to the activity, in the order of the home menu."""
GAME_NAMES = {"mind": "The Mind", "mindjob": "MINDJOB"}
