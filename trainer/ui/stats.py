"""`trainer stats GAME`: one game on one screen."""

from collections import Counter

from rich.text import Text

from trainer.activities.mind.fit import FEWEST_PLAYS, Estimate
from trainer.activities.mindjob.breakdown import FEWEST_CARDS, KINDS, Breakdown
from trainer.errors import Refusal
from trainer.progress.groups import Group
from trainer.progress.history import History
from trainer.progress.ladder import standing
from trainer.ui import layout, records, trends
from trainer.ui.charts import sparkline
from trainer.ui.layout import TITLES, labeled
from trainer.ui.overview import advice, nothing_yet
from trainer.ui.text import BLANK, BOLD, FAINT, Lines, Part, faint, joined, line
from trainer.ui.words import count_of, in_ms, percent

CHART = (42, 8)
ROOM = layout.WIDTH - layout.LABEL
CAUSES = {
    "rushed": "you rushed",
    "lagged": "you lagged",
    "teammate": "teammates",
    "close": "too close",
}


def of_game(history: History, kind: str, number: int = 1) -> Lines:
    """`number` counts the groups of comparable settings from 1, the most practiced lately."""
    groups, title = history.groups[kind], TITLES[kind].upper()
    sessions = count_of(history.sessions(kind), "session")
    rank = labeled("Rank", records.rank(standing(kind, history.runs)))
    step = advice(history, kind)
    if not groups:
        return [
            *layout.heading(title, faint(sessions)),
            *nothing_yet(history),
            BLANK,
            *rank,
            *step,
        ]
    if number > len(groups):
        raise Refusal(f"There is no group {number}: {kind} has {count_of(len(groups), 'group')}.")
    group = groups[number - 1]
    share = count_of(len(group.runs), "session")
    side, details = _DETAILS[kind](history, group)
    pictures = layout.beside(trends.chart(group, CHART), side)
    words = [
        *labeled("Trend", *trends.in_words(group), *trends.terminal_note(group)),
        *details,
        *labeled("Best", joined(_bests(group) or ["none yet"], "; ")),
        *rank,
        *_others(groups, group),
        *step,
    ]
    gap = [BLANK] * (2 + len(pictures) + len(words) < layout.HEIGHT - 1)
    return [*layout.heading(title, group.name, faint(share)), *pictures, *gap, *words]


def _bests(group: Group) -> list[str]:
    return [
        records.achievement(run) + f" in {length}" * bool(length)
        for length, run in group.bests.items()
    ]


def _others(groups: list[Group], shown: Group) -> Lines:
    others = [f"{at}: {group.name}" for at, group in enumerate(groups, 1) if group is not shown]
    text = f"--group 1 to {len(groups)} shows other settings ({'; '.join(others)})"
    return labeled("Also", faint(text)) if others else []


def _counted(counts: dict[str, int]) -> Lines:
    parts = [line(f"{name} ", (f"{number:,}", BOLD)) for name, number in counts.items() if number]
    return layout.flowed(parts or ["none"], " · ", ROOM)[:2]


def _mind(history: History, group: Group) -> tuple[Lines, Lines]:
    fit = history.fit
    wins = f"{sum(run.won for run in group.runs)} of {count_of(len(group.runs), 'game')}"
    causes = {text: history.causes[cause] for cause, text in CAUSES.items()}
    details = [
        *labeled("Mistakes", *_counted(causes)),
        *labeled("Won", wins) * (group.settings["levels"] == "all"),
    ]
    if fit is None:
        text = f"Your pace shows after {FEWEST_PLAYS} of your own plays in face-up base games."
        return [faint("your timing"), BLANK, *layout.wrapped(text, width=32)], details

    def row(name: str, estimate: Estimate) -> list[Part]:
        interval = f"{estimate.low:.2f} to {estimate.high:.2f}"
        return [name, (f"{estimate.value:.2f}", BOLD), faint(interval)]

    rows: list[list[Part]] = [
        [faint("your timing"), "", faint("95% interval")],
        row("pace, s", fit.pace_s),
        row("noise", fit.noise),
        row("exponent", fit.exponent),
    ]
    gaps = "You rush long gaps." if fit.rushes_long_gaps else "No sign of rushing long gaps."
    games = count_of(fit.games, "game")
    basis = f"From {fit.plays:,} plays and {fit.censored:,} waits cut short, in {games}."
    return [
        *layout.grid(rows, "<><"),
        BLANK,
        line(gaps),
        *layout.wrapped(basis, FAINT, 34),
    ], details


def _tempo(history: History, group: Group) -> tuple[Lines, Lines]:
    rows: list[list[Part]] = [
        [faint("all rounds"), ""],
        ["typical error", (percent(group.median), BOLD)],
        ["within 20%", (percent(group.accuracy), BOLD)],
    ]
    return layout.grid(rows, "<>"), []


def _cards(history: History, group: Group) -> tuple[Lines, Lines]:
    breakdown = history.breakdown(group)
    rows: list[list[Part]] = [[faint(name) for name in ("lately", "ms", "right", "cards")]]

    def row(name: Part, median_ms: float | None, accuracy: float | None, cards: int) -> None:
        time = in_ms(median_ms).removesuffix(" ms")
        rows.append([name, time, percent(accuracy), faint(f"{cards:,}")])

    for kind, name in KINDS.items():
        figures = breakdown.figures(kind)
        row(name, figures.median_rt_ms, figures.accuracy, figures.cards)
    row(("all, ever", BOLD), group.median, group.accuracy, sum(run.tries for run in group.sound))
    details = [
        *_spread(breakdown),
        *labeled("Misses", *_counted(dict(breakdown.blunders.most_common()))),
    ]
    if group.kind == "mindjob":
        slaps = history.slapping(group)
        details += labeled("Slaps", *layout.flowed(records.slaps(slaps), " · ", ROOM))
    else:
        details += labeled("Weak", _weak(breakdown))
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


def _weak(breakdown: Breakdown) -> Text:
    if breakdown.cards < FEWEST_CARDS:
        return faint(
            f"none is named before {FEWEST_CARDS} cards; you have played {breakdown.cards}"
        )
    return line(
        ", ".join(KINDS[weak.kind] for weak in breakdown.weaknesses) or "no kind of card, clearly"
    )


_DETAILS = {"mind": _mind, "tempo": _tempo, "drill": _cards, "mindjob": _cards}
