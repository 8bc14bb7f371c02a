"""The recorded words and the effects."""

import pytest

from trainer.mindjob.decks import files
from trainer.mindjob.voices import language_of, words_without_a_clip
from trainer.seats import CAST
from trainer.sound import library
from trainer.sound.decoding import AUDIBLE
from trainer.sound.device import samples_of
from trainer.sound.sounds import Clip, Effect

LANGUAGES = {"clean": "en", "en-us": "en", "en-gb": "en", "de": "de", "fr": "fr", "es-mx": "es"}


@pytest.mark.parametrize("name", files.built_in())
def test_every_robot_says_every_word_of_a_built_in_deck_in_its_own_voice(name):
    deck = files.load(name)
    language = language_of(deck)
    assert language == LANGUAGES[name]
    assert not words_without_a_clip([deck])
    for word in (*(word.text for word in deck.words), library.SHOUTS[language]):
        takes = [samples_of(Clip(robot, language, word)) for robot in CAST]
        assert len({take.tobytes() for take in takes}) == len(CAST)
        for take in takes:
            assert abs(take[0]) > AUDIBLE, "a slap is timed from the first sample"
            assert 0.1 < len(take) / library.RATE <= 1.0, "it ends before slapping closes"


def test_the_clips_take_at_most_three_megabytes():
    assert sum(len(file.read_bytes()) for file in library.FOLDER.iterdir()) <= 3_000_000


@pytest.mark.parametrize("effect", Effect)
def test_an_effect_is_audible_and_short(effect):
    samples = samples_of(effect)
    assert max(samples) > 3 * AUDIBLE
    assert len(samples) < 1.1 * library.RATE
