"""How results look: one large number with a few words beside it, and the ladder."""

from collections.abc import Sequence

from trainer.progress import stage_words
from trainer.progress.bests import Marks
from trainer.progress.game_path import NextGame
from trainer.progress.ladder import STAGES, Ladder, Move
from trainer.progress.runs import Run
from trainer.terminal.size import WIDTH
from trainer.ui.layout import center_block, center_line, side_by_side, widest, wrap
from trainer.ui.letters import big
from trainer.ui.text import BLANK, GOLD, GOOD, KEY, Lines, Part, faint, line, pad_or_cut

ROWS, BESIDE = 5, 33
SPARKS = ("  * · ", "·  ✦  ", " ✦  * ", "*  ·  ", " ·  ✦ ")


def lead(headline: str, style: str, beside: Sequence[Part], *, festive: bool = False) -> Lines:
    """The top of the results: the headline in big letters, with some words beside it.

    The words have a set width, so that nothing moves as more is known. `festive` adds sparks.
    """
    rows = [row for row in big(headline.replace(",", ""), WIDTH - BESIDE - 4) if row.strip()][:ROWS]
    large = [line((row, style)) for row in rows]
    words = [row for part in beside for row in wrap(line(part), width=BESIDE)]
    height = max(ROWS, len(words))
    blocks = [
        _in_the_middle(large, widest(large) + 3, height),
        _in_the_middle(words, BESIDE, height),
    ]
    if festive and widest(large) + BESIDE + 3 + 2 * len(SPARKS[0]) <= WIDTH:
        sparks = [line((SPARKS[at % ROWS], GOLD)) for at in range(height)]
        blocks = [sparks, *blocks, sparks[::-1]]
    return center_block(side_by_side(*blocks, gap=0))


def _in_the_middle(rows: Lines, width: int, height: int) -> Lines:
    above = (height - len(rows)) // 2
    rows = [*[BLANK] * above, *rows, *[BLANK] * (height - above - len(rows))]
    return [pad_or_cut(row, width) for row in rows]


def cleared(stage: int, standing: Part) -> Lines:
    """The celebration that replaces the usual results when a game has cleared its stage."""
    large = [line((row, GOLD)) for row in big(f"STAGE {stage}", WIDTH - 20) if row.strip()]
    sparks = [line((row, GOLD)) for row in SPARKS]
    words = f"★ Stage {stage} cleared! ★"
    if stage == STAGES:
        words = "★ Every stage cleared! You are ready for any table. ★"
    return [
        *center_block(
            side_by_side(sparks, _in_the_middle(large, widest(large), ROWS), sparks[::-1], gap=2)
        ),
        BLANK,
        center_line((words, f"bold {GOLD}")),
        BLANK,
        center_line(standing),
    ]


def standing_move(move: Move) -> Part:
    """The standing after a game, and how the game moved it."""
    bar = stage_words.standing_bar(move.after)
    return line(bar, "  ", stage_words.change(move.before, move.after))


def against_the_goal(ladder: Ladder, move: Move, goal: str) -> list[Part]:
    """Whether a game met its goal, and what the game did to the standing."""
    result: Part = ("✓ Goal met", f"bold {GOOD}")
    if not move.run.met_goal:
        result = line(faint("✗ "), goal)
    rows = [result, standing_move(move)]
    if note := stage_words.about_a_move(ladder, move):
        went_up = int(move.after) > int(move.before)
        rows.append((note, f"bold {GOLD}") if went_up else faint(note))
    return rows


def next_game(game: NextGame) -> Lines:
    """What Enter will play."""
    words = line((f"Next, {game.title}: ", KEY), game.in_words)
    return [center_line(row) for row in wrap(words, width=WIDTH)]


def against_the_target(run: Run, marks: Marks) -> Part:
    """Whether a run reached today's target. The `marks` are those from before the run."""
    if run.merit >= marks.target.merit:
        return "✓ You reached today's target", f"bold {GOOD}"
    if marks.reached:
        return faint("Today's target: reached earlier")
    return faint(f"Today's target: {marks.target.achievement}")
