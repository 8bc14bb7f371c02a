"""The answer to "Am I ready?": what it says, and that it is true at the table that it names."""

import json

import pytest

from tests.rigs.histories import day, met, mind, missed, table
from tests.rigs.players import BEST, GOOD, NEW
from tests.rigs.readiness import against_the_promise, told_after_each_game
from trainer.mind.readiness import level_by_the_rules

pytestmark = pytest.mark.usefixtures("clock")


def told(*sessions):
    return day(*sessions).paths[sessions[0].kind].readiness


def test_the_mind_names_a_level_that_clearly_most_games_cleared():
    readiness = told(*(mind(level, stage=7, players=3) for level in (7, 7, 6, 5, 2)))
    assert readiness.sentence == "With two good partners you usually clear level 5 or more."
    assert readiness.table == {"players": 3, "team": "expert", "level": 5}


def test_a_level_that_took_a_spare_life_was_not_cleared_by_the_rules():
    # Two players start with two lives, and gain one after level 3.
    assert [level_by_the_rules(mind(3, lost, stage=1)) for lost in (1, 2)] == [3, 2]
    assert [level_by_the_rules(mind(4, lost, stage=1)) for lost in (2, 3)] == [4, 3]


def test_a_player_who_clears_the_last_level_usually_wins():
    wins = [mind(12, stage=12) for _ in range(5)]
    assert told(*wins).sentence == "With a good partner you usually win the game."


def test_mindjob_names_the_opponents_and_the_limit():
    readiness = told(*(result(8) for result in (met, missed) * 3), met(8), met(8), missed(8))
    assert readiness.sentence == "You hold your own with casual players, if a card gets 1.75 s."
    assert readiness.table == {"players": 4, "skill": "casual", "limit_ms": 1750}


def test_games_that_were_all_lost_promise_nothing():
    for readiness in (
        told(*(missed(10) for _ in range(6))),
        told(*(mind(0, stage=7) for _ in range(6))),
    ):
        assert (readiness.sentence[:8], readiness.table) == ("Not yet:", None)


@pytest.mark.parametrize(
    ("games", "still"),
    [
        (lambda: [table()], "5 games"),
        (lambda: [met(1) for _ in range(4)], "1 more game"),
        (lambda: [met(1, practice="seeded") for _ in range(9)], "5 games"),
        (lambda: [*(met(4, days_ago=95) for _ in range(9)), met(4)], "4 more games"),
        (
            lambda: [mind(4, stage=1, players=players) for players in (2, 2, 2, 3, 3)],
            "2 more games",
        ),
    ],
)
def test_too_few_recent_games_at_one_table_promise_nothing(games, still):
    readiness = told(*games())
    assert readiness.sentence == f"Too soon to say. Play {still} to find out."
    assert readiness.table is None


def test_the_json_has_the_sentence_of_the_page(run):
    sentence = told(*(mind(4, stage=7) for _ in range(5))).sentence
    assert sentence in run("stats", "mind").out
    assert json.loads(run("stats", "--json").out)["paths"]["mind"]["readiness"] == {
        "sentence": sentence,
        "games": 5,
        "table": {"players": 2, "team": "expert", "level": 4},
    }


@pytest.mark.slow
@pytest.mark.parametrize("ability", [NEW, GOOD, BEST], ids=["beginner", "middling", "expert"])
@pytest.mark.parametrize(("game", "players"), [("mind", 3), ("mindjob", 4)])
def test_a_player_does_as_promised_at_the_table_that_is_named(game, players, ability):
    *_, readiness = told_after_each_game(game, ability, players, games=25, seed=0)
    assert against_the_promise(ability, readiness.table, games=60) >= 1
