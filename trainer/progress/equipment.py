"""The equipment that a run was played on, which can shift reaction times by tens of milliseconds.

Reaction times are compared only between runs on the same equipment. Otherwise a new terminal would
pass for a change in the player.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace


class Equipment(Struct, frozen=True):
    """Everything that a session records, apart from the player, that shifts reaction times."""

    terminal: str
    """The terminal's name in the environment."""
    program: str | None
    """The name that the terminal gives itself. Sessions from before version 1.2 have none."""
    card_design: int
    """The number of the way in which the trainer drew its cards."""
    gap_ms: int | None = None
    """The mean time between a drill's cards, which has differed between versions."""

    def differs_in_terminal(self, other: "Equipment") -> bool:
        """Return whether this equipment and `other` are known to have different terminals."""
        if self.terminal != other.terminal:
            return True
        return bool(self.program and other.program and self.program != other.program)


def with_programs_filled_in(oldest_first: Sequence[Equipment]) -> list[Equipment]:
    """Give each unknown program the first name that a terminal of the same name reported.

    Without this, an upgrade of the trainer would look like a change of terminal.
    """
    first_program: dict[str, str] = {}
    for equipment in oldest_first:
        if equipment.program:
            first_program.setdefault(equipment.terminal, equipment.program)
    filled_in = []
    for equipment in oldest_first:
        if equipment.program is None and equipment.terminal in first_program:
            equipment = replace(equipment, program=first_program[equipment.terminal])
        filled_in.append(equipment)
    return filled_in
