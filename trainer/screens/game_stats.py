"""`trainer stats GAME`: one game on one screen."""

from collections import Counter

from rich.text import Text

from trainer.errors import Refusal
from trainer.progress.breakdown import FEWEST_CARDS, KINDS, Breakdown
from trainer.progress.fit import FEWEST_PLAYS, Estimate
from trainer.progress.groups import Group
from trainer.progress.history import History
from trainer.progress.ladder import standing
from trainer.screens import look, summary, trends
from trainer.screens.charts import sparkline
from trainer.screens.look import BLANK, BOLD, TITLES, Lines, Part, faint, line
from trainer.screens.stats import advice

CHART = (42, 8)
CAUSES = {
    "rushed": "you rushed",
    "lagged": "you lagged",
    "teammate": "a teammate's",
    "close": "too close to call",
}


def of_game(history: History, kind: str, number: int = 1) -> Lines:
    """`number` counts the groups of comparable settings from 1, the most practiced lately."""
    groups = history.groups[kind]
    sessions = look.count(history.sessions(kind), "session")
    rank = summary.rank(standing(kind, history.runs))
    if not groups:
        head = look.heading(TITLES[kind].upper(), faint(sessions))
        return [*head, line("Nothing to show yet."), rank, BLANK, *advice(history, kind)]
    if number > len(groups):
        raise Refusal(f"There is no group {number}: {kind} has {look.count(len(groups), 'group')}.")
    group = groups[number - 1]
    share = sessions if len(groups) == 1 else f"{len(group.runs):,} of {sessions}"
    side, below = _DETAILS[kind](history, group)
    bests = [
        f"{summary.feat(run)}{f' in {length}' * bool(length)}"
        for length, run in group.bests.items()
    ]
    top = [
        *look.heading(TITLES[kind].upper(), group.name, faint(share)),
        *look.beside(trends.chart(group, CHART), side),
        *trends.in_words(group),
        *trends.terminal_note(group),
        *below,
        *look.wrapped(f"Best: {'; '.join(bests) or 'none yet'}.")[:1],
        rank,
        *_others(groups, group),
    ]
    step = advice(history, kind)
    return [*top, *[BLANK] * (len(top) + len(step) < look.HEIGHT - 1), *step]


def _others(groups: list[Group], shown: Group) -> Lines:
    others = [f"{at}: {group.name}" for at, group in enumerate(groups, 1) if group is not shown]
    text = f"Other settings, with --group N: {' | '.join(others)}"
    return [look.padded(faint(text), look.WIDTH)] if others else []


def _mind(history: History, group: Group) -> tuple[Lines, Lines]:
    fit, causes = history.fit, history.causes
    wins = f"Won {sum(run.won for run in group.runs)} of {look.count(len(group.runs), 'game')}."
    why = ", ".join(f"{causes[cause]} {text}" for cause, text in CAUSES.items() if causes[cause])
    below = [BLANK, *look.wrapped(f"Recent mistakes: {why or 'none'}."), line(wins)]
    if fit is None:
        text = f"Your pace shows after {FEWEST_PLAYS} of your own plays in face-up base games."
        return [faint("your timing"), BLANK, *look.wrapped(text, width=32)], below

    def row(name: str, estimate: Estimate) -> list[Part]:
        return [
            name,
            (f"{estimate.value:.2f}", BOLD),
            faint(f"{estimate.low:.2f} to {estimate.high:.2f}"),
        ]

    rows: list[list[Part]] = [
        [faint("your timing"), line(), faint("95% interval")],
        row("s a number", fit.pace_s),
        row("noise", fit.noise),
        row("exponent", fit.exponent),
    ]
    gaps = "You rush long gaps." if fit.rushes_long_gaps else "No sign of rushing long gaps."
    basis = (
        f"From {fit.plays:,} plays and {fit.censored:,} waits cut short, in "
        f"{look.count(fit.games, 'game')}."
    )
    return [*look.grid(rows, "<><"), BLANK, line(gaps), *look.wrapped(basis, look.FAINT, 34)], below


def _tempo(history: History, group: Group) -> tuple[Lines, Lines]:
    rows: list[list[Part]] = [
        [faint("all rounds"), ""],
        ["typical error", (look.percent(group.median), BOLD)],
        ["within 20%", (look.percent(group.accuracy), BOLD)],
    ]
    return look.grid(rows, "<>"), [BLANK]


def _cards(history: History, group: Group) -> tuple[Lines, Lines]:
    breakdown = history.breakdown(group)
    rows: list[list[Part]] = [[faint(name) for name in ("lately", "ms", "right", "cards")]]
    for kind, name in KINDS.items():
        figures = breakdown.figures(kind)
        time = look.ms(figures.median_rt_ms).removesuffix(" ms")
        rows.append([name, time, look.percent(figures.accuracy), faint(f"{figures.cards:,}")])
    totals = f"All time: median {look.ms(group.median)}, {look.percent(group.accuracy)} right."
    below = [*_spread(breakdown, totals), *_misses(breakdown.blunders)]
    if group.kind == "mindjob":
        slaps = history.slapping(group)
        below.append(
            line(
                f"Slaps: {slaps.hits} won in {look.ms(slaps.median_rt_ms)}, {slaps.beaten} "
                "beaten to, "
                f"{slaps.misses} let pass, {slaps.false} false."
            )
        )
    else:
        below.append(_weak(breakdown))
    return look.grid(rows, "<>>>", gap=1), below


def _spread(breakdown: Breakdown, totals: str) -> Lines:
    if breakdown.spread_ms is None:
        return [line(totals)]
    low, high = breakdown.spread_ms
    first, last = min(breakdown.rts_ms), min(max(breakdown.rts_ms), 2 * high - low)
    bins = Counter(int(16 * (ms - first) / (last - first + 1)) for ms in breakdown.rts_ms)
    shape = line(
        faint(f"{first:,.0f} "),
        sparkline([bins[at] for at in range(16)]),
        faint(f" {look.ms(last)}"),
    )
    return [line(totals), line(f"Spread: 8 in 10 take {low:,.0f} to {look.ms(high)}.  ", shape)]


def _misses(blunders: Counter[str]) -> Lines:
    parts = [f"{name} {number}" for name, number in blunders.most_common()]
    return look.wrapped(f"Misses: {', '.join(parts) or 'none'}.")[:2]


def _weak(breakdown: Breakdown) -> Text:
    if breakdown.cards < FEWEST_CARDS:
        return faint(
            f"No weak spot is named before {FEWEST_CARDS} cards. You have played {breakdown.cards}."
        )
    names = ", ".join(KINDS[weak.kind] for weak in breakdown.weaknesses)
    return (
        line("Weak spots: ", (names, BOLD), ".")
        if names
        else line("No kind of card is clearly weak.")
    )


_DETAILS = {"mind": _mind, "tempo": _tempo, "drill": _cards, "mindjob": _cards}
