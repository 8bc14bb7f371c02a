"""The ladder and its stages, drawn and worded the same way on every screen."""

from rich.text import Text

from trainer.progress.ladder import BOTTOM, STAGES, Ladder, Move
from trainer.progress.runs import Run
from trainer.ui.text import BAD, BOLD, GOOD, Part, faint, joined, line
from trainer.ui.words import spelled

LATEST_GAMES = 5
"""How many of the latest games are shown as marks."""
WHY_A_LEAP = "Early steps are large."


def stage_on_offer(ladder: Ladder) -> Part:
    return f"Stage {ladder.offered}", BOLD


def wins_to_go(ladder: Ladder) -> str:
    """Say what it takes to move up, as in "win twice to move up". To win is to meet the goal.

    The count is of wins in a row, since a loss can add to it. The words are an instruction, because
    "2 wins" would read as the wins so far.
    """
    way_up = ladder.way_up(ladder.offered)
    if way_up:
        return f"{_win(way_up.wins)} to move up"
    wins = ladder.goals_to_clear(STAGES)
    if wins:
        return f"{_win(wins)} to clear it"
    return "all cleared"


def _win(count: int) -> str:
    """Return "win once", "win twice" or "win 3". Home has no room for the word "times"."""
    return f"win {_times(count)}".removesuffix(" times")


def where(ladder: Ladder) -> Text:
    """Name the stage on offer and the way up, as in "Stage 6 · win twice to move up"."""
    return line(stage_on_offer(ladder), faint(" · "), wins_to_go(ladder))


def change(before: float, after: float) -> Part:
    """Say which stage the player came from, as in "▲ from stage 4". Within a stage it is empty."""
    if int(after) > int(before):
        return f"▲ from stage {int(before)}", GOOD
    if int(after) < int(before):
        return faint(f"▼ from stage {int(before)}")
    return ""


def about_a_move(ladder: Ladder, move: Move) -> str:
    """Return a short sentence that explains what a game did to the standing. It may be empty."""
    games_before = ladder.moves.index(move)
    if games_before and ladder.moves[games_before - 1].run.id in ladder.forfeited:
        return "The game you left was a loss."
    stage_before, stage = int(move.before), int(move.after)
    if is_a_leap(move):
        way = f"Up to stage {stage}!" if stage > stage_before else f"Back to stage {stage}."
        return f"{way} {WHY_A_LEAP}"
    if stage > stage_before:
        return f"Up to stage {stage}!"
    if stage < stage_before:
        return f"Back to stage {stage}, a bit easier."
    if move.run.met_goal:
        if move.after == move.before and stage < STAGES:
            return "Too easy to move you up."
        return ""
    if wins := _wins_lost(ladder, games_before):
        return f"This loss sets you back {spelled(wins)} {'win' if wins == 1 else 'wins'}."
    if move.spared:
        return "You keep your new stage."
    if move.after == move.before and move.after > BOTTOM:
        return "A try this high costs nothing."
    return ""


def is_a_leap(move: Move) -> bool:
    """Return whether a game skipped a stage, up or down, because the first steps are large."""
    stage = int(move.after)
    if move.clears and (move.run.standing_played_at or stage - 1 == move.run.stage):
        return False  # Clearing a stage leads there, however far below it the player stood.
    return abs(stage - int(move.before)) > 1


def _wins_lost(ladder: Ladder, games_before: int) -> int:
    """Return how many more wins the player needs to move up, because of one lost game.

    `games_before` is the number of games on the ladder before the lost game.
    """
    before, after = ladder.after_games(games_before), ladder.after_games(games_before + 1)
    way_before, way_after = before.way_up(before.offered), after.way_up(after.offered)
    if way_before is None or way_after is None:
        return 0
    return max(way_after.wins - way_before.wins, 0)


def to_do(ladder: Ladder, stage: int) -> str:
    """Return a sentence that says how many wins this stage asks for, and where the wins lead."""
    way_up = ladder.way_up(stage)
    if way_up:
        return f"Win {_times(way_up.wins)} to move up to stage {way_up.stage}."
    wins = ladder.goals_to_clear(stage)
    if wins:
        return f"Win {_times(wins)} to clear the stage."
    if stage == STAGES:
        return "You have cleared every stage."
    return "This stage is too easy to move you up."


def to_do_for_goal(ladder: Ladder, stage: int, goal: str) -> Text:
    """Return `to_do`, and say what a win is if the goal does not itself use that word."""
    asks_for_wins = ladder.way_up(stage) or ladder.goals_to_clear(stage)
    if asks_for_wins and "Win" not in goal:
        return line(to_do(ladder, stage), faint(" Meeting the goal is a win."))
    return line(to_do(ladder, stage))


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def mark(run: Run) -> tuple[str, str]:
    return ("✓", GOOD) if run.met_goal else ("✗", BAD)


def latest_games(ladder: Ladder) -> Text:
    """Draw a ✓ or a ✗ for each of the latest games on the ladder. Without games it is empty."""
    games = ladder.games[-LATEST_GAMES:]
    if not games:
        return line()
    label = "last games " if len(games) > 1 else "last game "
    return line(faint(label), joined(map(mark, games), " "))
