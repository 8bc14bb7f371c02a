"""The parts that the untimed screens of the MINDJOB activities share."""

from collections.abc import Sequence

from rich.text import Text

from trainer.activities.mindjob.answers import CardSet, reason
from trainer.activities.mindjob.cards import chip
from trainer.games.mindjob.trials import Trial
from trainer.progress.runs import Run
from trainer.ui import layout
from trainer.ui.text import (
    BAD,
    BOLD,
    GOOD,
    Lines,
    faint,
    line,
)
from trainer.ui.words import in_ms, percent


def decks_in_words(card_set: CardSet) -> str:
    return "deck " + " + ".join(deck.name for deck in card_set.decks)


def answer_figures(run: Run) -> list[tuple[str, str]]:
    return [("accuracy", percent(run.accuracy)), ("median", in_ms(run.median))]


def missed_cards(trials: Sequence[Trial], card_set: CardSet, rows: int) -> Lines:
    missed = [trial for trial in trials if trial.missed]
    if not missed:
        return [layout.centered(("✓ No card missed.", GOOD))] if trials else []
    shown = missed if len(missed) <= rows else missed[: rows - 1]
    table = layout.grid([_miss(trial, card_set) for trial in shown], "<<<")
    more = len(missed) - len(shown)
    return table + [faint(f"  and {more} more")] * bool(more)


def _miss(trial: Trial, card_set: CardSet) -> list[Text]:
    said = {"timeout": "too slow", "early": "too soon"}.get(trial.outcome)
    said = said or f"not {card_set.spoken(trial, trial.answer or '')}"
    answer = line((card_set.spoken(trial, trial.expected), BOLD), f", {said}")
    why = reason(trial, trial.rule).partition(";")[0]
    return [line(("✗ ", BAD), chip(trial, card_set.palette)), answer, faint(why)]
