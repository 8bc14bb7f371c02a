"""The settings that two games of The Mind must share for their results to be compared."""

from trainer.mind.friends.team import team_today
from trainer.mind.how_to_play import supplies_in_words
from trainer.mind.sessions import MindSession
from trainer.progress.runs import Conditions


class MindConditions(Conditions, frozen=True):
    """What two games of The Mind must share for their results to be compared."""

    players: int
    team: tuple[str, ...]
    mode: str
    levels: str
    """`all`, or the first and the last of a few, as in `1-3`."""
    lives: int | None = None
    stars: int | None = None
    """`lives` and `stars` are None unless a free game started with an unusual number."""
    stage: int | None = None

    def in_words(self) -> list[str]:
        if self.stage:
            return [f"stage {self.stage}", f"{self.players} players"]
        parts = [f"{self.players} players", "+".join(self.team)]
        if self.mode != "base":
            parts.append(self.mode)
        if self.levels != "all":
            parts.append(f"levels {self.levels}")
        return [*parts, *supplies_in_words(self.lives, self.stars)]


def conditions_of(session: MindSession) -> MindConditions:
    """The conditions under which a game was played."""
    settings, levels = session.settings, session.levels
    (lives, stars), usual = settings.supplies, settings.usual_supplies
    planned_short = settings.last_level and session.practice != "level"
    if planned_short and settings.stage:  # The stage's number already says what it starts with.
        lives, stars = usual
    team = team_today(settings)
    return MindConditions(
        len(levels[0].hands) if levels else settings.players,
        team[:1] if len(set(team)) == 1 else tuple(sorted(team)),
        settings.mode,
        f"{settings.first_level}-{settings.last_level}" if planned_short else "all",
        None if lives == usual[0] else lives,
        None if stars == usual[1] else stars,
        settings.stage,
    )
