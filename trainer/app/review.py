"""The review lets the player step through a saved session."""

from collections.abc import Iterator
from functools import partial

from rich.text import Text

from trainer.app.activity import Activities, Activity
from trainer.app.flow import play_through
from trainer.app.loop import Loop
from trainer.app.prompts import Act, Prompt
from trainer.app.screens import ReviewStep
from trainer.app.seat import Seat
from trainer.storage.sessions import Session
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.page import ROOM, Page, heading, with_the_player
from trainer.ui.text import line

NOTHING = [line("This session ended before anything was played.")]


class Review(Prompt):
    """The screen on which the player steps through a saved session, and can replay its mistakes."""

    grows = True

    def __init__(self, loop: Loop, activities: Activities, session: Session) -> None:
        self._loop, self._activities, self._session = loop, activities, session
        self._activity = activities[session.kind]
        self._run = self._activity.run_of(session)
        nothing = ReviewStep("step", False, lambda room: NOTHING, lambda: NOTHING)
        self._steps = self._activity.screens.steps(session) or [nothing]
        self._mistakes = [at for at, step in enumerate(self._steps) if step.mistaken]
        self._room = ROOM
        self._go_to(0)

    def bindings(self) -> list[Binding[Act]]:
        back, on = (partial(self._step, by) for by in (-1, 1))
        keys: list[Binding[Act]] = [
            Binding("left", "step", back),
            Binding("right", "step", on),
            Binding("up", "", back),
        ]
        keys += [Binding(key, "", on) for key in ("down", "enter", "space")]
        if self._mistakes:
            after = next((at for at in self._mistakes if at > self._at), self._mistakes[0])
            keys.append(Binding("n", "next mistake", partial(self._go_to, after)))
        if replay := self._steps[self._at].replay:
            keys.append(Binding("w", "watch it", lambda: self._loop.run(replay())))
        if self._practice:
            practice = partial(play_through, Seat(self._loop), self._activities, self._practice)
            keys.append(Binding("m", "practice the mistakes", practice))
        return [*keys, *self.ways_out("q", "quit")]

    def draw(self, room: Size) -> Page:
        step, run = self._steps[self._at], self._run
        detail = f"{self._activity.title}, {run.started_at:%b %d %H:%M} · {run.achievement}"
        number = self._at if step.part is None else step.part
        place = f"{step.name} {number + 1} of {step.parts or len(self._steps)}"
        self._room = room
        return Page("REVIEW", step.picture(room), detail, place)

    def _step(self, by: int) -> None:
        """Move one step back or forward, skipping steps of the same part that look the
        same in this window.
        """

        def shown(at: int) -> object:
            step = self._steps[at]
            return at if step.part is None else (step.part, step.picture(self._room))

        end = len(self._steps) if by > 0 else -1
        target = self._at
        for at in range(self._at + by, end, by):
            if shown(at) != shown(self._at):
                target = at
                break
        self._go_to(target)

    def _go_to(self, at: int) -> None:
        self._at: int = max(0, min(at, len(self._steps) - 1))
        step = self._steps[self._at]
        part = self._at if step.part is None else step.part
        self._practice = self._activity.starter(self._loop.history).of_mistakes(self._session, part)
        self.work = iter(step.work())


def in_print(activity: Activity, session: Session, label: str = "") -> Iterator[Text]:
    """Yield the whole review as lines of text, for output to a pipe or a file."""
    title, rule = heading("REVIEW", session.id, activity.run_of(session).achievement)
    yield from (title, with_the_player(rule, label, rule.cell_len))
    for step in activity.screens.steps(session):
        for _ in step.work():
            pass
        yield from step.in_print()
