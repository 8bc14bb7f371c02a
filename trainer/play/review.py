"""Stepping through a saved session."""

from trainer.play.mistakes import practice_of
from trainer.play.scene import LEAVING, Menu, Prompt
from trainer.play.stage import Stage
from trainer.play.visit import visit
from trainer.progress.runs import Run, run_of
from trainer.screens.review import Step, kit_of, steps
from trainer.storage.sessions import Session
from trainer.terminal.painter import Page
from trainer.ui import layout, records
from trainer.ui.layout import TITLES
from trainer.ui.text import Lines, line

LISTED = 100
MOVES = {"left": -1, "up": -1, "right": 1, "down": 1, "enter": 1, "space": 1}


def review(stage: Stage, session: Session) -> None:
    kit, run = kit_of(session), run_of(session)
    found = steps(session, kit) or [Step("step", False, _nothing, _nothing)]
    wrong = [at for at, step in enumerate(found) if step.mistaken]
    at = 0

    def page() -> Page:
        step = found[at]
        detail = f"{TITLES[run.kind]}, {run.started_at:%b %d %H:%M} · {records.feat(run)}"
        keys = [("←→", "step"), *[("n", "next mistake")] * bool(wrong)]
        keys += [("m", "practice the mistakes")] * bool(practice) + [("q", "quit")]
        head = layout.heading("REVIEW", detail, f"{step.name} {at + 1} of {len(found)}")
        return layout.frame(head, step.picture(), layout.keys(*keys))

    while True:
        practice, par = practice_of(session, kit.decks, at), found[at].par
        key = stage.ask(Prompt(page, (*MOVES, "n", "m", *LEAVING), par.steps() if par else None))
        if key in LEAVING:
            return
        if key == "m":
            visit(stage, practice)
        elif key == "n" and wrong:
            at = next((later for later in wrong if later > at), wrong[0])
        else:
            at = max(0, min(at + MOVES.get(key, 0), len(found) - 1))


def pick_and_review(stage: Stage, runs: list[Run]) -> None:
    latest = runs[::-1][:LISTED]
    if not latest:
        stage.read("REVIEW", [("", [line("There is no session to review yet.")])])
        return
    rows = [
        [f"{run.started_at:%b %d %H:%M}", TITLES[run.kind], records.feat(run)] for run in latest
    ]
    menu = Menu.of(layout.heading("REVIEW"), rows)
    if stage.ask(menu) == "enter":
        for session in stage.store.several([latest[menu.at].id]):
            review(stage, session)


def _nothing() -> Lines:
    return [line("This session ended before anything was played.")]
