"""The flags of `trainer puzzles` and `trainer simulate puzzles`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from trainer.app.flag_types import Name, Number
from trainer.app.flags import Command, Flags, seed
from trainer.mind.flags import PACE, my_noise, paced

if TYPE_CHECKING:
    from trainer.mind.rules.puzzles.puzzle import PuzzleSettings


def _themes() -> Iterable[str]:
    from trainer.mind.rules.puzzles.puzzle import THEMES

    return THEMES


RUN = (
    click.option(
        "--count", type=Number(1, 500), default=24, metavar="N", help="Puzzles. Default: 24."
    ),
    click.option(
        "--theme",
        type=Name("theme", _themes),
        metavar="NAME",
        help="Practice one, unrated: short, long, opening, after, run, hold, change or star.",
    ),
    click.option(
        "--pace",
        type=PACE,
        metavar="SECONDS",
        help="Fix the table's pace, in seconds a number. Only 0.27 to 0.45 is rated.",
    ),
    seed,
)

PLAY = Command(
    "Solve rated moments from The Mind, for three minutes.",
    ("puzzles", "puzzles --theme long --count 10"),
    (
        *RUN,
        click.option("--mistakes", is_flag=True, help="Only your mistakes that are due, unrated."),
    ),
)
SIMULATE = Command(
    "Simulate runs of puzzles. The stand-in keeps its rating from run to run.",
    ("simulate puzzles --my-noise 0.3 --games 10",),
    (
        *RUN,
        click.option(
            "--my-pace",
            type=PACE,
            metavar="SECONDS",
            help="The table's pace, which the stand-in follows.",
        ),
        my_noise,
    ),
)


def puzzle_settings(flags: Flags) -> "PuzzleSettings":
    from trainer.mind.rules.puzzles.puzzle import PuzzleSettings

    return PuzzleSettings(flags["count"], flags["theme"], **paced(flags))
