"""`trainer stats` prints the pages of Progress, with the command for the next step."""

from collections.abc import Iterable

from trainer.cli.output import show, show_page
from trainer.home.day import Day
from trainer.home.progress import details_of_game, details_of_group, next_slot_in
from trainer.progress import details, pages
from trainer.progress.game_path import Part
from trainer.progress.groups import chosen
from trainer.progress.overview import Overview
from trainer.storage.players import Player, addressed_to
from trainer.terminal.size import Size
from trainer.ui.page import Chapter, Page, heading
from trainer.ui.text import BLANK, BOLD, KEY, Lines, faint, line
from trainer.ui.words import count_of

TODAY = "trainer today"


def show_both_games(overview: Overview, step: Part, *, in_detail: bool = False) -> None:
    """Print both games in brief. `step` is the next part of today's practice."""
    paths = [path for path in Day(overview).paths.values() if path.runs]
    player = overview.history.player
    show_page(lambda room: pages.in_brief(overview, paths, _step(step, TODAY, player)), player)
    if in_detail:
        for path in paths:
            _show_chapters(details_of_game(path))


def show_game(overview: Overview, game: str, day: Day, *, in_detail: bool) -> None:
    """Print one game's page. `day` has the whole history, even if `overview` has only a period."""
    path = Day(overview).paths[game] if overview.since else day.paths[game]
    player, slot = overview.history.player, next_slot_in(day, game)
    command = TODAY if slot == day.plan.next_slot else slot.part.command
    days = pages.days_played({run.day for run in path.runs if run.took_part})

    def draw(room: Size) -> Page:
        body = pages.of_game(path, _step(slot.part, command, player), room)
        return Page(path.title.upper(), body, status=days)

    show_page(draw, player)
    if in_detail:
        _show_chapters(details_of_game(path))


def show_practice(
    overview: Overview, kind: str, which: str, step: Part, *, in_detail: bool
) -> None:
    """Print the stats of one activity. `which` is the value of `--group`, and selects the group."""
    figures = overview.figures[kind]
    if which == "list":
        groups = enumerate(figures.groups, 1)
        show(line(f"{at}: {g.name} ({count_of(len(g.runs), 'session')})") for at, g in groups)
        return
    group = chosen(figures.groups, which) if figures.groups else None
    player = overview.history.player
    ahead = _step(step, TODAY, player)
    show_page(lambda room: pages.of_practice(overview, figures, group, ahead, room), player)
    if in_detail and group:
        title, body = details_of_group(overview, kind, group)
        _show_chapters([(title, [*body, BLANK, *details.of_groups(figures)])])


def _step(step: Part, command: str, player: Player) -> Lines:
    """Name the next step and the command that starts it, above the reason for it."""
    named = line((f"{step.name}.  ", BOLD), (addressed_to(player, command), KEY))
    return [named, faint(step.why)]


def _show_chapters(chapters: Iterable[Chapter]) -> None:
    for name, body in chapters:
        show([BLANK, *heading(name), *body])
