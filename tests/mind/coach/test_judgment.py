"""Levels made to order, at a pace of 0.35 s a number, and what the coach makes of them."""

import re
from collections import Counter

import pytest

from tests.mind.coach.levels import judged
from tests.rigs import made
from tests.rigs.truth import blames_with_the_truth
from trainer.mind.coach import words
from trainer.mind.coach.debrief import Analysis
from trainer.mind.coach.number_line import marks_of
from trainer.mind.coach.star_review import StarReview
from trainer.mind.rules.record import TablePace
from trainer.mind.rules.settings import Settings
from trainer.ui.page import ROOM


@pytest.mark.parametrize(
    ("hands", "deed", "headline"),
    [
        ([(40,), (20,)], (5, 0), "You were early with 40: after 5.0 s, it skipped Bolt's 20."),
        ([(20,), (40,)], (14, 1), "You were late with 20: after 14.0 s, Bolt's 40 fell first."),
        ([(20,), (40,)], (4, 1), "Bolt was early with 40: after 4.0 s, it skipped your 20."),
        ([(40,), (20,)], (15, 0), "Bolt was late with 20: after 15.0 s, your 40 fell first."),
        ([(40,), (39,)], (14, 0), "Too close for anyone: after 14.0 s, your 40 skipped Bolt's 39."),
        ([(40,), (39,)], (7, 0), "You were early with 40: after 7.0 s, it skipped Bolt's 39."),
        ([(39,), (40,)], (25, 1), "You were late with 39: after 25.0 s, Bolt's 40 fell first."),
        ([(40,), (20,)], (10, 0), "Both were off: after 10.0 s, your 40 skipped Bolt's 20."),
    ],
)
def test_a_mistake_gets_one_account(hands, deed, headline):
    assert [words.headline(each) for each in judged(hands, deed).blames] == [headline]


def test_the_account_gives_the_gaps_the_pace_the_right_waits_and_a_cure():
    judgment = judged([(10, 45), (5, 20)], (2, 1), (2, 0), (13, 0))
    [blame] = judgment.blames
    assert words.right_waits(blame) == (
        "Bolt's 20 was due at 3.9 s (gap 10), and your 45 at 12.7 s (gap 35)."
    )
    assert words.pace(blame.played) == "The table's pace: 3.9 s for a gap of ten."
    assert words.advice(blame, judgment) == "Nothing for you to change."


def test_the_same_wait_is_blamed_by_the_noise_of_whoever_was_still_waiting():
    causes = [
        judged([(40,), (25,)], (10, 0), team=(name,)).blames[0].cause
        for name in ("expert", "novice")
    ]
    assert causes == ["rushed", "both"]


def test_the_picture_marks_the_card_that_the_sentence_blames():
    assert marks_of(judged([(20,), (40,)], (14, 1))) == {20: "at fault", 40: "played"}
    assert marks_of(judged([(40,), (20,)], (5, 0))) == {20: "skipped", 40: "at fault"}


def test_a_wait_is_judged_by_the_pace_that_the_table_had_as_it_began():
    paces = [TablePace(3900, 0.7), TablePace(5000, 0.1)]
    [card] = judged([(20,), (10, 90)], (3.9, 1), (7.4, 0), paces=paces).cards
    assert (card.grade, card.held.due_ms) == ("on time", 7400)


def test_after_a_star_the_gap_counts_from_its_lowest_card():
    cards = judged([(50, 60), (55, 90)], (5, "star"), (3.9, 0), stars=1).cards
    assert [(each.grade, each.held and each.held.gap) for each in cards] == [
        ("star", None),
        ("on time", 10),
    ]


@pytest.mark.parametrize(
    ("hands", "deeds", "grade", "note"),
    [
        ([(20,), (90,)], [(7.4, 0)], "on time", ""),
        ([(20,), (90,)], [(11.1, 0)], "50% late", ""),
        ([(20,), (25,)], [(11.1, 0)], "50% late", "lucky: Bolt's 25 was due"),
        ([(60,), (80, 90)], [(10.7, 0)], "50% early", "lucky: nobody held 30–59"),
        ([(20,), (22,)], [(7.4, 0)], "on time", "nice: just before Bolt's 22"),
        ([(22,), (20, 90)], [(7.4, 1), (1.1, 0)], "on time", "nice: waited for Bolt's 20"),
        ([(21,), (20, 90)], [(7.4, 1), (0.1, 0)], "on time", "nice: waited for Bolt's 20"),
        ([(50,), (20,)], [(7.4, 1), (0.1, 0)], "no wait", "nobody else had cards"),
        ([(20,), (40,)], [(4, 1)], "skipped", "no sign that you were late"),
        ([(50,), (20, 90)], [(7.4, 1)], "never played", ""),
    ],
)
def test_every_card_gets_a_grade_and_luck_is_told_from_skill(hands, deeds, grade, note):
    judgment = judged(hands, *deeds)
    [card] = judgment.cards
    assert (words.grade(card), words.note(card, judgment)) == (grade, note)


def test_face_down_the_blame_goes_to_the_first_card_that_came_too_soon():
    judgment = judged([(66, 91), (25, 95)], (1, 0), (1, 0), (1, 1), (1, 1), blind=True)
    [misorder] = judgment.misorders
    assert (
        words.misorder(misorder, judgment)
        == "You were early with 66: it went down before Bolt's 25."
    )
    assert [card.grade for card in judgment.cards] == ["too soon", "too soon"]


@pytest.mark.parametrize("team", ["novice", "expert"])
def test_blame_mostly_names_a_seat_and_that_is_the_one_that_meant_to_be_further_off(team):
    counts = Counter()
    for seed in range(120):
        for blame, off in blames_with_the_truth(Settings(team=(team,)), seed):
            if blame.cause != "close":
                counts.update(
                    open=1, named=blame.seat is not None, right=blame.seat == max(off, key=off.get)
                )
    assert counts["named"] >= 0.6 * counts["open"]
    assert counts["right"] >= 0.9 * counts["named"]


@pytest.mark.parametrize(
    ("hands", "deed", "stars", "told"),
    [
        ([(61,), (60,)], (20, 0), 1, ["a star at the start would have saved"]),
        ([(61,), (60,)], (20, 0), 0, []),
        ([(80,), (10,)], (1, 0), 1, []),
        ([(61,), (60,)], (5, "star"), 1, ["the star at the start saved"]),
        ([(80,), (10,)], (1, "star"), 1, ["the star at the start was not needed"]),
    ],
)
def test_a_star_is_reviewed_only_where_replays_differ_clearly(hands, deed, stars, told):
    judgment = judged(hands, deed, stars=stars)
    review = StarReview(judgment)
    assert review.verdicts == []
    list(review.steps())
    sentences = [verdict.sentence for verdict in review.verdicts]
    assert [re.sub(r"In hindsight, |( [\d.]+ lives)?\.$", "", each) for each in sentences] == told


def test_the_debrief_is_drawn_before_any_replay_and_nothing_moves_when_they_are_done():
    analysis = Analysis(judged([(61,), (60,)], (20, 0), stars=1))
    [before] = analysis.pages(ROOM)
    list(analysis.work())
    [after] = analysis.pages(ROOM)
    changed = [new.plain for old, new in zip(before, after, strict=True) if old != new]
    assert [row[:8] for row in changed] == ["★ In hin", "Lives lo"]


def test_a_win_is_told_as_a_story_and_a_stranger_is_revealed(home):
    won = made.mind(1, player=made.Timing(0.35, 0.04), team=("counter",), pace_fixed=True)
    text = made.results_of(won)
    assert "12 levels cleared: you won!" in text
    assert ("cost no life" in text, "Your finest" in text) == (True, True)
    met = made.mind(team=("stranger",))
    hurry = round(100 * (1 - met.settings.strangers[1].timing.hurry))
    assert f"waited {hurry}% less" in made.results_of(met)
