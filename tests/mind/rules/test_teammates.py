from itertools import pairwise
from math import exp, log
from random import Random
from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rigs import made
from trainer.app.clocks import play_out
from trainer.mind.rules import events as e
from trainer.mind.rules.game import Game
from trainer.mind.rules.on_time import on_time
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.temperaments import TEMPERAMENTS
from trainer.mind.rules.timing import Timing
from trainer.mind.rules.view import View


def dealt(*hands, seed=0, stand_in=None, **settings):
    settings = {"pace_fixed": True, "stars": 0, "lives": 5} | settings
    return Game(Settings(len(hands), hands=hands, **settings), seed, stand_in).deal()


def begun(*hands, **settings):
    table = dealt(*hands, **settings)
    table.act(2000, 0, e.Ready())
    return table


def of(kind, table):
    return [event for event in table.record.events if isinstance(event, kind)]


def first_wait_ms(card, team="expert"):
    return median(
        begun((99,), (card,), seed=seed, team=(team,)).due_ms - 2000 for seed in range(101)
    )


@pytest.mark.rule("M5")
@given(
    st.integers(0, 10**6),
    st.sampled_from(list(TEMPERAMENTS)),
    st.sampled_from([{}, {"blind": True}, {"extreme": True}]),
    st.integers(1, 8),
)
def test_a_teammate_decides_the_same_until_something_public_differs(seed, name, mode, number):
    settings = {"team": (name,), "first_level": number, "stars": 2, **mode}
    cards = Random(seed).sample(Settings(**mode).deck, 3 * number + 2)
    hands = [tuple(sorted(cards[at * number : (at + 1) * number])) for at in range(3)]
    changed = [
        tuple(sorted([*hands[0][:-1], cards[-1]])),
        hands[1],
        tuple(sorted([*hands[2][:-1], cards[-2]])),
    ]
    tables = [dealt(*each, seed=seed, stand_in="expert", **settings) for each in (hands, changed)]

    def public(table):
        return list(map(View(table.level, 1).see, table.record.events))

    while public(tables[0]) == public(tables[1]) and not tables[0].over:
        assert tables[0].teammates[1].intent() == tables[1].teammates[1].intent()
        for table in tables:
            table.wake(table.due_ms)


def test_a_wait_is_in_proportion_to_the_gap():
    assert first_wait_ms(10) == pytest.approx(400 + 3500, rel=0.05)
    assert first_wait_ms(40) == pytest.approx(400 + 14_000, rel=0.05)


def test_the_hasty_lean_early_and_the_hesitant_late():
    assert (
        first_wait_ms(20, "hasty") * 1.1 < first_wait_ms(20) < first_wait_ms(20, "hesitant") / 1.1
    )


def test_the_starting_pace_is_drawn_anew_unless_it_is_fixed():
    def paces(**settings):
        return {
            round(exp(Game(Settings(**settings), seed).beliefs[1].log_pace), 6)
            for seed in range(20)
        }

    assert paces(pace_s=0.5, pace_fixed=True) == {0.5}
    assert len(paces(pace_s=0.5)) == 20
    assert 0.38 < min(paces(pace_s=0.5)) < 0.5 < max(paces(pace_s=0.5)) < 0.65


@pytest.mark.parametrize("pace_s", [0.3, 1.2])
@pytest.mark.parametrize("players", [2, 4])
def test_experts_find_the_players_pace_and_the_stubborn_never_do(pace_s, players):
    def learned(team):
        settings = {
            "players": players,
            "team": (team,),
            "pace_s": 0.6,
            "pace_fixed": True,
            "lives": 5,
        }
        games = [
            made.mind(seed, player=Timing(pace_s, 0.15), last_level=5, **settings)
            for seed in range(11)
        ]
        return median(game.levels[-1].team_pace_s for game in games)

    assert learned("expert") == pytest.approx(pace_s, rel=0.15)
    assert learned("stubborn") == pytest.approx(0.6)


def test_a_card_shown_by_a_mistake_teaches_that_the_player_is_slower():
    table = begun((10,), (40, 90))
    table.wake(60_000)
    assert of(e.Mistake, table)
    assert exp(table.beliefs[1].log_pace) > 0.5


def test_a_run_is_played_quickly_but_a_gap_leaves_room_for_a_person():
    table = begun((99,), (1, 2, 4), pace_s=0.05)
    table.wake(60_000)
    run_ms, room_ms = (b.t_ms - a.t_ms for a, b in pairwise(of(e.Played, table)))
    assert run_ms < 600
    assert room_ms >= 800


@pytest.mark.rule("M18")
def test_the_only_seat_with_cards_plays_them_briskly():
    table = begun((1,), (50, 99))
    table.act(2500, 0, e.Play())
    assert play_out(table) < 4000


def test_a_teammate_far_from_the_pile_asks_for_a_star_and_does_not_nag():
    table = begun((60, 80, 81, 82, 83), (70, 96, 97, 98, 99), stars=1)
    table.wake(22_000)
    assert table.level.raised == {1}
    table.act(22_000, 0, e.Play())
    table.wake(200_000)
    assert len(of(e.Signaled, table)) == 1


@pytest.mark.parametrize(("card", "agrees"), [(6, False), (80, True)])
def test_a_teammate_agrees_to_a_star_by_its_own_card(card, agrees):
    table = begun((85, 90), (card, 95), stars=1)
    table.act(2100, 0, e.Signal())
    table.wake(4000)
    assert bool(of(e.StarThrown, table)) == agrees


def test_on_the_last_life_a_teammate_agrees_more_readily():
    def agreements(lives):
        tables = [begun((98, 99), (card, 97), stars=1, lives=lives) for card in range(8, 90)]
        for table in tables:
            table.act(2100, 0, e.Signal())
            table.wake(3500)
        return sum(bool(of(e.StarThrown, table)) for table in tables)

    assert agreements(1) > agreements(4)


def test_teammates_sometimes_call_a_refocus():
    levels = [level for seed in range(10) for level in made.mind(seed, players=4).levels]
    calls = [sum(isinstance(event, e.Refocused) for event in level.events) for level in levels]
    assert max(calls) == 1
    assert sum(calls) < len(levels) / 2


@pytest.mark.parametrize("mode", ["blind", "extreme"])
def test_counters_get_far_in_the_other_modes(mode):
    settings = {"team": ("counter",), "pace_fixed": True, mode: True}
    games = [made.mind(seed, player=Timing(0.35, 0.04), **settings) for seed in range(9)]
    assert median(len(game.levels) for game in games) >= 7


def test_beside_an_unsteady_player_few_games_are_lost_with_a_star_in_hand():
    last = [made.mind(seed, player=Timing(0.35, 0.3)).levels[-1] for seed in range(60)]
    kept = [level.stars > level.stars_thrown for level in last if not level.cleared]
    assert sum(kept) / len(kept) <= 0.35


def test_a_teammate_asks_for_a_star_sooner_once_the_player_has_proved_unsteady():
    def asks(scatter):
        game = Game(Settings(hands=((60, 61, 62), (45, 98, 99)), pace_fixed=True, stars=1), 0)
        game.beliefs[1].scatter, game.lives = scatter, 1
        table = game.deal()
        table.act(2000, 0, e.Ready())
        table.wake(15_000)
        return bool(table.level.raised)

    assert (asks(0.13**2), asks(0.3**2)) == (False, True)


def test_a_slow_steady_player_is_found_before_the_lives_run_out():
    settings = {"player": Timing(1.2, 0.15), "pace_fixed": True, "last_level": 3}
    assert sum(made.mind(seed, **settings).result == "lost" for seed in range(200)) <= 50


def pace_after(shares, gap=10, **settings):
    """The team's pace over its first, once the player has waited these shares of what was due."""
    table = begun(tuple(range(gap, gap * len(shares) + 1, gap)), (100,), **settings)
    t_ms = 2000
    for share in shares:
        t_ms += share * (400 + 350 * gap)
        table.act(t_ms, 0, e.Play())
    return exp(table.beliefs[1].log_pace) / 0.35


@pytest.mark.parametrize("known", [True, False])
@pytest.mark.parametrize("share", [0.7, 1.3])
@pytest.mark.parametrize("gap", [5, 10, 20])
def test_after_one_slip_a_wait_at_the_old_pace_is_still_on_time(known, share, gap):
    moved = pace_after([share], gap, pace_known=known)
    assert on_time(gap, 400 + 350 * gap, 400 + 350 * gap * moved)


def test_a_lapse_is_not_taken_for_a_new_pace_but_a_run_of_surprises_is():
    assert pace_after([2.2], pace_known=True) < 1.35
    assert pace_after([2.2] * 4, pace_known=True) > 2
    assert pace_after([2.2], pace_known=False) > 2


def test_beside_an_unsteady_player_the_pace_moves_in_small_steps():
    def largest_move(seed):
        game = made.mind(seed, player=Timing(0.35, 0.3), pace_known=True, last_level=4)
        paces = ([level.team_pace_s, *(p.pace_s for p in level.paces)] for level in game.levels)
        return max((abs(log(b / a)) for own in paces for a, b in pairwise(own)), default=0)

    assert median(map(largest_move, range(60))) < 0.125
