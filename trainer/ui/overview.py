"""`trainer stats`: all the games on one screen."""

from functools import partial

from trainer.progress.figures import AnyFigures
from trainer.progress.game_path import Part as NextStep
from trainer.progress.history import History
from trainer.terminal.size import WIDTH, Size
from trainer.ui import trends
from trainer.ui.charts import calendar
from trainer.ui.layout import LABEL, beside, grid, labeled, wrapped
from trainer.ui.page import Page, squeezed
from trainer.ui.records import streak
from trainer.ui.text import BLANK, BOLD, GOLD, KEY, Lines, Part, faint, flowed, line
from trainer.ui.words import count_of, lowered


def overview(history: History, next_step: NextStep, room: Size) -> Page:
    totals = f"{count_of(len(history.runs), 'session')} on {count_of(len(history.days), 'day')}"
    page = partial(Page, "YOUR PROGRESS", detail=faint(totals), status=(streak(history), GOLD))
    if not history.runs:
        return page(nothing_yet(history, next_step))
    wide = room.width >= WIDTH + 36
    heads = ("", "rank", "since you started", "lately", *(("best", "") if wide else ()))
    rows = (
        _activity(each, room.width)[: len(heads)] for each in history.figures.values() if each.runs
    )
    activities = grid([list(map(faint, heads)), *rows], "<" * len(heads))
    charted, group = max(
        (
            (figures, figures.main_group)
            for figures in history.figures.values()
            if figures.main_group
        ),
        key=lambda pair: (
            pair[1].since_start.verdict == "improving",
            len(pair[1].days),
        ),
    )
    step, weeks = advice(next_step), 14 + (room.width - WIDTH) // 6
    opening = wrapped(f"{charted.title}: {lowered(trends.sentence(group))}", BOLD)
    size = trends.chart_size(
        room,
        beside_it=2 * weeks + 7,
        under_it=len(opening) + len(activities) + len(step) + 3,
        least=8,
    )
    chart = trends.chart(group, size)
    chart[0] = faint(f"{charted.title}: {group.measure.full_name}")
    pictures = beside(calendar(history.days, history.today, weeks), chart, gap=1)
    return page(
        squeezed([*opening, BLANK, *activities, BLANK, *pictures, BLANK, *step], room.height)
    )


def advice(step: NextStep) -> Lines:
    room, command = WIDTH - LABEL, line((step.command, KEY))
    if command.cell_len > room:  # never cut or broken, so that it can be copied
        return [*labeled("Next", step.why), command]
    return labeled("Next", *flowed([step.why, command], width=room))


def nothing_yet(history: History, step: NextStep) -> Lines:
    if history.since:
        return [line(f"Nothing was played since {history.since}.")]
    text = (
        "There are no sessions to show yet. After your first game this screen has your bests and "
        "your rank; after two days, a chart; and after ten, a verdict on whether you "
        "are improving."
    )
    return [*wrapped(text), BLANK, *advice(step)]


def _activity(figures: AnyFigures, width: int) -> list[Part]:
    group, rank = figures.groups[0], figures.standing.rank
    best = group.bests.get(group.counted[-1].length) if group.counted else None
    return [
        (figures.title, BOLD),
        (rank.name if rank else "", GOLD),
        trends.overall(group),
        "" if group.trend.verdict == "too-early" else trends.VERDICTS[group.trend.verdict],
        best.achievement if best else "",
        trends.spark(group, max(width - WIDTH - 26, 1)),
    ]
