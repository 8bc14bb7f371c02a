"""Each piece of the coach's advice, with a level that calls for it and one that does not."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.mind.coach.claims import face_down_blames, leans
from tests.mind.coach.levels import game_of, judged
from tests.rigs.made import own_history
from trainer.activities import ACTIVITIES
from trainer.mind.coach import words
from trainer.mind.coach.debrief import accounts
from trainer.mind.coach.number_line import marks_of, number_line
from trainer.mind.rules.cards import deal
from trainer.mind.rules.record import TablePace
from trainer.mind.rules.settings import LEVELS, Settings
from trainer.mind.rules.timing import Timing, newcomer

MIND = ACTIVITIES["mind"]
LATE_TWICE = ([(10, 20, 40), (60,)], (7.1, 0), (6, 0), (1, 1))
NOT_YOURS = "You were not clearly at fault."
CROWD = (60, 90, 95, 99)
ADVICE = {
    "After a teammate's card, start your wait afresh.": ([(40,), (5, 20)], (2.1, 1), (2, 0)),
    "Sit out a long gap to its end.": ([(40,), (20,)], (5, 0)),
    "Wait longer than feels right.": ([(12,), (8,)], (1, 0)),
    "Near the pile, have your finger ready.": ([(3,), (20,)], (7.4, 1)),
    "Do not slow down in a long gap.": ([(20,), (40,)], (14, 1)),
    "Go when it first feels like time.": ([(10,), (40,)], (14, 1)),
    "Yours was early too.": ([(40,), (5,)], (10, 0)),
    "Nothing for you to change.": ([(20,), (40,)], (4, 1)),
    "This one was not clearly yours.": ([(10, 30), (60,)], (7.1, 0), (1, 1)),
    "This table is faster than you: go sooner.": LATE_TWICE,
    "This table is slower than you: wait longer.": (
        [(10, 20, 50), (40,)],
        (1.6, 0),
        (1.6, 0),
        (4, 0),
    ),
    "Bad luck.": ([(61,), (60,)], (21.5, 0)),
    "Bad luck. Such a gap calls for a star.": ([(61,), CROWD], (21.5, 0)),
}


def advice_on(level, **settings):
    judgment = judged(*level, **settings)
    return [words.advice(blame, judgment) for blame in judgment.blames]


@pytest.mark.parametrize("advice", ADVICE)
def test_each_level_gets_its_own_advice_and_so_none_of_the_others(advice):
    assert advice_on(ADVICE[advice], stars=1) == [advice]


def test_no_star_is_advised_without_one_in_hand():
    assert advice_on(ADVICE["Bad luck. Such a gap calls for a star."]) == ["Bad luck."]


def test_a_table_that_has_adapted_is_not_called_faster():
    assert judged(*LATE_TWICE, paces=[TablePace(13_100, 0.6)]).lean is None


def test_a_table_is_not_called_faster_beside_a_card_that_was_early():
    late = [(10, 0)] * 6
    hands = [(10, 20, 30, 40, 50, 60, 70), (100,)]
    assert [judged(hands, *late, (last, 0)).lean for last in (3.9, 3)] == ["late", None]


@pytest.mark.parametrize(
    ("level", "tip", "offered"),
    [
        (
            ([(40,), (20,)], (5, 0)),
            "Playing early cost a life. Wait longer than feels right.",
            True,
        ),
        (([(20,), (40,)], (4, 1)), f"Bolt playing early cost a life. {NOT_YOURS}", False),
        (([(40,), (39,)], (14, 0)), f"Cards too close to call cost a life. {NOT_YOURS}", False),
        (
            LATE_TWICE,
            "Bolt playing early cost a life. You run late: go sooner.",
            False,
        ),
        (([(20,), (90,)], (7.4, 0)), None, False),
    ],
)
def test_the_tip_and_the_mistakes_to_practice_are_the_players_own(level, tip, offered):
    game = game_of(*level)
    assert (MIND.figures.tip(game), MIND.starter(own_history()).of_mistakes(game) is not None) == (
        tip,
        offered,
    )


def test_of_two_mistakes_only_the_players_is_dealt_again():
    game = game_of([(20, 80), (40, 60)], (4, 1), (2, 0))
    assert {
        each.theme for each in MIND.starter(own_history()).of_mistakes(game).settings.replay
    } == {"hold"}


def test_face_down_a_card_that_was_held_too_long_is_named_and_so_is_the_life():
    level = ([(4,), (33,), (60,)], (12, 1), (10, 2), (3, 0))
    judgment, game = judged(*level, blind=True), game_of(*level, blind=True)
    assert [row.plain.strip() for row in accounts(judgment)[0]] == [
        "✗  Turned over, the cards were out of order: 1 life lost.",
        "You were late with 4: Bolt's 33 went down first.",
    ]
    assert marks_of(judgment) == {4: "at fault", 33: "played", 60: "played"}
    [card] = judgment.cards
    assert (card.grade, words.note(card, judgment)) == ("too late", "it went down after 33")
    assert MIND.figures.tip(game) == "Playing late cost a life. Go when it first feels like time."
    assert MIND.starter(own_history()).of_mistakes(game)


@pytest.mark.parametrize(
    ("level", "told"),
    [
        (
            ([(20,), (40,)], (4, 1), (3.4, 0)),
            "Bolt was early with 40: it went down before your 20.",
        ),
        (([(40,), (20,)], (14.4, 0), (3, 1)), "Bolt was late with 20: your 40 went down first."),
        (
            ([(40,), (39,)], (14, 0), (0.3, 1)),
            "Too close for anyone: your 40 went down before Bolt's 39.",
        ),
    ],
)
def test_face_down_a_card_on_time_is_neither_blamed_nor_called_in_order(level, told):
    judgment, game = judged(*level, blind=True), game_of(*level, blind=True)
    assert [words.misorder(each, judgment) for each in judgment.misorders] == [told]
    assert [card.grade for card in judgment.cards] == ["out of order"]
    assert MIND.figures.tip(game).endswith(f"cost a life. {NOT_YOURS}")
    assert MIND.starter(own_history()).of_mistakes(game) is None


@pytest.mark.parametrize("pace_s", [0.22, 0.56])
def test_face_down_the_blame_finds_a_player_who_is_off_the_pace(pace_s):
    blind = Settings(team=("stubborn",), pace_fixed=True, blind=True)
    n = sum((face_down_blames(blind, seed, Timing(pace_s, 0.2)) for seed in range(30)), Counter())
    assert n["named"] >= 0.9 * n.total() > 0


def test_newcomers_are_told_of_a_lean_and_seldom_falsely():
    table = Settings(team=("stranger",))
    n = sum((leans(table, seed, newcomer(Random(seed))) for seed in range(100)), Counter())
    assert n["false"] <= 0.02 * n["levels"] < n["told"]


@given(st.integers(0, 10**6), st.integers(2, 4), st.booleans(), st.sampled_from([36, 60, 100]))
def test_on_a_crowded_line_each_number_stands_over_its_own_mark(seed, players, extreme, spread):
    deck = Settings(extreme=extreme).deck
    deck = deck[:spread] if seed % 2 else deck[-spread:]
    hands = deal(deck, players, LEVELS[players], Random(seed))
    rows = [row.plain for row in number_line(judged(hands, extreme=extreme), 80)]
    assert max(map(len, rows)) <= 80
    for hand, labels, lane in zip(hands, rows[::2], rows[1::2], strict=False):
        marks = [at for at, mark in enumerate(lane) if mark == "□"]
        over = [labels[:at].rpartition(" ")[2] + labels[at:].partition(" ")[0] for at in marks]
        assert over == [f"{-card}▼" if card < 0 else str(card) for card in hand]


def test_a_crowded_lane_does_not_push_its_cards_past_a_higher_one_of_another():
    rows = number_line(judged([(40, 41, 42, 43), (44,)]), 80)
    assert rows[1].plain.rindex("□") <= rows[3].plain.index("□")


def test_a_lean_is_told_once_however_many_mistakes_it_caused():
    judgment = judged([(10, 20, 50, 90), (40, 80)], (1.6, 0), (1.6, 0), (4, 0), (5, 0))
    told = " ".join(row.plain.strip() for block in accounts(judgment) for row in block)
    assert len(judgment.blames) == 2
    assert told.count("This table is slower than you") == 1


@pytest.mark.parametrize(
    ("deeds", "when"),
    [([(4, 1), (0.02, 0)], "just as 10 fell"), ([(0.02, 0)], "with no wait")],
)
def test_a_wait_of_next_to_nothing_is_told_without_a_time(deeds, when):
    [blame] = judged([(20,), (10, 18)], *deeds).blames
    assert words.headline(blame).startswith(f"You were early with 20: {when}, it skipped")
