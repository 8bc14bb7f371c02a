"""These are the commands of The Mind's activities, with the flags that no `Setting` declares."""

from typing import TYPE_CHECKING, Any

import click

from trainer.cli.flag_types import TEAM, Number
from trainer.cli.flags import Command, Decorator, declared_flags, seed, sound, stage, type_of, watch

if TYPE_CHECKING:
    from trainer.app.stand_in import StandIn

_NOISE = Number(0.0, 2.0)

_team = click.option(
    "--team",
    type=TEAM,
    default="expert",
    metavar="A[,B,C]",
    help=(
        "One name for all or one each: novice, casual, expert (default), hasty, hesitant, "
        "stubborn, counter, stranger, mirror, a robot such as Hex, another player, or a friend."
    ),
)
_resume = click.option(
    "--resume", is_flag=True, help="Go on with the last interrupted game, where it was left."
)
_mistakes = click.option(
    "--mistakes", is_flag=True, help="Only your mistakes that are due, unrated."
)
_my_noise = click.option(
    "--my-noise",
    type=_NOISE,
    default=0.15,
    metavar="X",
    help="The stand-in's noise. Default: 0.15.",
)
_my_noise_at_a_table = click.option(
    "--my-noise",
    type=_NOISE,
    metavar="X",
    help="Its noise: the SD of the log of a wait. Default: 0.15.",
)


def _my_pace(about: str) -> Decorator:
    from trainer.mind.rules.settings import PACES

    return click.option("--my-pace", type=type_of(PACES), metavar="SECONDS", help=about)


def _game() -> list[Decorator]:
    from trainer.mind.rules.settings import Settings
    from trainer.mind.rules.stages import STAGES

    return [stage(len(STAGES)), _team, *declared_flags(Settings), seed]


def _puzzles() -> list[Decorator]:
    from trainer.mind.rules.puzzles.puzzle import PuzzleSettings

    return [*declared_flags(PuzzleSettings), seed]


def _tempo() -> list[Decorator]:
    from trainer.mind.rules.tempo import TempoSettings

    return [*declared_flags(TempoSettings), seed]


PLAY = {
    "mind": Command(
        "Play The Mind with simulated teammates.",
        (
            "mind --stage 3",
            "mind --players 3 --team expert,hasty",
            "mind --team stranger --lives 5 --stars 3",
            "mind --extreme --level 4",
        ),
        lambda: [*_game(), _resume, watch, sound],
    ),
    "puzzles": Command(
        "Solve rated moments from The Mind, for three minutes.",
        ("puzzles", "puzzles --theme long --count 10"),
        lambda: [*_puzzles(), _mistakes],
    ),
    "tempo": Command(
        "Practice the timing of The Mind for two minutes.",
        ("tempo", "tempo --rounds 20 --pace 0.5"),
        _tempo,
    ),
}
SIMULATE = {
    "mind": Command(
        "Simulate The Mind.",
        (
            "simulate mind --team casual",
            "simulate mind --my-pace 0.6 --my-noise 0.2 --games 30 --save demo",
        ),
        lambda: [
            *_game(),
            _my_pace("Seat 0 is a stand-in who keeps to this pace."),
            _my_noise_at_a_table,
        ],
    ),
    "puzzles": Command(
        "Simulate runs of puzzles. The stand-in keeps its rating from run to run.",
        ("simulate puzzles --my-noise 0.3 --games 10",),
        lambda: [*_puzzles(), _my_pace("The table's pace, which the stand-in follows."), _my_noise],
    ),
    "tempo": Command(
        "Simulate tempo drills.", ("simulate tempo --my-noise 0.3",), lambda: [*_tempo(), _my_noise]
    ),
}


def stand_ins() -> "dict[str, type[StandIn[Any]]]":
    """Return the simulated player for each kind of activity in `SIMULATE`."""
    from trainer.mind.game.simulate import MindStandIn
    from trainer.mind.puzzles.simulate import PuzzleStandIn
    from trainer.mind.tempo.simulate import TempoStandIn

    return {"mind": MindStandIn, "puzzles": PuzzleStandIn, "tempo": TempoStandIn}
