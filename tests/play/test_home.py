import pytest

from tests.rigs import made, virtual
from tests.rigs.eyes import play_drill
from tests.rigs.window import saved
from trainer.activities import ACTIVITIES
from trainer.home import daily
from trainer.progress.history import History


def test_enter_starts_todays_practice_with_the_standard_drill(launch, home):
    made.keep(home, made.drill(days_ago=1, cards=12, rules=("reverse",), palette="colorblind"))
    window = launch(ready=False)
    window.see("1-day streak")
    window.choose("enter", "(?s)48 cards.*1 of 3")
    window.press("enter")
    play_drill(window, 1)
    window.choose("escape", "PAUSED")
    window.choose("q", "2-day streak")
    today = saved(home)[-1]
    assert (today["daily"], today["practice"]) == (True, None)
    assert (today["settings"]["rules"], today["settings"]["palette"]) == ([], "colorblind")


def test_options_start_from_the_last_ones_used_and_can_be_changed(launch, home):
    made.keep(home, made.mind(players=3, team=("hasty",)))
    window = launch(ready=False)
    window.see("streak")
    window.press("down")
    window.choose("enter", "(?s)3 players.*Cog hasty")
    window.choose("o", "‹ 3 ›")
    window.choose("right", "Dial +‹ hasty ›")
    window.choose("down", "› Bolt")
    window.choose("left", "Bolt +‹ expert ›")
    window.choose("escape", "(?s)4 players.*Bolt expert.*Dial hasty")
    window.choose("q", "Today's practice")
    window.press("q")
    assert window.ended() == 0


def test_stats_and_review_are_in_the_menu(launch, home):
    made.keep(home, made.drill(skill=made.SKILLS["novice"]))
    window = launch(ready=False)
    window.see("streak")
    window.press("up", "up", "up")
    window.choose("enter", "YOUR PROGRESS")
    window.choose("right", f"2 of {len(ACTIVITIES) + 1}")
    window.choose("escape", "Today's practice")
    window.press("down")
    window.choose("enter", "MINDJOB drill +score")
    window.choose("enter", "card 1 of 48")
    window.choose("n", "The answer is")
    window.choose("m", r"MINDJOB DRILL  \d+ cards")


def test_review_turns_the_level_that_went_wrong_into_puzzles(launch, home):
    session = made.mind(team=("novice",))
    made.keep(home, session)
    wrong = next(level for level in session.levels[1:] if level.lives_lost)
    window = launch("review", ready=False)
    window.see("level 1 of")
    window.choose("n", f"(?s)level {wrong.level} of.*par of")
    window.choose("m", "your mistakes, with fresh numbers")
    window.choose("enter", "First watch")
    replay = window.until(lambda: saved(home)[1:])[0]
    assert (replay["kind"], replay["practice"]) == ("puzzles", "mistakes")


@pytest.mark.parametrize(("noise", "second"), [(0.1, ("drill", "focus")), (0.6, ("tempo", None))])
def test_todays_practice_has_three_parts_and_ends_in_one_summary(home, noise, second):
    store = made.keep(home, *(made.mind(seed, 1, made.Timing(0.35, noise)) for seed in range(8)))
    history, drill = History(store, ACTIVITIES), made.setup(home, "drill")
    terminal = virtual.in_a_loop(
        home,
        lambda terminal: virtual.mash(terminal, "TODAY'S PRACTICE", ("enter", "space", "r")),
        lambda loop: daily.practice(loop, history, drill),
    )
    first, middle, last = (each for each in saved(home) if each["daily"])
    assert (len(first["trials"]), (middle["kind"], middle["practice"])) == (48, second)
    assert last["settings"]["last_level"] - last["settings"]["first_level"] == 2
    assert last["practice"] is None
    assert not any("RESULTS" in page for page in terminal.pages)


def test_a_mistake_under_one_game_leaves_the_menu_and_the_other_games(launch, home):
    (home / "config.toml").write_text("[mind]\nplayerz = 3")
    window = launch(ready=False)
    window.see("Welcome")
    window.press("down")
    window.choose("enter", "(?s)CANNOT START.*playerz")
    window.choose("escape", "Today's practice")
    window.press("down", "down")
    window.choose("enter", "PUZZLES")
