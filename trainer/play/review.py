"""Stepping through a saved session."""

from collections.abc import Iterator

from rich.text import Text

from trainer.activities import ACTIVITIES
from trainer.play.activity import Activity
from trainer.play.flow import play_through
from trainer.play.loop import Loop
from trainer.play.scene import LEAVING, Menu, Prompt
from trainer.play.screens import Step
from trainer.progress.runs import Run
from trainer.storage.sessions import Session
from trainer.terminal.painter import Page
from trainer.ui import layout
from trainer.ui.text import Lines, line

LISTED = 100
MOVES = {"left": -1, "up": -1, "right": 1, "down": 1, "enter": 1, "space": 1}


def review(loop: Loop, session: Session) -> None:
    run = ACTIVITIES[session.kind].run_of(session)
    found = ACTIVITIES[session.kind].screens.steps(session) or [
        Step("step", False, _nothing, _nothing)
    ]
    wrong = [at for at, step in enumerate(found) if step.mistaken]
    at = 0

    def page() -> Page:
        step = found[at]
        detail = f"{ACTIVITIES[run.kind].title}, {run.started_at:%b %d %H:%M} · {run.achievement}"
        keys = [("←→", "step"), *[("n", "next mistake")] * bool(wrong)]
        keys += [("m", "practice the mistakes")] * bool(practice) + [("q", "quit")]
        head = layout.heading("REVIEW", detail, f"{step.name} {at + 1} of {len(found)}")
        return layout.frame(head, step.picture(), layout.keys(*keys))

    while True:
        practice = ACTIVITIES[session.kind].setup.of_mistakes(session, at)
        key = loop.ask(Prompt(page, (*MOVES, "n", "m", *LEAVING), found[at].work()))
        if key in LEAVING:
            return
        if key == "m":
            play_through(loop, practice)
        elif key == "n" and wrong:
            at = next((later for later in wrong if later > at), wrong[0])
        else:
            at = max(0, min(at + MOVES.get(key, 0), len(found) - 1))


def pick_and_review(loop: Loop, runs: list[Run]) -> None:
    latest = runs[::-1][:LISTED]
    if not latest:
        loop.read("REVIEW", [("", [line("There is no session to review yet.")])])
        return
    rows = [
        [f"{run.started_at:%b %d %H:%M}", ACTIVITIES[run.kind].title, run.achievement]
        for run in latest
    ]
    menu = Menu.of(layout.heading("REVIEW"), rows)
    if loop.ask(menu) == "enter":
        for session in loop.store.several([latest[menu.at].id]):
            review(loop, session)


def _nothing() -> Lines:
    return [line("This session ended before anything was played.")]


def in_print(activity: Activity, session: Session) -> Iterator[Text]:
    yield from layout.heading("REVIEW", session.id, activity.run_of(session).achievement)
    for step in activity.screens.steps(session):
        for _ in step.work():
            pass
        yield from step.in_print()
