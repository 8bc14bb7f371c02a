"""What a drill takes from earlier drills: its deadline and its deck."""

import shlex

import pytest

from tests.rigs import made
from tests.rigs.histories import drill, saved, wrong
from tests.rigs.made import history_of, own_history
from trainer.activities import ACTIVITIES
from trainer.home.day import Day
from trainer.mindjob.drill import history
from trainer.mindjob.rules.drill import next_deadline_ms
from trainer.mindjob.rules.settings import DrillSettings
from trainer.progress.overview import Overview


def test_an_adaptive_drill_starts_where_the_last_one_ended(home):
    last = made.drill(1, adaptive=True)
    store = made.keep(home, made.drill(0, days_ago=1, adaptive=True), last, made.drill(2))
    ended = next_deadline_ms(last.trials[-1].deadline_ms, not last.trials[-1].missed)
    assert history.last_deadline_ms(history_of(store), DrillSettings(adaptive=True)) == round(ended)


def warm_up(store):
    return Day(Overview(history_of(store), ACTIVITIES)).paths["mindjob"].measure()


def test_the_misses_of_the_last_three_drills_come_back(clock):
    played = [drill(misses=15), *(drill(misses=4) for _ in range(3))]
    store = saved(*played, drill(trials=[wrong()] * 9, practice="seeded"))
    assert len(history.lately_missed(history_of(store), 48, lambda _: True).replay) == 12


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
    assert warm_up(store).settings.decks == (deck.stem,)
    assert ACTIVITIES["drill"].starter(own_history()).from_session(session).settings.decks == (
        deck.stem,
    )
    deck.unlink()
    part = warm_up(store)
    setup = ACTIVITIES[part.kind].starter(history_of(store)).planned(part)
    setup.prepare()
    assert (part.settings.decks, deck.stem in setup.note) == (("clean",), True)
    assert ACTIVITIES["drill"].starter(own_history()).from_session(session) is None
