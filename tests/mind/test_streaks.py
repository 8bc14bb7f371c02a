"""The stack of chips that grows with each puzzle that is solved in a row."""

import re

from trainer.mind.puzzles.play import PuzzleScene
from trainer.mind.rules.puzzles.puzzle import PuzzleSettings, result_of
from trainer.mind.rules.puzzles.rating import Rater
from trainer.mind.rules.puzzles.run import Phase, PuzzleDrill
from trainer.terminal.keys import Key
from trainer.ui.page import ROOM


def streak_on(scene):
    text = "\n".join(row.plain for row in scene.page(10**9, ROOM).body)
    return "".join(re.findall(r"(\d+) in a row", text))


def test_a_streak_grows_ends_with_a_miss_and_never_gives_a_guess_away():
    drill = PuzzleDrill(PuzzleSettings(count=24, theme="short", pace_fixed=True), 1, Rater())
    scene, solved, longest, guesses = PuzzleScene(drill, None), 0, 0, 0
    while not scene.over:
        if drill.phase is not Phase.PLAYING:
            scene.wake(scene.due_ms)
            continue
        attempt, before = drill.attempt, streak_on(scene)
        wait_ms = attempt.puzzle.wait_ms(attempt.hand[0] - attempt.top)
        t_ms = drill.since_ms + (10 if drill.done == 9 else wait_ms)
        scene.press(t_ms, Key("space", t_ms))
        if drill.phase is Phase.GUESSING:
            assert streak_on(scene) == before
            scene.press(t_ms, Key("enter", t_ms))
            guesses += 1
        solved = solved + 1 if result_of(attempt.puzzle).solved else 0
        longest = max(longest, solved)
        assert streak_on(scene) == (str(solved) if solved > 1 else "")
    assert guesses
    assert 5 < longest < 24
