"""The home screen, and the summary that ends today's practice."""

from collections.abc import Sequence

from trainer.activities import ACTIVITIES
from trainer.activities.mindjob.drill.screens import run_chart
from trainer.progress.history import History
from trainer.progress.outcome import outcome_of
from trainer.storage.sessions import DrillSession, Session
from trainer.terminal.painter import WIDTH, Page
from trainer.ui import layout, menus, overview, records, trends
from trainer.ui.layout import LABEL, centered, grid, labeled, middle, wrapped
from trainer.ui.text import ACCENT, BLANK, BOLD, GOLD, GOOD, KEY, Lines, Part, faint, line, padded

ENTRIES = {
    "daily": ("Today's practice", "About five minutes: a drill, your weak spots, and The Mind."),
    **{kind: (each.title, each.about) for kind, each in ACTIVITIES.items()},
    "stats": ("Stats", "Charts, bests, and whether you are improving."),
    "review": ("Review", "Go through a recent session, and replay its mistakes."),
    "quit": ("Quit", "Everything is saved as you play."),
}
LOGO = (
    "█▄ ▄█ ▀█▀ █▄  █ █▀▀▄    ▀▀█▀▀ █▀▀▄ ▄▀▀▄ ▀█▀ █▄  █ █▀▀▀ █▀▀▄",
    "█ ▀ █  █  █ ▀▄█ █  █      █   █▀█  █▀▀█  █  █ ▀▄█ █▀▀  █▀█ ",
    "▀   ▀ ▀▀▀ ▀   ▀ ▀▀▀       ▀   ▀  ▀ ▀  ▀ ▀▀▀ ▀   ▀ ▀▀▀▀ ▀  ▀",
)
COMMANDS = (
    *((f"trainer {kind}", each.command.help) for kind, each in ACTIVITIES.items()),
    ("trainer stats", "Show your progress. 'trainer --help' lists the rest."),
)


class Home:
    """The figures are worked out once, so that moving through a long history's menu is instant."""

    def __init__(self, history: History | None = None) -> None:
        self._rows: list[list[Part]] = [
            [name, *_beside(entry, history)] for entry, (name, _) in ENTRIES.items()
        ]
        self._measures = {
            kind: faint(f"The bars show {group.measure.full_name}, by day. Lower is better.")
            for kind in ACTIVITIES
            if history and (group := history.figures[kind].main_group) and group.days
        }
        self._status = _status(history) if history else BLANK
        self._advice = overview.advice(history.next_step()) if history and history.runs else []
        self._goals = {
            kind: line("Rank: ", records.rank(history.figures[kind].standing))
            for kind in ACTIVITIES
            if history
        }

    def page(self, at: int) -> Page:
        entry, (_, about) = list(ENTRIES.items())[at]
        body = [
            BLANK,
            *(centered((row, ACCENT)) for row in LOGO),
            centered(self._status),
            BLANK,
            *(line("   ", row) for row in menus.listing(self._rows, at)),
            BLANK,
            centered(about),
            centered(self._goals.get(entry, BLANK)),
            centered(self._measures.get(entry, BLANK)),
            *middle(self._advice),
        ]
        return layout.frame(
            [], body, layout.keys(("↑↓", "choose"), ("Enter", "start"), ("q", "quit"))
        )


def commands() -> Lines:
    return grid([[(command, KEY), about] for command, about in COMMANDS], "<<")


def _status(history: History) -> Part:
    if not history.runs:
        return "Welcome. Press Enter for today's practice; each game offers a short lesson."
    return (overview.streak(history), f"bold {GOLD}")


def _beside(entry: str, history: History | None) -> list[Part]:
    if history and entry == "daily":
        today = [run for run in history.runs if run.day == history.today and run.daily]
        done = any(run.kind == "mind" and run.completed for run in today)
        return [("✓ done today", GOOD) if done else faint("5 minutes"), "", ""]
    if history is None or entry not in ACTIVITIES:
        return ["", "", ""]
    place, group = history.figures[entry].standing, history.figures[entry].main_group
    held, ahead = (f"{place.rank.name} " if place.rank else "", place.next)
    ranks = line(
        (held, GOLD), faint(f"{'→' if held else 'first rank:'} {ahead.name}" if ahead else "")
    )
    if group is None:
        return [ranks, "", ""]
    return [ranks, trends.spark(group, 12), trends.VERDICTS[group.trend.verdict]]


def practice_summary(sessions: Sequence[Session], history: History) -> Lines:
    lines, chart = [], []
    for session in sessions:
        run = ACTIVITIES[session.kind].run_of(session)
        figures = history.figures[run.kind]
        outcome = outcome_of(run, figures.runs, figures.ladder)
        title = "Weak spots" if session.practice == "focus" else ACTIVITIES[run.kind].title
        lines.append(line(padded((title, BOLD), 15), run.summary))
        achievements = ["★ Personal best!"] * bool(outcome.record and outcome.best)
        if outcome.promoted and outcome.standing.rank:
            achievements.append(f"★ New rank: {outcome.standing.rank.name}!")
        lines += [line(" " * 15, ("  ".join(achievements), f"bold {GOLD}"))] * bool(achievements)
        if isinstance(session, DrillSession) and not session.practice:
            chart = run_chart(session.counted)
    group = history.figures["drill"].main_group
    tips = wrapped(
        next(filter(None, (history.figures[each.kind].tip(each) for each in sessions)), ""),
        width=WIDTH - LABEL,
    )
    return [
        *lines,
        *chart,
        BLANK,
        *(labeled("Tip", *tips) if tips else []),
        *(labeled("Trend", *trends.in_words(group)) if group else []),
        *overview.advice(history.next_step()),
    ]
