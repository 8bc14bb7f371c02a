"""The data files of the cast, which a person may edit."""

import pytest

from trainer.cast.characters import Mood, character
from trainer.cast.faces import FaceSize, Tone, face
from trainer.seats import CAST

FRIENDS = [f"Friend {number}" for number in range(40)]


@pytest.fixture(autouse=True)
def colors(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")


def test_every_head_has_the_size_of_its_place():
    for who in map(character, [*CAST, *FRIENDS]):
        for art, size in ((who.normal, FaceSize.NORMAL), (who.small, FaceSize.SMALL)):
            assert list(map(len, art.head.split())) == [size.width] * 2 * size.rows, who.name


@pytest.mark.parametrize("size", FaceSize)
@pytest.mark.parametrize("tone", Tone)
def test_every_mood_of_every_robot_looks_different(size, tone):
    faces = {face(character(name), mood, size, tone).rows for name in CAST for mood in Mood}
    assert len(faces) == len(CAST) * len(Mood)


def test_each_robot_has_its_own_outline_and_color():
    robots = list(map(character, CAST))
    outlines = {tuple(bytes(map(bool, row)) for row in face(who).rows) for who in robots}
    assert len(outlines) == len({who.color for who in robots}) == len(CAST)


@pytest.mark.parametrize("tone", [Tone.GRAY, Tone.BRIGHT_GRAY])
def test_a_gray_face_has_no_color(tone):
    for name in (*CAST, "Ana"):
        for mood in Mood:
            used = set(b"".join(face(character(name), mood, tone=tone).rows))
            assert used <= {0, *range(231, 256)}


def test_a_friend_keeps_one_face_and_most_friends_differ():
    assert face(character("Ana")).rows == face(character("ANA")).rows
    assert len({face(character(name)).rows for name in FRIENDS}) > 30
