import sys

from tests.rigs import made
from tests.rigs.window import saved


def test_options_start_from_the_last_ones_used_and_can_be_changed(launch, home):
    made.keep(home, made.mind(players=3, team=("hasty",)))
    window = launch(ready=False)
    window.see("streak")
    window.press("down", "down", "down")
    window.choose("enter", "Free game")
    window.press("down")
    window.choose("enter", "(?s)3 players.*Cog rushes")
    window.choose("o", "‹ 3 ›")
    window.choose("right", "Teammate 3 +‹ hasty ›")
    window.choose("down", "› Teammate 1")
    window.choose("left", "Teammate 1 +‹ expert ›")
    window.choose("escape", "(?s)4 players.*Bolt steady.*Dial rushes")
    window.choose("q", "Today's practice")
    window.press("q")
    assert window.ended() == 0


def test_stats_and_review_are_in_the_menu(launch, home):
    made.keep(home, made.drill(skill=made.SKILLS["novice"]))
    window = launch(ready=False)
    window.see("streak")
    window.press("up", "right")
    window.choose("enter", "(?s)PROGRESS.*time to answer")
    window.choose("d", "DETAILS")
    window.choose("escape", "time to answer")
    window.choose("escape", "Today's practice")
    window.press("right")
    window.choose("enter", "Drill, 48 cards +score")
    window.choose("enter", "card 1 of 48")
    window.choose("n", "The answer is")
    window.choose("m", r"DRILL  \d+ cards")


def test_review_turns_the_level_that_went_wrong_into_puzzles(launch, home):
    session = made.mind(team=("novice",), player=made.Timing(0.35, 0.6))
    made.keep(home, session)
    wrong = next(level for level in session.levels[1:] if level.lives_lost)
    window = launch("review", ready=False)
    window.see("level 1 of")
    window.choose("n", f"(?s)level {wrong.level} of.*expert loses")
    window.choose("m", "your mistakes, with fresh numbers")
    window.choose("enter", "First watch")
    replay = window.until(lambda: saved(home)[1:])[0]
    assert (replay["kind"], replay["practice"]) == ("puzzles", "mistakes")


def test_a_mistake_under_one_game_leaves_the_menu_and_the_other_games(launch, home):
    (home / "config.toml").write_text("[mind]\nplayerz = 3")
    window = launch(ready=False)
    window.see("m menu")
    window.choose("m", "Play with")
    window.press("down", "down", "down")
    window.choose("enter", "Free game")
    window.press("down")
    window.choose("enter", "(?s)CANNOT START.*playerz")
    window.choose("escape", "Today's practice")
    window.press("up", "up")
    window.choose("enter", "PUZZLES")


def test_keys_are_taken_while_the_history_is_still_being_read(launch, home):
    made.keep(home, *(made.tempo(days_ago=day) for day in range(3)))
    slowly = (
        "import time; from trainer.progress.history import History\n"
        "History.reading = lambda self, kind=None: (time.sleep(0.01) for _ in range(10**5))\n"
        "from trainer.cli.main import main; main()"
    )
    window = launch(ready=False, command=(sys.executable, "-c", slowly))
    window.see("› Play")
    window.choose("enter", "Esc back")
    window.choose("escape", "Today's practice")
    window.choose("down", "› Puzzles")
    assert "streak" not in window.text
    window.choose("enter", "[?] rules")
