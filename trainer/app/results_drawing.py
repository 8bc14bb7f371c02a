"""How results look: one large number with a few words beside it, and the stage."""

from collections.abc import Sequence

from trainer.progress import stage_words
from trainer.progress.bests import Marks
from trainer.progress.path import Place
from trainer.progress.runs import Run
from trainer.terminal.size import WIDTH
from trainer.ui.layout import center_block, center_line, side_by_side, widest, wrap
from trainer.ui.letters import big
from trainer.ui.text import BAD, BLANK, GOLD, GOOD, Lines, Part, faint, line, pad_or_cut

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


def cleared(place: Place, next_goal: str) -> Lines:
    """The celebration that replaces the usual results when a game has cleared its stage."""
    stage = place.cleared
    letters = "ALL DONE" if place.finished else f"STAGE {stage}"
    large = [line((row, GOLD)) for row in big(letters, WIDTH - 20) if row.strip()]
    sparks = [line((row, GOLD)) for row in SPARKS]
    ahead = f"Next is stage {stage + 1}: {next_goal}."
    if place.finished:
        ahead = "You are ready for the real table. Now do that again, and again."
    return [
        *center_block(
            side_by_side(sparks, _in_the_middle(large, widest(large), ROWS), sparks[::-1], gap=2)
        ),
        BLANK,
        center_line((f"★ Stage {stage} cleared! ★", f"bold {GOLD}")),
        BLANK,
        center_line(stage_words.dots(place, place.next)),
        BLANK,
        center_line(ahead),
    ]


def against_the_goal(run: Run, place: Place, goal: str) -> list[Part]:
    """Whether a run met its stage's goal, and what it still takes to clear the stage."""
    stage = run.stage or 0
    result = (
        (f"✓ Goal of stage {stage} met", f"bold {GOOD}")
        if run.met_goal
        else line(("✗ ", BAD), f"Stage {stage}: {goal}")
    )
    return [result, faint(f"{stage_words.to_do(place, stage)}.")]


def against_the_target(run: Run, marks: Marks) -> Part:
    """Whether a run reached today's target. The `marks` are those from before the run."""
    if run.merit >= marks.target.merit:
        return "✓ You reached today's target", f"bold {GOOD}"
    if marks.reached:
        return faint("Today's target: reached earlier")
    return faint(f"Today's target: {marks.target.achievement}")
