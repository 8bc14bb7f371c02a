"""Who sits beside the player: seating friends by name, and saying what each teammate is like."""

from msgspec.structs import replace

from trainer.games.mind.settings import Settings
from trainer.games.mind.temperaments import STRANGER, TEMPERAMENTS, Character
from trainer.games.mind.timing import counted_ms
from trainer.seats import subject
from trainer.storage.friends import ADAPTS, friends
from trainer.ui.words import in_seconds, percent


def known_friends(settings: Settings) -> dict[str, Character]:
    """As config.toml describes them now, or else as they were when these settings were saved."""
    return {friend.name: friend for friend in settings.friends} | friends()


def with_team(settings: Settings, team: tuple[str, ...]) -> Settings:
    names = [name for name in dict.fromkeys(team) if name not in TEMPERAMENTS]
    known = known_friends(settings) if names else {}
    seated = tuple(known[name] for name in names if name in known)
    return replace(settings, team=team, friends=seated, strangers=())


def manner_of(name: str, settings: Settings) -> tuple[str, str]:
    """What a teammate is like, and how hard it is to win beside them, if that is known."""
    if name in TEMPERAMENTS:
        return TEMPERAMENTS[name].manner, TEMPERAMENTS[name].difficulty
    friend = next(each for each in settings.friends if each.name == name)
    adapts = min(ADAPTS, key=lambda word: abs(ADAPTS[word] - friend.attention))
    ten = f"ten numbers in {_takes(friend, 10)} ±{percent(friend.timing.noise)}"
    return f"{ten}; {'never adapts' if adapts == 'never' else f'adapts {adapts}'}", ""


def strangers_revealed(settings: Settings) -> list[str]:
    seats = (seat for seat in range(1, settings.players) if settings.temperament(seat) == STRANGER)
    return [
        f"Who {subject(seat)} was: ten numbers took them {_takes(who, 10)} and thirty "
        f"{_takes(who, 30)}, give or take {percent(who.timing.noise)}. After another's card they "
        f"waited {percent(1 - who.timing.hurry)} less."
        for seat in seats
        if (who := settings.character(STRANGER, seat))
    ]


def _takes(who: Character, gap: int) -> str:
    timing = who.timing
    return in_seconds(timing.motor_ms + counted_ms(gap, timing.pace_s, timing.exponent))
