"""What the plan would have a player practice."""

from tests.rigs.made import history_of
from trainer.activities import ACTIVITIES
from trainer.home.day import Day
from trainer.progress.overview import Overview


def by_need(store, game):
    remedies = Day(Overview(history_of(store), ACTIVITIES)).paths[game].remedies(1.5)
    return [part for _, part in sorted(remedies, key=lambda remedy: remedy.need, reverse=True)]


def most_needed(store, game):
    return by_need(store, game)[0]
