import pytest

from trainer.mind.rules.cards import RED, WHITE
from trainer.mind.rules.events import (
    Discard,
    Ended,
    Mistake,
    Play,
    Played,
    Ready,
    Refocus,
    Revealed,
    Signal,
    Started,
    StarThrown,
)
from trainer.mind.rules.level import Level, Phase
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.view import PlayedFaceDown, View


def started(*hands, lives=3, stars=1, number=1, **settings):
    level = Level(Settings(len(hands), **settings), number, hands, lives, stars)
    everyone(level, Ready())
    return level


def everyone(level, action):
    return [event for seat in range(len(level.hands)) for event in level.act(0, seat, action)]


def play(level, *seats, pile=WHITE):
    return [event for seat in seats for event in level.act(0, seat, Play(pile))]


@pytest.mark.rule("M3", "M17")
def test_nothing_can_be_played_until_every_seat_is_ready():
    level = Level(Settings(), 1, [(5,), (9,)], 2, 1)
    level.act(0, 0, Ready())
    assert play(level, 0) == []
    assert level.act(7, 1, Ready())[-1] == Started(7)


@pytest.mark.rule("M4", "M12")
def test_18_then_34_then_73_clears_the_first_level():
    level = started((34,), (73,), (18,))
    assert play(level, 2, 0, 1)[-1] == Ended(0, cleared=True)
    assert (level.piles[WHITE], level.lives) == ([18, 34, 73], 3)


@pytest.mark.rule("M4")
def test_holding_21_56_and_93_a_seat_can_only_play_21():
    level = started((21, 56, 93), (97,))
    assert play(level, 0) == [Played(0, 0, 21)]
    assert level.hands[0] == (56, 93)


@pytest.mark.rule("M6", "M17")
def test_58_on_23_while_41_is_held_costs_a_life_and_play_goes_on_from_58():
    level = started((23, 41, 70), (58, 80))
    assert play(level, 0, 1)[-1] == Mistake(0, 1, 58, (Discard(0, 41),))
    assert (level.lives, level.hands) == (2, [(70,), (80,)])
    assert play(level, 0) == []
    everyone(level, Ready())
    play(level, 0)
    assert level.piles[WHITE] == [23, 58, 70]


@pytest.mark.rule("M6")
def test_skipping_many_cards_of_many_seats_costs_one_life():
    level = started((50,), (10, 20, 90), (30, 95))
    play(level, 0)
    assert (level.lives, level.hands) == (2, [(), (90,), (95,)])


@pytest.mark.rule("M7", "M9")
def test_a_star_takes_each_lowest_card_once_every_hand_is_up():
    level = started((3, 40, 60), (45, 70))
    play(level, 0)
    level.act(0, 0, Signal())
    assert level.stars == 1
    assert level.act(0, 1, Signal())[-1] == StarThrown(0, (Discard(0, 40), Discard(1, 45)))
    assert (level.stars, level.lives, level.piles[WHITE]) == (0, 3, [3])
    assert level.phase is Phase.READYING


@pytest.mark.rule("M7")
def test_no_hand_goes_up_without_a_star_and_a_lowered_hand_does_not_count():
    assert everyone(started((1,), (2,), stars=0), Signal()) == []
    level = started((1,), (2,))
    for seat, up in ((0, True), (0, False), (1, True)):
        level.act(0, seat, Signal(up))
    assert level.stars == 1


@pytest.mark.rule("M8")
def test_a_play_drops_the_raised_hands():
    level = started((10, 30), (20,))
    level.act(0, 1, Signal())
    play(level, 0)
    level.act(0, 0, Signal())
    assert (level.raised, level.stars) == ({0}, 1)


@pytest.mark.rule("M10", "M12")
def test_an_empty_seat_agrees_to_a_star_which_can_clear_the_level():
    level = started((1,), (50,), (60,))
    play(level, 0)
    level.act(0, 1, Signal())
    *_, star, end = level.act(0, 2, Signal())
    assert [discard.seat for discard in star.discards] == [1, 2]
    assert end == Ended(0, cleared=True)


@pytest.mark.rule("M11")
def test_a_refocus_stops_play_until_all_are_ready_again():
    level = started((1,), (2,))
    level.act(0, 1, Refocus())
    assert play(level, 0) == []
    assert everyone(level, Ready())[-1] == Started(0)


@pytest.mark.rule("M12", "M15")
@pytest.mark.parametrize(("lives", "cleared"), [(2, True), (1, False)])
def test_a_mistake_that_empties_every_hand_clears_the_level_if_a_life_is_left(lives, cleared):
    assert play(started((9,), (5,), lives=lives), 0)[-1] == Ended(0, cleared)


@pytest.mark.rule("M21")
def test_blind_the_others_see_who_played_and_when_but_not_what():
    level = started((7, 9), (8,), blind=True)
    [event] = level.act(500, 0, Play())
    assert View(level, 1).see(event) == PlayedFaceDown(500, 0, WHITE)
    assert View(level, 1).pile(WHITE) == [None]
    assert View(level, 1).floor(WHITE) == 0


@pytest.mark.rule("M22")
def test_blind_nothing_stops_and_two_misorders_cost_one_life():
    level = started((20, 40), (10, 30), blind=True)
    *plays, reveal, _ = play(level, 0, 1, 0, 1)
    assert all(isinstance(event, Played) for event in plays)
    assert (reveal, level.lives) == (Revealed(0, (20, 10, 40, 30), 1), 2)


@pytest.mark.rule("M23", "M24")
def test_extreme_red_goes_down_and_a_mistake_touches_one_color():
    level = started((-40, -10, 5), (-45, -20, 2), extreme=True)
    played, mistake = play(level, 0, pile=RED)
    assert (played.card, mistake.discards) == (-40, (Discard(1, -45),))
    assert (level.lives, level.hands) == (2, [(-10, 5), (-20, 2)])
    everyone(level, Ready())
    assert play(level, 1) == [Played(0, 1, 2)]


@pytest.mark.rule("M25")
def test_extreme_each_seat_chooses_what_the_star_takes():
    level = started((-40, -10, 5, 9), (-45, 2), (30, 31), extreme=True)
    everyone(level, Signal())
    level.act(0, 0, Play(RED))
    [star] = level.act(0, 1, Play(WHITE))
    assert [discard.card for discard in star.discards] == [-40, 2, 30]


@pytest.mark.rule("M26")
def test_extreme_levels_that_lie_face_down():
    down = {level: Settings(extreme=True).face_down(level) for level in range(1, 13)}
    assert [level for level in down if WHITE in down[level]] == [3, 6, 8, 10]
    assert [level for level in down if RED in down[level]] == [4, 6, 10, 12]


@pytest.mark.rule("M27")
def test_extreme_each_wrong_way_costs_a_life():
    level = started((20, 40), (10, 30), number=3, extreme=True)
    play(level, 0, 1, 0, 1)
    assert level.lives == 1
