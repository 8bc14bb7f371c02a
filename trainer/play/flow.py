"""The way through an activity: its ready screen, the game, its results, and perhaps another."""

from collections.abc import Iterator
from contextlib import suppress

from trainer.activities import ACTIVITIES
from trainer.errors import Refusal
from trainer.play import options
from trainer.play.brief import ready_page
from trainer.play.loop import Loop, Quit
from trainer.play.scene import LEAVING, Prompt
from trainer.play.setup import AnySetup
from trainer.progress.outcome import Outcome, outcome_of
from trainer.progress.runs import Run
from trainer.storage.sessions import Session
from trainer.terminal.painter import Page
from trainer.ui import layout, records
from trainer.ui.records import RESULT_ROWS
from trainer.ui.text import BLANK, Lines, line

FIRST_TIME = "New here? Press l for a one-minute lesson."


def play_through(loop: Loop, setup: AnySetup | None) -> None:
    with suppress(Quit):
        while setup and (setup := get_ready(loop, setup)):
            setup = _Results(loop, setup, setup.play(loop)).whats_next()


def get_ready(loop: Loop, setup: AnySetup, *notes: str) -> AnySetup | None:
    """Show the ready screen, and return what the player wants to start, if anything."""
    return _Ready(loop, setup, notes).start()


class _Ready:
    def __init__(self, loop: Loop, setup: AnySetup, notes: tuple[str, ...]) -> None:
        self._loop, self._setup = loop, setup
        first_time = not setup.watch and not loop.store.has(setup.kind)
        self._notes, self._lesson_note = notes, FIRST_TIME * first_time
        self._refusal = ""

    def start(self) -> AnySetup | None:
        loop, setup = self._loop, self._setup
        while True:
            preparing = self._prepare()
            key = loop.ask(Prompt(self._page, ("enter", "l", "o", "?", "r", *LEAVING), preparing))
            if key in LEAVING:
                return None
            for _ in preparing:
                pass
            if key == "enter" and not self._refusal:
                return setup
            if key == "r" and setup.interrupted:
                return setup.interrupted
            if key == "?":
                loop.read("RULES", setup.rules())
            elif key == "o" and setup.adjustable:
                self._choose()
            elif key == "l" and not self._refusal:
                with suppress(Quit):
                    setup.teach(loop)
                self._lesson_note = "That is all there is to it. Press Enter to play."

    def _choose(self) -> None:
        setup = self._setup
        options.choose(self._loop, setup.options, setup.settings, setup.change)

    def _prepare(self) -> Iterator[None]:
        try:
            self._setup.prepare(self._loop.store)
            self._refusal = ""
        except Refusal as refusal:
            self._refusal = str(refusal)
        yield

    def _page(self) -> Page:
        setup = self._setup
        keys = [("Enter", "watch" if setup.watch else "start"), ("l", "lesson")]
        keys += [("o", "options")] * setup.adjustable + [("?", "rules"), ("q", "back")]
        resumable = "Your last game was interrupted: r resumes it." * bool(setup.interrupted)
        notes = (*self._notes, self._lesson_note, resumable)
        return ready_page(setup.brief(), keys, notes=notes, refusal=self._refusal)


class _Results:
    def __init__(self, loop: Loop, setup: AnySetup, session: Session) -> None:
        self._loop, self._setup, self._session = loop, setup, session
        self._run = ACTIVITIES[session.kind].run_of(session)
        self._outcome: Outcome | None = None
        self._offers: dict[str, tuple[str, AnySetup]] = {"a": ("again", setup)}
        if not setup.watch:
            if mistakes := setup.of_mistakes(session):
                self._offers["m"] = ("practice these mistakes", mistakes)
            self._offers |= setup.sequels(session)

    def whats_next(self) -> AnySetup | None:
        keys, late = (*self._offers, *LEAVING), (*self._setup.game_keys, "escape")
        key = self._loop.ask(Prompt(self._page, keys, self._work(), late))
        return self._offers[key][1] if key in self._offers else None

    def _work(self) -> Iterator[object]:
        if not self._setup.watch:
            saved = []
            for session in self._loop.store.sessions(self._run.kind):
                saved.append(ACTIVITIES[session.kind].run_of(session))
                yield None
            self._outcome = outcome_of(self._run, saved, ACTIVITIES[self._run.kind].figures.ladder)
        yield from self._setup.work_on_results(self._session)

    def _page(self) -> Page:
        body = layout.exactly(RESULT_ROWS + 1, self._setup.results(self._session))
        if not self._setup.watch:
            body += closing(self._session, self._run, self._outcome)
        keys = [(key, meaning) for key, (meaning, _) in self._offers.items()]
        head = layout.heading("RESULTS", ACTIVITIES[self._run.kind].title)
        return layout.frame(head, body, layout.keys(*keys, ("q", "quit")))


def closing(session: Session, run: Run, outcome: Outcome | None) -> Lines:
    lines = [line(text)] if (text := ACTIVITIES[run.kind].figures.tip(session)) else [BLANK]
    if outcome:
        lines += [
            records.record(run, outcome),
            line("Rank: ", records.rank(outcome.standing, promoted=outcome.promoted)),
        ]
    return lines
