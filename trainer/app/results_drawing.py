"""These functions draw the parts of the results: the big headline, and the words on the ladder."""

from collections.abc import Sequence

from trainer.progress import stage_words
from trainer.progress.bests import Marks
from trainer.progress.game_path import NextGame
from trainer.progress.ladder import Ladder, Move
from trainer.progress.runs import Run
from trainer.terminal.size import WIDTH
from trainer.ui.layout import side_by_side, widest, wrap
from trainer.ui.letters import big
from trainer.ui.text import BLANK, BOLD, GOLD, GOOD, KEY, Lines, Part, faint, line, pad_or_cut

ROWS = 5
"""The large headline is this many rows high."""
BESIDE = 33
"""The headline is centered as if the words beside it were this many cells wide."""
SPARKS = ("  * · ", "·  ✦  ", " ✦  * ", "*  ·  ", " ·  ✦ ")


def lead(headline: str, style: str, beside: Sequence[Part], *, festive: bool = False) -> Lines:
    """Draw the top of the results: the headline in big letters, with some words beside it.

    The words start in a fixed column, so that nothing moves as rows are added. A long row runs on
    into the right margin before it wraps. `festive` adds sparks at both sides, if there is room.
    """
    letters = big(headline.replace(",", ""), WIDTH - BESIDE - 4)
    large = [line((row, style)) for row in letters if row.strip()][:ROWS]
    large_width = widest(large) + 3
    margin = (WIDTH - large_width - BESIDE) // 2
    words: Lines = []
    for part in beside:
        words += wrap(line(part), width=WIDTH - margin - large_width)
    height = max(ROWS, len(words))
    blocks = [
        _in_the_middle(large, large_width, height),
        _in_the_middle(words, max(widest(words), BESIDE), height),
    ]
    spaced_width = max(widest(words) + 1, BESIDE)
    if festive and margin >= len(SPARKS[0]) + spaced_width - BESIDE:
        blocks[1] = _in_the_middle(words, spaced_width, height)
        sparks = [line((SPARKS[at % ROWS], GOLD)) for at in range(height)]
        blocks = [sparks, *blocks, sparks[::-1]]
        margin -= len(SPARKS[0])
    return [line(" " * margin, row) for row in side_by_side(*blocks, gap=0)]


def _in_the_middle(rows: Lines, width: int, height: int) -> Lines:
    """Pad rows to a block of this size, in which they are centered vertically."""
    above = (height - len(rows)) // 2
    rows = [*[BLANK] * above, *rows, *[BLANK] * (height - above - len(rows))]
    return [pad_or_cut(row, width) for row in rows]


def against_the_goal(ladder: Ladder, move: Move, goal: str) -> list[Part]:
    """Return lines that say whether a game met its goal, and how the game changed the standing."""
    result: Part = ("✓ Goal met", f"bold {GOOD}")
    if not move.run.met_goal:
        result = line(("✗ Missed: ", BOLD), goal)
    rows = [result]
    if note := stage_words.about_a_move(ladder, move):
        went_up = int(move.after) > int(move.before)
        rows.append((note, f"bold {GOLD}") if went_up else faint(note))
    return [*rows, stage_words.where(ladder)]


def next_game(game: NextGame) -> Lines:
    """Return lines that name the game that Enter will start."""
    words = line((f"Next, {game.title}: ", KEY), game.in_words)
    return wrap(words, width=WIDTH - 4)


def against_the_target(run: Run, marks: Marks) -> Part:
    """Return a line that says whether a run reached today's target.

    `marks` is from before the run.
    """
    if run.merit >= marks.target.merit:
        return "✓ You reached today's target", f"bold {GOOD}"
    if marks.reached:
        return faint("Today's target: reached earlier")
    return faint(f"Today's target: {marks.target.achievement}")
