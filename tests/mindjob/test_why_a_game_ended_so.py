"""What a table game is said to have been won or lost by, and whose a mistake in The Mind was."""

import pytest

from tests.mind.coach.levels import judged
from tests.rigs.histories import CARDS, due_ms, table
from trainer.mind.coach import words
from trainer.mind.puzzles.returns import situations_in
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.cards import answer_to
from trainer.mindjob.table.reasons import account_of, why

pytestmark = pytest.mark.usefixtures("clock")

INK = answer_to(CARDS["ink"])


def gift(source, target, cards):
    """A turn of the target's, in which it is slapped and handed so many cards."""
    return [e.Flipped(0, target, 0, INK), e.Moved(0, source, target, (0,) * cards, "slap")]


def miss(cards):
    flip, paid = gift(1, 0, cards)
    return [flip, e.Called(0, 0, "red", "wrong"), paid]


def stall(cards):
    flip, paid = gift(1, 0, cards)
    return [flip, e.Stalled(0, 0), paid]


def false_slap(cards):
    slapped = e.Slapped(0, 0, "false", 500)
    return [e.Flipped(0, 1, 0, INK), slapped, e.Moved(0, "pile", 0, (0,) * cards, "false-slap")]


def put_out(seat):
    return [e.Flipped(0, seat, 0, INK), e.Stalled(0, seat), e.KnockedOut(0, seat)]


@pytest.mark.parametrize(
    ("winner", "turns", "told"),
    [
        (0, [gift(1, 2, 2)], "You played out your cards."),
        (0, [gift(0, 1, 4), miss(2)], "You gave away 4 cards, and misses cost you 2."),
        (0, [put_out(1)], "You kept your nerve while others were put out."),
        (1, [put_out(0)], "One miss, a stall, put you out."),
        (1, [miss(3), gift(1, 0, 2)], "One miss, on colored ink, cost you 3 cards."),
        (1, [miss(2), stall(5)], "Two misses cost you 7 cards. The worst, a stall, cost 5."),
        (1, [miss(2), false_slap(3)], "Slaps that were false or early cost you 3 cards."),
        (1, [gift(1, 0, 4), gift(0, 1, 2)], "The others handed you 4 cards, and you gave away 2."),
        (1, [gift(1, 2, 4)], "gave away 4 cards, and you none."),
        (1, [gift(0, 2, 4)], "just ran out of cards first."),
    ],
)
def test_a_table_is_put_down_to_what_moved_the_most_cards(winner, turns, told):
    game = table((3, 0, 5) if winner else (0, 3, 5))
    game.events = [*(event for turn in turns for event in turn), e.Won(0, winner)]
    assert why(game).endswith(told)


def test_a_table_that_was_left_is_put_down_to_nothing():
    assert why(table(paid=[("ink", 2)], completed=False)) == ""


RUSHED, LAGGED = ([(12,), (8,)], (1, 0)), ([(10,), (40,)], (14, 1))


def test_whoever_rushed_was_early_and_whoever_lagged_was_late():
    rushed, lagged = (judged(*level).blames[0] for level in (RUSHED, LAGGED))
    assert words.headline(rushed).startswith("You were early with 12: after 1.0 s, it skipped ")
    assert words.headline(lagged).startswith("You were late with 10: after 14.0 s, ")
    assert words.off_by(rushed.played).endswith("% early")
    assert words.off_by(lagged.skipped).endswith("% late")


@pytest.mark.parametrize(
    ("level", "note"),
    [
        (RUSHED, "it skipped a card"),
        (LAGGED, "still held when skipped"),
        (([(20,), (40,)], (4, 1)), "no sign that you were late"),
        (([(10,), (40,)], (3.7, 0), (1, 1)), ""),
    ],
)
def test_a_card_has_a_note_on_its_part_in_a_mistake(level, note):
    judgment = judged(*level)
    assert [words.note(card, judgment) for card in judgment.cards] == [note]


@pytest.mark.parametrize(
    ("level", "situations"),
    [
        (LAGGED, [("opening", 10)]),
        (([(5, 8), (40,)], (2, 0), (12.5, 1)), [("short", 3)]),
        (([(5, 25), (60,)], (2, 0), (19.5, 1)), [("long", 20)]),
        (([(40,), (5, 20)], (2.1, 1), (2, 0)), [("after", 35)]),
        (([(40,), (30,)], (5, 0)), [("hold", 10)]),
        (([(20,), (40,)], (4, 1)), []),
    ],
)
def test_a_mistake_of_the_players_comes_back_as_a_puzzle_of_its_kind(level, situations):
    assert [(found.theme, found.gap) for found in situations_in(judged(*level))] == situations


@pytest.mark.parametrize(
    ("level", "grade"),
    [
        (([(10,), (40,)], (3.75, 0), (1, 1)), "on time"),
        (([(10,), (40,)], (2 * due_ms(10) / 1000, 0), (1, 1)), "100% late"),
        (([(1,), (99,)], (24, 0), (1, 1)), "× too long"),
        (([(20,), (40,)], (4, 1)), "skipped"),
    ],
)
def test_a_card_that_was_off_is_graded_by_how_far(level, grade):
    assert words.grade(judged(*level).cards[0]).endswith(grade)


def test_a_card_that_went_down_too_soon_face_down_comes_back_with_the_gap_that_it_crossed():
    judgment = judged([(40,), (20,)], (2, 0), (7, 1), blind=True)
    assert [(found.theme, found.gap) for found in situations_in(judgment)] == [("long", 20)]


def test_a_mistake_is_no_star_puzzle_merely_because_a_star_was_in_hand():
    assert [found.theme for found in situations_in(judged(*LAGGED, stars=1))] == ["opening"]


def test_cards_that_were_handed_over_are_not_put_down_to_a_false_slap_in_the_same_turn():
    game = table()
    game.events = [*false_slap(3), gift(1, 0, 2)[1], e.Moved(0, 1, 2, (0,), "slap")]
    assert account_of(game)[1:3] == (3, 2)
