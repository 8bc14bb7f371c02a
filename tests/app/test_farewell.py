"""What is printed once the trainer has given the terminal back."""

from tests.rigs import histories, made, virtual
from trainer.activities import ACTIVITIES
from trainer.app.launch import farewell


def said_after(home, *sessions):
    def flow(loop):
        for session in sessions:
            loop.save(session)

    loop = virtual.in_a_loop(home, lambda _: iter([]), flow).loop
    return [row.plain for row in farewell(loop, ACTIVITIES)]


def test_practice_after_a_win_does_not_hide_the_win(home):
    puzzles = made.simulated("puzzles")
    win, practice, saved = said_after(home, histories.mind(12), puzzles)
    assert win == "The Mind: won, no life lost."
    assert practice.startswith("Puzzles: ")
    assert saved == f"Saved as {puzzles.id}."


def test_a_game_is_told_alone(home):
    game = histories.mind(12)
    said = said_after(home, made.drill(), histories.met(1), game)
    assert said == ["The Mind: won, no life lost.", f"Saved as {game.id}."]
