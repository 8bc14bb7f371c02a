"""The Progress screen has a page for each game, and a key that opens its details."""

from functools import cache, partial
from typing import Any

from trainer.activities import ACTIVITIES
from trainer.app.loop import Loop
from trainer.app.prompts import DETAILS_HOST, Act, Prompt, Reader
from trainer.home.day import Day
from trainer.progress import details, pages
from trainer.progress.game_path import GamePath
from trainer.progress.groups import Group
from trainer.progress.overview import Overview
from trainer.progress.plan import Plan, Slot
from trainer.storage.players import addressed_to
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.page import ROOM, Chapter, Page
from trainer.ui.text import BOLD, KEY, Part, faint, joined, line

FULLEST_BREAKDOWNS = ("mind", "drill")
"""A game's details show the breakdown of one of these activities, if it has been played."""


def next_slot_in(day: Day, game: str) -> Slot:
    """Return the next step for one game's page, which is always a step in that game.

    On a plateau it is something that the player has not played lately. Otherwise it is the game's
    next part of today's practice or, after the last part, one more game.
    """
    path, plan = day.paths[game], day.plan
    if path.judgment.plateau and (part := path.something_different()):
        return Slot(game, "stage", part, "open")
    if path not in plan.paths:
        plan = Plan(day.overview, [path], plan.minutes, plan.notes)
    for slot in plan.open:
        if slot.game == game:
            return slot
    return Slot(game, "stage", path.part_for(path.next_game), "open")


def details_of_group(overview: Overview, kind: str, group: Group[Any]) -> Chapter:
    figures = overview.figures[kind]
    return f"{figures.title}: {group.name}", ACTIVITIES[kind].screens.details(figures, group)


def details_of_game(path: GamePath) -> list[Chapter]:
    """Return up to three pages: the stages, one activity's breakdown, and the bests."""
    overview = path.overview
    kinds = [kind for kind, activity in ACTIVITIES.items() if activity.game == path.game]
    chapters = [details.of_stages(path)]
    played = [kind for kind in kinds if overview.figures[kind].runs]
    if played:
        kind = next((kind for kind in played if kind in FULLEST_BREAKDOWNS), played[0])
        title, body = details_of_group(overview, kind, overview.figures[kind].groups[0])
        command = f"trainer stats {kind} --group 1 --details"
        body = details.cut_to_one_page(body, addressed_to(overview.history.player, command))
        chapters.append((title, body))
    return [*chapters, details.of_bests(path, [overview.figures[kind] for kind in kinds])]


class ProgressPlace(Prompt):
    """The Progress screen has a page for each game, from which Enter plays its next step."""

    grows = True

    def __init__(self, loop: Loop, day: Day) -> None:
        self.chosen: Slot | None = None
        """This is the slot that the player has asked to play next, or None."""
        self._loop = loop
        self._paths = [path for path in day.paths.values() if path in day.own or path.runs]
        self._shown = next((path for path in self._paths if path.runs), self._paths[0])
        self._charted: dict[str, str] = {}
        """This maps each game to the key of the chart that the player has switched to."""
        self._next_slot_in = cache(partial(next_slot_in, day))

    def bindings(self) -> list[Binding[Act]]:
        other_game = "other game" if len(self._paths) > 1 else ""
        chart = "chart" if self._has_a_chart else ""
        return [
            Binding("enter", "play what is next", self._go_on),
            Binding("up", chart, partial(self._switch_chart, -1)),
            Binding("down", chart, partial(self._switch_chart, 1)),
            Binding("left", other_game, partial(self._switch_game, -1)),
            Binding("right", other_game, partial(self._switch_game, 1)),
            Binding("d", "details", self._show_details),
            *self.ways_out("escape", "back"),
        ]

    def draw(self, room: Size) -> Page:
        shown = self._shown
        tabs: list[Part] = [
            (f"[ {path.title} ]", KEY) if path is shown else faint(f"  {path.title}  ")
            for path in self._paths
        ]
        part = self._next_slot_in(shown.game).part
        step = [line(("› ", KEY), (part.name, BOLD)), faint(part.why)]
        if self._has_a_chart:
            body, host = pages.of_game(shown, step, room, self._chart), None
        else:
            body, host = pages.of_game(shown, step, ROOM), DETAILS_HOST
        days = {run.day for run in shown.runs if run.took_part}
        return Page("PROGRESS", body, joined(tabs, " "), pages.days_played(days), host)

    @property
    def _has_a_chart(self) -> bool:
        return any(len(row.days) > 1 for row in self._shown.skills)

    @property
    def _chart(self) -> str:
        return self._charted.get(self._shown.game) or pages.first_chart(self._shown)

    def _switch_chart(self, by: int) -> None:
        keys = pages.chart_keys(self._shown)
        self._charted[self._shown.game] = keys[(keys.index(self._chart) + by) % len(keys)]

    def _switch_game(self, by: int) -> None:
        self._shown = self._paths[(self._paths.index(self._shown) + by) % len(self._paths)]

    def _go_on(self) -> None:
        self.chosen = self._next_slot_in(self._shown.game)
        self.close()

    def _show_details(self) -> None:
        self._loop.run(Reader.of_details(details_of_game(self._shown)))
