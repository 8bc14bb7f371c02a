"""Today's plan for this player, and how much of it is done."""

from datetime import date

from trainer.activities.mind.offers import mind_offers
from trainer.activities.mindjob.offers import mindjob_offers
from trainer.progress.history import History
from trainer.progress.plan import Offer, Planned, plan
from trainer.storage.preferences import Preferences
from trainer.storage.store import Store

OFFERS = {"mind": mind_offers, "mindjob": mindjob_offers}
DONE = 0.6
"""With this share of its minutes played, the day counts as done: a plan's times are estimates."""


def offers(history: History, store: Store, chosen: Preferences, day: date) -> list[Offer]:
    """The two games take turns at opening the day."""
    games = sorted(set(chosen.games), reverse=day.toordinal() % 2 == 0)
    return [offer for game in games for offer in OFFERS[game](history, store, day)]


def minutes_spent(history: History) -> float:
    today = (run for run in history.runs if run.day == history.today and run.daily)
    return sum(run.duration_ms for run in today) / 60_000


def is_done(history: History, chosen: Preferences) -> bool:
    return minutes_spent(history) >= DONE * chosen.minutes


def todays_parts(history: History, offered: list[Offer], chosen: Preferences) -> list[Planned]:
    """What is left of it or, once it is done, as much again."""
    spent = 0 if is_done(history, chosen) else minutes_spent(history)
    return plan(offered, chosen.minutes, spent, history.today)
