"""The More… menu offers any stage, a free game, and the activities that home does not list."""

from collections.abc import Callable
from functools import partial

from trainer.activities import ACTIVITIES
from trainer.app.activity import Activity
from trainer.app.loop import Loop
from trainer.app.prompts import Act, Entry, Menu
from trainer.home.small_table import host_of
from trainer.progress import stage_words
from trainer.progress.game_path import GamePath
from trainer.progress.ladder import STAGES
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import center_block
from trainer.ui.page import TABLE, Page
from trainer.ui.text import GOOD, Part, faint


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
        return [entry for entry, _ in self._offers()]

    def bindings(self) -> list[Binding[Act]]:
        return [*self.pointing(), *self.ways_out("escape", "back")]

    def draw(self, room: Size) -> Page:
        _, about = self._offers()[self.at]
        host = host_of(self._path, self._path.next_game, about)
        body = center_block(self.listing(TABLE.height))
        return Page(self._path.title.upper(), body, "more", host=host)

    def _offers(self) -> list[tuple[Entry, str]]:
        """Return each entry with the sentence that describes it."""
        game, figures = self._path.game, self._path.overview.figures
        offers = [
            (
                Entry(["All stages", ""], self._choose_a_stage),
                "Try any stage. A loss far above your own costs nothing.",
            ),
            (
                Entry(["Free game", ""], partial(self._start, game)),
                "Your own table, with every option.",
            ),
        ]
        for activity in activities_under_more(game):
            form = figures[activity.kind].home_line()
            cells: list[Part] = [activity.title, faint(f"lately: {form}" if form else "")]
            offers.append((Entry(cells, partial(self._start, activity.kind)), activity.about))
        return offers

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
            cells = [f"Stage {stage}", self._path.goal_in_a_list(stage), tick]
            entries.append(Entry(cells, partial(self._choose, stage)))
        return entries

    def bindings(self) -> list[Binding[Act]]:
        return [*self.pointing(label="play"), *self.ways_out("escape", "back")]

    def draw(self, room: Size) -> Page:
        path, stage = self._path, self.at + 1
        remark = f"{path.conditions(stage)}\n{stage_words.to_do(path.ladder, stage)}"
        host = host_of(path, path.game_at(stage), remark)
        body = center_block(self.listing(STAGES))
        return Page(path.title.upper(), body, f"all stages, for {path.players} players", host=host)

    def _choose(self, stage: int) -> None:
        self.chosen = stage
        self.close()
