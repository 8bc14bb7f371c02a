"""From an empty home to a real game: the title screen, and how little stands in the way."""

import re
from functools import partial

import pytest

from tests.rigs import made, virtual
from tests.rigs.reading import pointed_at, rows, without_pixels
from tests.rigs.window import saved
from trainer.home.menu import open_home

CHOICE = {"mind": [], "mindjob": ["right"]}
each_game = pytest.mark.parametrize("game", CHOICE)


def start(home, script, size=(80, 24)):
    flow = partial(open_home, setup_of=made.bare_setup, player_is_given=False)
    return virtual.in_a_loop(home, script, flow, size)


def pressing(*keys):
    return lambda _: iter([1, *keys, 1])


def count_words(page):
    """Whatever has a letter or a digit in it counts, also in the heading and among the keys."""
    return sum(1 for token in page.split() if re.search("[A-Za-z0-9]", token))


@each_game
@pytest.mark.parametrize("size", [(80, 23), (140, 45)])
def test_two_presses_of_enter_deal_the_first_stage_past_screens_of_few_words(home, game, size):
    def script(terminal):
        yield from (1, *CHOICE[game], "enter", 1)
        on_the_way.extend(terminal.pages)
        yield from ("enter", 1)
        assert "Esc pause" in terminal.text
        yield from ("enter", 20_000)

    on_the_way = []
    start(home, script, size)
    [session] = saved(home)
    assert (session["kind"], session["settings"]["stage"], session["practice"]) == (game, 1, None)
    assert 20 < max(map(count_words, on_the_way)) <= 42


def test_the_title_names_both_games_and_the_arrows_choose(home):
    text = start(home, pressing()).text
    assert ("› THE MIND" in text, "MINDJOB" in text) == (True, True)
    assert "› MINDJOB" in start(home, pressing("right")).text
    assert "› THE MIND" in start(home, pressing("right", "left")).text


def test_backing_out_of_the_first_game_returns_to_the_title(home):
    assert "› MINDJOB" in start(home, pressing("right", "enter", "q")).text


def test_the_menu_is_one_key_from_the_title(home):
    assert "Settings" in start(home, pressing("m")).text


@each_game
def test_after_a_first_game_home_points_at_the_next_and_the_title_is_gone(home, game):
    def script(terminal):
        yield from (1, *CHOICE[game], "enter", "enter")
        yield from virtual.mash(terminal)
        yield from (3000, "q", 1)
        if game == "mindjob":
            assert "PLAY BY EAR?" in terminal.text
            yield from ("enter", 1)
        yield from ("down", 1)

    practice = {"mind": "Puzzles", "mindjob": "Sprint"}[game]
    for text in (start(home, script).text, start(home, pressing("down")).text):
        assert pointed_at(rows(without_pixels(text))).startswith(practice)


def test_without_colors_the_mind_is_dealt_and_mindjob_says_why_it_is_not(home, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    assert "needs colors" in start(home, pressing("right", "enter", "enter")).text
    assert "Esc pause" in start(home, pressing("enter", "enter")).text


def test_on_a_real_terminal_enter_leads_from_the_title_to_the_table(launch):
    window = launch(ready=False)
    window.see("› THE MIND")
    window.choose("enter", "Stage 1: ")
    window.choose("enter", "Press Enter when you are ready")
