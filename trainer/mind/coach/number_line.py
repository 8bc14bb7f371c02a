"""All the hands of a level on one number line, with what became of each card."""

from collections.abc import Sequence
from itertools import pairwise

from rich.text import Text

from trainer.mind.cards import short
from trainer.mind.coach.judgment import Judgment
from trainer.ui.layout import widest
from trainer.ui.text import (
    ACCENT,
    BAD,
    FAINT,
    GOLD,
    GOOD,
    Lines,
    Part,
    faint,
    line,
    pack_into_lines,
    pad_or_cut,
)

MARGIN = 5
MARKS = {
    "played": ("●", ACCENT),
    "on time": ("✓", GOOD),
    "early": ("«", f"bold {GOLD}"),
    "late": ("»", f"bold {GOLD}"),
    "unlucky": ("!", f"bold {GOLD}"),
    "at fault": ("✗", f"bold {BAD}"),
    "skipped": ("○", BAD),
    "star": ("★", GOLD),
    "never played": ("□", ""),
}


def marks_of(judgment: Judgment) -> dict[int, str]:
    """Return, for each card of the level, the key of its mark in `MARKS`.

    A card that was on time and still cost a life is "unlucky", so that it gets no tick.
    """
    marks: dict[int, str] = {
        card: "never played" if fate == "held" else fate for card, fate in judgment.fates.items()
    }
    for graded in judgment.cards:
        if graded.grade in ("on time", "early", "late") and marks[graded.card] == "played":
            marks[graded.card] = graded.grade
    for blame in judgment.blames:
        if marks[blame.played.card] == "on time":
            marks[blame.played.card] = "unlucky"
    wrong = [held.card for blame in judgment.blames for held in blame.at_fault]
    misorders = [*judgment.misorders, *judgment.players_misorders]
    wrong += [misorder.at_fault for misorder in misorders if misorder.at_fault is not None]
    return marks | dict.fromkeys(wrong, "at fault")


def number_line(judgment: Judgment, width: int) -> Lines:
    """Return a lane for each hand, brackets for the mistakes, a scale and a key."""
    names = judgment.names[: len(judgment.level.hands)]
    spare = " " * max(widest(map(line, names)) + 1 - MARGIN, 0)
    length, marks = width - len(spare) - MARGIN, marks_of(judgment)
    ticks = (-50, -25, 1, 25, 50) if judgment.settings.extreme else (1, 25, 50, 75, 100)
    hands = [sorted(hand) for hand in judgment.level.hands]
    *lanes, scale = _columns([*hands, ticks], ticks[0], ticks[-1], length)
    rows = []
    for seat, columns in enumerate(lanes):
        lane: list[Part] = [("─", FAINT)] * length
        for card, column in columns.items():
            lane[column] = MARKS[marks[card]]
        rows += [
            line(spare, _labels(columns)),
            line(pad_or_cut((names[seat], "bold"), width - length), *lane),
        ]
    if judgment.blames:
        at = {card: column for columns in lanes for card, column in columns.items()}
        spans = [(at[blame.skipped.card], at[blame.played.card]) for blame in judgment.blames]
        rows.append(line(spare, _mistakes(spans, length)))
    key = (line(mark, faint(f" {name}")) for name, mark in MARKS.items() if name in marks.values())
    return [*rows, faint(spare + _labels(scale).plain), *pack_into_lines(key, "  ", width)]


def _columns(
    lanes: Sequence[Sequence[int]], low: int, high: int, length: int
) -> list[dict[int, int]]:
    """Return each lane's column for each card, spaced so that the cards' labels do not overlap.

    Where cards crowd, all lanes stretch together, so that a card further left is always lower. If
    that does not fit in `length` columns, each lane is stretched separately.
    """
    last = length - 2
    cards = sorted((card, lane) for lane, hand in enumerate(lanes) for card in hand)
    columns = [round(max(0, min((card - low) / (high - low), 1)) * last) for card, _ in cards]
    apart = [(at - 1, at, 0) for at in range(1, len(cards))]
    for lane in range(len(lanes)):
        in_lane = [(at, card) for at, (card, its_lane) in enumerate(cards) if its_lane == lane]
        for (left, lower), (right, higher) in pairwise(in_lane):
            apart.append((left, right, len(short(lower)) // 2 + 2 + _overhang(higher)))
    for left, right, least in sorted(apart, key=lambda rule: rule[1]):
        columns[right] = max(columns[right], columns[left] + least)
    columns = [min(column, last) for column in columns]
    for left, right, least in sorted(apart, reverse=True):
        columns[left] = min(columns[left], columns[right] - least)
    if columns[0] < 0 and len(lanes) > 1:
        return [_columns([lane], low, high, length)[0] for lane in lanes]
    placed = list(zip(cards, columns, strict=True))
    return [
        {card: at for (card, its_lane), at in placed if its_lane == lane}
        for lane in range(len(lanes))
    ]


def _overhang(card: int) -> int:
    """Return how many columns of a card's label lie to the left of the card's mark."""
    return (len(short(card)) - 1) // 2


def _labels(columns: dict[int, int]) -> Text:
    row = line()
    for card, column in columns.items():
        row = line(pad_or_cut(row, MARGIN + column - _overhang(card)), short(card))
    return row


def _mistakes(spans: list[tuple[int, int]], length: int) -> Text:
    """Return a row with a numbered bracket for each mistake, from skipped card to played card."""
    order = sorted(range(len(spans)), key=lambda at: spans[at])
    widths = [max(spans[at][1] - spans[at][0] + 1, 3) for at in order]
    row = line(" " * MARGIN)
    for at, width, start in zip(
        order, widths, _apart([spans[at][0] for at in order], widths, length - 1), strict=True
    ):
        bracket = f"╰{str(at + 1)[-1]:─^{width - 2}}╯"
        row = line(
            row[: MARGIN + start], " " * (MARGIN + start - len(row)), (bracket, f"bold {BAD}")
        )
    return row


def _apart(places: list[int], widths: list[int], length: int) -> list[int]:
    """Return the columns in `places`, shifted so that items of these widths do not overlap."""
    moved, free = [], 0
    for place, width in zip(places, widths, strict=True):
        moved.append(max(place, free))
        free = moved[-1] + width
    end = length
    if max(widths, default=0) > 1:
        end += 1
    for at in reversed(range(len(moved))):
        end = moved[at] = max(min(moved[at], end - widths[at]), 0)
    return moved
