"""What the table and the screen between levels say as a level ends."""

import re
from types import SimpleNamespace

import pytest

from tests.rigs import made
from trainer.activities import ACTIVITIES
from trainer.mind.coach.judgment import judgments
from trainer.mind.coach.replay import Replay
from trainer.mind.coach.talk import remark
from trainer.mind.game.between_levels import Debrief, headline
from trainer.mind.game.drawing import level_track
from trainer.mind.game.scene import LevelScene
from trainer.mind.rules.game import Game
from trainer.mind.rules.settings import Settings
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


def text_of(screen):
    page = screen.page(LATER_MS, ROOM)
    rows = [line(page.detail), *page.body, *screen.legend()]
    return "\n".join(row.plain for row in rows)


def test_the_flag_stays_in_the_heading_on_the_goals_level_and_after_it():
    for number in (2, 3, 4):
        assert "⚑" in level_track(Settings(goal_level=3), number).plain


def test_meeting_the_goal_is_announced_on_the_table_and_between_levels():
    game, scene = rushed((1,), (90,), first_level=3, goal_level=3)
    assert "Goal met! Play on for a win." in text_of(scene)
    assert "Goal met! Play on for a win." in text_of(between(game, scene))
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
    assert headline(judgment).plain.startswith(f"✗ 2 lives lost. You were early with {card}")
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
    assert "Level cleared!" not in text_of(scene)
    assert game.lives == 3
    assert "1 life lost, 1 earned" in text_of(between(game, scene))


def test_a_team_that_has_sped_up_gives_the_pace_that_the_next_level_is_graded_by():
    game, scene = rushed((62,), (28,), wait_ms=3600, team=("Cog",))
    ten_s = scene.next.record.pace_at(0, game.settings.pace_s).due_ms(10) / 1000
    told = f"Cog has sped up to match you: now about {ten_s:.1f} s for ten."
    assert told in text_of(between(game, scene))


def test_nothing_is_said_of_a_pace_that_has_not_moved():
    assert "for ten" not in text_of(between(*rushed((62,), (28,), wait_ms=3600, team=("Hex",))))


def test_the_marks_below_the_cards_are_explained():
    game, scene = rushed((62, 63, 64, 65), (28, 29, 30, 31), lives=3)
    assert "✗ at fault  ○ skipped" in text_of(between(game, scene))


@pytest.mark.parametrize("room", [Size(78, 8), Size(138, 30)])
def test_the_results_show_the_team(room):
    game = made.mind(players=2, team=("Hex",))
    picture = ACTIVITIES["mind"].screens.results(game).picture(room)
    assert any("▄" in row.plain for row in picture)
