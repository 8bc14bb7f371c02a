"""Who sits at a table of MINDJOB, and the weakness that each character has in any seat."""

from trainer.chance import stream
from trainer.mindjob.rules.settings import TableSettings
from trainer.mindjob.rules.skills import (
    NO_HABIT,
    SKILLS,
    Habit,
    Skill,
    skill_at,
    skill_names,
    table_skill,
)
from trainer.seats import CAST, NAMES, PLAYER, Names

HABITS = {
    "Bolt": Habit("falls for swear words", trips_on="word"),
    "Cog": Habit("slaps too fast", slap_speed=0.8, false_slaps=5),
    "Dial": Habit("dawdles", dawdles=0.07),
    "Flux": Habit("says the F-bomb", trips_on="f-bomb"),
    "Gizmo": Habit("trips on black ink", trips_on="background"),
    "Hex": Habit("is slow to slap", slap_speed=1.3, false_slaps=0.3),
    "Relay": Habit("trips on colored ink", trips_on="ink"),
    "Watt": Habit("is rattled by a miss", rattled=3),
}
"""The weakness of each character of the cast."""


def draw_company(seed: int, players: int) -> Names:
    """Draw the opponents' names in seating order. More players only add names at the end."""
    shuffled = stream(seed, "company").sample(CAST, len(CAST))
    return tuple(shuffled[: players - 1])


def seat_names(settings: TableSettings) -> Names:
    """Return the name of each seat, starting with the player's.

    Seats for which the settings name no known character are filled from the cast, in order.
    """
    named = [name for name in settings.company if name in CAST]
    opponents = list(dict.fromkeys([*named, *CAST]))
    return (NAMES[PLAYER], *opponents[: settings.players - 1])


def seat_habits(settings: TableSettings) -> tuple[Habit, ...]:
    """Return the habit of each seat. The player's is `NO_HABIT`."""
    return tuple(HABITS.get(name, NO_HABIT) for name in seat_names(settings))


def seat_weaknesses(settings: TableSettings) -> tuple[str, ...]:
    """Return a few words for each seat's weakness, such as "dawdles".

    The player's own seat has an empty string.
    """
    return tuple(habit.description for habit in seat_habits(settings))


def opponent_skills(settings: TableSettings) -> list[Skill]:
    """Return the skill of each opponent, in seating order."""
    if settings.strength is not None:
        return [skill_at(settings.strength)] * (settings.players - 1)
    return [SKILLS[name] for name in skill_names(settings.skill, settings.players)]


def stand_in_skill(settings: TableSettings) -> Skill:
    """Return the skill of the player's stand-in, which is that of the slowest opponent."""
    if settings.strength is not None:
        return skill_at(settings.strength)
    return table_skill(settings.skill)
