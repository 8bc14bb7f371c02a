"""What `trainer stats` prints: the pages of Progress, with a command for the next step."""

from collections.abc import Iterable

from trainer.cli.output import show, show_page
from trainer.home.day import Day
from trainer.home.progress import details_of_game, details_of_practice
from trainer.progress import details, pages
from trainer.progress.game_path import Part
from trainer.progress.groups import chosen
from trainer.progress.overview import Overview
from trainer.storage.players import Player, addressed_to
from trainer.ui.page import Chapter, Page, heading
from trainer.ui.text import BLANK, KEY, Lines, faint, line
from trainer.ui.words import count_of


def show_both_games(overview: Overview, step: Part, *, in_detail: bool = False) -> None:
    paths = [path for path in Day(overview).paths.values() if path.runs]
    player = overview.history.player
    show_page(lambda room: pages.in_brief(overview, paths, _next(step, player)), player)
    if in_detail:
        chapters = (chapter for path in paths for chapter in details_of_game(path))
        _show_chapters([*chapters, details.days(overview)])


def show_game(overview: Overview, game: str, step: Part, *, in_detail: bool) -> None:
    path = Day(overview).paths[game]
    days = pages.days_played({run.day for run in path.runs if run.took_part})
    player = overview.history.player
    show_page(
        lambda room: Page(
            path.title.upper(), pages.of_game(path, _next(step, player), room), status=days
        ),
        player,
    )
    if in_detail:
        _show_chapters(details_of_game(path))


def show_practice(
    overview: Overview, kind: str, which: str, step: Part, *, in_detail: bool
) -> None:
    """Print the stats of one activity, for the group that `--group` gave as `which`."""
    figures = overview.figures[kind]
    if which == "list":
        groups = enumerate(figures.groups, 1)
        show(line(f"{at}: {g.name} ({count_of(len(g.runs), 'session')})") for at, g in groups)
        return
    group = chosen(figures.groups, which) if figures.groups else None
    player = overview.history.player
    show_page(
        lambda room: pages.of_practice(overview, figures, group, _next(step, player), room), player
    )
    if in_detail and group:
        _show_chapters([details_of_practice(overview, kind, group)])


def _next(step: Part, player: Player) -> Lines:
    return [
        line(f"Next: {step.name}.  ", (addressed_to(player, "trainer today"), KEY)),
        faint(step.why),
    ]


def _show_chapters(chapters: Iterable[Chapter]) -> None:
    for name, body in chapters:
        show([BLANK, *heading(name), *body])
