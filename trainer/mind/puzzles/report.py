"""Reporting on the puzzles: figures, results, review, details and rows to export."""

from array import array
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property, partial
from itertools import pairwise

from msgspec.structs import asdict, replace

from trainer.app.screens import ReviewStep, Screens, Summary
from trainer.cast.characters import Mood
from trainer.cast.faces import largest_faces
from trainer.mind.mistakes import ADVICE, MistakeKind
from trainer.mind.puzzles import drawing
from trainer.mind.puzzles.drawing import puzzle_rules
from trainer.mind.rules.events import Played, StarThrown
from trainer.mind.rules.puzzles.puzzle import (
    RATED_PACES_S,
    UNFELT,
    Guess,
    Puzzle,
    Result,
    Theme,
    result_of,
)
from trainer.mind.rules.puzzles.rating import HIGHEST, Rater, Rating
from trainer.mind.rules.puzzles.run import paused_too_often
from trainer.mind.sessions import PuzzleSession
from trainer.mind.timing.errors import TIMING_ERROR, Errors, TimedRun
from trainer.mind.timing.recent import recent_play, recent_puzzles
from trainer.mind.timing.themes import (
    NAMES,
    ThemeFigures,
    by_theme,
    spread_of,
)
from trainer.mind.timing.tips import tip_on_misses, tip_on_solved
from trainer.mind.timing.waits import in_puzzles
from trainer.pauses import FREE_PAUSES
from trainer.progress.days import day_of
from trainer.progress.figures import Figures
from trainer.progress.groups import Group
from trainer.progress.runs import Data
from trainer.progress.sheets import Sheet
from trainer.progress.then_and_now import Gauge, Progress
from trainer.seats import PLAYER
from trainer.storage.export import Row
from trainer.storage.sessions import now
from trainer.terminal.size import Size
from trainer.ui.layout import center_block, center_line, grid, labeled
from trainer.ui.page import Chapter, drop_blanks_to_fit
from trainer.ui.text import BAD, BLANK, FAINT, GOOD, Lines, Part, faint, joined, line
from trainer.ui.words import count_of, percent

LEVELS_REACHED = (
    (740, 4.4),
    (905, 5.2),
    (1105, 6.4),
    (1320, 8.7),
    (1583, 10.4),
    (1744, 11.2),
    (2120, 11.6),
)
"""Simulated players' ratings, and the mean level that they reach in games beside an expert."""
LOW_EXAMPLE, HIGH_EXAMPLE = 900, 1700
"""These two ratings show the scale to a player whose own rating is still provisional."""
UNRATED_PACE = f"Unrated: the pace is outside {RATED_PACES_S[0]} to {RATED_PACES_S[1]} s a number."


def level_reached(rating: int) -> float:
    """Return the mean level that this rating reaches, by interpolation in `LEVELS_REACHED`."""
    at = max(1, min(bisect(LEVELS_REACHED, (rating,)), len(LEVELS_REACHED) - 1))
    low_rating, low_level = LEVELS_REACHED[at - 1]
    high_rating, high_level = LEVELS_REACHED[at]
    share = (rating - low_rating) / (high_rating - low_rating)
    return low_level + (high_level - low_level) * max(0, min(share, 1))


def at_a_table(rating: Rating) -> str:
    return (
        f"Beside one expert, such a rating reaches about level {level_reached(rating.value):.0f}."
    )


def scale_and_target(rating: Rating) -> str:
    """Say what ratings are worth in a game, and name the next hundred as the player's target.

    A provisional rating is too rough to be turned into a level, so two fixed ratings stand in.
    """
    if rating.provisional:
        low, high = level_reached(LOW_EXAMPLE), level_reached(HIGH_EXAMPLE)
        scale = (
            f"In games, {LOW_EXAMPLE} reaches about level {low:.0f}, "
            f"and {HIGH_EXAMPLE:,} level {high:.0f}."
        )
    else:
        scale = at_a_table(rating)
    target = (rating.value // 100 + 1) * 100
    return f"{scale} Next target: {target:,}." if target <= HIGHEST else scale


def lean_in_words(bias: float) -> str:
    """Describe how early or late the player is, as in "12% late".

    A bias over 100% is given without a figure, because the partner's card ends such a long wait
    before its length is known.
    """
    if bias > 1:
        return "very late"
    if abs(bias) < 0.005:
        return "dead on"
    return f"{abs(bias):.0%} {'late' if bias > 0 else 'early'}"


class PuzzleRun(TimedRun):
    """The summary of one saved run of puzzles: its rated results, and the rating after it."""

    def __init__(self, session: PuzzleSession) -> None:
        super().__init__(session)
        pairs = [(puzzle, result_of(puzzle)) for puzzle in session.puzzles]
        pairs = [(puzzle, result) for puzzle, result in pairs if result.outcome != "void"]
        self.played = len(pairs)
        self.solved = sum(result.solved for _, result in pairs)
        self.rated = array(
            "h", (puzzle.difficulty * 2 + result.solved for puzzle, result in pairs if puzzle.rated)
        )
        """Each rated puzzle, packed to save memory: twice its difficulty, plus 1 if solved."""
        self.errors = Errors(in_puzzles(result for puzzle, result in pairs if puzzle.rated))
        self.rating = session.rating
        self.idle = not any(_acted_in(puzzle) for puzzle, _ in pairs)
        if session.practice:
            return
        if not self.rated and not session.settings.at_a_rated_pace:
            self.doubt = UNRATED_PACE
        elif paused_too_often(session.puzzles):
            rest = "The rest is unrated" if self.rated else "Unrated"
            self.doubt = f"{rest}: more than {FREE_PAUSES} puzzles were paused."
        elif pairs and self.idle:
            self.doubt = "You played no card."

    @property
    def merit(self) -> tuple[float, ...]:
        return (self.rating.value,) if self.rated and not self.rating.provisional else ()

    @property
    def achievement(self) -> str:
        return f"rated {self.rating.value:,}" if self.rated else self._solved

    @property
    def summary(self) -> str:
        return f"{self._solved}, {self.achievement}" if self.rated else self._solved

    @property
    def _solved(self) -> str:
        return f"{self.solved} of {self.played} solved"

    def as_json(self) -> Data:
        rating = self.rating.value if self.rated else None
        return {"puzzles": self.played, "solved": self.solved, "rating": rating}


def solved_rate(runs: Sequence[PuzzleRun]) -> float | None:
    played = sum(run.played for run in runs)
    return sum(run.solved for run in runs) / played if played else None


def _acted_in(puzzle: Puzzle) -> bool:
    return any(
        isinstance(event, StarThrown) or (isinstance(event, Played) and event.seat == PLAYER)
        for event in puzzle.position.events
    )


class PuzzleFigures(Figures[PuzzleSession, PuzzleRun]):
    """What a player's puzzles show: their rating day by day and their themes."""

    @staticmethod
    def run_of(session: PuzzleSession) -> PuzzleRun:
        return PuzzleRun(session)

    @staticmethod
    def tip(session: PuzzleSession) -> str | None:
        results = list(map(result_of, session.puzzles))
        outcomes = [result.outcome for result in results]
        early, late = outcomes.count("early"), outcomes.count("late")
        stars = sum(outcome.startswith("star") for outcome in outcomes)
        if stars and stars >= abs(late - early):
            return ADVICE[MistakeKind.MISJUDGED_STAR].cure
        errors = Errors(in_puzzles(results))
        return tip_on_misses(early, late, errors.bias) or tip_on_solved(errors)

    @cached_property
    def _rated(self) -> tuple[Rater, dict[date, Rating]]:
        """The rater after all rated puzzles so far, and the rating at the end of each day."""
        rater, ratings = Rater(), {}
        runs = [run for run in (*self.earlier, *self.runs) if run.rated]
        for run, following in pairwise([*runs, None]):
            assert run is not None
            rater.turn_to(run.day.toordinal())
            for packed in run.rated:
                difficulty, solved = divmod(packed, 2)
                rater.add(difficulty, bool(solved))
            is_last_of_its_day = following is None or following.day != run.day
            if is_last_of_its_day and run.day >= (self.since or date.min):
                ratings[run.day] = rater.rating
        rater.turn_to(day_of(now()).toordinal())
        return rater, ratings

    @property
    def ratings(self) -> dict[date, Rating]:
        """The rating as each rated day ended. Days before `since` count, but are not listed."""
        return self._rated[1]

    @cached_property
    def rating(self) -> Rating | None:
        """The rating as of today. After a long time away it is `dated`, and so `provisional`."""
        return self._rated[0].rating if self.ratings else None

    @property
    def rated_on(self) -> date | None:
        """The day of the latest rated puzzle."""
        return next(reversed(self.ratings), None)

    @cached_property
    def _recent(self) -> list[tuple[Result, Guess | None]]:
        return [
            (result_of(puzzle), puzzle.guess)
            for puzzle in recent_puzzles(self._history, self.since)
        ]

    @cached_property
    def results(self) -> list[Result]:
        return [result for result, _ in self._recent]

    @cached_property
    def themes(self) -> list[ThemeFigures]:
        return by_theme(self.results)

    @cached_property
    def weak_themes(self) -> list[Theme | None]:
        """The themes that practice the player's weaknesses, the clearest first."""
        weaknesses = recent_play(self._history, self.since).weaknesses()
        return [weakness.advice.drill for weakness in weaknesses]

    @property
    def guesses(self) -> list[bool]:
        """Whether each "early or late?" was answered rightly, where the miss could be felt."""
        rights = []
        for result, guess in self._recent:
            if guess and abs(result.miss) >= UNFELT:
                rights.append((guess == "late") == (result.miss > 0))
        return rights

    def home_line(self) -> str:
        if self.rating and any(run.completed for run in self.runs):
            return f"rated {self.rating.value:,}"
        return ""

    def gauges(self, group: Group[PuzzleRun]) -> Sequence[Gauge]:
        if group.latest.practice:
            return (Gauge("Solved", solved_rate, percent),)
        return Gauge("Rating", self._rating_after, "{:,.0f}".format), TIMING_ERROR

    def _rating_after(self, runs: Sequence[PuzzleRun]) -> float | None:
        ratings = [self.ratings[run.day] for run in runs if run.day in self.ratings]
        return ratings[-1].value if ratings else None

    def progress(self, group: Group[PuzzleRun]) -> Progress:
        rating, notes = self.rating, []
        if rating and rating.dated:
            notes.append(f"You were last rated on {self.rated_on}, so that is a rough guess now.")
        elif rating and rating.provisional:
            notes.append("Your rating is still a rough guess. A few more runs settle it.")
        return replace(super().progress(group), notes=[] if group.latest.practice else notes)

    def of_group(self, group: Group[PuzzleRun]) -> Data:
        return {"solved_rate": solved_rate(group.runs)}

    def overall(self) -> Data:
        rating, weak = self.rating, self.weak_themes
        return {
            "rating": rating.value if rating else None,
            "rating_interval": [rating.low, rating.high] if rating else None,
            "provisional": rating is None or rating.provisional,
            "dated": rating is not None and rating.dated,
            "rated_on": self.rated_on.isoformat() if self.rated_on else None,
            "level_reached": level_reached(rating.value) if rating else None,
            "bias": Errors(in_puzzles(self.results)).bias,
            "spread": spread_of(self.results),
            "weak_theme": weak[0] if weak else None,
            "themes": [
                {
                    "theme": row.theme,
                    "puzzles": row.puzzles,
                    "solved": row.solved,
                    "bias": row.bias,
                    "weak": row.theme in weak,
                }
                for row in self.themes
            ],
        }


def puzzle_rows(session: PuzzleSession) -> Iterator[Row]:
    for number, puzzle in enumerate(session.puzzles, 1):
        row = asdict(puzzle)
        row["number"] = number
        row["top"] = puzzle.position.top
        row["returning"] = puzzle.returning is not None
        for name, value in asdict(result_of(puzzle)).items():
            row[name] = round(value, 1) if name.endswith("_ms") else value
        yield row


COLUMNS = (
    *("number", "theme", "difficulty", "rated", "returning", "pace_s", "top", "card", "star_due"),
    *("outcome", "graded", "gap", "wait_ms", "due_ms", "earliest_ms", "latest_ms", "guess"),
)
PUZZLES_SHEETS = {"puzzles": Sheet(COLUMNS, puzzle_rows)}


MARKS = {"solved": ("✓", GOOD), "early": ("«", BAD), "late": ("»", BAD)}
STAR = ("★", BAD)
WIDEST_MARKS = 55
"""If a theme's row of marks would be wider than this, the row shows a count of each mark."""


def _row_of_marks(outcomes: Sequence[str]) -> Part:
    marks = [MARKS.get(outcome, STAR) for outcome in outcomes]
    one_by_one = joined(marks, " ")
    if one_by_one.cell_len <= WIDEST_MARKS:
        return one_by_one
    counts = Counter(marks).most_common()
    return joined((line(mark, f" {count}") for mark, count in counts), "   ")


def _by_theme(results: list[Result], room: Size) -> Lines:
    """Draw a row for each theme of a run, with a mark for each puzzle, and a key to the marks.

    The partner's face is drawn above them if there is room.
    """
    rows: list[list[Part]] = []
    for figures in by_theme(results):
        outcomes = [result.outcome for result in results if result.theme == figures.theme]
        if figures.puzzles:
            rows.append([NAMES[figures.theme], _row_of_marks(outcomes)])
    marks = dict(MARKS)
    if any(result.outcome.startswith("star") for result in results):
        marks["star misjudged"] = STAR
    key = joined((line(mark, faint(f" {name}")) for name, mark in marks.items()), "   ")
    table = center_block(grid(rows, "><"), room.width)
    chart = [*table, BLANK, center_line(key, width=room.width)]
    went_well = 2 * sum(result.solved for result in results) >= len(results)
    mood = Mood.HAPPY if went_well else Mood.CALM
    if face := largest_faces([drawing.BOLT], mood, Size(room.width, room.height - len(chart) - 1)):
        return [*face, BLANK, *chart]
    return drop_blanks_to_fit(chart, room.height)


def _lean(results: list[Result], period: str) -> str:
    bias = Errors(in_puzzles(results)).bias
    return "" if bias is None else f"{period}: typically {lean_in_words(bias)}."


def _certainty(rating: Rating) -> str:
    return f"Your rating is likely between {rating.low:,} and {rating.high:,}."


def theme_table(themes: list[ThemeFigures], weak: list[Theme | None]) -> Lines:
    """Draw a table of how each theme has gone lately. The `weak` themes are red."""
    puzzles = sum(figures.puzzles for figures in themes)
    rows: list[list[Part]] = [
        [faint(f"last {puzzles} puzzles"), faint("solved"), faint("typically")]
    ]
    for figures in themes:
        style = f"bold {BAD}" if figures.theme in weak else ""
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
        picture, timing = partial(_by_theme, results), [_lean(results, "This run")]
        if errors := Errors(in_puzzles(results)):
            timing.append(f"Early or late, your waits were {percent(errors.timing_error)} off.")
        if not run.rated:
            details = partial(labeled, "Timing", *timing)
            return Summary(str(run.solved), f"of {run.played} solved", "", picture, details)
        change = rating.value - session.rating_before.value
        if rating.provisional:
            caption = "your rating, still a rough guess"
        elif change > 0:
            caption = f"your rating, ▲ up {change}"
        elif change < 0:
            caption = f"your rating, ▼ down {-change}"
        else:
            caption = "your rating, as before"
        details = partial(labeled, "Timing", *timing, _certainty(rating))
        solved = f"{run.solved} of {run.played} solved"
        story = scale_and_target(rating)
        return Summary(f"{rating.value:,}", caption, solved, picture, details, story=story)

    def steps(self, session: PuzzleSession) -> list[ReviewStep]:
        def picture(puzzle: Puzzle, room: Size) -> Lines:
            return drawing.judged(puzzle, session.puzzles, Size(room.width, room.height + 1))

        def in_print(puzzle: Puzzle) -> Lines:
            result = result_of(puzzle)
            cards = " ".join(map(str, (puzzle.position.top, *puzzle.ahead)))
            head = line(
                f"{puzzle.card} on {cards}, {NAMES[puzzle.theme]}: ", drawing.headline(puzzle)
            )
            lines = [head]
            if warning := drawing.leniency(puzzle, session.puzzles):
                lines.append(line(f"  {warning}"))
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
            if rating.dated:
                estimate += " by now"
            sentences = [estimate]
            if not rating.provisional:
                sentences.append(at_a_table(rating))
            rows += labeled("Rating", *sentences)
        lean = _lean(figures.results, f"Last {count_of(len(figures.results), 'puzzle')}")
        if lean:
            sentences = [lean]
            if guesses := figures.guesses:
                right = f"{sum(guesses)} of {len(guesses)}"
                sentences.append(f"In those, you told early from late in {right}.")
            rows += labeled("Timing", *sentences)
        return [*theme_table(figures.themes, figures.weak_themes), BLANK, *rows]
