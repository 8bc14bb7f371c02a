"""The tempo drill's rules, results, review and stats."""

from collections.abc import Sequence
from functools import partial

from trainer.app.screens import ReviewStep, Screens, Summary
from trainer.mind.rules.tempo import Round
from trainer.mind.sessions import TempoSession
from trainer.mind.tempo.drawing import PARTNER, played, verdict
from trainer.mind.tempo.figures import TempoFigures, TempoRun
from trainer.mind.tempo.rules import tempo_rules
from trainer.mind.timing.typical_error import typical_error
from trainer.progress.groups import Group
from trainer.terminal.size import Size
from trainer.ui.charts import Point, scatter
from trainer.ui.layout import center_block, center_line, grid
from trainer.ui.page import Chapter, center_in_room
from trainer.ui.text import BAD, BOLD, FAINT, GOOD, Lines, Part, faint, line
from trainer.ui.words import percent


def _picture(rounds: Sequence[Round], room: Size) -> Lines:
    if not rounds:
        return []
    legend = line(
        faint("your wait: "),
        ("●", GOOD),
        faint(" on time, "),
        ("✗", BAD),
        faint(f" off;  · {PARTNER}'s wait"),
    )
    chart = wait_against_gap(rounds, (room.width - 8, max(min(room.height - 1, 20), 5)))
    return [center_line(legend, width=room.width), *center_block(chart, room.width)]


def wait_against_gap(rounds: Sequence[Round], size: tuple[int, int]) -> Lines:
    gaps = [round_.card - round_.top for round_ in rounds]
    near, far = (pick(rounds, key=lambda round_: round_.ideal_ms) for pick in (min, max))
    ideal: list[Point] = [
        (
            min(gaps) + at * (max(gaps) - min(gaps)),
            near.ideal_ms + at * (far.ideal_ms - near.ideal_ms),
            ("·", FAINT),
        )
        for at in (step / 32 for step in range(33))
    ]
    waits: list[Point] = [
        (gap, round_.wait_ms, ("✗", BAD) if round_.missed else ("●", GOOD))
        for gap, round_ in zip(gaps, rounds, strict=True)
    ]
    labels = (str(min(gaps)), "gap from the pile to your card", str(max(gaps)))
    return scatter(ideal + waits, size, lambda ms: f"{ms / 1000:.1f} s", labels, y_from=0)


class TempoScreens(Screens[TempoSession, TempoFigures]):
    def rules(self, deck: str, palette: str) -> list[Chapter]:
        return tempo_rules()

    def results(self, session: TempoSession) -> Summary:
        run, picture = TempoRun(session), partial(_picture, session.counted)
        facts = f"{run.hits} of {run.played} on time"
        return Summary(percent(run.typical_error), "timing error: lower is better", facts, picture)

    def steps(self, session: TempoSession) -> list[ReviewStep]:
        def in_print(at: int) -> Lines:
            round_ = session.rounds[at]
            return [line(f"{round_.card} on {round_.top}: ", verdict(round_))]

        def picture(round_: Round, room: Size) -> Lines:
            return center_in_room(played(round_), room)

        return [
            ReviewStep("round", round_.missed, partial(picture, round_), partial(in_print, at))
            for at, round_ in enumerate(session.rounds)
        ]

    def details(self, figures: TempoFigures, group: Group[TempoRun]) -> Lines:
        hits, rounds = (
            sum(run.hits for run in group.plausible),
            sum(run.played for run in group.plausible),
        )
        rows: list[list[Part]] = [
            [faint("all rounds"), ""],
            ["timing error", (percent(typical_error(group.plausible)), BOLD)],
            ["on time", (percent(hits / rounds if rounds else None), BOLD)],
        ]
        return grid(rows, "<>")
