"""The summary that ends today's practice."""

from collections.abc import Sequence

from trainer.activities import ACTIVITIES
from trainer.activities.mindjob.drill.screens import run_chart
from trainer.play.flow import play_through
from trainer.play.loop import Loop
from trainer.play.prompts import Act, Prompt
from trainer.play.results import LATE_MS
from trainer.play.seat import Seat
from trainer.progress.history import History
from trainer.progress.outcome import outcome_of
from trainer.storage.formats import DrillSession
from trainer.storage.sessions import Session
from trainer.terminal.keys import Key
from trainer.terminal.size import WIDTH, Size
from trainer.ui import overview, trends
from trainer.ui.bindings import Binding
from trainer.ui.layout import LABEL, folded, labeled, wrapped
from trainer.ui.page import Page, squeezed
from trainer.ui.text import BLANK, BOLD, GOLD, Lines, line, padded


def practice_summary(sessions: Sequence[Session], history: History, room: Size) -> Lines:
    lines, chart = [], []
    for session in sessions:
        run = ACTIVITIES[session.kind].run_of(session)
        figures = history.figures[run.kind]
        outcome = outcome_of(run, figures.runs, figures.ladder)
        title = "Weak spots" if session.practice == "focus" else ACTIVITIES[run.kind].title
        lines.append(line(padded((title, BOLD), 15), run.summary))
        news = ["★ Personal best!"] if outcome.record and outcome.best else []
        if outcome.promoted and outcome.standing.rank:
            news.append(f"★ New rank: {outcome.standing.rank.name}!")
        if news:
            lines.append(line(" " * 15, ("  ".join(news), f"bold {GOLD}")))
        if isinstance(session, DrillSession) and not session.practice:
            chart = run_chart(session.counted, room)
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
        *(trends.in_words(group) if group else []),
        *overview.advice(history.next_step()),
    ]


class DailySummary(Prompt):
    grows = True

    def __init__(self, loop: Loop, played: Sequence[Session]) -> None:
        self._loop, self._played = loop, played
        self._history = History(loop.store, ACTIVITIES)
        offers = (ACTIVITIES[each.kind].setup.of_mistakes(each) for each in played)
        self._mistakes = next(filter(None, offers), None)

    def bindings(self) -> list[Binding[Act]]:
        keys = [Binding("enter", "home", self.close), *self.ways_out("", "")]
        return (
            [Binding("m", "practice these mistakes", self._practice), *keys]
            if self._mistakes
            else keys
        )

    def heeds(self, t_ms: float, key: Key) -> bool:
        return super().heeds(t_ms, key) and (key.name != "enter" or t_ms >= LATE_MS)

    def draw(self, room: Size) -> Page:
        body = squeezed(
            folded(practice_summary(self._played, self._history, room), room.width), room.height
        )
        return Page("TODAY'S PRACTICE", body, status=(overview.streak(self._history), GOLD))

    def _practice(self) -> None:
        play_through(Seat(self._loop), ACTIVITIES, self._mistakes)
        self.close()
