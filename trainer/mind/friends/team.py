"""Who sits beside the player: seating friends by name, and saying what each teammate is like."""

from msgspec.structs import replace

from trainer.mind.friends.absent import absent_friends, as_a_teammate
from trainer.mind.friends.described import described, friends, how_it_adapts
from trainer.mind.friends.double import NEVER_PLAYED, double_at
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.temperaments import STRANGER, TEMPERAMENTS, Character
from trainer.mind.rules.timing import counted_ms
from trainer.mind.seat_names import seat_names, steadiness
from trainer.names import name_key
from trainer.storage import players, roster
from trainer.storage.roster import Player
from trainer.ui.words import in_seconds, percent


def team_today(settings: Settings) -> tuple[str, ...]:
    """Return the current names of the people in `settings.team`, who may have been renamed.

    If a double's player was removed, the old name stays. It gets "(former)" if the name is in use
    again.
    """
    if not settings.friends:
        return settings.team
    players, in_config = roster.everyone(), list(described())
    names = {friend.name: _name_today(friend, players, in_config) for friend in settings.friends}
    return tuple(names.get(name, name) for name in settings.team)


def player_behind(friend: Character, players: list[Player], in_config: list[str]) -> Player | None:
    """Return the player whose double this is, or None if it is no double or the player is gone."""
    player_id = friend.player_id
    if player_id is None:
        # An older session has only a name, which for a friend from config.toml is in lower case.
        if friend.name in map(name_key, in_config):
            return None
        player_id = roster.implied_id(friend.name)
    return next((player for player in players if player.id == player_id), None)


def _name_today(friend: Character, players: list[Player], in_config: list[str]) -> str:
    """Return a saved friend's current name, with "(former)" if somebody else now has it."""
    if player := player_behind(friend, players, in_config):
        return player.name
    key = name_key(friend.name)
    namesake_in_config = next((name for name in in_config if name_key(name) == key), None)
    if namesake_in_config and not friend.player_id:
        return namesake_in_config
    if namesake_in_config or any(name_key(player.name) == key for player in players):
        return f"{friend.name} (former)"
    return friend.name


def friends_on_offer(settings: Settings, playing: Player) -> list[str]:
    """Return the names of the other players, the described friends, and friends already seated."""
    names = [
        *(player.name for player in players.others(playing)),
        *friends(),
        *absent_friends(playing),
    ]
    names += [friend.name for friend in settings.friends]
    # Of two spellings of one name, the seated one stays.
    return list({name_key(name): name for name in names}.values())


def with_team(settings: Settings, team: tuple[str, ...], playing: Player) -> Settings:
    """Return the settings with this team seated beside the player who is `playing`.

    Each friend or double is looked up again, and keeps the saved timing if no longer found. If
    `team` is the team in `settings`, renamed players get their current names.
    """
    if team == settings.team:
        team = _with_players_renamed(settings)
    saved = {friend.name: friend for friend in settings.friends}
    seated = []
    for name in dict.fromkeys(team):
        if name in TEMPERAMENTS:
            continue
        friend = _called(name, playing) or saved.get(name)
        if friend:
            seated.append(replace(friend, name=name))
    return replace(settings, team=team, friends=tuple(seated), strangers=())


def _with_players_renamed(settings: Settings) -> tuple[str, ...]:
    new_names = {}
    for friend in settings.friends:
        if player := player_behind(friend, players.everyone(), list(described())):
            new_names[friend.name] = player.name
    return tuple(new_names.get(name, name) for name in settings.team)


def _called(name: str, playing: Player) -> Character | None:
    """Look a name up in config.toml, then the doubles, then friends described on screen."""
    for friend in friends().values():
        if name_key(friend.name) == name_key(name):
            return friend
    if player := players.named(name):
        return double_at(player.sessions).seated_as(player.name, player.id)
    for described_name, answers in absent_friends(playing).items():
        if name_key(described_name) == name_key(name):
            return as_a_teammate(playing, described_name, answers)
    return None


def manner_of(name: str, settings: Settings) -> tuple[str, str]:
    """Return a teammate's manner and difficulty. The difficulty is "" if it is not known."""
    if name in TEMPERAMENTS:
        return TEMPERAMENTS[name].manner, TEMPERAMENTS[name].difficulty
    for friend in settings.friends:
        if friend.name == name:
            return in_a_few_words(friend), ""
    return settings.temperament(1, name).manner, ""


def in_a_few_words(friend: Character) -> str:
    """Describe a friend or double, as in "3.7 s for a gap of ten; steady; never adapts"."""
    if friend.timing == NEVER_PLAYED:
        return "has not played: a typical newcomer stands in"
    pace = f"{_takes(friend, 10)} for a gap of ten"
    if friend.rough:
        return f"{pace}; a rough guess so far"
    adapts = how_it_adapts(friend)
    adapting = "never adapts" if adapts == "never" else f"adapts {adapts}"
    return f"{pace}; {steadiness(friend.timing.noise)}; {adapting}"


def strangers_revealed(settings: Settings) -> list[str]:
    """Return a description of each stranger's timing, to be shown after the game."""
    descriptions = []
    for seat in range(1, settings.players):
        who = settings.character(STRANGER, seat)
        if who and settings.name_at(seat) == STRANGER:
            descriptions.append(
                f"Who {seat_names(settings)[seat]} was: a gap of ten took them {_takes(who, 10)} "
                f"and thirty {_takes(who, 30)}, give or take {percent(who.timing.noise)}. "
                f"After another's card they waited {percent(1 - who.timing.hurry)} less."
            )
    return descriptions


def _takes(who: Character, gap: int) -> str:
    timing = who.timing
    return in_seconds(timing.motor_ms + counted_ms(gap, timing.pace_s, timing.exponent))
