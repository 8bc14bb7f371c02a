"""The real table at which a MINDJOB player holds their own, judged by their recent games.

To hold one's own is to win at least an equal share of the games, such as one in four at four seats.
"""

from collections.abc import Sequence
from math import floor
from statistics import fmean

from trainer.mindjob.rules.skills import nearest_skill
from trainer.mindjob.rules.stages import STAGES
from trainer.progress.readiness import FEWEST_GAMES, Readiness
from trainer.progress.runs import Run
from trainer.ui.words import exact_seconds

OPPONENTS = {
    "sleepy": "slow beginners",
    "novice": "beginners",
    "learner": "quick beginners",
    "casual": "casual players",
    "sharp": "sharp players",
    "expert": "experts",
}
"""The description on screen of each skill that a stage's opponents can have."""
STAGES_PER_SHARE = 4
"""The estimated stage moves by this times the share of goals met, less one half."""
THREE_SEATS_MARGIN = 1.0
"""At three seats an equal share is closest to what the ladder asks, so the estimate is lowered."""
FIRST_REAL_STAGE = 2
"""Below this stage, the opponents are much weaker than any named skill."""


def readiness(games: Sequence[Run], standing: float) -> Readiness:
    """Name the opponents and the limit of the stage at which about half of these goals are met.

    The games are all of one table size. The table is never above the player's `standing`.
    """
    if len(games) < FEWEST_GAMES:
        return Readiness.too_early(len(games))
    players = games[-1].conditions.players
    played_at = fmean(run.stage or 1 for run in games)
    share_met = fmean(run.met_goal for run in games)
    estimate = played_at + STAGES_PER_SHARE * (share_met - 0.5)
    if players == 3:
        estimate -= THREE_SEATS_MARGIN
    stage = min(floor(estimate), int(standing), len(STAGES))
    if stage < FIRST_REAL_STAGE:
        return Readiness("Not yet: so far you keep up only at gentle practice tables.", len(games))
    skill, limit_ms = nearest_skill(STAGES[stage - 1].strength), STAGES[stage - 1].limit_ms
    opponents, limit = OPPONENTS[skill], exact_seconds(limit_ms)
    sentence = f"You hold your own with {opponents}, if a card gets {limit}."
    table = {"players": players, "skill": skill, "limit_ms": limit_ms}
    return Readiness(sentence, len(games), table)
