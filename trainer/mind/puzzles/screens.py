"""The rules, results, review and stats of the puzzles."""

from functools import partial

from trainer.app.screens import ReviewStep, Screens, Summary
from trainer.mind.puzzles import drawing
from trainer.mind.puzzles.figures import (
    PuzzleFigures,
    PuzzleRun,
    at_a_table,
    lean_in_words,
)
from trainer.mind.puzzles.rules import puzzle_rules
from trainer.mind.rules.puzzles.puzzle import Puzzle, Result, Theme, result_of
from trainer.mind.rules.puzzles.rating import Rating
from trainer.mind.sessions import PuzzleSession
from trainer.mind.timing.themes import (
    NAMES,
    ThemeFigures,
    bias_of,
    by_theme,
    spread_of,
)
from trainer.progress.groups import Group
from trainer.terminal.size import Size
from trainer.ui.layout import center_block, center_line, grid, labeled
from trainer.ui.page import Chapter, center_in_room, drop_blanks_to_fit, with_foot
from trainer.ui.text import BAD, BLANK, FAINT, GOOD, Lines, Part, faint, joined, line
from trainer.ui.words import count_of, percent

MARKS = {"solved": ("✓", GOOD), "early": ("«", BAD), "late": ("»", BAD)}
STAR = ("★", BAD)


def _by_theme(results: list[Result], room: Size) -> Lines:
    rows: list[list[Part]] = [
        [
            NAMES[figures.theme],
            joined((MARKS.get(r.outcome, STAR) for r in results if r.theme == figures.theme), " ")[
                :55
            ],
        ]
        for figures in by_theme(results)
        if figures.puzzles
    ]
    marks = {"solved": MARKS["solved"], "early": MARKS["early"], "late": MARKS["late"]}
    if any(result.outcome.startswith("star") for result in results):
        marks["star misjudged"] = STAR
    key = joined((line(mark, faint(f" {name}")) for name, mark in marks.items()), "   ")
    table = center_block(grid(rows, "><"), room.width)
    return drop_blanks_to_fit([*table, BLANK, center_line(key, width=room.width)], room.height)


def _habit(results: list[Result], period: str) -> str:
    bias, spread = bias_of(results), spread_of(results)
    if bias is None or spread is None:
        return ""
    return f"{period}: typically {lean_in_words(bias)}, give or take {percent(spread)}."


def _certainty(rating: Rating) -> str:
    return f"Your rating is likely between {rating.low:,} and {rating.high:,}."


def theme_table(themes: list[ThemeFigures], weak: Theme | None) -> Lines:
    rows: list[list[Part]] = [
        [
            faint(f"last {sum(figures.puzzles for figures in themes)} puzzles"),
            faint("solved"),
            faint("typically"),
        ]
    ]
    for figures in themes:
        style = f"bold {BAD}" if figures.theme == weak else ""
        lean = "–" if figures.bias is None else lean_in_words(figures.bias)
        solved = f"{figures.solved}/{figures.puzzles}"
        rows.append([(NAMES[figures.theme], style), (solved, style), (lean, style or FAINT)])
    return grid(rows, "<>>", gap=3)


class PuzzleScreens(Screens[PuzzleSession, PuzzleFigures]):
    def rules(self, deck: str, palette: str) -> list[Chapter]:
        return puzzle_rules()

    def results(self, session: PuzzleSession) -> Summary:
        run, rating = PuzzleRun(session), session.rating
        results = [result for result in map(result_of, session.puzzles) if result.outcome != "void"]
        picture, timing = partial(_by_theme, results), [_habit(results, "This run")]
        if not run.rated:
            details = partial(labeled, "Timing", *timing)
            return Summary(str(run.solved), f"of {run.played} solved", "", picture, details)
        caption = "your rating, still a rough guess"
        if not rating.provisional:
            change = rating.value - session.rating_before.value
            caption = (
                f"your rating, {'▲ up' if change > 0 else '▼ down'} {abs(change)}"
                if change
                else "your rating, as before"
            )
        details = partial(labeled, "Timing", *timing, _certainty(rating))
        solved = f"{run.solved} of {run.played} solved"
        story = "" if rating.provisional else at_a_table(rating)
        return Summary(f"{rating.value:,}", caption, solved, picture, details, story=story)

    def steps(self, session: PuzzleSession) -> list[ReviewStep]:
        def picture(puzzle: Puzzle, room: Size) -> Lines:
            table = with_foot(drawing.table(puzzle), [], drawing.TABLE_ROWS)
            return center_in_room([*table, BLANK, *drawing.verdict(puzzle)], room)

        def in_print(puzzle: Puzzle) -> Lines:
            result = result_of(puzzle)
            cards = " ".join(map(str, (puzzle.position.top, *puzzle.ahead)))
            head = line(
                f"{puzzle.card} on {cards}, {NAMES[puzzle.theme]}: ", drawing.headline(puzzle)
            )
            lines = [head]
            if allowed := drawing.allowance(result):
                lines.append(line(f"  {allowed}"))
            if result.timed:
                lines.append(line(f"  {drawing.figures(puzzle)}"))
            return lines

        return [
            ReviewStep(
                "puzzle",
                result_of(puzzle).failed,
                partial(picture, puzzle),
                partial(in_print, puzzle),
            )
            for puzzle in session.puzzles
        ]

    def details(self, figures: PuzzleFigures, group: Group[PuzzleRun]) -> Lines:
        rating, rows = figures.rating, []
        if rating:
            estimate = f"{rating.value:,}, likely between {rating.low:,} and {rating.high:,}"
            estimate += " by now" if rating.dated else ""
            rows += labeled("Rating", estimate, *[at_a_table(rating)] * (not rating.provisional))
        if habit := _habit(figures.results, f"Last {count_of(len(figures.results), 'puzzle')}"):
            felt = figures.guesses
            guessed = (
                [f"In those, you told early from late in {sum(felt)} of {len(felt)}."]
                if felt
                else []
            )
            rows += labeled("Timing", habit, *guessed)
        weak = figures.weak.theme if figures.weak else None
        return [*theme_table(figures.themes, weak), BLANK, *rows]
