"""Who sits at a table of MINDJOB, and the weakness that each character has in any seat."""

from trainer.mindjob.rules.settings import TableSettings
from trainer.mindjob.rules.skills import HABITS, Habit
from trainer.seats import NAMES, Names


def seat_names(settings: TableSettings) -> Names:
    """The name of each seat, starting with the player's."""
    return NAMES[: settings.players]


def seat_habits(settings: TableSettings) -> tuple[Habit, ...]:
    """The habit of each seat. The player has none, nor has a character from a later version."""
    return tuple(HABITS[NAMES.index(name)] for name in seat_names(settings))


def seat_weaknesses(settings: TableSettings) -> tuple[str, ...]:
    """The weakness of each seat in a few words, such as "dawdles". The player's is empty."""
    return tuple(habit.description for habit in seat_habits(settings))
