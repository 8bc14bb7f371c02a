"""A visit to a game: its ready screen, the game, its results, and perhaps another."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from trainer.activities.mind.game.setup import blind_after
from trainer.activities.mindjob.setup import CardActivity
from trainer.errors import Refusal
from trainer.play import options
from trainer.play.activity import Activity
from trainer.play.mistakes import practice_of
from trainer.play.scene import LEAVING, Prompt
from trainer.play.stage import Quit, Stage
from trainer.progress.outcome import Outcome, outcome_of
from trainer.progress.runs import run_of
from trainer.screens import ready, results
from trainer.storage.sessions import MindSession, Session
from trainer.terminal.painter import Page
from trainer.ui import layout

AnyActivity = Activity[Any, Any]
FIRST_TIME = "New here? Press l for a one-minute lesson."


def visit(stage: Stage, activity: AnyActivity | None) -> None:
    with suppress(Quit):
        while activity and (activity := get_ready(stage, activity)):
            activity = _Results(stage, activity, activity.play(stage)).whats_next()


def get_ready(stage: Stage, activity: AnyActivity, *notes: str) -> AnyActivity | None:
    """Show the ready screen, and return what the player wants to start, if anything."""
    return _Ready(stage, activity, notes).start()


class _Ready:
    def __init__(self, stage: Stage, activity: AnyActivity, notes: tuple[str, ...]) -> None:
        self._stage, self._activity = stage, activity
        first_time = not activity.watch and not stage.store.has(activity.kind)
        self._notes, self._lesson_note = notes, FIRST_TIME * first_time
        self._refusal = ""

    def start(self) -> AnyActivity | None:
        stage, activity = self._stage, self._activity
        while True:
            preparing = self._prepare()
            key = stage.ask(Prompt(self._page, ("enter", "l", "o", "?", "r", *LEAVING), preparing))
            if key in LEAVING:
                return None
            for _ in preparing:
                pass
            if key == "enter" and not self._refusal:
                return activity
            if key == "r" and activity.interrupted:
                return activity.interrupted
            if key == "?":
                stage.read("RULES", activity.rules())
            elif key == "o" and activity.adjustable:
                self._choose()
            elif key == "l" and not self._refusal:
                with suppress(Quit):
                    activity.teach(stage)
                self._lesson_note = "That is all there is to it. Press Enter to play."

    def _choose(self) -> None:
        activity = self._activity
        options.choose(self._stage, activity.options, activity.settings, activity.change)

    def _prepare(self) -> Iterator[None]:
        try:
            self._activity.prepare(self._stage.store)
            self._refusal = ""
        except Refusal as refusal:
            self._refusal = str(refusal)
        yield

    def _page(self) -> Page:
        activity = self._activity
        keys = [("Enter", "watch" if activity.watch else "start"), ("l", "lesson")]
        keys += [("o", "options")] * activity.adjustable + [("?", "rules"), ("q", "back")]
        resumable = "Your last game was interrupted: r resumes it." * bool(activity.interrupted)
        notes = (*self._notes, self._lesson_note, resumable)
        return ready.page(activity.brief(), keys, notes=notes, refusal=self._refusal)


class _Results:
    def __init__(self, stage: Stage, activity: AnyActivity, session: Session) -> None:
        self._stage, self._activity, self._session = stage, activity, session
        self._run = run_of(session)
        self._outcome: Outcome | None = None
        decks = activity.kit.decks if isinstance(activity, CardActivity) else ()
        offers: dict[str, tuple[str, AnyActivity | None]] = {"a": ("again", activity)}
        if not activity.watch:
            offers["m"] = ("practice these mistakes", practice_of(session, decks))
        if isinstance(session, MindSession) and not activity.watch:
            offers["b"] = ("go on, blind", blind_after(session))
        self._offers = {key: offer for key, offer in offers.items() if offer[1]}

    def whats_next(self) -> AnyActivity | None:
        keys, late = (*self._offers, *LEAVING), (*self._activity.game_keys, "escape")
        key = self._stage.ask(Prompt(self._page, keys, self._work(), late))
        return self._offers[key][1] if key in self._offers else None

    def _work(self) -> Iterator[object]:
        if not self._activity.watch:
            saved = []
            for session in self._stage.store.sessions(self._run.kind):
                saved.append(run_of(session))
                yield None
            self._outcome = outcome_of(self._run, saved)
        yield from self._activity.work_on_results(self._session)

    def _page(self) -> Page:
        body = layout.exactly(results.ROWS + 1, self._activity.results(self._session, self._run))
        if not self._activity.watch:
            body += results.closing(self._session, self._run, self._outcome)
        keys = [(key, meaning) for key, (meaning, _) in self._offers.items()]
        head = layout.heading("RESULTS", layout.TITLES[self._run.kind])
        return layout.frame(head, body, layout.keys(*keys, ("q", "quit")))
