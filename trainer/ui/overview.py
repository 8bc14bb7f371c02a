"""`trainer stats`: all the games on one screen."""

from trainer.progress.advice import next_step
from trainer.progress.history import History
from trainer.progress.ladder import standing
from trainer.ui import layout, records, trends
from trainer.ui.charts import calendar
from trainer.ui.layout import TITLES
from trainer.ui.text import BLANK, BOLD, FAINT, GOLD, KEY, Lines, faint, line, padded
from trainer.ui.words import count_of

WEEKS = 14


def streak(history: History) -> str:
    return f"{history.streak}-day streak" if history.streak else "no streak yet"


def overview(history: History) -> Lines:
    days = {run.day for run in history.runs if run.tries}
    totals = f"{count_of(len(history.runs), 'session')} on {count_of(len(days), 'day')}"
    head = layout.heading("YOUR PROGRESS", faint(totals), (streak(history), GOLD))
    if not history.runs:
        return [*head, *nothing_yet(history), BLANK, *advice(history)]
    games = [row for kind in TITLES for row in _game(history, kind)]
    charted = max(
        filter(None, map(history.main_group, TITLES)),
        key=lambda g: (len(g.days), g.kind == "drill"),
    )
    chart = trends.chart(charted, (43, 8))
    chart[0] = line((f"{TITLES[charted.kind]}: ", FAINT), faint(trends.measure(charted)))
    pictures = layout.beside(calendar(days, history.today, WEEKS), chart, gap=1)
    return [*head, *games, BLANK, *pictures, BLANK, *advice(history)]


def advice(history: History, kind: str | None = None) -> Lines:
    step = next_step(history, kind)
    room, command = layout.WIDTH - layout.LABEL, line((step.command, KEY))
    if history.since and not history.runs:
        return []
    if command.cell_len > room:  # never cut or broken, so that it can be copied
        return [*layout.labeled("Next", step.reason), command]
    return layout.labeled("Next", *layout.flowed([step.reason, command], width=room))


def nothing_yet(history: History) -> Lines:
    if history.since:
        return [line(f"Nothing was played since {history.since}.")]
    return layout.wrapped(
        "There are no sessions to show yet. After your first game this screen has your bests and "
        "your rank; after two days, a chart; and after twenty, a verdict on whether you "
        "are improving."
    )


def _game(history: History, kind: str) -> Lines:
    group, title = history.main_group(kind), padded((TITLES[kind], BOLD), 15)
    rank = line(padded(faint("  rank"), 15), records.rank(standing(kind, history.runs)))
    if group is None:
        return [line(title, faint("not played yet")), rank]
    best = group.bests.get(group.counted[-1].length) if group.counted else None
    achievement = (
        f"best: {records.achievement(best)}" if best else count_of(len(group.runs), "session")
    )
    right = line(trends.spark(group, 8), " ", padded(trends.VERDICTS[group.trend.verdict], 16))
    return [layout.spread(line(title, achievement), right), rank]
