"""The games with sound on, on a virtual clock."""

import re
from itertools import groupby, pairwise

import pytest

from tests.rigs import made, virtual
from tests.rigs.hearing import BUFFER_MS, DELAY_MS
from tests.rigs.window import saved
from trainer.app.seat import WatchedSeat
from trainer.mindjob.decks import files
from trainer.mindjob.voices import SPEAKING
from trainer.seats import CAST
from trainer.sound.sounds import Effect
from trainer.storage.sound import SoundChoices

pytestmark = pytest.mark.usefixtures("sound_on")
SLAP, TABLE = "slap --seed 1", "mindjob --seed 1 --players 3"


def until_a_word(terminal, device):
    """Start the game. At a table, play the first card too."""
    yield "enter"
    yield 1
    if "SLAP DRILL" not in terminal.text:
        yield from ((1500, "enter"), (600, "r"))
    while not device.words:
        yield 1
        if "Your turn" in terminal.text:
            yield from ((100, "enter"), (600, "r"))


def bubble_of(played):
    return f" {played.sound.word} "


def written(terminal, word):
    return word in terminal.text.replace("\n", " \n ")


@pytest.mark.parametrize("link_ms", [0, 200])
def test_a_slap_in_the_drill_counts_from_when_the_word_is_heard(home, device, link_ms):
    def script(terminal):
        terminal.link_ms = link_ms
        yield from until_a_word(terminal, device)
        yield device.words[0].heard_ms + 432 - terminal.t_ms, "space"

    virtual.play(home, script, SLAP)
    assert saved(home)[0]["calls"][0]["rt_ms"] == pytest.approx(432, abs=0.1)


def test_the_opponents_race_from_when_the_word_is_heard(home, device):
    def script(terminal):
        yield "enter"
        while "RESULTS" not in terminal.text and terminal.t_ms < 200_000:
            yield 200
            if "Your turn" in terminal.text:
                yield from ((100, "enter"), (600, "r"))

    virtual.play(home, script, "mindjob --seed 3 --skill novice")
    events = saved(home)[0]["events"]
    slaps = [event for event in events if event["type"] == "slap" and event["rt_ms"]]
    after_word_ms = [
        slap.heard_ms - BUFFER_MS - DELAY_MS - word.heard_ms
        for word, slap in pairwise(device.played)
        if word in device.words and slap.sound is Effect.SLAP
    ]
    raced = [ms for ms in after_word_ms if any(abs(ms - s["rt_ms"]) < 0.5 for s in slaps)]
    assert len(raced) >= 3


@pytest.mark.parametrize("command", [SLAP, TABLE])
def test_a_call_is_written_only_once_slapping_has_closed(home, device, command):
    def script(terminal):
        yield from until_a_word(terminal, device)
        word = bubble_of(device.words[0])
        assert SPEAKING in terminal.text
        assert not written(terminal, word)
        yield 400, "space"
        yield 1
        while SPEAKING in terminal.text:
            yield 1
        assert device.words[0].sound.word in terminal.text
        seen.append(word)

    seen = []
    virtual.play(home, script, command)
    assert seen
    assert saved(home)[0]["settings"]["hearing"] == "heard"


def test_every_call_that_stands_is_written_even_if_the_next_seat_flips_at_once(home, device):
    def script(terminal):
        yield from until_a_word(terminal, device)
        yield from virtual.until(terminal, "Your turn", 10)

    terminal = virtual.play(home, script, "mindjob --seed 1 --players 6 --skill expert")
    written_later = []
    for page in terminal.pages:
        for word in re.findall(r"said ([A-Z]+)", page.replace("you said", "")):
            written_later.append(word)
    spoken = [played.sound.word for played in device.words]
    assert len(spoken) == 5
    assert [word for word, _ in groupby(written_later)] == [word for word, _ in groupby(spoken)]


def test_a_call_that_stands_is_written_before_the_players_turn(home, device):
    def script(terminal):
        yield from until_a_word(terminal, device)
        yield from virtual.until(terminal, "Your turn")

    terminal = virtual.play(home, script, TABLE)
    assert written(terminal, bubble_of(device.words[-1]))


@pytest.mark.parametrize("command", [SLAP, TABLE])
def test_captions_can_be_asked_for(home, device, command):
    SoundChoices.change(home, captions=True)
    terminal = virtual.play(home, lambda terminal: until_a_word(terminal, device), command)
    assert written(terminal, bubble_of(device.words[0]))
    assert saved(home)[0]["settings"]["hearing"] == "both"


def test_each_call_is_its_word_in_its_seats_voice_whether_right_or_wrong(home, device):
    def script(terminal):
        yield "enter"
        while "RESULTS" not in terminal.text:
            yield 900, "z"

    virtual.play(home, script, "slap --seed 1 --deck de --cards 24")
    said = [call for call in saved(home)[0]["calls"] if call["said"]]
    assert {call["mistake"] for call in said} == {True, False}
    german = {word.color or word.text.lower(): word.text for word in files.load("de").words}
    heard = iter(tuple(each.sound) for each in device.words)
    assert all((CAST[call["seat"] - 1], "de", german[call["said"]]) in heard for call in said)


def test_a_watched_table_has_a_voice_for_each_seat_and_shouts(home, device):
    def script(terminal):
        yield "enter"
        yield from virtual.until(terminal, "RESULTS", 1000)

    command = "mindjob --watch --seed 2 --players 5 --rule crossing-swords,clam-jammed"
    for seed in range(2, 12):
        virtual.play(home, script, f"{command} --seed {seed}", seat=WatchedSeat)
        if any(each.sound.word == "SNAP" for each in device.words):
            break
    else:
        pytest.fail("nobody shouted")
    assert len({each.sound.robot for each in device.words}) >= 5


@pytest.mark.parametrize("speaking", [False, True])
def test_a_call_never_overlaps_the_players_card(home, device, monkeypatch, speaking):
    """The player flips while the call before is still being said."""

    def script(terminal):
        def sleep(seconds):
            terminal.t_ms += 1000 * seconds

        monkeypatch.setattr("trainer.app.loop.time.sleep", sleep)
        yield "enter"
        while not device.words or abs(terminal.card_ms - device.words[-1].heard_ms) > 500:
            if speaking:
                terminal.loop.inbox.expect(10**9)
            yield from ((50, "enter"), 1)
            assert "RESULTS" not in terminal.text
            if terminal.card_ms and 1000 < terminal.t_ms - terminal.card_ms < 1100:
                yield 1, "r"
        if speaking:
            assert not terminal.loop.speaker.leaks_at(terminal.card_ms + 1)
            assert not device.mixer.sounded(terminal.card_ms, 10**9)
        else:
            assert not device.mixer.sounded(terminal.card_ms + BUFFER_MS + 60, 10**9)
        checked.append(True)

    checked = []
    virtual.play(home, script, "mindjob --seed 2 --players 2 --skill master --limit 2000")
    assert checked


def test_a_word_without_a_clip_is_written_and_the_ready_screen_says_so(home, device):
    deck = home / "own.toml"
    deck.write_text('base = "clean"\n[colors]\nred = "CRIMSON"\n')

    def script(terminal):
        yield 1
        assert "The robots cannot say CRIMSON, so it is written." in terminal.text
        yield "enter"
        while "RESULTS" not in terminal.text:
            yield 900, "z"

    terminal = virtual.play(home, script, f"slap --seed 1 --deck '{deck.as_posix()}'")
    assert any(" CRIMSON" in page and "✗" not in page for page in terminal.pages[3:])
    assert {"BLUE", "GREEN"} <= {each.sound.word for each in device.words}
    assert saved(home)[0]["settings"]["hearing"] == "both"


def test_the_game_goes_on_with_captions_when_the_device_goes(home, device):
    def script(terminal):
        yield from until_a_word(terminal, device)
        device.present = False
        yield 150
        assert "No sound: the output device has stopped." in terminal.text
        assert written(terminal, bubble_of(device.words[0]))
        while "RESULTS" not in terminal.text:
            yield 900, "z"

    virtual.play(home, script, "slap --seed 1 --cards 6")
    [session] = saved(home)
    assert (session["completed"], session["settings"]["hearing"]) == (True, "both")
    assert len(device.words) == 1


@pytest.mark.parametrize("command", ["slap --cards 6", "mindjob --players 2"])
def test_heard_and_read_runs_are_in_different_groups(home, command):
    def script(terminal):
        yield "enter"
        yield from virtual.mash(terminal)

    for on in (True, False):
        SoundChoices.change(home, on=on)
        virtual.play(home, script, command)
    runs = made.own_history().runs(command.split()[0])
    heard, read = sorted((run.comparable for run in runs), key=lambda each: -len(each.name))
    assert heard != read
    assert heard.name == f"{read.name}, by ear"
    assert "hearing" not in read.as_json()


def test_a_cleared_level_and_a_win_are_heard_in_the_mind(home, device):
    def script(terminal):
        yield "enter"
        yield from virtual.until(terminal, "RESULTS", 1000)

    virtual.play(home, script, "mind --watch --seed 1 --last-level 2", seat=WatchedSeat)
    assert device.effects[-1] is Effect.WIN
    assert device.effects.count(Effect.CLEARED) == 1
    assert not device.words


def test_a_mistake_in_the_mind_is_heard(home, device):
    def script(terminal):
        yield "enter"
        yield from virtual.mash(terminal, keys=("enter", "space"))

    virtual.play(home, script, "mind --seed 1")
    events = [event["type"] for level in saved(home)[0]["levels"] for event in level["events"]]
    assert device.effects.count(Effect.LOST_LIFE) == events.count("mistake") > 0
    assert 0 < device.effects.count(Effect.CARD) <= events.count("play")
    assert Effect.WIN not in device.effects


def test_muting_at_the_results_is_shown(home, device):
    def script(terminal):
        yield "enter"
        while "RESULTS" not in terminal.text:
            yield 900, "z"
        yield from ((1500, "tab"), 1)

    assert "Muted: Tab undoes that" in virtual.play(home, script, "slap --seed 1 --cards 2").text
