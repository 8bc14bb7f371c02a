"""This module lists the activities of both games."""

from trainer.app.activity import Activities
from trainer.mind.activities import MIND_ACTIVITIES
from trainer.mindjob.activities import MINDJOB_ACTIVITIES

ACTIVITIES: Activities = {**MIND_ACTIVITIES, **MINDJOB_ACTIVITIES}
"""The key of each activity is its `kind`, such as "drill". The Mind's activities come first."""
GAME_NAMES = {"mind": "The Mind", "mindjob": "MINDJOB"}
