import pytest

from tests.rigs import made
from trainer.mind.rules.tempo import Phase, Tempo, TempoSettings


def at_a_round(**settings):
    tempo, t_ms = Tempo(TempoSettings(pace_s=0.5, pace_fixed=True, **settings), 0), 0
    while tempo.phase is not Phase.ROUND:
        tempo.play(t_ms)
        tempo.wake(t_ms := tempo.due_ms)
    return tempo, t_ms


def test_a_play_is_judged_against_the_partners_wait_for_that_gap():
    tempo, t_ms = at_a_round(replay=((20, 30),))
    assert tempo.rounds == []
    tempo.play(t_ms + 4050)
    [played] = tempo.rounds
    assert (played.ideal_ms, played.missed) == (5400, True)
    assert played.error == pytest.approx(-0.25)


def test_a_pause_voids_the_round_and_it_is_played_again():
    tempo, t_ms = at_a_round()
    tempo.pause(t_ms + 100)
    assert (tempo.rounds[0].outcome, tempo.done) == ("void", 0)


def test_it_takes_about_two_minutes_with_gaps_from_2_to_30():
    sessions = [made.tempo(seed) for seed in range(20)]
    gaps = [each.card - each.top for session in sessions for each in session.rounds]
    assert (min(gaps), max(gaps)) == (2, 30)
    assert all(90_000 < session.duration_ms < 160_000 for session in sessions)
