import shlex

import pytest
from msgspec.structs import replace

from tests.rigs import made
from tests.rigs.made import history_of, own_history
from tests.rigs.remedies import by_need, most_needed
from trainer.activities import ACTIVITIES
from trainer.mind.pace import with_mirror, with_pace
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.timing import Timing
from trainer.mind.timing.fit import fit, waits_of
from trainer.mindjob.breakdown import Breakdown, blunder
from trainer.mindjob.drill import history
from trainer.mindjob.rules.drill import next_deadline_ms
from trainer.mindjob.rules.settings import DrillSettings


def test_leaving_out_the_waits_that_were_cut_short_would_make_a_player_look_faster():
    games = [made.mind(seed, player=Timing(0.35, 0.6)) for seed in range(30)]
    waits = [[wait for level in game.levels for wait in waits_of(level)] for game in games]
    only_plays = fit([[wait for wait in game if wait.played] for game in waits])
    whole = fit(waits).pace_s
    assert only_plays.pace_s.value < whole.low < 0.35 < whole.high


def test_the_fit_uses_face_up_base_games_only(home):
    store = made.keep(home, made.mind(blind=True), made.mind(extreme=True))
    assert made.figures(store, "mind").fit is None


def test_a_team_starts_near_the_players_pace_and_a_mirror_has_their_timing(home):
    store = made.keep(
        home, *(made.mind(seed, player=Timing(0.7, 0.2), pace_s=0.7) for seed in range(6))
    )
    assert with_pace(history_of(store), Settings()).pace_s == pytest.approx(0.7, rel=0.1)
    assert with_pace(history_of(store), Settings(pace_fixed=True)).pace_s == 0.35
    mirror = with_mirror(history_of(store), Settings(team=("mirror",))).mirror
    assert (mirror.pace_s, mirror.noise) == pytest.approx((0.7, 0.2), rel=0.2)


def test_an_adaptive_drill_starts_where_the_last_one_ended(home):
    last = made.drill(1, adaptive=True)
    store = made.keep(home, made.drill(0, days_ago=1, adaptive=True), last, made.drill(2))
    ended = next_deadline_ms(last.trials[-1].deadline_ms, not last.trials[-1].missed)
    assert history.last_deadline_ms(history_of(store), DrillSettings(adaptive=True)) == round(ended)


def weak_spots(store):
    return [part for part in by_need(store, "mindjob") if part.why.startswith("In your drills")]


def slow_on_ink(seed, **settings):
    session = made.drill(seed, seed, **settings)
    trials = [
        replace(t, rt_ms=t.rt_ms * 1.4) if t.rule == "ink" and t.rt_ms else t
        for t in session.trials
    ]
    return replace(session, trials=trials)


def test_a_weakness_is_named_only_when_enough_cards_support_it(home):
    store = made.keep(home, *map(slow_on_ink, range(9)))
    assert weak_spots(store) == []
    made.keep(home, slow_on_ink(9))
    [step] = weak_spots(store)
    assert "colored ink" in step.why
    assert step.settings.focus == ("ink",)
    assert history.focus_on(history.weaknesses(history_of(store), DrillSettings()))[0] == "ink"


def test_even_cards_name_no_weakness():
    even = [
        [
            replace(t, rt_ms=600 + at % 7, outcome="correct")
            for at, t in enumerate(made.drill(seed).trials)
        ]
        for seed in range(12)
    ]
    assert Breakdown(even).weaknesses == []


@pytest.mark.parametrize(
    ("changes", "name"),
    [
        ({"answer": "red"}, "read the word"),
        ({"answer": "green"}, "named the other color"),
        ({"answer": "orange"}, "another key"),
        (
            {"word": "FUDGE", "role": "f-bomb", "word_color": None, "answer": "fudge"},
            "said the F-bomb",
        ),
    ],
)
def test_wrong_answers_are_told_apart(changes, name):
    card = {
        "word": "RED",
        "role": "color",
        "word_color": "red",
        "ink": "yellow",
        "background": "green",
    }
    wrong = replace(
        made.drill().trials[0], rule="ink", expected="yellow", outcome="wrong", **card | changes
    )
    assert blunder(wrong) == name


@pytest.mark.parametrize(
    "settings",
    [{"cards": 12}, {"cards": 12, "deadline_ms": 4000, "rules": ("last-word",)}],
    ids=str,
)
def test_short_drills_add_up_to_a_weak_spot_and_the_next_step_leans_on_it(home, settings):
    store = made.keep(home, *(slow_on_ink(seed, **settings) for seed in range(45)))
    [step] = weak_spots(store)
    assert "colored ink" in step.why
    setup = ACTIVITIES["drill"].starter(history_of(store)).planned(step)
    setup.prepare()
    assert "leans on colored ink" in " ".join(row.plain for row in setup.brief().body)


def test_a_weak_spot_of_long_ago_is_forgotten(home):
    then = [replace(slow_on_ink(seed), started_at=made.ago(100)) for seed in range(100, 130)]
    store = made.keep(home, *then, *(made.drill(seed, seed) for seed in range(30)))
    figures = made.figures(store, "drill")
    assert figures.breakdown(figures.main_group).cards == 1440
    assert weak_spots(store) == []


@pytest.mark.parametrize(
    "place", ["elsewhere/pirates.toml", "my files/it's $5.toml", "home/decks/sea dogs.toml"]
)
def test_the_plan_finds_a_deck_wherever_it_is_or_says_that_it_is_gone(home, monkeypatch, place):
    deck = home.parent / place
    deck.parent.mkdir()
    deck.write_text('base = "clean"')
    monkeypatch.chdir(deck.parent)
    session = made.simulated("drill", flags=shlex.join(["--deck", deck.name]))
    monkeypatch.chdir(home)
    store = made.keep(home, session)
    assert most_needed(store, "mindjob").settings.decks == (deck.stem,)
    assert ACTIVITIES["drill"].starter(own_history()).from_session(session).settings.decks == (
        deck.stem,
    )
    deck.unlink()
    part = most_needed(store, "mindjob")
    setup = ACTIVITIES[part.kind].starter(history_of(store)).planned(part)
    setup.prepare()
    assert (part.settings.decks, deck.stem in setup.note) == (("clean",), True)
    assert ACTIVITIES["drill"].starter(own_history()).from_session(session) is None
