"""The installed command on a pty, played by reading the colors off the screen."""

import sys
import time

import pytest

from tests.rigs import made
from tests.rigs.eyes import card_on, next_card, play_drill
from tests.rigs.window import UNHURRIED, saved


def test_a_drill_from_the_ready_screen_to_the_saved_file_and_its_mistakes(drill, home):
    window = drill(6, command=UNHURRIED)
    seen = play_drill(window, 2, miss=[2])
    window.see(r"✗ Not \w+\. The answer is \w+\.\s+\w.*: say the")
    seen += play_drill(window, 4, first=3)
    window.see(r"(?s)RESULTS.*83% right")
    [session] = saved(home)
    assert (session["format"], session["kind"], session["completed"]) == (1, "drill", True)
    assert [(t["word"], t["ink"], t["background"]) for t in session["trials"]] == seen
    assert [t["expected"] for t in session["trials"]] == [card.answer for card in seen]
    assert [t["outcome"] for t in session["trials"]] == ["correct", "wrong", *["correct"] * 4]
    assert (session["clock"], session["practice"]) == ("fence", None)

    window.choose("m", "1 card ·")
    window.press("enter")
    assert play_drill(window, 1, first=7) == [seen[1]]
    window.see("Practice: it sets no record")
    window.press("q")
    assert window.ended() == 0
    assert saved(home)[1]["practice"] == "mistakes"


def test_an_answer_can_be_typed_in_any_case_and_corrected(drill, home):
    window = drill(2, "--answer", "typed", "--seed", 1)
    card = next_card(window, 1)
    window.choose("x", "› X_")
    window.choose("\x7f", "› _")
    for at, letter in enumerate(card.answer.title()[:-1], 1):
        window.choose(letter, f"› {card.answer[:at].upper()}_")
    window.press(card.answer[-1])
    next_card(window, 2)
    window.choose("z", "› Z_")
    window.choose("enter", "RESULTS")
    right, wrong = saved(home)[0]["trials"]
    assert (right["outcome"], wrong["outcome"], wrong["answer"]) == ("correct", "wrong", "z")
    assert right["first_key_ms"] < right["rt_ms"]


def test_a_typed_answer_needs_no_accents(drill, home, run, tmp_path):
    run("simulate", "drill", "--games", 1, "--seed", 2, "--deck", "de", "--save", tmp_path)
    assert saved(tmp_path)[0]["trials"][0]["expected"] == "green"
    window = drill(1, "--answer", "typed", "--deck", "de", "--seed", 2)
    window.see("› _")
    window.idle(0.35)
    window.press(*"grun")
    window.see("100% right")


@pytest.mark.parametrize("term", ["xterm", "screen"])
def test_plain_terms_caps_lock_and_remapped_keys_all_play(drill, home, term):
    keys = dict(zip("roygbps", "éйüßñçж", strict=True))
    answers = ("red", "orange", "yellow", "green", "blue", "purple", "swear")
    lines = [f'{answer} = "{keys[answer[0]]}"' for answer in answers]
    (home / "config.toml").write_text("\n".join(["[keys]", *lines]), encoding="utf-8")
    window = drill(2, env={"TERM": term})
    for number in (1, 2):
        key = keys[next_card(window, number).key]
        window.press(key if key == "ß" else key.upper())
    window.see("100% right")


@pytest.mark.parametrize(
    ("replies", "clock"),
    [((), "write"), ((0.6,), "write"), ((0, 0.9), "fence")],
    ids=["never", "late", "twice"],
)
def test_a_terminal_that_answers_the_fence_oddly_still_plays(drill, home, replies, clock):
    window = drill(2, replies=replies)
    for number in (1, 2):
        next_card(window, number)
        window.idle(0.2)
        window.press(card_on(window).key)
    window.see("100% right")
    window.press("q")
    assert (window.ended(), saved(home)[0]["clock"]) == (0, clock)
    assert window.left_for_the_shell() == b""


def test_what_is_not_a_deliberate_key_answers_no_card_and_dismisses_no_results(drill, home):
    noise = [
        "\x1b[200~r\x1b[201~",
        "roygbq",
        "\x1b[A",
        "\x1b[I",
        "\x1b[<0;9;9M",
        "\x1bOR",
        "\x1bq",
    ]
    window = drill(1)
    window.see(r"\+")
    window.send("r")
    card, drawn = next_card(window, 1), len(window.output)
    for each in noise:
        window.send(each)
        window.idle(0.05)
    window.idle(0.3)
    assert len(window.output) == drawn
    window.choose(card.key, "100% right")
    for each in [*noise, " ", "\r"]:
        window.send(each)
        window.idle(0.05)
    window.idle(0.3)
    assert window.process.poll() is None
    assert "RESULTS" in window.text


def test_a_key_held_down_from_before_the_card_does_not_answer_it(drill, home):
    window = drill(1)
    window.see(r"\+")
    until_s = None
    while until_s is None or time.monotonic() < until_s:
        window.send("s")
        window.idle(0.02)
        until_s = until_s or (time.monotonic() + 0.5 if window.fences else None)
    window.choose(next_card(window, 1).key, "100% right")


def test_a_key_pressed_before_the_terminal_has_the_card_is_not_an_answer(drill, home):
    window = drill(1)
    window.ahead_of_reply = b"r"
    window.choose(next_card(window, 1).key, "100% right")


WATCHED = """
import gc, os, sys, time
from trainer.cli.main import main
log = os.open(os.environ["LOG"], os.O_WRONLY | os.O_CREAT)
note = lambda what: os.write(log, f"{time.monotonic()} {what}\\n".encode())
gc.callbacks.append(lambda phase, _: note("gc"))
sys.addaudithook(lambda event, _: event == "open" and note("open"))
gc.set_threshold(20)
main()
"""


def test_nothing_is_saved_or_collected_between_a_card_and_its_answer(drill, tmp_path):
    log = tmp_path / "log"
    window = drill(2, command=(sys.executable, "-c", WATCHED), env={"LOG": str(log)})
    spans = []
    for number in (1, 2):
        window.until(lambda number=number: window.fences == number)
        shown_s = time.monotonic()
        for _ in range(30):
            window.send("\x1b[I\x1b[<0;9;9M" * 5)
            window.idle(0.01)
        key = next_card(window, number).key
        spans.append((shown_s, time.monotonic()))
        window.press(key)
    window.see("RESULTS")
    notes = [(float(at_s), what) for at_s, what in map(str.split, log.read_text().splitlines())]
    assert {what for at_s, what in notes if spans[0][1] < at_s < spans[1][0]} == {"gc", "open"}
    assert [what for at_s, what in notes for start, end in spans if start < at_s < end] == []


def test_each_way_to_clear_a_typed_word_clears_it_and_escape_held_pauses_once(drill):
    window = drill(1, "--answer", "typed")
    next_card(window, 1)
    for clear in ("\x1b\x7f", "\x17", "\x15"):
        window.choose("x", "› X_")
        window.choose("z", "› XZ_")
        window.choose(clear, "› _")
    window.choose("escape", "PAUSED")
    window.idle(0.3)
    drawn = len(window.output)
    for _ in range(15):
        window.send("\x1b")
        window.idle(0.03)
    window.idle(0.3)
    assert len(window.output) == drawn


def test_the_cards_missed_lately_can_be_played_again(home, run):
    assert "no missed card" in run("drill", "--mistakes").err
    drills = [made.drill(days_ago, days_ago) for days_ago in range(5)]
    made.keep(home, *drills)
    missed = [trial.card for each in drills[:3] for trial in each.trials if trial.missed]
    assert list(made.setup(home, "drill --mistakes").settings.replay) == missed
