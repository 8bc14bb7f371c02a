"""Which game each entry of home starts, and what the plan makes of the session that comes of it."""

import pytest

from tests.rigs.histories import TODAY, day, drill, met, missed, saved, slap
from tests.rigs.reading import after, pointed_at
from tests.rigs.weaknesses import plant
from trainer.cast.characters import character
from trainer.storage.preferences import PlanNotes

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture(autouse=True)
def a_weakness_in_slapping(monkeypatch):
    plant(monkeypatch, {"Slap drill": 1})


class Games:
    """Stands in for playing. It notes each setup, and saves the next of the `results`."""

    def __init__(self):
        self.setups, self.results = [], []

    def __call__(self, seat, activities, setup):
        self.setups.append(setup)
        if self.results:
            saved(self.results.pop(0))


@pytest.fixture
def games(monkeypatch):
    games = Games()
    for module in ("menu", "daily"):
        monkeypatch.setattr(f"trainer.home.{module}.play_through", games)
    return games


def test_a_stage_is_the_offered_one_or_the_one_picked_and_is_no_daily_practice(games):
    day(met(1), games="mindjob")
    after("@mindjob_play enter")
    after("@mindjob_more enter enter down enter")
    assert [(setup.settings.stage, setup.occasion.daily) for setup in games.setups] == [
        (2, False),
        (3, False),
    ]


def test_a_drill_starts_like_the_last_one_that_the_player_set_up(games):
    own = drill(cards=12), drill(cards=24, practice="seeded")
    others = drill(cards=36, daily=True), drill(cards=60, practice="focus"), drill(preset="sprint")
    day(*own, *others, games="mindjob")
    after("@mindjob_more enter down down enter")
    assert games.setups[0].settings.cards == 24


def test_enter_on_the_page_of_progress_starts_the_first_open_part(games):
    day(drill(), games="mindjob")
    after("@progress enter enter")
    assert [setup.kind for setup in games.setups] == ["slap"]


def test_in_the_plan_a_quickly_repeated_arrow_moves_on_and_a_repeated_enter_starts_nothing(games):
    day(games="mindjob")
    assert pointed_at(after("t", repeated="down enter")).startswith("Slap drill")
    assert games.setups == []


def test_a_part_that_is_done_is_not_started_again(games):
    day(drill(), games="mindjob")
    after("t up enter")
    assert games.setups == []


@pytest.mark.parametrize(
    ("how", "state"),
    [({"daily": True}, "done"), ({"daily": True, "completed": False}, "open"), ({}, "open")],
)
def test_a_remedy_is_done_once_it_is_played_to_its_end(games, how, state):
    day(drill(), slap(daily=True), games="mindjob")
    games.results.append(slap(**how))
    after("t enter")
    assert day().plan.slots[1].state == state


def test_the_summary_follows_the_last_part_or_leaving_but_only_if_something_was_played(games):
    today = day(games="mindjob")
    assert after("t enter q")[0] == "MIND TRAINER"
    games.results.append(drill(completed=False, daily=True))
    assert after("t enter q")[0].startswith("TODAY'S PRACTICE so far")
    today.replan(PlanNotes(TODAY, skipped=("mindjob remedy", "mindjob stage")))
    games.results.append(drill(daily=True))
    assert "See you tomorrow." in after("t enter")


def test_after_a_part_the_pointer_is_at_the_next_and_skipping_the_rest_ends_the_day(games):
    day(games="mindjob")
    games.results.append(drill(daily=True))
    assert pointed_at(after("t enter")).startswith("Slap drill")
    games.results.append(slap(daily=True))
    assert "See you tomorrow." in after("t enter s")


@pytest.mark.parametrize(("completed", "occasion"), [(True, "cheer"), (False, "console")])
def test_the_plans_host_reacts_to_a_part_until_the_next_key(games, completed, occasion):
    path = day(games="mindjob", minutes=5).paths["mindjob"]
    host = character(path.company_at(path.next_game.settings)[0])
    games.results.append(drill(completed=completed, daily=True))
    assert after("t enter")[2].startswith(host.says[occasion])
    games.results.append(drill(completed=completed, daily=True))
    assert not after("t enter down up")[2].startswith(host.says[occasion])


def test_the_host_reacts_to_the_game_that_was_played_even_if_another_run_started_later(games):
    lost = missed(1, days_ago=1)
    day(drill(), games="mindjob", minutes=5, players={"mindjob": 4})
    games.results.append(lost)
    remark = after("t enter")[2]
    path = day(games="mindjob").paths["mindjob"]
    host = character(path.company_at(path.next_game.settings)[0])
    assert remark.startswith(host.says["console"])
