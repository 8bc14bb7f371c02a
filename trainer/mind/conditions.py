"""The settings that two games of The Mind must share for their results to be compared."""

from msgspec.structs import replace

from trainer.mind.friends.team import team_today
from trainer.mind.sessions import MindSession
from trainer.progress.runs import Conditions

MIXED = ("mixed",)
"""The `team` of every game at a stage, whichever robots were drawn for it."""


def conditions_of(session: MindSession) -> Conditions:
    """Return the conditions under which a game was played.

    Lives and stars are None unless a free game started with an unusual number.
    """
    settings, levels = session.settings, session.levels
    lives, stars = settings.supplies
    usual_lives, usual_stars = settings.usual_supplies
    planned_short = settings.last_level and session.practice != "level"
    if settings.goal_level or (planned_short and settings.stage):
        # The stage's number already says what it starts with.
        lives, stars = usual_lives, usual_stars
    team = MIXED if settings.goal_level else team_today(settings)
    conditions = Conditions.of(
        settings,
        players=len(levels[0].hands) if levels else settings.players,
        team=team[:1] if len(set(team)) == 1 else tuple(sorted(team)),
        levels=f"{settings.first_level}-{settings.last_level}" if planned_short else "all",
        lives=None if lives == usual_lives else lives,
        stars=None if stars == usual_stars else stars,
    )
    if settings.stage and not settings.goal_level:
        # The game was played at a stage of an earlier release, which differs from today's.
        return replace(conditions, phrases=(*conditions.phrases, "old path"))
    return conditions
