"""What the seats of a table of The Mind are called."""

from functools import lru_cache
from itertools import zip_longest

from trainer.mind.rules.settings import Settings
from trainer.seats import NAMES, PLAYER, Names
from trainer.ui.text import cut_name
from trainer.ui.words import capital

WIDEST = 8


def seat_names(settings: Settings) -> Names:
    """Each seat's name. A friend or a double goes by their first name, if no other seat has it."""
    friends = {friend.name for friend in settings.friends}
    seated = (settings.name_at(seat) for seat in range(1, settings.players))
    return _named(tuple(name if name in friends else "" for name in seated)) if friends else NAMES


@lru_cache
def _named(friends: tuple[str, ...]) -> Names:
    names = [cut_name(capital(name.partition(" ")[0]), WIDEST) for name in friends]
    unique = [name if name not in NAMES and names.count(name) == 1 else "" for name in names]
    return NAMES[PLAYER], *(name or bot for name, bot in zip_longest(unique, NAMES[1:]))
