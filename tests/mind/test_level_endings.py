"""What the table and the screen between levels say as a level ends."""

import re
from types import SimpleNamespace

import pytest

from tests.mind.coach.levels import judged
from tests.rigs import made
from trainer.activities import ACTIVITIES
from trainer.mind.coach.judgment import judgments
from trainer.mind.coach.number_line import MARKS
from trainer.mind.coach.replay import Replay
from trainer.mind.coach.talk import remark
from trainer.mind.friends.sitting import SittingLevel, next_hand
from trainer.mind.game.between_levels import Debrief, cards_in_order, headline, summary
from trainer.mind.game.drawing import level_track
from trainer.mind.game.scene import LevelScene
from trainer.mind.game.showing import Ending
from trainer.mind.rules.game import Game
from trainer.mind.rules.settings import Settings
from trainer.mind.sessions import MindSession
from trainer.terminal.keys import Key
from trainer.terminal.size import Size
from trainer.ui.page import ROOM
from trainer.ui.text import line

LATER_MS = 10**7


def rushed(*hands, wait_ms=100, **settings):
    """A game and its scene, after a level in which the player hurried every card."""
    game = Game(Settings(players=len(hands), hands=hands, **settings), 0)
    scene = LevelScene(game, game.deal(), None)
    t_ms = 0
    while not scene.table.over:
        t_ms += 3000
        scene.press(t_ms, Key("enter", t_ms))
        t_ms += wait_ms
        scene.press(t_ms, Key("space", t_ms))
    return game, scene


def between(game, scene, **options):
    loop = SimpleNamespace(history=SimpleNamespace(runs=lambda kind: []))
    return Debrief(loop, game, scene, **options)


def text_of(screen, room=ROOM):
    page = screen.page(LATER_MS, room)
    rows = [line(page.detail), *page.body, *screen.legend()]
    return "\n".join(row.plain for row in rows)


def test_the_flag_stays_in_the_heading_on_the_goals_level_and_after_it():
    for number in (2, 3, 4):
        assert "⚑" in level_track(Settings(goal_level=3), number).plain


def test_meeting_the_goal_is_announced_on_the_table_and_between_levels():
    game, scene = rushed((1,), (90,), first_level=3, goal_level=3)
    assert scene._ending.banner == "GOAL MET!"
    assert "How far can you get?" in text_of(scene)
    assert "goal met" not in text_of(scene).lower()
    assert text_of(between(game, scene)).count("Goal met!") == 1
    assert "How far can you get?" in text_of(between(game, scene))
    assert "the goal counts" in text_of(between(game, scene))
    assert "the goal counts" not in text_of(between(game, scene, counts=False))


def test_a_loss_speaks_of_the_goal_only_if_it_was_met():
    for level, met in ((3, False), (4, True)):
        game, scene = rushed((62,), (28,), first_level=level, goal_level=3, lives=1)
        assert ("met your goal" in text_of(scene)) == met
        assert ("met your goal" in text_of(between(game, scene))) == met


@pytest.mark.parametrize(("lives", "card", "place"), [(2, "89", 2), (3, "42", 1)])
def test_the_talk_the_headline_and_the_replay_tell_of_one_mistake(lives, card, place):
    game, _ = rushed((42, 89), (23, 70), lives=lives)
    judgment = next(judgments(game.levels, game.settings))
    assert headline(judgment).plain.startswith(f"✗ You were early with {card}")
    assert all(card in remark(judgment, game.beliefs, seed)[1] for seed in range(12))
    assert Replay(judgment).draw(ROOM).status == f"mistake {place} of 2"


@pytest.mark.parametrize("blind", [False, True])
def test_each_card_has_its_holder_and_only_the_one_at_fault_has_a_cross(blind):
    game, scene = rushed((62,), (28,), team=("Cog",), blind=blind)
    assert re.search(r"Cog skipped +You ✗", text_of(between(game, scene)))


def test_the_notes_of_many_cards_stay_apart():
    hands = [tuple(range(first, 90, 20)) for first in (13, 10, 11, 12)]
    game, scene = rushed(*hands, first_level=4, lives=1)
    text = text_of(between(game, scene))
    assert len(re.findall(r"(?<!\S)\w+ ?(?:held|□)(?!\S)", text)) == 12


def test_a_level_that_ends_on_a_mistake_is_not_cheered_and_a_life_that_came_back_is_explained():
    game, scene = rushed((62,), (28,), first_level=3, lives=3)
    assert "still counts as cleared, and earns a life." in text_of(scene)
    assert scene._ending.banner == "SCRAPED BY"
    assert game.lives == 3
    assert "1 life lost, 1 earned" in text_of(between(game, scene))


def test_a_team_that_has_sped_up_gives_the_pace_that_the_next_level_is_graded_by():
    game, scene = rushed((62,), (28,), wait_ms=3600, team=("Cog",))
    ten_s = scene.next.record.pace_at(0, game.settings.pace_s).due_ms(10) / 1000
    then_s = game.levels[0].pace_at(0, game.settings.pace_s).due_ms(10) / 1000
    told = f"Since 62 fell, Cog has sped up: {then_s:.1f} → {ten_s:.1f} s for a gap of ten."
    assert told in text_of(between(game, scene))


def test_nothing_is_said_of_a_pace_that_has_not_moved():
    assert "gap of ten" not in text_of(between(*rushed((62,), (28,), wait_ms=3600, team=("Hex",))))


def test_the_marks_below_the_cards_are_explained():
    game, scene = rushed((62, 63, 64, 65), (28, 29, 30, 31), lives=3)
    assert "✗ at fault  ○ skipped" in text_of(between(game, scene))


@pytest.mark.parametrize("room", [Size(78, 8), Size(138, 30)])
def test_the_results_show_the_team(room):
    game = made.mind(players=2, team=("Hex",))
    picture = ACTIVITIES["mind"].screens.results(game).picture(room)
    assert any("▄" in row.plain for row in picture)


@pytest.mark.parametrize("room", [ROOM, Size(138, 41)])
@pytest.mark.parametrize("lives", [1, 3])
def test_the_key_lists_just_the_symbols_that_are_below_the_cards(room, lives):
    game, scene = rushed((62, 63, 64, 65), (28, 29, 30, 31), team=("Cog",), lives=lives)
    rows = text_of(between(game, scene), room).splitlines()
    [key] = [row for row in rows if "at fault" in row]
    captions = " ".join(row for row in rows[: rows.index(key)] if re.search("You ?✗", row))
    assert set(re.findall("[«»○□]", key)) == set(re.findall("[«»○□]", captions))


@pytest.mark.parametrize("width", [3, 4, 5, 6, 9, 11])
def test_a_teammate_has_one_name_below_all_of_their_cards(width):
    judgment = judged([(30,), (5, 20, 90)], (2, 1), (1, 0), (1, 1), team=("Gizmo",))
    captions = [laid.notes[0] for laid in cards_in_order(judgment, width) if laid.card != 30]
    names = {re.match(r"\w*", caption.plain)[0] for caption in captions}
    assert names == {"Gizmo" if width > 5 else ""}
    assert max(caption.cell_len for caption in captions) <= width


def test_a_reward_that_the_team_has_no_room_for_is_still_good_news():
    game, scene = rushed((1,), (90,), first_level=3, lives=5)
    assert "A full set: 5 lives!" in text_of(between(game, scene))


@pytest.mark.parametrize(("stars", "told"), [(2, ["2 stars went unused."]), (0, [])])
def test_unused_stars_are_in_the_details_where_they_do_not_compete_with_the_tip(stars, told):
    game, _ = rushed((62,), (28,), lives=1, stars=stars)
    session = MindSession.of(game)
    session.update(game)
    assert ACTIVITIES["mind"].screens.results(session).story == ""
    assert re.findall(r"\d stars? went unused\.", made.results_of(session)) == told


@pytest.mark.parametrize("blind", [False, True])
@pytest.mark.parametrize(("presses", "refused"), [(0, False), (1, True), (2, False)])
def test_a_teammate_who_plays_past_a_raised_hand_has_said_no(blind, presses, refused):
    game = Game(Settings(hands=((80, 85), (7, 90)), team=("Cog",), blind=blind), 0)
    scene = LevelScene(game, game.deal(), None)
    scene.press(3000, Key("enter", 3000))
    for t_ms in (3100, 3600)[:presses]:
        scene.press(t_ms, Key("s", t_ms))
    assert "said no" not in text_of(scene)
    while scene.view.counts[1] == 2:
        scene.wake(scene.due_ms)
    assert ("Cog said no to a star, and played on." in text_of(scene)) == refused


def test_space_before_the_level_starts_says_that_it_is_too_soon():
    game = Game(Settings(), 0)
    scene = LevelScene(game, game.deal(), None)
    scene.press(3000, Key("space", 3000))
    assert "Too soon to play a card. Press Enter when you are ready." in text_of(scene)


@pytest.mark.parametrize("blind", [False, True])
def test_the_results_of_a_face_up_win_say_what_blind_play_is(blind):
    game, _ = rushed((1,), (90,), first_level=12, blind=blind)
    session = MindSession.of(game)
    session.update(game)
    assert session.result == "won"
    assert ("every card face down" in ACTIVITIES["mind"].screens.results(session).story) != blind


@pytest.mark.parametrize("room", [Size(78, 19), Size(138, 41)], ids=str)
@pytest.mark.parametrize(("players", "cards"), [(2, 12), (3, 4), (3, 10), (4, 4), (4, 7)])
def test_a_robots_whole_name_is_below_each_of_its_cards(room, players, cards):
    hands = [tuple(range(20 - seat, 100, 7))[:cards] for seat in range(players)]
    team = ("Gizmo", "Relay", "Bolt")[: players - 1]
    rows = text_of(between(*rushed(*hands, team=team, lives=1)), room).splitlines()
    captions = " ".join(row for row in rows if re.search("[□○]| held", row) and "fault" not in row)
    assert [captions.count(name) for name in team] == [cards] * len(team)


def test_a_hand_for_a_double_has_no_level_and_no_reward_and_offers_only_keys_that_work():
    game = next_hand([], 0)
    scene = SittingLevel(game, game.deal(), None)
    assert scene.legend()[0].plain == "Enter ready   Esc pause"
    for t_ms in range(3000, 60_000, 3000):
        scene.press(t_ms, Key("enter", t_ms))
        scene.press(t_ms + 100, Key("space", t_ms + 100))
    assert scene._ending == Ending("HAND 1 DONE")


def test_a_headline_that_needs_two_rows_breaks_after_its_colon_or_ends_there():
    judgment = judged([(30,), (20,)], (2, 0))
    rows = [row.plain.strip() for row in summary(judgment, 40, 2)]
    assert rows == ["✗ You were early with 30:", "after 2.0 s, it skipped Bolt's 20."]
    assert [row.plain for row in summary(judgment, 40, 1)] == ["✗ You were early with 30."]


@pytest.mark.parametrize("room", [ROOM, Size(78, 20), Size(138, 41)], ids=str)
@pytest.mark.parametrize("goal_level", [None, 3, 4])
@pytest.mark.parametrize("lives", [2, 3])
def test_every_life_and_every_mark_is_explained_whatever_else_is_said(room, goal_level, lives):
    hands = (5, 42, 89, 95, 97), (23, 70, 96, 98, 99)
    settings = {"team": ("Gizmo",), "first_level": 4, "goal_level": goal_level, "lives": lives}
    game, scene = rushed(*hands, **settings)
    text = text_of(between(game, scene), room)
    assert re.search(f"✗ {game.levels[0].lives_lost} lives lost.* by you", text)
    marks = set(re.findall(r"(?:You|Gizmo) ([✓«»!✗○★□])", text))
    assert "✗" in marks
    assert all(f"{symbol} {name}" in text for name, (symbol, _) in MARKS.items() if symbol in marks)
    assert not re.search(r"(You|Gizmo)[✓«»✗○★□]", text)


def test_the_results_of_puzzles_show_the_partner_in_a_large_window():
    picture = ACTIVITIES["puzzles"].screens.results(made.simulated("puzzles")).picture
    assert "Bolt" in [row.plain.strip() for row in picture(Size(138, 30))]
