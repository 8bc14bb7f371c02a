"""A first game of The Mind teaches as it goes."""

import re

import pytest
from msgspec.structs import replace

from tests.rigs import made, virtual
from trainer.mind.game.tips import sense_of_scale, tip
from trainer.mind.rules import events as e
from trainer.mind.rules.game import Game
from trainer.mind.rules.level import Phase
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.view import View
from trainer.seats import PLAYER

FIRST_TIP = "All cards go on one pile, lowest first."


class Level:
    """A level with these hands, once everybody is ready."""

    def __init__(self, own, others, number=1, stars=1):
        settings = Settings(hands=(own, others), first_level=number, stars=stars, lives=4)
        self.game = Game(settings, seed=0)
        self.table = self.game.deal()
        self.view, self.t_ms = View(self.table.level, PLAYER), 0.0
        self.get_ready()

    @property
    def tip(self):
        return tip(self.game, self.view)

    def act(self, action):
        self.table.act(self.t_ms, PLAYER, action)

    def get_ready(self):
        self.act(e.Ready())
        self.wait_until(lambda: self.view.phase is Phase.PLAYING)

    def wait_until(self, happened):
        while not happened():
            self.t_ms = self.table.due_ms
            self.table.wake(self.t_ms)


@pytest.mark.parametrize(
    ("card", "said"),
    [
        (1, "at once"),
        (4, "a very short wait"),
        (14, "a short wait"),
        (15, "a long wait"),
        (90, "a very long wait"),
    ],
)
def test_a_wait_is_told_by_its_feel(card, said):
    assert said in Level((card,), (95,), stars=0).tip


def test_no_tip_has_a_time_to_count_or_depends_on_a_hidden_card():
    for card in range(3, 99):
        said = Level((card,), (2,)).tip
        assert said == Level((card,), (100,)).tip
        assert set(re.findall(r"\d+", said)) <= {str(card)}
        assert len(said) <= 74


def test_the_wait_starts_again_from_a_teammates_card():
    level = Level((30,), (20, 90))
    level.wait_until(lambda: level.view.counts[1] == 1)
    assert "Start again from 20: feel a short wait" in level.tip


def test_the_last_cards_need_no_wait():
    level = Level((80,), (5,))
    level.wait_until(lambda: not level.view.others_hold)
    assert "Nobody else has cards" in level.tip


def test_only_the_first_mistake_is_explained():
    level = Level((20, 40, 60), (10, 30, 99))
    level.act(e.Play())
    assert "A skipped card costs the team a life" in level.tip
    level.get_ready()
    level.act(e.Play())
    assert (level.view.lives, level.tip) == (2, "")


@pytest.mark.parametrize("stars", [0, 1])
def test_a_star_is_suggested_when_one_is_due_and_the_team_has_it(stars):
    level = Level((71, 76, 80, 85), (73, 90, 95, 99), number=4, stars=stars)
    assert ("Press s for a star" in level.tip) == bool(stars)


def test_from_the_fourth_level_an_ordinary_wait_has_no_tip():
    assert Level((10, 76, 80, 85), (73, 90, 95, 99), number=4).tip == ""


@pytest.mark.parametrize(
    ("before", "command", "teaches"),
    [
        ([], "mind --stage 1", True),
        ([False], "mind", True),
        ([True], "mind --stage 1", False),
        ([], "mind --blind", False),
    ],
    ids=["first", "after one that was left", "after a whole one", "face down"],
)
def test_the_game_teaches_until_one_has_been_finished(home, before, command, teaches):
    for completed in before:
        made.keep(home, replace(made.mind(), completed=completed))
    terminal = virtual.play(home, lambda _: iter(["enter", 1]), command)
    assert (FIRST_TIP in terminal.text) == teaches
    assert ("a 90 waits about half a minute" in terminal.text) == teaches


def test_the_idea_of_scale_stays_until_the_first_card_and_only_at_a_pace_where_it_is_true():
    level = Level((57,), (20, 90))
    assert "half a minute" in sense_of_scale(level.view)
    level.wait_until(lambda: level.view.counts[1] == 1)
    assert sense_of_scale(level.view) == ""
    quick = Game(Settings(pace_s=0.1, pace_fixed=True), seed=0).deal()
    assert sense_of_scale(View(quick.level, PLAYER)) == ""
