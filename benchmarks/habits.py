"""How often The Mind names a weakness that is not there, and how soon it drills one that is.

Each day has twelve puzzles, one or two whole games, and the drill that the plan would add.
`make bench NAME=habits ARGS=10` takes ten players of each kind. `ARGS="10 500"` takes those
that are numbered from 500, to check a change on players that it was not tuned on.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from random import Random
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks.report import Report
from tests.rigs import made
from trainer.mind.game.simulate import around
from trainer.mind.mistakes import MistakeKind, mistake_in
from trainer.mind.puzzles.form import Form
from trainer.mind.puzzles.simulate import play_puzzles
from trainer.mind.rules.puzzles.puzzle import THEMES, PuzzleSettings
from trainer.mind.rules.puzzles.solver import Solver
from trainer.mind.rules.stages import at_stage
from trainer.mind.rules.timing import Timing, newcomer
from trainer.mind.sessions import MindSession
from trainer.mind.timing.habits import Weakness
from trainer.progress.rests import Rests

PLAYERS = 40
MONTH, TWO_WEEKS = 30, 14
DRILL_PUZZLES = 8
MIDDLING = Timing(0.35, 0.3, lapses=True)
Who = Callable[[int], Solver]
"""Makes the simulated player who has this number."""


def everybody(timing: Timing) -> Who:
    return lambda player: Solver(timing)


def newcomers(**changes: float) -> Who:
    return lambda player: Solver(replace(newcomer(Random(player)), **changes))


ORDINARY: dict[str, Who] = {
    "a noise of 0.12": everybody(Timing(0.35, 0.12)),
    "a noise of 0.3": everybody(MIDDLING),
    "newcomers without their habits": newcomers(exponent=1, hurry=1),
    "20% late in every puzzle": lambda player: Solver(MIDDLING, dict.fromkeys(THEMES, 1.2)),
}
HURRIES, DRAGS = MistakeKind.EARLY_AFTER_A_TEAMMATE, MistakeKind.LATE_ON_A_LONG_GAP
RUSHES = MistakeKind.EARLY_ON_A_LONG_GAP
REAL_STEADY_PLAYER = Timing(0.35, 0.14, 1.22, hurry=0.91, lapses=True)
PLANTED: dict[str, tuple[Who, set[MistakeKind]]] = {
    "a hurry of 0.7": (everybody(replace(MIDDLING, hurry=0.7)), {HURRIES}),
    "an exponent of 1.4": (everybody(replace(MIDDLING, exponent=1.4)), {DRAGS}),
    "an exponent of 0.6": (everybody(replace(MIDDLING, exponent=0.6)), {RUSHES}),
    "the habits of real newcomers": (newcomers(), {HURRIES, DRAGS}),
    "the habits of real steady players": (everybody(REAL_STEADY_PLAYER), {HURRIES, DRAGS}),
}


@lru_cache(maxsize=PLAYERS * TWO_WEEKS)
def games_on(day: int, timing: Timing, player: int) -> list[MindSession]:
    """One or two games, at stages that rise at first and then vary."""
    rng, games = Random(f"{day} {player}"), []
    for _ in range(1 + day % 2):
        stage = at_stage(min(day, rng.randint(4, 7)), 2 + player % 3, rng.getrandbits(31))
        games.append(made.play_mind(around(stage, timing), rng.getrandbits(31), timing))
    return games


class PracticeDay(NamedTuple):
    drilled: MistakeKind | None
    """The weakness for which the plan gave a drill on this day, if any."""
    told: list[MistakeKind]
    """The weaknesses that the details name at the end of the day."""


def weakness_to_drill(form: Form, rests: Rests) -> Weakness | None:
    """Return the clearest weakness whose drill is not resting, as the plan does."""
    if rests.holds_back_all_of("mind"):
        return None
    for weakness in form.recent.weaknesses():
        if not rests.holds_back(str(weakness.advice.drill)):
            return weakness
    return None


def practice(solver: Solver, player: int, days: int) -> Iterator[PracticeDay]:
    rng, form, practiced = Random(f"{solver} {player}"), Form(), {}
    for day in range(1, days + 1):
        when = made.ago(days + 1 - day)
        play_puzzles(PuzzleSettings(12), rng.getrandbits(31), solver, form, when)
        rests, drilled = Rests(practiced, when.date()), None
        if weakness := weakness_to_drill(form, rests):
            drilled, theme = weakness.kind, weakness.advice.drill
            settings = PuzzleSettings(DRILL_PUZZLES, theme)
            session = play_puzzles(settings, rng.getrandbits(31), solver, form, when)
            practiced = rests.after(str(theme), "mind remedy", session.id)
        for game in games_on(day, solver.timing, player):
            form.recent.add(game)
        yield PracticeDay(drilled, [weakness.kind for weakness in form.recent.weaknesses()])


def false_alarms(report: Report, players: range) -> None:
    for name, who in ORDINARY.items():
        days = [day for n in players for day in practice(who(n), n, MONTH)]
        share = fmean(bool(day.told or day.drilled) for day in days)
        report.target(share <= 0.1, f"{name}: told of a weakness on {share:.1%} of days (10%)")


def is_drilled(kinds: set[MistakeKind], solver: Solver, player: int) -> bool:
    """Return whether the plan gives a drill for one of these weaknesses within two weeks."""
    return any(day.drilled in kinds for day in practice(solver, player, TWO_WEEKS))


def habits(report: Report, players: range) -> None:
    for name, (who, kinds) in PLANTED.items():
        share = fmean(is_drilled(kinds, who(n), n) for n in players)
        report.target(share >= 0.8, f"{name}: given the right drill in {share:.0%} (80%)")


def weak_themes(report: Report, players: range) -> None:
    for bias in (1.4, 0.6):
        found: Counter[str] = Counter()
        for theme in THEMES:
            kind = mistake_in(theme, "late" if bias > 1 else "early")
            solver = Solver(MIDDLING, {theme: bias})
            found[theme] = sum(is_drilled({kind}, solver, n) for n in players)
        share = found.total() / len(players) / len(THEMES)
        each = ", ".join(f"{theme} {count / len(players):.0%}" for theme, count in found.items())
        report.target(share >= 0.8, f"puzzles of one theme × {bias}: {share:.0%} (80%): {each}")


def main(count: int = PLAYERS, first: int = 0) -> None:
    with Report() as report:
        for part in (false_alarms, habits, weak_themes):
            part(report, range(first, first + count))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
