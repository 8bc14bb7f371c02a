"""Keys, pastes and replies on a virtual clock."""

import pytest
from prompt_toolkit.input.vt100_parser import Vt100Parser

from trainer.terminal.decoding import Decoder
from trainer.terminal.fence import Fence
from trainer.terminal.keys import Settling
from trainer.terminal.link import Link


def deliberate(*presses):
    """The times of the presses, each (name, time), that count as meant."""
    settling, keys = Settling(), []
    for name, t_ms in presses:
        keys += settling.settled(t_ms)
        settling.add(name, t_ms)
    return [key.t_ms for key in keys + settling.settled(1e9) if key.deliberate]


def names(*reads):
    presses, decoder, found = [], Decoder(), []
    parser = Vt100Parser(presses.append)
    for at, data in enumerate(reads):
        parser.feed_and_flush(data)
        found += decoder.names(presses, at * 40)
        presses.clear()
    settling, keys = Settling(), []
    for at, name in enumerate(found):
        settling.add(name, at * 2000)
        keys += settling.settled(at * 2000 + 1000)
    return [key.name for key in keys]


def test_two_presses_150_ms_apart_are_two():
    assert deliberate(("space", 0), ("space", 150), ("space", 300)) == [0, 150, 300]


@pytest.mark.parametrize("times_ms", [(0, 110), (0, 110, 230), (0, 500, 640)])
def test_quick_taps_are_not_a_slow_repeat(times_ms):
    assert deliberate(*(("space", t_ms) for t_ms in times_ms)) == list(times_ms)


@pytest.mark.parametrize(
    ("delay_ms", "every_ms", "jitter_ms"),
    [
        *[(250, 30, 0), (500, 33, 0), (660, 40, 0), (500, 90, 0)],
        *[(500, 100, 0), (500, 100, 20), (500, 100, -20), (250, 125, 3), (100, 100, 1)],
    ],
)
def test_a_held_key_counts_once_and_again_once_it_is_let_go(delay_ms, every_ms, jitter_ms):
    repeats = [("r", delay_ms + at * every_ms + at % 2 * jitter_ms) for at in range(40)]
    again_ms = repeats[-1][1] + 200
    assert deliberate(("r", 0), *repeats, ("r", again_ms)) == [0, again_ms]


@pytest.mark.parametrize("text", ["rgb", "royg", "r" * 50, "some text\r"])
@pytest.mark.parametrize("every_ms", [0, 1, 5])
def test_a_burst_is_not_an_answer_but_the_next_key_is(text, every_ms):
    burst = [(letter, at * every_ms) for at, letter in enumerate(text)]
    assert deliberate(*burst, ("b", 900)) == [900]


def test_the_last_piece_of_a_long_paste_is_not_a_key():
    assert deliberate(*[(letter, 0) for letter in "abcdef"], ("r", 30)) == []


@pytest.mark.parametrize(
    "noise",
    [
        "\x1b[I",
        "\x1b[<0;5;5M",
        "\x1b[Mrgb",
        "\x1b[200~red\r\x1b[201~",
        "\x1br",
        "\x1b[?1;2c",
        "\x1b]11;rgb:0/0/0\x07",
        "\x1bOR",
        "\x1b[15~",
    ],
)
def test_reports_and_unknown_sequences_are_not_keys(noise):
    assert names(noise, "g") == ["g"]


def test_the_rest_of_a_split_sequence_is_not_a_key():
    assert names("\x1b[2;5", "R", "g") == ["g"]


def test_keys_have_names_whatever_caps_lock_does():
    assert names("R", "Ö", " ", "\r", "\x1b", "\x1b[A") == [
        "r",
        "ö",
        "space",
        "enter",
        "escape",
        "up",
    ]


def fenced(fence, t_ms):
    reply = fence.request().partition("H")[0] + "R"
    fence.written(t_ms)
    return reply


def test_a_card_counts_from_the_reply_and_a_second_reply_is_ignored():
    fence = Fence(Link())
    reply = fenced(fence, 1000)
    onset = fence.reply(reply, 1080)
    assert (onset.t_ms, onset.clock, onset.link_ms) == (1080, "fence", 80)
    assert fence.reply(reply, 1090) is None


def test_a_late_reply_or_shift_f3_is_not_taken_for_the_next_cards():
    fence = Fence(Link())
    late = fenced(fence, 0)
    assert fence.give_up().clock == "write"
    own = fenced(fence, 1000)
    assert fence.reply(late, 1001) is fence.reply("\x1b[1;2R", 1002) is None
    assert fence.reply(own, 1003).t_ms == 1003


def settled(*presses):
    settling, keys = Settling(), []
    for name, t_ms in presses:
        keys += settling.settled(t_ms)
        settling.add(name, t_ms)
    return keys + settling.settled(1e9)


@pytest.mark.parametrize(("later_ms", "meant"), [(3, [0]), (7.9, [0]), (0, [])])
def test_of_two_keys_that_a_finger_catches_the_first_counts_but_not_of_two_pasted(later_ms, meant):
    assert deliberate(("g", 0), ("h", later_ms)) == meant


@pytest.mark.parametrize(
    ("text", "written"),
    [("あかいろ", 4), ("ももいろ", 4), ("xanh lá", 7), ("green", 0), ("é" * 41, 0)],
)
def test_a_word_from_an_input_method_is_written_but_answers_no_card_and_works_no_menu(
    text, written
):
    keys = settled(*((letter, 0) for letter in text))
    assert sum(key.written for key in keys) == written
    assert not any(key.deliberate or key.typed for key in keys)


@pytest.mark.parametrize(("delay_ms", "every_ms"), [(250, 30), (660, 40), (500, 100), (500, 125)])
def test_escape_held_down_counts_once_and_again_once_it_is_let_go(delay_ms, every_ms):
    repeats = [("escape", delay_ms + at * every_ms) for at in range(40)]
    again_ms = repeats[-1][1] + 300
    assert [key.t_ms for key in settled(("escape", 0), *repeats, ("escape", again_ms))] == [
        0,
        again_ms,
    ]


def test_alt_backspace_ctrl_w_and_ctrl_u_clear_and_wide_forms_are_their_keys():
    assert names("\x1b\x7f", "\x17", "\x15", "\uff32", "\u3000") == ["clear"] * 3 + ["r", "space"]


def by_a_finger(*times_ms):
    """The times, among these presses of Space, that a game which takes quick taps would use."""
    keys = settled(*(("space", t_ms) for t_ms in times_ms))
    return [key.t_ms for key in keys if key.deliberate or key.quick_tap]


@pytest.mark.parametrize(
    "times_ms", [(0, 60), (0, 75), (0, 90), (0, 70, 140), (0, 80, 190), (0, 1500, 1570)]
)
def test_a_quick_tap_after_a_fresh_press_is_a_fingers(times_ms):
    assert by_a_finger(*times_ms) == list(times_ms)


def test_a_quick_tap_answers_no_card_by_default():
    assert deliberate(("r", 0), ("r", 70)) == [0]


@pytest.mark.parametrize("delay_ms", [200, 250, 500, 660, 1000])
@pytest.mark.parametrize("every_ms", [30, 50, 60, 83, 90, 120])
@pytest.mark.parametrize("repeats", [2, 3, 40])
def test_no_repeat_of_a_held_key_is_a_quick_tap(delay_ms, every_ms, repeats):
    assert by_a_finger(0, *(delay_ms + at * every_ms for at in range(repeats))) == [0]


def test_a_key_that_is_held_on_its_second_tap_counts_twice():
    assert by_a_finger(0, 70, *range(570, 2000, 83)) == [0, 70]


def test_a_bounce_or_a_paste_is_no_quick_tap_and_a_long_series_is_cut_short():
    assert by_a_finger(0, 20) == [0]
    assert by_a_finger(0, 70, 70) == [0]
    assert by_a_finger(*range(0, 2000, 70)) == [0, 70, 140]
