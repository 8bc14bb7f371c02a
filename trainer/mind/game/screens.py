"""The Mind's rules, results, review and stats."""

from functools import partial

from trainer.app.screens import ReviewStep, Screens, Summary
from trainer.cast.characters import Mood
from trainer.cast.faces import FaceSize, faces_in_a_row, largest_faces
from trainer.mind.coach.debrief import Analysis, par_line, verdict
from trainer.mind.coach.judgment import judgments
from trainer.mind.coach.losses import losses
from trainer.mind.coach.paces import as_a_table, range_in_words, readings
from trainer.mind.coach.par import Par
from trainer.mind.coach.replay import Replay
from trainer.mind.coach.story import story
from trainer.mind.friends.team import strangers_revealed
from trainer.mind.game.figures import MindFigures, MindRun
from trainer.mind.game.saved import resumable
from trainer.mind.game.setup import blind_after
from trainer.mind.how_to_play import mind_rules
from trainer.mind.rules.record import LevelRecord
from trainer.mind.rules.timing import counted_ms
from trainer.mind.seat_names import seat_names
from trainer.mind.sessions import MindSession
from trainer.mind.timing.fit import FEWEST_PLAYS
from trainer.progress.groups import Group
from trainer.terminal.size import Size
from trainer.ui.layout import center_block, grid, labeled, wrap
from trainer.ui.page import ROOM, Chapter
from trainer.ui.text import ACCENT, BAD, BLANK, BOLD, GOLD, GOOD, Lines, Part, faint, line
from trainer.ui.words import capital, count_of, in_seconds, last_few, percent


def _details(session: MindSession, par: Par) -> Lines:
    """Return the game's story, how each life was lost, the paces, and who strangers were."""
    settings = session.settings
    game = list(judgments(session.levels, settings))
    rows = [*wrap(" ".join(story(game))), BLANK, par_line(par)]
    for loss in losses(game):
        rows += labeled(f"Level {loss.level}", loss.sentence)
    if reminder := _unused_stars(session):
        rows += [BLANK, line(reminder)]
    if paces := as_a_table(readings(session.levels, settings), settings):
        rows += [BLANK, *paces]
    for sentence in strangers_revealed(settings):
        rows += [BLANK, *wrap(sentence, ACCENT)]
    return rows


def _caption(run: MindRun) -> str:
    """Return the words beside the large number, which is the highest level that was cleared."""
    ended = "out of lives" if run.completed else "stopped"
    if not run.level_cleared:
        return f"{capital(ended)} on level {run.first_level}"
    if run.first_level > 1:
        cleared = f"Level {run.level_cleared} cleared"
        return f"{cleared}!" if run.all_cleared else f"{cleared}, then {ended}"
    cleared = "level cleared" if run.level_cleared == 1 else "levels cleared"
    return f"{cleared}: you won!" if run.all_cleared else f"{cleared}, then {ended}"


def _unused_stars(session: MindSession) -> str:
    """Return a reminder of the stars that a lost game ended with, or "" if there were none."""
    if session.result != "lost" or not session.levels:
        return ""
    last = session.levels[-1]
    stars = last.stars - last.stars_thrown
    if not stars:
        return ""
    return f"{count_of(stars, 'star')} went unused. In a long wait, press s to ask for one."


def _picture(session: MindSession, mood: Mood, room: Size) -> Lines:
    """Draw the team's faces, how each level went, and each seat's pace, as far as there is room."""
    settings = session.settings
    levels = [level for level in session.levels if level.events]
    figures = center_block(_by_level(levels), room.width)
    paces = readings(levels, settings)
    if table := center_block(as_a_table(paces, settings), room.width):
        if len(figures) + 1 + len(table) <= room.height:
            figures += [BLANK, *table]
        elif any(pace.way for pace in paces.teammates):
            figures = table  # A clear difference in pace matters more than the levels.

    team = seat_names(settings)[1 : settings.players]
    if faces := largest_faces(team, mood, Size(room.width, room.height - len(figures) - 1)):
        return [*faces, BLANK, *figures]

    small_faces = faces_in_a_row(team, mood, FaceSize.SMALL)[:-1]  # The last row has the names.
    if len(small_faces) + len(figures) > room.height:
        return figures
    return [*center_block(small_faces, room.width), *figures]


def _mood_after(run: MindRun) -> Mood:
    """Return how the team looks on the results of this game."""
    if run.all_cleared or run.met_goal:
        return Mood.HAPPY
    return Mood.SAD if run.completed else Mood.CALM


def _symbols(symbol: str, count: int, style: str) -> Part:
    """Show a count in at most two columns: "·", "♥", "♥♥", "3♥"."""
    if count == 0:
        return faint("·")
    if count < 3:
        return symbol * count, style
    return f"{count}{symbol}", style


def _outcome_mark(level: LevelRecord) -> Part:
    if level.cleared:
        return "✓", GOOD
    if level.over:
        return "✗", BAD
    return faint("–")


def _by_level(levels: list[LevelRecord]) -> Lines:
    """Draw a table with a column for each level: its outcome, lives lost and stars used."""
    rows: list[list[Part]] = [
        [faint(name)] for name in ("level", "cleared", "lives lost", "stars used")
    ]
    for level in levels:
        cells: list[Part] = [
            (f"{level.level:>2}", BOLD),
            _outcome_mark(level),
            _symbols("♥", level.lives_lost, BAD),
            _symbols("★", level.stars_thrown, GOLD),
        ]
        for row, cell in zip(rows, cells, strict=True):
            row.append(cell)
    return grid(rows, "<" + ">" * len(levels), gap=3)


def _hidden_level(level: LevelRecord, at: int, levels: int) -> ReviewStep:
    """Return the step for a saved game's unfinished level. An analysis would reveal the hands."""
    lines = [verdict(level), BLANK, line("Its cards stay hidden until you have played it out.")]
    return ReviewStep("level", False, lambda room: lines, lambda: lines, part=at, parts=levels)


def _steps_of(analysis: Analysis, at: int, levels: int) -> list[ReviewStep]:
    """Return the review's steps for the level with index `at`, in a game of so many `levels`."""
    judgment = analysis.judgment
    replay = partial(Replay, judgment) if judgment.blames or judgment.misorders else None
    steps = []
    for page in range(len(_pages_of(analysis, ROOM))):
        picture = partial(_draw_page, analysis, page)
        mistaken = page == 0 and judgment.level.lives_lost > 0
        in_print = partial(picture, ROOM)
        steps.append(
            ReviewStep("level", mistaken, picture, in_print, analysis.work, at, levels, replay)
        )
    return steps


def _pages_of(analysis: Analysis, room: Size) -> list[Lines]:
    """Return an analysis as pages, each of which leaves one row for the level's verdict."""
    return analysis.pages(Size(room.width, room.height - 1))


def _draw_page(analysis: Analysis, page: int, room: Size) -> Lines:
    pages = _pages_of(analysis, room)
    page = min(page, len(pages) - 1)  # A larger window has fewer pages.
    place = f"   page {page + 1} of {len(pages)}" if len(pages) > 1 else ""
    return [line(verdict(analysis.judgment.level), faint(place)), *pages[page]]


CAUSES = {
    "rushed": "you played early",
    "lagged": "you played late",
    "both": "you and a teammate may both have been off",
    "teammate": "a teammate was early or late",
    "close": "the cards were too close for anyone",
}


def _your_timing(figures: MindFigures) -> Lines:
    """Describe the player's fitted timing: their wait for a gap of ten, their error and habits."""
    fit = figures.fit
    if fit is None:
        return labeled(
            "Pace", f"Too early to tell. It takes {FEWEST_PLAYS} cards played after a wait."
        )

    paces_s = (fit.pace_s.value, fit.pace_s.low, fit.pace_s.high)
    usual_ms, low_ms, high_ms = (fit.motor_ms + counted_ms(10, pace_s) for pace_s in paces_s)
    pace = "Too early to tell. Play a few more games."
    if likely := range_in_words(low_ms, high_ms):
        pace = f"For a gap of ten, you wait about {in_seconds(usual_ms)} (likely {likely})."
    rows = labeled("Pace", pace)
    error = figures.recent.errors.timing_error
    if error is not None:
        rows += labeled("Timing", f"Your waits are typically {percent(error)} off.")
    habits = [weakness.advice.sentence for weakness in figures.weaknesses]
    rows += labeled("Habits", " ".join(habits) or "None is clear so far.")
    also = " and puzzles" if len(fit.game_paces) > fit.games else ""
    return [*rows, *labeled("", faint(f"From your {last_few(fit.games, 'game')}{also}."))]


def _your_mistakes(figures: MindFigures) -> Lines:
    """List the causes of the latest games' mistakes, the commonest first."""
    if not figures.causes:
        return []
    period = last_few(len(figures.fitted_games), "game")
    rows: list[list[Part]] = []
    for cause, mistakes in figures.causes.most_common():
        rows.append([(count_of(mistakes, "time"), BOLD), CAUSES[cause]])
    return labeled("Mistakes", f"In your {period}:", *grid(rows, "<<"))


def _your_wins(wins: int, games: int) -> Lines:
    """Say in how many games the player cleared the last level. Most stages have a lower goal."""
    if not games:
        return []
    finished = f"{count_of(games, 'game')} like this"
    if not wins:
        return labeled("Games", f"In {finished}, you have not yet cleared the last level.")
    return labeled("Games", f"You cleared the last level in {wins} of {finished}.")


class MindScreens(Screens[MindSession, MindFigures]):
    def rules(self, deck: str, palette: str) -> list[Chapter]:
        return mind_rules()

    def results(self, session: MindSession) -> Summary:
        run, par = MindRun(session), Par(session.settings, session.levels)
        minutes = count_of(max(round(session.duration_ms / 60_000), 1), "minute")
        lost = count_of(run.lives_lost, "life", "lives") if run.lives_lost else "No life"
        hint = ""
        if blind_after(session):
            hint = "The rulebook's next challenge: play blind, with every card face down."
        if strangers_revealed(session.settings):
            hint = "The details tell who the strangers were."
        return Summary(
            str(run.level_cleared),
            _caption(run),
            f"{lost} lost, in {minutes}",
            partial(_picture, session, _mood_after(run)),
            partial(_details, session, par),
            won=run.all_cleared,
            story=hint,
            work=par.steps,
        )

    def steps(self, session: MindSession) -> list[ReviewStep]:
        """Return a step for each page that a level's analysis takes in the smallest window."""
        steps = []
        levels = sum(1 for level in session.levels if level.events)
        for at, judgment in enumerate(judgments(session.levels, session.settings)):
            level = judgment.level
            if not level.events:
                continue
            if not level.over and resumable(session):
                steps.append(_hidden_level(level, at, levels))
            else:
                steps += _steps_of(Analysis(judgment, session.levels[:at]), at, levels)
        return steps

    def details(self, figures: MindFigures, group: Group[MindRun]) -> Lines:
        totals = figures.of_group(group)
        return [
            *_your_timing(figures),
            BLANK,
            *_your_mistakes(figures),
            BLANK,
            *_your_wins(totals["wins"], totals["games"]),
        ]
