from collections import Counter

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rigs import made
from trainer.app.clocks import play_out
from trainer.mind.rules import events as e
from trainer.mind.rules.cards import pile_of
from trainer.mind.rules.game import Game, supplies_after
from trainer.mind.rules.level import Level
from trainer.mind.rules.record import LevelRecord
from trainer.mind.rules.settings import LEVELS, Settings
from trainer.mind.rules.temperaments import TEMPERAMENTS
from trainer.mind.rules.timing import Timing
from trainer.mind.sessions import MindSession

PERFECT = Timing(0.35, 0)
MODES = st.sampled_from([{}, {"blind": True}, {"extreme": True}])
TEAMS = st.sampled_from([(name,) for name in TEMPERAMENTS])
ACTIONS = [e.Ready(), e.Ready(), e.Play(0), e.Play(1), e.Signal(), e.Signal(False), e.Refocus()]


@pytest.mark.rule("M1", "M2", "M15")
@pytest.mark.parametrize(("players", "levels"), [(2, 12), (3, 10), (4, 8)])
def test_a_perfect_team_plays_every_level_and_wins(players, levels):
    game = made.mind(1, player=PERFECT, players=players, team=("counter",), pace_fixed=True)
    assert (game.result, game.levels[0].lives, game.levels[0].stars) == ("won", players, 1)
    assert [list(map(len, each.hands)) for each in game.levels] == [
        [n] * players for n in range(1, levels + 1)
    ]
    assert Settings().deck == tuple(range(1, 101))


@pytest.mark.rule("M15")
def test_the_game_ends_with_the_last_life():
    game = made.mind(player=Timing(0.01, 0), team=("stubborn",))
    assert game.result == "lost"
    assert game.levels[-1].lives_lost == game.levels[-1].lives


@pytest.mark.rule("M13", "M14")
def test_rewards_and_their_caps():
    def after(level, lives, stars):
        return supplies_after(LevelRecord(level, lives, stars, [(1,), (2,)], []))

    assert [n for n in range(1, 13) if after(n, 2, 1) == (2, 2)] == [2, 5, 8]
    assert [n for n in range(1, 13) if after(n, 2, 1) == (3, 1)] == [3, 6, 9]
    assert after(2, 5, 3) == after(3, 5, 3) == (5, 3)


@pytest.mark.rule("M16")
@pytest.mark.parametrize(("own", "sooner_ms", "first"), [(10, 0, 10), (30, 0, 20), (30, 0.1, 30)])
def test_the_earlier_play_is_first_and_on_a_tie_the_lower_card(own, sooner_ms, first):
    table = Game(Settings(hands=((own,), (20,)), stars=0), 0).deal()
    table.wake(5000)
    table.act(5000, 0, e.Ready())
    table.act(table.due_ms - sooner_ms, 0, e.Play())
    assert table.level.piles[0][0] == first


def test_a_seed_deals_the_same_cards_whatever_the_player_does():
    careful, wild = made.mind(5, player=PERFECT), made.mind(5, player=Timing(0.2, 0.5))
    assert careful.levels[1].events != wild.levels[1].events
    assert all(a.hands == b.hands for a, b in zip(careful.levels, wild.levels, strict=False))
    assert made.mind(6).levels[1].hands != careful.levels[1].hands


def replayed(settings, record):
    """The level that comes of doing what the saved events say was done, and its events."""
    level, events = Level(settings, record.level, record.hands, record.lives, record.stars), []
    for event in record.events:
        match event:
            case e.Readied(t_ms, seat):
                events += level.act(t_ms, seat, e.Ready())
            case e.Played(t_ms, seat, card):
                events += level.act(t_ms, seat, e.Play(pile_of(card)))
            case e.Signaled(t_ms, seat, up):
                events += level.act(t_ms, seat, e.Signal(up))
            case e.Refocused(t_ms, seat):
                events += level.act(t_ms, seat, e.Refocus())
            case e.StarThrown(t_ms, discards):
                for each in discards:
                    events += level.act(t_ms, each.seat, e.Play(pile_of(each.card)))
    return level, events


def check_level(settings, record):
    level, events = replayed(settings, record)
    assert events == record.events
    discards = [
        d.card
        for each in events
        if isinstance(each, e.Mistake | e.StarThrown)
        for d in each.discards
    ]
    accounted = Counter([*level.piles[0], *level.piles[1], *discards, *sum(level.hands, ())])
    assert accounted == Counter(sum(record.hands, ())) == Counter(set(accounted))
    mistakes = sum(isinstance(event, e.Mistake) for event in events)
    revealed = sum(event.lives_lost for event in events if isinstance(event, e.Revealed))
    assert 0 <= level.lives == record.lives - mistakes - revealed
    assert record.lives <= 5
    assert 0 <= level.stars <= record.stars <= 3
    assert [event.t_ms for event in events] == sorted(event.t_ms for event in events)
    return level


@given(st.integers(0, 10**6), st.sampled_from(list(LEVELS)), TEAMS, MODES)
def test_whole_games_keep_their_cards_and_their_saved_events_lead_to_the_same_end(
    seed, players, team, mode
):
    played = made.mind(seed, players=players, team=team, **mode)
    session = msgspec.json.decode(msgspec.json.encode(played), type=MindSession)
    for record, following in zip(session.levels, [*session.levels[1:], None], strict=True):
        level = check_level(session.settings, record)
        if following:
            assert following.lives - level.lives + following.stars - level.stars in (0, 1)
    assert (session.result == "won") == (level.lives > 0 and record.level == LEVELS[players])


@given(
    st.integers(0, 999), st.integers(1, 8), MODES, st.lists(st.sampled_from(ACTIONS), max_size=60)
)
def test_no_run_of_keys_breaks_a_level_or_leaves_it_stuck(seed, number, mode, actions):
    settings = Settings(3, first_level=number, stars=2, **mode)
    table = Game(settings, seed).deal()
    for at, action in enumerate([*actions, *[e.Ready(), e.Play(0), e.Play(1)] * 60]):
        table.act(at * 900, 0, action)
    play_out(table)
    assert check_level(settings, table.record).lives == table.level.lives
