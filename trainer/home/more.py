"""The More… menu offers any stage, a free game, and the activities that home does not list."""

from collections.abc import Callable
from functools import partial

from trainer.activities import ACTIVITIES
from trainer.app.activity import Activity
from trainer.app.loop import Loop
from trainer.app.prompts import Act, Entry, Menu
from trainer.progress import stage_words
from trainer.progress.game_path import GamePath
from trainer.progress.ladder import STAGES
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import center_block, center_line
from trainer.ui.page import Page, with_foot
from trainer.ui.text import BLANK, GOOD, Part, faint


def activities_under_more(game: str) -> list[Activity]:
    """Return the practice activities of this game that have no entry on home itself."""
    on_home = (game, "puzzles")
    of_the_game = [activity for activity in ACTIVITIES.values() if activity.game == game]
    return [activity for activity in of_the_game if activity.kind not in on_home]


class More(Menu):
    """The menu of everything in one game that has no entry on home."""

    def __init__(
        self,
        loop: Loop,
        path: GamePath,
        play_stage: Callable[[int], None],
        play: Callable[[str], None],
    ) -> None:
        self._loop, self._path, self._play_stage, self._play = loop, path, play_stage, play

    def entries(self) -> list[Entry]:
        game = self._path.game
        return [
            Entry(
                ["All stages", faint("Try any. A loss far above your own costs nothing.")],
                self._choose_a_stage,
            ),
            Entry(
                ["Free game", faint("Your own table, with every option.")],
                partial(self._start, game),
            ),
            *(
                Entry([activity.title, faint(activity.about)], partial(self._start, activity.kind))
                for activity in activities_under_more(game)
            ),
        ]

    def bindings(self) -> list[Binding[Act]]:
        return [*self.pointing(), *self.ways_out("escape", "back")]

    def draw(self, room: Size) -> Page:
        body = [BLANK, BLANK, *center_block(self.listing(10))]
        for activity in activities_under_more(self._path.game):
            if lately := self._path.overview.figures[activity.kind].home_line():
                body += [BLANK, center_line(faint(f"{activity.title}, lately: {lately}"))]
        return Page(self._path.title.upper(), body, "more")

    def _start(self, kind: str) -> None:
        self.close()
        self._play(kind)

    def _choose_a_stage(self) -> None:
        picker = StagePicker(self._path)
        self._loop.run(picker)
        if picker.chosen:
            self.close()
            self._play_stage(picker.chosen)


class StagePicker(Menu):
    """The menu of all the stages of a ladder, each with its goal."""

    def __init__(self, path: GamePath) -> None:
        self._path, self.at = path, path.offered - 1
        self.chosen: int | None = None

    def entries(self) -> list[Entry]:
        entries = []
        for stage in range(1, STAGES + 1):
            tick: Part = ("✓", GOOD) if stage <= self._path.ladder.cleared else ""
            cells = [f"Stage {stage}", self._path.goal(stage), tick]
            entries.append(Entry(cells, partial(self._choose, stage)))
        return entries

    def bindings(self) -> list[Binding[Act]]:
        return [*self.pointing(label="play"), *self.ways_out("escape", "back")]

    def draw(self, room: Size) -> Page:
        path, stage = self._path, self.at + 1
        notes = [
            center_line(faint(path.conditions(stage))),
            center_line(faint(stage_words.to_do(path.ladder, stage))),
        ]
        body = with_foot([BLANK, *center_block(self.listing(14))], notes, 17)
        return Page(path.title.upper(), body, f"all stages, for {path.players} players")

    def _choose(self, stage: int) -> None:
        self.chosen = stage
        self.close()
