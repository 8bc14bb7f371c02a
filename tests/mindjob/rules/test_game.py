import pickle
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rigs import made
from tests.rigs.staged import Staged
from trainer.app.clocks import play_out
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.board import Board
from trainer.mindjob.rules.game import Phase
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.record import slaps_of
from trainer.mindjob.rules.settings import TableSettings
from trainer.mindjob.rules.skills import SKILLS
from trainer.mindjob.rules.table import Table

ACTIONS = [e.Flip(), e.Slap(), e.Shout(), e.Check(), e.Gesture(), e.Rain(), e.Call("red")]
ACTIONS += [e.Decide(True), e.Decide(False), *map(e.Pick, range(8))]
TABLES = st.builds(
    TableSettings,
    players=st.integers(2, 8),
    skill=st.sampled_from(list(SKILLS)),
    rules=st.sets(st.sampled_from(list(RULES))).map(sorted).map(tuple) | st.just(tuple(RULES)),
)


@pytest.mark.rule("J9", "J10")
@pytest.mark.parametrize(
    ("players", "hand", "aside"), [(2, 30, 0), (6, 10, 0), (7, 17, 1), (8, 15, 0)]
)
def test_the_deal_is_even_and_the_remainder_is_set_aside(players, hand, aside):
    board = Table(TableSettings(players=players), made.CLEAN, 0).game.board
    assert (board.counts, len(board.aside)) == ([hand] * players, aside)


@pytest.mark.rule("J10")
def test_a_stage_has_one_deck_at_a_large_table_too():
    board = Table(TableSettings(players=8, stage=1), made.CLEAN, 0).game.board
    assert (board.counts, len(board.aside)) == ([7] * 8, 4)


@pytest.mark.rule("J11")
def test_right_answers_stay_on_the_pile_and_the_turn_goes_round():
    table = Staged().turns(4)
    assert (table.counts, len(table.board.pile), table.game.flipper) == ([4, 5, 5], 4, 1)
    assert table.do(2, e.Flip()).game.phase is Phase.FLIPPING


@pytest.mark.rule("J12", "J13")
def test_the_first_slapper_gives_two_and_who_erred_takes_the_pile_and_flips():
    table = Staged().turns(1).err().slap(2).slap(0).give(0)
    assert (table.counts, table.board.pile, table.game.flipper) == ([7, 7, 4], [], 1)


@pytest.mark.rule("J14")
def test_a_stall_can_be_slapped_once_the_limit_has_passed():
    table = Staged().flip()
    assert table.game.due_ms == table.t_ms + SKILLS["casual"].limit_ms
    assert table.wait().slap(1).give(2).counts == [6, 4, 8]


@pytest.mark.rule("J15")
@pytest.mark.parametrize("early", [True, False])
def test_a_false_or_early_slap_bars_that_seat_from_the_next_card_only(early):
    table = Staged(players=4).flip()
    (table.slap(3).say() if early else table.say().slap(3)).wait()
    assert table.err().slap(3).game.phase is Phase.OPEN
    assert table.wait().err().slap(3).game.phase is Phase.ASKING


@pytest.mark.rule("J15")
def test_a_seat_that_slapped_early_has_no_second_slap_at_that_card():
    assert Staged().flip().slap(1).say("purple").slap(1).game.phase is Phase.OPEN


@pytest.mark.rule("J16")
def test_the_bar_grows_for_a_seat_whose_slaps_are_mostly_false():
    table = Staged(players=8).flip().say().slap(7).wait().turns(1).flip().say().slap(7).wait()
    assert table.turns(2).err().slap(7).game.phase is Phase.OPEN
    assert table.wait().err().slap(0).game.phase is Phase.ASKING
    assert table.game.slap_bans.cards[7] == 0


@pytest.mark.rule("J17")
def test_a_mistake_that_nobody_slaps_stands():
    table = Staged().err().wait()
    assert (table.counts, len(table.board.pile), table.game.flipper) == ([5, 6, 6], 1, 1)


@pytest.mark.rule("J18", "J19")
def test_a_last_card_wins_only_once_it_has_outlasted_the_slaps():
    table = Staged(hand=1).flip().say()
    assert table.board.winner is None
    assert table.wait().board.winner == 0


@pytest.mark.rule("J19")
def test_giving_away_the_last_cards_wins():
    assert Staged(hand=2).err().slap(2).give(1).board.winner == 2


@pytest.mark.rule("J21")
def test_sudden_death_can_be_added_in_the_middle():
    table = Staged().turns(2)
    table.game.add_rule(table.t_ms, RULES["sudden-death"])
    assert table.err().slap(0).board.standing == [0, 1]


def test_a_pause_puts_an_unanswered_card_back():
    table = Staged().flip()
    table.game.pause(table.t_ms + 100)
    assert (table.counts, table.game.phase, table.game.flipper) == ([6] * 3, Phase.FLIPPING, 0)


def test_the_players_slaps_are_recorded_with_their_outcomes_and_times():
    table = Staged(players=6).turns(1).flip().say().slap(0).wait().turns(1)
    table.err().wait().err().slap(1).give(2).err().slap(0)
    slaps = [(slap.outcome, slap.rt_ms) for slap in slaps_of(0, table.game.events)]
    assert slaps == [("false", 300), ("miss", None), ("miss", None), ("hit", 300)]


def check(table):
    game = table.game
    events = msgspec.json.decode(msgspec.json.encode(game.events), type=list[e.Event])
    board = Board(game.board.cards, table.settings.players)
    for event in events:
        board.apply(event)
    assert vars(board) == vars(game.board)
    everywhere = [card for place in (*board.hands, board.pile, board.aside) for card in place]
    assert sorted(everywhere) == list(range(len(board.cards)))
    assert not board.hands[board.winner] or board.standing == [board.winner]


@given(TABLES, st.integers(0, 10**6))
def test_any_rules_together_end_with_every_card_and_with_events_that_lead_there(settings, seed):
    table = Table(settings, made.CLEAN, seed, SKILLS["casual"])
    play_out(table)
    check(table)


@given(TABLES, st.integers(0, 10**6))
def test_a_player_who_presses_anything_and_pauses_never_leaves_the_table_stuck(settings, seed):
    table, rng = Table(settings, made.CLEAN, seed), Random(seed)
    for t_ms in range(0, 10**8, 400):
        table.act(t_ms, 0, rng.choice(ACTIONS))
        if table.over:
            break
        if rng.random() < 0.01:
            table.pause(t_ms)
    check(table)


def test_asking_what_is_due_changes_nothing():
    def unchanged_by_asking():
        before = pickle.dumps(table)
        assert table.due_ms >= 0
        return pickle.dumps(table) == before

    table = Table(TableSettings(rules=tuple(RULES)), made.CLEAN, 1)
    assert unchanged_by_asking()
    table.act(0, 0, e.Flip())
    assert unchanged_by_asking()
    table.pause(100)
    assert unchanged_by_asking()
    table.act(200, 0, e.Flip())
    table.wake(table.due_ms)
    assert unchanged_by_asking()
