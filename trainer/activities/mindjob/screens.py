"""The parts that the untimed screens of the MINDJOB activities share."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from rich.text import Text

from trainer.activities.mindjob.answers import CardSet, reason
from trainer.activities.mindjob.breakdown import KINDS, Breakdown
from trainer.activities.mindjob.cards import chip
from trainer.activities.mindjob.figures import CardFigures, CardRun, accuracy, median_rt_ms
from trainer.games.mindjob.trials import Trial
from trainer.progress.groups import Group
from trainer.ui import layout
from trainer.ui.charts import sparkline
from trainer.ui.layout import labeled
from trainer.ui.records import counts_in_words
from trainer.ui.text import BAD, BOLD, GOOD, Lines, Part, faint, line
from trainer.ui.words import in_ms, percent


def decks_in_words(card_set: CardSet) -> str:
    return "deck " + " + ".join(deck.name for deck in card_set.decks)


def answer_figures(run: CardRun) -> list[tuple[str, str]]:
    return [("accuracy", percent(run.accuracy)), ("median", in_ms(run.median_rt_ms))]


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


def card_stats(figures: CardFigures[Any, Any], group: Group[Any]) -> tuple[Lines, Lines]:
    breakdown = figures.breakdown(group)
    rows: list[list[Part]] = [[faint(name) for name in ("lately", "ms", "right", "cards")]]

    def row(name: Part, median_ms: float | None, right: float | None, cards: int) -> None:
        time = in_ms(median_ms).removesuffix(" ms")
        rows.append([name, time, percent(right), faint(f"{cards:,}")])

    for kind, name in KINDS.items():
        of_kind = breakdown.figures(kind)
        row(name, of_kind.median_rt_ms, of_kind.accuracy, of_kind.cards)
    row(
        ("all, ever", BOLD),
        median_rt_ms(group.sound),
        accuracy(group.sound),
        sum(run.played for run in group.sound),
    )
    details = [
        *_spread(breakdown),
        *labeled("Misses", *counts_in_words(dict(breakdown.blunders.most_common()))),
    ]
    return layout.grid(rows, "<>>>", gap=1), details


def _spread(breakdown: Breakdown) -> Lines:
    if breakdown.spread_ms is None:
        return []
    low, high = breakdown.spread_ms
    first, last = min(breakdown.rts_ms), min(max(breakdown.rts_ms), 2 * high - low)
    bins = Counter(int(16 * (ms - first) / (last - first + 1)) for ms in breakdown.rts_ms)
    shape = sparkline([bins[at] for at in range(16)])
    most = f"8 in 10 take {low:,.0f} to {in_ms(high)}   "
    return labeled("Spread", line(most, faint(f"{first:,.0f} "), shape, faint(f" {in_ms(last)}")))
