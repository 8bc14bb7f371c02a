"""Runs of puzzles as rows to export."""

from collections.abc import Iterator

from msgspec.structs import asdict

from trainer.mind.rules.puzzles.puzzle import result_of
from trainer.mind.sessions import PuzzleSession
from trainer.progress.sheets import Sheet
from trainer.storage.export import Row


def puzzle_rows(session: PuzzleSession) -> Iterator[Row]:
    for number, puzzle in enumerate(session.puzzles, 1):
        result = asdict(result_of(puzzle)).items()
        yield asdict(puzzle) | {
            "number": number,
            "top": puzzle.position.top,
            "returning": puzzle.returning is not None,
            **{name: round(value, 1) if name.endswith("_ms") else value for name, value in result},
        }


COLUMNS = (
    *("number", "theme", "difficulty", "rated", "returning", "pace_s", "top", "card", "star_due"),
    *("outcome", "graded", "gap", "wait_ms", "due_ms", "earliest_ms", "latest_ms", "guess"),
)
PUZZLES_SHEETS = {"puzzles": Sheet(COLUMNS, puzzle_rows)}
