"""What the seats of a table of The Mind are called, and the habit of each in a word or two."""

from functools import lru_cache
from math import log

from trainer.mind.rules.settings import Settings
from trainer.mind.rules.temperaments import TEMPERAMENTS, Character
from trainer.seats import CAST, NAMES, PLAYER, Names
from trainer.ui.text import cut_name
from trainer.ui.words import capital, listed

WIDEST = 11
"""A first name may take this many columns, which is enough for "Christopher"."""
NOTICEABLE = 0.2
"""A friend's trait is called a habit if it changes the log of a wait by this much: about 20%."""
STEADY_NOISE, ERRATIC_NOISE = 0.2, 0.45
AS_A_TRAIT = {
    "rushes": "rushes often",
    "dawdles": "dawdles often",
    "jumps in": "jumps in often",
    "drags": "drags often",
    "copies you": "copies your pace",
    "starts quick": "a quick starter",
    "starts slow": "a slow starter",
    "steady": "steady timing",
    "precise": "precise timing",
    "uneven": "uneven timing",
    "erratic": "erratic timing",
}
"""Beside a name at the table, these habits alone would read as an event or as a mood."""


def seat_names(settings: Settings) -> Names:
    """Return each seat's name, starting with the player's. The robots without a seat come last.

    A friend or a double goes by their first name, if no other seat has it. A seat that has no name
    of its own borrows a robot's.
    """
    friends = {friend.name for friend in settings.friends}
    seated = tuple(settings.name_at(seat) for seat in range(1, settings.players))
    return _named(seated, frozenset(friends))


@lru_cache
def _named(seated: Names, friends: frozenset[str]) -> Names:
    first_names = [name_at_the_table(name) for name in seated if name in friends]
    own_names: list[str] = []
    for name in seated:
        if name in friends:
            first_name = name_at_the_table(name)
            is_unique = first_name not in NAMES and first_names.count(first_name) == 1
            own_names.append(first_name if is_unique else "")
        elif name in CAST and name not in own_names:
            own_names.append(name)
        else:
            own_names.append("")

    names = [NAMES[PLAYER]]
    spare = [robot for robot in CAST if robot not in own_names]
    for seat, name in enumerate(own_names, 1):
        if not name:
            name = NAMES[seat] if NAMES[seat] in spare else spare[-1]
            spare.remove(name)
        names.append(name)
    return (*names, *spare)


def name_at_the_table(name: str) -> str:
    """Return a friend's first name, cut to fit a seat. Their face is chosen by this name."""
    return cut_name(capital(name.partition(" ")[0]), WIDEST)


def company_in_words(settings: Settings) -> str:
    """List the teammates, as in "Bolt, Hex and Dial"."""
    return listed(list(seat_names(settings)[1 : settings.players]))


def seat_habits(settings: Settings) -> tuple[str, ...]:
    """Return each seat's habit as a trait, such as "rushes often". The player's is empty."""
    habits = [""]
    for seat in range(1, settings.players):
        name = settings.name_at(seat)
        if name in TEMPERAMENTS:
            habits.append(TEMPERAMENTS[name].habit)
        elif friend := settings.character(name, seat):
            habits.append(_habit_of(friend, settings.pace_s))
        else:
            habits.append(settings.temperament(seat).habit)
    return tuple(AS_A_TRAIT.get(habit, habit) for habit in habits)


def _habit_of(friend: Character, table_pace_s: float) -> str:
    """Return the most marked trait of a friend or a double, or else how steady they are.

    Most of a rough timing is borrowed from a typical newcomer or from the player, so it supports
    no habit. Only the steadiness of a friend whom the player has described is their own.
    """
    timing = friend.timing
    if friend.rough:
        is_described = friend.player_id == ""
        return steadiness(timing.noise) if is_described else ""
    lean = log(timing.pace_s / table_pace_s)
    sizes = {
        "starts quick": -lean,
        "starts slow": lean,
        # Only about half of the waits follow another's card.
        "jumps in": -log(timing.hurry) / 2,
        "drags": (timing.exponent - 1) * log(2),
    }
    habit = max(sizes, key=lambda each: sizes[each])
    if sizes[habit] >= NOTICEABLE:
        return habit
    return steadiness(timing.noise)


def steadiness(noise: float) -> str:
    """Return the word for a timing with this much noise: "steady", "uneven" or "erratic"."""
    if noise >= ERRATIC_NOISE:
        return "erratic"
    return "steady" if noise <= STEADY_NOISE else "uneven"
