"""Progress as a place in the app: a page for each game, and its details one key further."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from trainer.activities import ACTIVITIES
from trainer.app.loop import Loop
from trainer.app.prompts import Act, Prompt, Reader
from trainer.home.day import Day
from trainer.progress import details, pages
from trainer.progress.game_path import GamePath
from trainer.progress.groups import Group
from trainer.progress.overview import Overview
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.page import Chapter, Page
from trainer.ui.text import KEY, Lines, faint, joined, line


def details_of_practice(overview: Overview, kind: str, group: Group[Any]) -> Chapter:
    figures = overview.figures[kind]
    return details.of_practice(figures, group, ACTIVITIES[kind].screens.details(figures, group))


def details_of_game(path: GamePath) -> Iterator[Chapter]:
    overview = path.overview
    by_kind = {
        kind: f for kind, f in overview.figures.items() if ACTIVITIES[kind].game == path.game
    }
    yield details.of_path(path)
    for kind, figures in by_kind.items():
        if figures.main_group:
            yield details_of_practice(overview, kind, figures.main_group)


class ProgressPlace(Prompt):
    """The Progress screen: a page for each game, from which Enter plays the plan's next part."""

    grows = True

    def __init__(self, loop: Loop, day: Day) -> None:
        self.goes_on = False
        """Whether the player has asked for the next step."""
        self._loop, self._day = loop, day
        self._paths = [path for path in day.paths.values() if path in day.own or path.runs]
        self._at = next((at for at, path in enumerate(self._paths) if path.runs), 0)

    def bindings(self) -> list[Binding[Act]]:
        turn = "other game" if self._paths[1:] else ""
        return [
            Binding("enter", "play what is next", self._go_on),
            *(
                Binding(key, turn, partial(self._turn, by))
                for key, by in (("left", -1), ("right", 1))
            ),
            Binding("d", "details", self._show_details),
            *self.ways_out("escape", "back"),
        ]

    def draw(self, room: Size) -> Page:
        shown, slot = self._paths[self._at], self._day.plan.next_slot
        step, its_game = slot.part, self._day.paths[slot.game].title
        elsewhere = "" if slot.game == shown.game or slot.role == "stage" else f", for {its_game}"
        tabs = (
            (f"[ {path.title} ]", KEY) if path is shown else faint(f"  {path.title}  ")
            for path in self._paths
        )
        ahead: Lines = [line((f"› Next{elsewhere}: {step.name}", KEY)), faint(f"  {step.why}")]
        body = pages.of_game(shown, ahead, room)
        days = {run.day for run in shown.runs if run.took_part}
        return Page("PROGRESS", body, joined(tabs, " "), pages.days_played(days))

    def _turn(self, by: int) -> None:
        self._at = (self._at + by) % len(self._paths)

    def _go_on(self) -> None:
        self.goes_on = True
        self.close()

    def _show_details(self) -> None:
        chapters = [*details_of_game(self._paths[self._at]), details.days(self._day.overview)]
        self._loop.run(Reader.of_chapters("DETAILS", chapters))
