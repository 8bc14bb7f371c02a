"""What the plan would have a player practice."""

from trainer.activities import ACTIVITIES
from trainer.home.day import Day
from trainer.progress.history import History


def by_need(store, game):
    remedies = Day(History(store, ACTIVITIES)).paths[game].remedies(1.5)
    return [part for _, part in sorted(remedies, key=lambda remedy: remedy.need, reverse=True)]


def most_needed(store, game):
    return by_need(store, game)[0]
