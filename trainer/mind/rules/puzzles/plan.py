"""Which situations a run of puzzles holds, and in what order."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

from msgspec import Struct

from trainer.mind.rules.puzzles.puzzle import PuzzleSettings, Situation, Theme

STAR_DUE = Situation("star", star_due=True)
LONG_AND_CALM = Situation("star", gap=22)
_ROUND: tuple[Theme | Situation, ...] = (
    "long", "short", "after", "hold", "opening", "long", "run", "star", "short", "long",
    "change", "change", STAR_DUE, "after", "long", "opening", "hold", "star", "run", "long",
    "short", "after", "opening", "short",
)  # fmt: skip
"""The mix of rated puzzles. Every run takes a stretch of this cycle, so that runs are alike."""
PERSONAL_EVERY = 6
"""One puzzle in this many is the player's own: a mistake that comes back, or a weak theme."""
CHANGED_FOR = 2
"""How many puzzles lie between a change of pace and the change back."""


class PlannedPuzzle(Struct, frozen=True):
    """A place in a run, not yet dealt. It is `returning` if it brings back an earlier mistake."""

    situation: Situation
    rated: bool = False
    returning: bool = False


def plan(
    settings: PuzzleSettings,
    due: Sequence[Situation],
    weak: Theme | None,
    rng: Random,
    rated_before: int = 0,
) -> list[PlannedPuzzle]:
    """Return the puzzles of a run, in order.

    Mistakes that are `due` and extra puzzles of the `weak` theme are not rated, so that practicing
    a weakness costs no points. `rated_before` is the number of rated puzzles played so far.
    """
    count = settings.count
    if settings.replay:
        return [PlannedPuzzle(situation, returning=True) for situation in settings.replay]
    if settings.theme == "star":
        kinds = [STAR_DUE, STAR_DUE, LONG_AND_CALM, Situation("star")]
        return [PlannedPuzzle(rng.choice(kinds)) for _ in range(count)]
    if settings.theme:
        return [PlannedPuzzle(Situation(settings.theme))] * count
    room = count // PERSONAL_EVERY
    # Mistakes in the weak theme come back first, since they also show whether it is really weak.
    due = sorted(due, key=lambda mistake: mistake.theme != weak)
    room_for_mistakes = room // 2 if weak else room
    personal = [PlannedPuzzle(situation, returning=True) for situation in due[:room_for_mistakes]]
    if weak:
        personal += [PlannedPuzzle(Situation(weak))] * (room - len(personal))
    mix = (Situation(entry) if isinstance(entry, str) else entry for entry in cycle(_ROUND))
    # A short run goes on where the player's last one ended, so that no theme is missed for days.
    start = rated_before % len(_ROUND) if count < len(_ROUND) else 0
    stretch = islice(mix, start, start + count - len(personal))
    rated = [PlannedPuzzle(situation, rated=True) for situation in stretch]
    return _shuffled(personal + rated, rng)


def _shuffled(slots: list[PlannedPuzzle], rng: Random) -> list[PlannedPuzzle]:
    """Shuffle the puzzles, but keep the changes of pace in pairs."""
    changes = [slot for slot in slots if slot.situation.theme == "change"]
    order = [slot for slot in slots if slot.situation.theme != "change"]
    rng.shuffle(order)
    # Changes of pace come in pairs, away and back. Each pair has a stretch of the run to itself.
    pairs = [changes[at : at + 2] for at in range(0, len(changes), 2)]
    stretch = len(order) // max(len(pairs), 1)
    for number, pair in reversed(list(enumerate(pairs))):
        at = number * stretch + rng.randint(1, max(stretch - CHANGED_FOR, 1))
        for slot, place in zip(reversed(pair), (at + CHANGED_FOR, at), strict=False):
            order.insert(place, slot)
    return order
