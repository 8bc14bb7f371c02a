"""Enrolling by microphone takes the player's words, and not what else is said in the room."""

import numpy as np
import pytest

from tests.rigs.made import voice_folder
from tests.rigs.rooms import echoing, hum, um
from tests.rigs.sounds import in_a_room, silence, word
from trainer.voice.enrolling import TRIAL_PATIENCE_MS, Enrolling
from trainer.voice.enrollment import Enrollment
from trainer.voice.finder import Taking

WORDS = ["red", "green", "blue"]


@pytest.fixture
def enrollment(home, model):
    return Enrollment(voice_folder(), model)


def hear(enrolling, sound):
    enrolling.hear(next(Taking().in_recording(in_a_room(sound, down_db=50))))


def answer(enrolling, *sounds):
    """Say something in the trial, and then nothing for as long as the trial waits."""
    for said in enrolling.hearing().in_recording(in_a_room(*sounds, down_db=50)):
        enrolling.hear_in_trial(said)
    enrolling.listened_until(0)
    enrolling.listened_until(TRIAL_PATIENCE_MS)


def say(enrolling, *texts, gain=1):
    for text in texts:
        for take in range(3):
            hear(enrolling, gain * word(text, take))


def test_three_takes_of_each_word_lead_to_a_trial_of_them(enrollment):
    enrolling = Enrolling(enrollment, WORDS, WORDS)
    say(enrolling, *WORDS)
    assert (enrolling.trial, enrolling.word) == (WORDS, "red")
    for text in ("red", "blue", "blue"):
        answer(enrolling, word(text, 5))
    assert (enrolling.word, enrolling.doubtful) == (None, ["green"])


TRIES = {
    "an um before": ([um(5), silence(100), word("red", 5)], "red"),
    "a hum before": ([hum(), silence(150), word("red", 5)], "red"),
    "other speech well before": ([word("brown"), silence(900), word("red", 5)], "red"),
    "a correction": ([word("red", 5), silence(100), word("green", 5)], "red"),
    "a much softer voice": ([word("red", 5) / 8], "red"),
    "another word": ([word("blue", 5)], "blue"),
    "no word of the game": ([word("brown")], None),
}


@pytest.mark.parametrize("tried", TRIES)
def test_the_trial_hears_what_a_game_would_hear(enrollment, tried):
    sounds, in_a_game = TRIES[tried]
    say(enrolling := Enrolling(enrollment, WORDS, WORDS), *WORDS)
    answer(enrolling, *sounds)
    assert enrolling.heard[0] == in_a_game


def test_the_trial_waits_for_a_word_after_other_speech_and_without_end_in_silence(enrollment):
    say(enrolling := Enrolling(enrollment, WORDS, WORDS), *WORDS)
    answer(enrolling, silence(500))
    enrolling.hear_in_trial(next(enrolling.hearing().in_recording(in_a_room(word("brown")))))
    enrolling.listened_until(10_000)
    enrolling.listened_until(10_000 + TRIAL_PATIENCE_MS - 1)
    assert (enrolling.heard, enrolling.word) == ([], "red")


def test_faint_talk_does_not_replace_a_word_that_is_enrolled_again(enrollment):
    say(Enrolling(enrollment, WORDS, WORDS), *WORDS)
    before, again = voice_folder().words(), Enrolling(enrollment, ["red"], WORDS)
    say(again, "talk", "more talk", gain=0.1)
    assert (again.words_left, again.takes, voice_folder().words()) == (1, [], before)
    assert "much quieter" in again.note


def test_all_the_words_can_be_enrolled_again_on_a_quieter_microphone(enrollment):
    say(Enrolling(enrollment, WORDS, WORDS), *WORDS)
    say(again := Enrolling(enrollment, WORDS, WORDS), *WORDS, gain=0.1)
    assert (again.trial, enrollment.level_db(WORDS)) == (WORDS, pytest.approx(-46, abs=1))


def test_a_word_that_talk_supplied_before_the_player_spoke_is_asked_for_again(enrollment):
    enrolling = Enrolling(enrollment, WORDS, WORDS)
    say(enrolling, "talk", gain=0.1)
    say(enrolling, "green", "blue")
    assert (enrolling.word, enrolling.trial) == ("red", [])
    say(enrolling, "red")
    assert enrolling.trial == WORDS


def test_a_sentence_is_no_take(enrollment):
    enrolling = Enrolling(enrollment, WORDS, WORDS)
    hear(enrolling, np.concatenate([word(f"talk {n}", n) for n in range(6)]))
    assert (enrolling.takes, "too long" in enrolling.note) == ([], True)


ENDINGS = {
    "an echo": echoing,
    "a soft last syllable": lambda said: np.concatenate([said, 0.12 * word("ter")]),
    "a soft syllable after a closure": lambda said: np.concatenate(
        [said, silence(230), 0.25 * word("ter")]
    ),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_word_is_one_take_however_it_dies_away(ending):
    parts = [
        part for take in range(3) for part in (ENDINGS[ending](word("red", take)), silence(700))
    ]
    assert len(list(Taking().in_recording(in_a_room(*parts, down_db=50)))) == 3


def test_takes_that_follow_briskly_or_more_softly_all_count():
    parts = (word("red"), silence(300), word("red", 1), silence(900), 0.3 * word("red", 2))
    assert len(list(Taking().in_recording(in_a_room(*parts, down_db=50)))) == 3


def test_after_one_word_is_redone_only_its_own_confusions_are_named(enrollment):
    say(Enrolling(enrollment, WORDS, WORDS), "red", "green", "green")
    for redone, named in (("red", []), ("blue", ["blue", "green"])):
        say(again := Enrolling(enrollment, [redone], WORDS), "red" if redone == "red" else "green")
        assert sorted(again.doubtful) == named


def test_an_odd_take_is_asked_for_once_more(enrollment):
    enrolling = Enrolling(enrollment, WORDS, WORDS)
    for take, text in enumerate(("red", "red", "brown")):
        assert not enrolling.retaking
        hear(enrolling, word(text, take))
    say(enrolling, "green", "blue")
    assert (enrolling.word, enrolling.retaking) == ("red", True)
    hear(enrolling, word("red", 4))
    assert (enrolling.trial, enrolling.retaking) == (WORDS, False)
