"""The player's own table: their friends and doubles, with robots in any seats that are left."""

import shlex

from trainer.mind.friends.absent import absent_friends
from trainer.mind.friends.described import friends
from trainer.mind.friends.double import double_at
from trainer.mind.friends.team import with_team
from trainer.mind.rules.cast import drawn_company
from trainer.mind.rules.settings import LEVELS, Settings
from trainer.names import name_key
from trainer.seats import CAST
from trainer.storage.players import Player, others

BESIDE_YOU = max(LEVELS) - 1
"""The most friends that can sit at the table with the player."""


def friends_table(playing: Player, players: int, company_seed: int = 0) -> Settings | None:
    """Return the settings of a game beside the player's friends, or None if there are none.

    The table has at least `players` seats, and grows to seat more friends. If there are more than
    the game can seat, the seed draws who plays. Another player counts once they have a double.
    """
    doubles = [other.name for other in others(playing) if double_at(other.sessions).plays]
    team = (*doubles, *friends(), *absent_friends(playing))
    if not team:
        return None
    if len(team) > BESIDE_YOU:
        team = drawn_company(BESIDE_YOU, company_seed, team)
    empty_seats = players - 1 - len(team)
    if empty_seats > 0:
        taken = {name_key(name) for name in (*team, *(other.name for other in others(playing)))}
        robots = [robot for robot in CAST if name_key(robot) not in taken]
        team += drawn_company(empty_seats, company_seed, robots)
    return with_team(Settings(players=len(team) + 1), team, playing)


def flags_for(settings: Settings) -> str:
    """Return the flags of `trainer mind` that seat this team."""
    return f"--players {settings.players} --team {shlex.quote(','.join(settings.team))}"
