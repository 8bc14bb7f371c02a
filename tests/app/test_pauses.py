"""What a pause takes away counts for nothing."""

import json
import re

import pytest

from tests.rigs import made, virtual
from tests.rigs.window import saved
from trainer.activities import ACTIVITIES
from trainer.mindjob.keys import ANSWERS


@pytest.mark.parametrize("missed_first", [False, True])
def test_cards_that_a_pause_made_void_add_nothing_to_a_streak_and_do_not_end_it(home, missed_first):
    def script(terminal):
        def next_card():
            shown = terminal.cards
            while terminal.cards == shown:
                yield 10

        yield "enter"
        plan = [*(["miss"] if missed_first else []), *["right", "pause"] * 5, "right"]
        for act, trial in zip(plan, made.drill(1).trials, strict=False):
            yield from next_card()
            right = "s" if trial.rule == "word" else trial.expected[0]
            yield from {
                "right": [right],
                "miss": ["r" if right != "r" else "g"],
                "pause": ["escape"] * 2,
            }[act]
        yield 10

    text = virtual.play(home, script, "drill --seed 1").text
    assert re.search(r"(\d+) in a row", text)[1] == "6"


@pytest.mark.parametrize("kind", ACTIVITIES)
def test_a_session_spent_in_the_pause_menu_is_no_practice_day(home, run, kind):
    def script(terminal):
        yield from ("enter", "enter", "escape", 600_000, "q")

    virtual.play(home, script, kind)
    stats = json.loads(run("stats", "--json").out)
    assert (stats["sessions"], stats["practice_days"], stats["streak"]) == (1, 0, 0)


def outcomes(home):
    [session] = saved(home)
    return [each["outcome"] for each in session.get("rounds") or session["trials"]]


@pytest.mark.parametrize(
    "command", ["drill", "drill --cards 3", "drill --seconds 12", "tempo", "tempo --rounds 3"]
)
def test_three_cards_with_no_key_at_all_do_not_count_and_the_game_asks(home, command):
    def script(terminal):
        yield "enter"
        yield from virtual.until(terminal, "Are you still there?", 500)
        assert outcomes(home) == ["void"] * 3
        yield "enter"
        yield from virtual.mash(terminal, keys=("space", "r"))

    virtual.play(home, script, command)
    assert len(outcomes(home)) >= 6


def test_an_adaptive_deadline_does_not_grow_while_nobody_is_there(home):
    def script(terminal):
        yield "enter"
        yield from virtual.until(terminal, "Are you still there?", 500)
        yield from ("enter", 10)

    assert "limit 1,500 ms" in virtual.play(home, script, "drill --deadline adaptive").text


def test_a_player_who_is_only_too_slow_is_not_taken_to_be_away(home):
    def script(terminal):
        yield "enter"
        while "RESULTS" not in terminal.text:
            yield from virtual.until(terminal, "Too slow")
            yield from ((1, "r"), 1750)

    virtual.play(home, script, "drill --cards 5")
    assert outcomes(home) == ["timeout"] * 5


@pytest.mark.parametrize("command", ["mind --level 12 --blind", "mindjob --players 8 --seed 1"])
def test_holding_a_card_back_or_letting_calls_stand_is_never_absence(home, command):
    terminal = virtual.play(
        home, lambda _: iter(["enter", "enter", (400, "r"), "enter", 600_000]), command
    )
    assert not any("PAUSED" in page for page in terminal.pages)


@pytest.mark.parametrize(
    ("command", "keys", "key", "pauses"),
    [
        ("drill", "", "к", True),
        ("drill", "", "ρ", True),
        ("drill", "", "ü", False),
        ("drill", 'red = "к"', "е", False),
        (
            "drill",
            "\n".join(f'{a} = "{k}"' for a, k in zip(ANSWERS, "кщнпизцы", strict=True)),
            "r",
            True,
        ),
        ("drill --answer typed", "", "к", True),
        ("mindjob", "", "к", True),
        ("mind", "", "ы", True),
        ("tempo", "", "ы", False),
    ],
)
def test_a_key_of_another_layout_voids_and_pauses_with_a_note(home, command, keys, key, pauses):
    (home / "config.toml").write_text(f"[keys]\n{keys}", encoding="utf-8")
    terminal = virtual.play(home, lambda _: iter(["enter", "enter", key, 1]), command)
    assert ("keyboard layout" in terminal.text and "[keys]" in terminal.text) == pauses
    if pauses and command != "mind":
        assert outcomes(home) == ["void"]
