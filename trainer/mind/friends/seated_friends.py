"""Who the friends and doubles of a saved game are today, when names may have changed."""

from trainer.mind.friends.described import described
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.temperaments import Character
from trainer.names import name_key
from trainer.storage import roster
from trainer.storage.roster import Player


def team_today(settings: Settings) -> tuple[str, ...]:
    """The names in `settings.team` as they are today. Games beside the same people share them.

    A double whose player is gone keeps its name, with a mark if somebody else has that name now.
    """
    if not settings.friends:
        return settings.team
    players, in_config = roster.everyone(), list(described())
    names = {friend.name: _name_today(friend, players, in_config) for friend in settings.friends}
    return tuple(names.get(name, name) for name in settings.team)


def player_behind(friend: Character, players: list[Player], in_config: list[str]) -> Player | None:
    """The player whose double this is, if it is a double and the player is still there."""
    player_id = friend.player_id
    if player_id is None:
        # An older session has only a name, which for a friend from config.toml is in lower case.
        if friend.name in map(name_key, in_config):
            return None
        player_id = roster.implied_id(friend.name)
    return next((player for player in players if player.id == player_id), None)


def _name_today(friend: Character, players: list[Player], in_config: list[str]) -> str:
    if player := player_behind(friend, players, in_config):
        return player.name
    key = name_key(friend.name)
    namesake_in_config = next((name for name in in_config if name_key(name) == key), None)
    if namesake_in_config and not friend.player_id:
        return namesake_in_config
    if namesake_in_config or any(name_key(player.name) == key for player in players):
        return f"{friend.name} (former)"
    return friend.name
