"""The Mind's rules, results, review and stats."""

from functools import partial

from trainer.activities.mind.coach import timeline
from trainer.activities.mind.coach.par import Par
from trainer.activities.mind.fit import FEWEST_PLAYS, SETTLED_PLAYS, Fit
from trainer.activities.mind.game.figures import HABITS, MindFigures, MindRun
from trainer.activities.mind.rules import mind_rules
from trainer.games.mind.timing import counted_ms
from trainer.play.screens import Picture, Screens, Step
from trainer.progress.groups import Group
from trainer.storage.formats import MindSession
from trainer.terminal.size import Size
from trainer.ui.layout import centered, grid, labeled, middle, wrapped
from trainer.ui.page import ROOM, Chapter, inset
from trainer.ui.records import counts_in_words
from trainer.ui.stats import Details
from trainer.ui.text import BAD, BLANK, BOLD, GOLD, GOOD, Lines, Part, faint, line
from trainer.ui.words import count_of, in_seconds, percent


def mind_results(session: MindSession, par: Par) -> Lines:
    levels = [level for level in session.levels if level.events]
    if session.result == "won":
        title = line(("✓ You did it together. Every level is cleared!", f"bold {GOOD}"))
    else:
        ended = "Out of lives" if session.completed else "Stopped"
        title = line(
            (f"{ended} on level {session.levels[-1].level if session.levels else 1}.", BOLD)
        )
    rows: list[list[Part]] = [[faint(name)] for name in ("level", "", "lives lost", "stars thrown")]
    for level in levels:
        lost = level.lives_lost
        cells: list[Part] = [
            (f"{level.level:>2}", BOLD),
            ("✓", GOOD) if level.cleared else ("✗", BAD) if level.over else faint("–"),
            (str(lost), BAD) if lost else faint("·"),
            (str(level.stars_thrown), GOLD) if level.stars_thrown else faint("·"),
        ]
        for row, cell in zip(rows, cells, strict=True):
            row.append(cell)
    table = grid(rows, "<" + ">" * len(levels), gap=3)
    return [
        BLANK,
        centered(title),
        BLANK,
        BLANK,
        *middle(table),
        BLANK,
        BLANK,
        timeline.par_line(par),
    ]


CAUSES = {
    "rushed": "you rushed",
    "lagged": "you lagged",
    "teammate": "teammates",
    "close": "too close",
}


def your_timing(fit: Fit) -> Lines:
    ten, spread = fit.pace_s, fit.noise
    usual, low, high = (
        fit.motor_ms + counted_ms(10, pace) for pace in (ten.value, ten.low, ten.high)
    )
    rows: list[list[Part]] = [
        [faint("your timing"), "", faint("likely")],
        ["ten numbers", (in_seconds(usual), BOLD), faint(f"{low / 1000:.1f}–{in_seconds(high)}")],
        [
            "give or take",
            (percent(spread.value), BOLD),
            faint(f"{100 * spread.low:.0f}–{percent(spread.high)}"),
        ],
    ]
    habits = [HABITS[habit].sign for habit in fit.habits] or ["No bad habit shows."]
    if not fit.settled:
        habits = [f"Habits show after {SETTLED_PLAYS} plays."]
    basis = f"From {fit.plays:,} plays in {count_of(len(fit.own_paces), 'game')}."
    return [*grid(rows, "<><"), BLANK, *map(line, habits), faint(basis)]


class MindScreens(Screens[MindSession, MindFigures]):
    def rules(self, deck: str, palette: str) -> list[Chapter]:
        return mind_rules()

    def results(self, session: MindSession) -> Picture:
        par = Par(session.settings, session.levels)
        return Picture(lambda room: inset(mind_results(session, par), room), par.steps)

    def steps(self, session: MindSession) -> list[Step]:
        def draw(at: int, par: Par, room: Size) -> Lines:
            level = session.levels[at]
            return [
                timeline.verdict(level),
                *timeline.debrief(level, session.settings, Size(room.width, room.height - 2)),
                timeline.par_line(par),
            ]

        found = []
        for at, level in enumerate(session.levels):
            if level.events:
                par = Par(session.settings, [level])
                picture = partial(draw, at, par)
                found.append(
                    Step("level", level.lives_lost > 0, picture, partial(picture, ROOM), par.steps)
                )
        return found

    def stats(self, figures: MindFigures, group: Group[MindRun]) -> Details:
        fit = figures.fit
        wins = f"{sum(run.won for run in group.runs)} of {count_of(len(group.runs), 'game')}"
        causes = {text: figures.causes[cause] for cause, text in CAUSES.items()}
        details = labeled("Mistakes", *counts_in_words(causes))
        if group.latest.conditions.levels == "all":
            details += labeled("Won", wins)
        if fit is None:
            text = f"Your pace shows after {FEWEST_PLAYS} of your own plays in face-up base games."
            return Details([faint("your timing"), BLANK, *wrapped(text, width=32)], details)

        return Details(your_timing(fit), details)
