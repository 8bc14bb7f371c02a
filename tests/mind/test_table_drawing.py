"""What the table of The Mind shows while a level is played."""

import re
from collections import Counter

import pytest

from tests.rigs import made, virtual
from trainer.mind.cards import prop
from trainer.mind.game.scene import LevelScene
from trainer.mind.rules import events as e
from trainer.mind.rules.game import Game
from trainer.mind.rules.level import Phase
from trainer.mind.rules.settings import Settings
from trainer.mind.table_picture import TablePicture
from trainer.terminal.keys import Key
from trainer.terminal.size import Size
from trainer.ui.felt import RED, TEAL
from trainer.ui.page import ROOM

LATER_MS = 60_000
"""By then any animation is over."""


@pytest.fixture(autouse=True)
def colors(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")


def moments(games=8, first_level=5, **settings):
    """The scene and the time after each thing that happens in some simulated levels."""
    for seed in range(games):
        game = Game(Settings(first_level=first_level, **settings), seed, made.PLAYER)
        scene = LevelScene(game, game.deal(), None)
        yield scene, 0
        while not scene.table.over:
            scene.wake(t_ms := scene.due_ms)
            yield scene, t_ms


def text_of(scene, t_ms=0):
    return "\n".join(row.plain for row in scene.page(t_ms + LATER_MS, ROOM).body)


def started(*hands, seed=0, **settings):
    """A level that the player has just started, at 2 s."""
    game = Game(Settings(players=len(hands), hands=hands, pace_fixed=True, **settings), seed)
    scene = LevelScene(game, game.deal(), None)
    scene.press(2000, Key("enter", 2000))
    return scene


def play(scene, t_ms):
    scene.press(t_ms, Key("space", t_ms))


def styles_of(scene):
    return {span.style for row in scene.page(10**6, ROOM).body for span in row.spans}


def test_the_legend_has_only_the_keys_that_do_something():
    def keys(scene):
        return scene.legend()[0].plain.split("   ")

    game = Game(Settings(), 0)
    assert keys(LevelScene(game, game.deal(), None)) == ["Enter ready", "Esc pause"]
    assert keys(started((3,), (70,), stars=0)) == ["Space play", "r refocus", "Esc pause"]
    scene = started((3,), (70,), stars=1)
    assert keys(scene) == ["Space play", "s star", "r refocus", "Esc pause"]
    play(scene, 2100)
    assert keys(scene) == ["Enter skip the waiting", "Esc pause"]


def test_the_last_cards_lie_beside_the_pile():
    scene = started((3, 4, 5, 6, 60), (70, 80))
    for t_ms in (2100, 2200, 2300, 2400):
        play(scene, t_ms)
    assert re.search(r"\b3 +4 +5\b", text_of(scene))
    assert "6 from you" in text_of(scene)


def test_a_mistake_turns_over_the_skipped_cards_and_the_last_life_turns_the_table_red():
    scene = started((50, 90), (31, 42, 70), lives=2)
    assert f"on color({TEAL.cloth})" in styles_of(scene)
    play(scene, 2100)
    assert re.search(r"31 +42", text_of(scene))
    assert "Bolt still held 31, and 1 more was skipped. Last life!" in text_of(scene)
    assert f"on color({RED.cloth})" in styles_of(scene)
    assert f"on color({TEAL.cloth})" not in styles_of(scene)


def test_after_a_star_the_large_number_is_the_one_to_count_from():
    stars = 0
    for scene, t_ms in moments(stars=3):
        if scene.table.record.events and isinstance(
            star := scene.table.record.events[-1], e.StarThrown
        ):
            floor = min(each.card for each in star.discards if scene.view.counts[each.seat])
            assert f"★ count on from {floor}" in text_of(scene, t_ms)
            stars += 1
    assert stars


@pytest.mark.parametrize(
    ("ahead_ms", "told"), [(150, "Your 10 beat Bolt's 12 by 0.15 s"), (400, "")]
)
def test_a_near_miss_is_exact_and_is_told_only_once_both_cards_are_up(ahead_ms, told):
    scene = started((10, 90), (12, 95))
    play(scene, scene.due_ms - ahead_ms)
    assert "Phew" not in text_of(scene)
    scene.wake(scene.due_ms)
    assert "12 from Bolt" in text_of(scene)
    assert "".join(re.findall(r"Phew! (.* s)\.", text_of(scene))) == told


def test_a_key_that_was_already_on_its_way_is_a_near_miss():
    scene = started((12, 90), (10, 95))
    scene.wake(t_ms := scene.due_ms)
    play(scene, t_ms + 80)
    assert "Bolt's 10 beat your 12 by 0.08 s" in text_of(scene)


def test_near_misses_are_rare_and_never_face_down():
    told = [
        "Phew" in text_of(scene, t_ms)
        for scene, t_ms in moments(games=12, players=3)
        if t_ms and isinstance(scene.table.record.events[-1], e.Played)
    ]
    assert 0 < sum(told) / len(told) < 0.1
    assert not any("Phew" in text_of(*moment) for moment in moments(players=3, blind=True))


@pytest.mark.parametrize("blind", [False, True])
def test_nothing_on_screen_depends_on_a_hidden_card(blind):
    """Bolt holds the very next cards, or the very last. Face down, Bolt also plays one."""
    pictures = []
    for hidden in ((11, 12, 13), (97, 98, 99)):
        scene = started((10, 50), hidden, blind=blind)
        frames = [scene.page(2000, ROOM)]
        play(scene, 2100)
        frames.append(scene.page(2100, ROOM))
        if blind:
            scene.table.act(2101, 1, e.Play())
            frames.append(scene.page(2101, ROOM))
        pictures.append(frames)
    assert pictures[0] == pictures[1]


def test_the_table_stands_still_whenever_the_team_waits():
    for scene, t_ms in moments(games=3, players=3, stars=3):
        if scene.view.phase is Phase.PLAYING:
            assert not scene.animation.running(t_ms)
            assert scene.page(t_ms, ROOM) == scene.page(t_ms + 400, ROOM)


def test_the_loop_animates_the_deal_and_draws_nothing_during_a_wait(home):
    drawn = []

    def script(terminal):
        terminal.animates = True
        yield from ("enter", 3000)
        drawn.append(len(set(terminal.pages)))
        yield from ("enter", 1)
        assert "Go." in terminal.text
        drawn.append(len(terminal.pages))
        yield 3000
        drawn.append(len(terminal.pages))

    virtual.play(home, script, "mind --pace 5 --seed 1 --level 2 --stars 0")
    assert drawn[0] > 10
    assert drawn[1] == drawn[2]


@pytest.mark.parametrize("room", [ROOM, Size(98, 26), Size(118, 32), Size(138, 40)], ids=str)
@pytest.mark.parametrize("mode", [{}, {"blind": True}, {"extreme": True}], ids=str)
def test_every_frame_fits_and_shows_the_whole_hand(room, mode):
    for scene, t_ms in moments(games=1, first_level=8, players=4, lives=5, stars=3, **mode):
        for after_ms in (300, LATER_MS):
            body = scene.page(t_ms + after_ms, room).body
            assert len(body) == room.height + 1
            assert max(row.cell_len for row in body) <= room.width
        if room == ROOM and not scene.table.over:
            shown = re.findall(r"\d+", body[-2].plain)
            assert sorted(map(int, shown)) == sorted(map(abs, scene.view.hand))


def test_a_face_down_pile_is_turned_over_in_the_order_of_play():
    scene = started((40,), (20, 50, 60, 70, 80, 90), blind=True, lives=3)
    play(scene, 2100)
    scene.press(2200, Key("enter", 2200))
    rows = text_of(scene).splitlines()
    [cards] = [row for row in rows if re.search(r"40 +20", row)]
    assert rows[rows.index(cards) + 3].index("skipped") + 3 == cards.index("20")


def test_a_tip_takes_the_place_of_the_prompt():
    scene = started((40,), (70,))
    scene.tip = lambda view: f"Wait for {view.hand[0]}."
    assert "Wait for 40." in text_of(scene)
    assert "Go." not in text_of(scene)


def test_a_level_that_ends_with_a_mistake_stays_up_long_enough_to_read_and_enter_leaves_it():
    scene = started((50,), (31,))
    play(scene, 2100)
    scene.wake(4500)
    assert not scene.over
    assert "Bolt still held 31" in text_of(scene)
    scene.press(4600, Key("enter", 4600))
    assert scene.over


@pytest.mark.parametrize(
    ("size", "lives", "shown"), [((138, 41), 4, 4), ((138, 41), 2, 2), (ROOM, 4, 0)]
)
def test_a_very_wide_table_has_a_heart_on_it_for_each_life(size, lives, shown):
    picture = TablePicture(Size(*size))
    picture.tokens(lives, stars=0)
    highlight = prop("life_token").rows[1][1]
    assert b"".join(picture.canvas.sprite().rows).count(highlight) == shown


def test_a_spread_in_two_rows_leaves_no_card_alone():
    places = TablePicture(ROOM).layout.places_across(15)
    assert sorted(Counter(place.row for place in places).values()) == [7, 8]


@pytest.mark.parametrize("room", [ROOM, Size(138, 41)], ids=str)
def test_no_dealt_card_covers_a_part_of_the_prompt(room):
    game = Game(Settings(first_level=3), 0)
    scene = LevelScene(game, game.deal(), None)
    frames = ["".join(row.plain for row in scene.page(t, room).body) for t in range(0, 901, 30)]
    with_words = [frame for frame in frames if "Press" in frame or "you are ready" in frame]
    assert with_words[-1] == frames[-1]
    assert all("Press Enter when you are ready." in frame for frame in with_words)


def test_a_skipped_card_passes_under_the_news_on_its_way_from_the_hand():
    scene = started((3, 90), (10, 95))
    while not scene.view.pile(0):
        scene.wake(t_ms := scene.due_ms)
    for later_ms in range(0, 901, 30):
        frame = "".join(row.plain for row in scene.page(t_ms + later_ms, ROOM).body)
        assert "You still held 3. Last life!" in frame


def test_tempo_offers_space_only_once_the_partner_has_shown_the_pace(home):
    def script(terminal):
        yield "enter"
        yield from virtual.until(terminal, "Your card.")

    pages = virtual.play(home, script, "tempo --seed 1").pages
    assert {"Space play" in page for page in pages if "Watch Bolt" in page} == {False}
    assert "Space play" in pages[-1]


def test_the_marks_of_a_long_run_of_puzzles_are_counted_and_not_cut():
    text = made.results_of(made.simulated("puzzles", flags="--count 60 --theme long"))
    assert sum(map(int, re.findall(r"[✓«»] (\d+)", text))) == 60
