"""The ladder and its stages, drawn and worded the same way on every screen."""

from math import floor

from rich.text import Text

from trainer.progress.ladder import BOTTOM, PLACING_MISSES, STAGES, TOP, Ladder, Move
from trainer.progress.runs import Run
from trainer.ui.text import ACCENT, BAD, BOLD, FAINT, GOOD, Part, faint, joined, line

BAR_CELLS = 5
LATEST_GAMES = 5
"""How many of the latest games are shown as marks."""


def standing_bar(standing: float, *, out_of_all: bool = False) -> Text:
    """Draw the stage with a bar of the progress toward the next stage, as in "Stage 6 ▰▰▰▱▱".

    A full bar would read as a finished stage, so the bar is full only at the top of the ladder.
    With `out_of_all`, the stage is given as "Stage 6 of 12".
    """
    filled = floor(round(standing % 1 * BAR_CELLS, 6))
    if standing >= TOP:
        filled = BAR_CELLS
    bar = line(("▰" * filled, ACCENT), ("▱" * (BAR_CELLS - filled), FAINT))
    total = faint(f" of {STAGES}") if out_of_all else ""
    return line((f"Stage {int(standing)}", BOLD), total, "  ", bar)


def highest_cleared(ladder: Ladder) -> Part:
    """Name the highest cleared stage. The text is empty until a stage is cleared."""
    return faint(f"cleared {ladder.cleared}") if ladder.cleared else ""


def where(ladder: Ladder) -> Text:
    """Draw the standing beside the highest cleared stage."""
    if not ladder.cleared:
        return standing_bar(ladder.standing)
    return line(standing_bar(ladder.standing), "  ", highest_cleared(ladder))


def change(before: float, after: float) -> Part:
    """Say how the standing has moved, beside its bar. The text is empty if it has not moved.

    Examples are "▲ from stage 4" and, within one stage, "▲ a step up".
    """
    if after == before:
        return ""
    words = "a step up" if after > before else "a step down"
    if int(after) != int(before):
        words = f"from stage {int(before)}"
    if after > before:
        return f"▲ {words}", GOOD
    return faint(f"▼ {words}")


def about_a_move(ladder: Ladder, move: Move) -> str:
    """Return a short sentence that explains what a game did to the standing. It may be empty."""
    games_before = ladder.moves.index(move)
    if games_before and ladder.moves[games_before - 1].run.id in ladder.forfeited:
        return "The game you left was a loss."
    stage_before, stage = int(move.before), int(move.after)
    if stage > stage_before:
        return f"Up to stage {stage}!"
    if stage < stage_before:
        return "The next table is a bit easier."
    if move.run.met_goal:
        if move.after == TOP:
            return "You are at the very top."
        if move.after == move.before:
            return "Too easy to move you up."
        return f"Fill the bar to reach stage {stage + 1}." if stage < STAGES else ""
    if move.after == move.before and move.after > BOTTOM:
        return "A try this high costs nothing."
    return "Everybody misses about half." if ladder.misses <= PLACING_MISSES else ""


def to_do(ladder: Ladder, stage: int) -> str:
    """Return a sentence that says how often the player must still meet this stage's goal."""
    goals = ladder.goals_to_clear(stage)
    if goals == 0:
        return "You have cleared this stage."
    if goals == 2:
        return "Meet this goal twice to clear the stage."
    once = "once" if stage == 1 else "once more"
    return f"Meet this goal {once} to clear the stage."


def mark(run: Run) -> tuple[str, str]:
    return ("✓", GOOD) if run.met_goal else ("✗", BAD)


def latest_games(ladder: Ladder) -> Text:
    """Draw a ✓ or a ✗ for each of the latest games on the ladder. Without games it is empty."""
    games = ladder.games[-LATEST_GAMES:]
    if not games:
        return line()
    label = "last games " if len(games) > 1 else "last game "
    return line(faint(label), joined(map(mark, games), " "))
