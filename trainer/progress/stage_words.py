"""The ladder and its stages, drawn and worded the same way on every screen."""

from math import floor

from rich.text import Text

from trainer.progress.ladder import BOTTOM, PLACING_MISSES, TOP, Ladder, Move
from trainer.progress.runs import Run
from trainer.ui.text import ACCENT, BAD, BOLD, FAINT, GOOD, Part, faint, joined, line

BAR_CELLS = 5
LATEST_GAMES = 5
"""How many of the latest games are shown as marks."""


def standing_bar(standing: float) -> Text:
    """The stage, and a bar of how near the standing is to the next one, as in "Stage 6 ▰▰▰▱▱".

    A full bar would read as a finished stage, so the bar is full only at the top of the ladder.
    """
    filled = floor(round(standing % 1 * BAR_CELLS, 6))
    if standing >= TOP:
        filled = BAR_CELLS
    bar = line(("▰" * filled, ACCENT), ("▱" * (BAR_CELLS - filled), FAINT))
    return line((f"Stage {int(standing)}", BOLD), "  ", bar)


def highest_cleared(ladder: Ladder) -> Part:
    """The highest stage that is cleared. It is empty before the first."""
    return faint(f"cleared {ladder.cleared}") if ladder.cleared else ""


def where(ladder: Ladder) -> Text:
    """The standing, beside the highest stage that is cleared."""
    if not ladder.cleared:
        return standing_bar(ladder.standing)
    return line(standing_bar(ladder.standing), "  ", highest_cleared(ladder))


def in_figures(standing: float) -> str:
    """A standing to one decimal. It is rounded down, so that its whole part is the stage."""
    return f"{floor(round(standing * 10, 6)) / 10:.1f}"


def change(before: float, after: float) -> Part:
    """How the standing has moved, as in "▲ 5.2 → 5.5". It is empty if it has not."""
    figures = f"{in_figures(before)} → {in_figures(after)}"
    if in_figures(before) == in_figures(after):
        return ""
    return (f"▲ {figures}", GOOD) if after > before else faint(f"▼ {figures}")


def about_a_move(ladder: Ladder, move: Move) -> str:
    """A few words on what a game has done to the standing, where the figures do not say it all."""
    games_before = ladder.moves.index(move)
    if games_before and ladder.moves[games_before - 1].run.id in ladder.forfeited:
        return "The game you left was a loss."
    if int(move.after) > int(move.before):
        return f"Up to stage {int(move.after)}!"
    if int(move.after) < int(move.before):
        return "The next table is a bit easier."
    if move.run.met_goal:
        if move.after == TOP:
            return "You are at the very top."
        return "Too easy to move you up." if move.after == move.before else ""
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
    """A mark for each of the latest games on the ladder. It is empty before the first."""
    games = ladder.games[-LATEST_GAMES:]
    if not games:
        return line()
    label = "last games " if len(games) > 1 else "last game "
    return line(faint(label), joined(map(mark, games), " "))
