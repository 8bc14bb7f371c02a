"""The forecast. `benchmarks/friends.py` measures how often it is right."""

import json
import re

import pytest

from tests.rigs import made, virtual
from trainer.activities import ACTIVITIES
from trainer.mind.friends import forecast as trial
from trainer.mind.friends.forecast_screen import forecast_for, page, show_and_play, weak_seat
from trainer.mind.friends.forecast_table import Change
from trainer.mind.rules.temperaments import Character
from trainer.mind.rules.timing import Timing
from trainer.ui.page import ROOM

STEADY, WILD = Timing(0.35, 0.13), Timing(0.35, 0.6)


@pytest.fixture(autouse=True)
def fewer_games(monkeypatch):
    monkeypatch.setattr(trial, "GAMES", 300)


def table(*timings, adapts=0.3, rough=False):
    names = ("you", "Sam", "Jo", "Kim")
    return made.forecast_table(
        [Character(n, t, adapts, rough) for n, t in zip(names, timings, strict=False)]
    )


def told(of):
    forecast = trial.Forecast(of, 0)
    list(forecast.steps)
    return forecast, "\n".join(row.plain for row in page(forecast, ROOM).body)


def test_it_names_the_weak_seat_when_that_is_not_yours():
    forecast, text = told(table(STEADY, WILD))
    assert "Sam gets steadier" in [gain.change.words for gain in forecast.gains]
    assert ("The weak seat is not yours" in text, "You get" in text) == (True, False)
    assert weak_seat(table(WILD, STEADY)) == "Yours is the least steady seat."
    assert weak_seat(table(WILD, WILD)) == weak_seat(table(STEADY, WILD, rough=True)) == ""


@pytest.mark.parametrize(
    ("other", "cure"),
    [
        (Timing(0.7, 0.13), "You all agree on one pace: 5.3 s for a gap of ten"),
        (Timing(0.35, 0.13, hurry=0.5), "Sam stops hurrying after another's card"),
        (Timing(0.35, 0.13, exponent=1.6), "Sam stops dragging long gaps"),
    ],
)
@pytest.mark.slow
def test_the_one_thing_that_is_wrong_gains_most(other, cure):
    forecast, _ = told(table(STEADY, other, adapts=0))
    assert forecast.gains[0].levels > 1
    assert cure in [gain.change.words for gain in forecast.gains[:2]]


@pytest.mark.slow
def test_where_nothing_is_wrong_no_gain_is_named():
    forecast, text = told(table(STEADY, STEADY))
    assert (forecast.gains, "No change that was tried clearly helps" in text) == ([], True)
    assert (forecast.mean_level > 9.5, forecast.win_rate > 0.4) == (True, True)


def test_it_says_when_only_the_whole_table_can_help():
    forecast, text = told(table(WILD, STEADY))
    assert "No single change" not in text
    forecast.gains = [gain for gain in forecast.gains if not gain.change.single]
    text = " ".join(row.plain for row in page(forecast, ROOM).body)
    assert re.search("You all get steadier, at one pace .* No single change clearly helps", text)


def test_changes_are_compared_on_the_same_deals():
    of = table(WILD, WILD)
    games = [of.play(7, change) for change in (Change(), *of.changes())]
    assert len({tuple(game.levels[1].hands) for game in games}) == 1


def test_the_quickest_seat_is_listed_first():
    _, text = told(table(Timing(0.5, 0.6), Timing(0.8, 0.6), Timing(0.2, 0.6)))
    assert re.findall(r"(\w+) +([\d.]+) s ━", text) == [
        ("Jo", "2.4"),
        ("You", "5.4"),
        ("Sam", "8.4"),
    ]


@pytest.mark.slow
def test_the_command_takes_any_teammate_and_a_seed_gives_the_same_answer(run, home):
    (home / "config.toml").write_text("[teammates.sam]\npace = 0.9\nnoise = 0.4")
    made.keep(home, *(made.mind(seed) for seed in range(4)))
    command = ("forecast", "--team", "sam,stranger,mirror", "--seed", 1)
    data = json.loads(run(*command, "--json").out)
    assert [seat["name"] for seat in data["seats"]] == ["you", "sam", "stranger", "mirror"]
    assert (data["seats"][1]["pace_s"], data["seats"][1]["noise"]) == (0.9, 0.4)
    assert data["seats"][0]["pace_s"] == pytest.approx(0.35, rel=0.2)
    text = run(*command).out
    assert (f"level {data['mean_level']:.1f} of 8" in text, "simulated" in text) == (True, True)
    assert "one to three beside you" in run("forecast", "--team", "sam,sam,sam,sam").err


def test_the_longest_forecast_fits_and_enter_plays_its_table(home):
    name = "李" * 40
    (home / "config.toml").write_text(f'[teammates."{name}"]\nhurry = 0.5\nexponent = 1.5', "utf-8")

    def flow(loop):
        show_and_play(loop, ACTIVITIES, forecast_for(loop.history, (name, "novice", "novice"), 0))

    terminal = virtual.in_a_loop(home, lambda _: iter([1, "enter", 1]), flow)
    assert "Simulating their games" in terminal.pages[1]
    assert "This table reaches about level" in terminal.pages[2]
    assert re.search(r"(?s)THE MIND  4 players.*Cog erratic.*Dial erratic", terminal.text)


def test_it_shows_its_progress_and_can_be_left_at_once(launch):
    window = launch("forecast", "--team", "expert,expert", ready=False)
    window.see("(?s)Simulating their games.*▕[▏▎▍▌▋▊▉█]")
    window.press("q")
    assert window.ended() == 0


def test_it_says_who_has_never_played_and_does_not_seat_you_twice(run):
    run("players", "add", "Sam")
    text = run("forecast", "--team", "sam").out
    assert re.findall(r"(\w+) .* s .* +has not played", text) == ["You", "Sam"]
    assert "a typical newcomer stands in" in text
    assert "Host has the first seat already" in run("forecast", "--team", "host").err
