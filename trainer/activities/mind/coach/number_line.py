"""All the hands of a level on one number line, with what became of each card."""

from rich.text import Text

from trainer.activities.mind.cards import short
from trainer.activities.mind.coach.judgment import Judgment
from trainer.seats import subject
from trainer.ui.text import ACCENT, BAD, FAINT, GOLD, GOOD, Lines, Part, faint, flowed, line, padded

MARGIN = 5
MARKS = {
    "played": ("●", ACCENT),
    "on time": ("✓", GOOD),
    "early": ("«", f"bold {GOLD}"),
    "late": ("»", f"bold {GOLD}"),
    "at fault": ("✗", f"bold {BAD}"),
    "skipped": ("○", BAD),
    "star": ("★", GOLD),
    "never played": ("□", ""),
}


def marks_of(judgment: Judgment) -> dict[int, str]:
    """The name of each card's mark."""
    marks: dict[int, str] = {
        card: "never played" if fate == "held" else fate for card, fate in judgment.fates.items()
    }
    for each in judgment.cards:
        if each.grade in ("on time", "early", "late") and marks[each.card] == "played":
            marks[each.card] = each.grade
    wrong = [held.card for blame in judgment.blames for held in blame.at_fault]
    wrong += [each.card for each in judgment.cards if each.grade == "too soon"]
    return marks | dict.fromkeys([*wrong, *(each.first for each in judgment.misorders)], "at fault")


def number_line(judgment: Judgment, width: int) -> Lines:
    length, marks = width - MARGIN, marks_of(judgment)
    ticks = (-50, -25, 1, 25, 50) if judgment.settings.extreme else (1, 25, 50, 75, 100)

    def place(card: int) -> int:
        share = (card - ticks[0]) / (ticks[-1] - ticks[0])
        return round(max(0, min(share, 1)) * (length - 1))

    rows = []
    for seat, hand in enumerate(map(sorted, judgment.level.hands)):
        lane: list[Part] = [("─", FAINT)] * length
        places = _apart(list(map(place, hand)), [1] * len(hand), length)
        for at, card in zip(places, hand, strict=True):
            lane[at] = MARKS[marks[card]]
        rows.append(_labels(places, list(map(short, hand)), length))
        rows.append(line((f"{subject(seat):{MARGIN}}", "bold"), *lane))
    if judgment.blames:
        spans = [(place(b.skipped.card), place(b.played.card)) for b in judgment.blames]
        rows.append(_mistakes(spans, length))
    ends = [faint(short(tick).plain) for tick in ticks]
    key = (line(mark, faint(f" {name}")) for name, mark in MARKS.items() if name in marks.values())
    return [*rows, _labels(list(map(place, ticks)), ends, length), *flowed(key, "  ", width)]


def _labels(places: list[int], labels: Lines, length: int) -> Text:
    row = line(" " * MARGIN)
    starts = [max(at - (len(label) - 1) // 2, 0) for at, label in zip(places, labels, strict=True)]
    for start, label in zip(
        _apart(starts, [len(each) + 1 for each in labels], length), labels, strict=True
    ):
        row = line(padded(row, MARGIN + start), label)
    return row


def _mistakes(spans: list[tuple[int, int]], length: int) -> Text:
    """Each from the card that was skipped to the one that fell, with the number of its account."""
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
    """The places, moved as little as it takes for things this wide to share a lane."""
    moved, free = [], 0
    for place, width in zip(places, widths, strict=True):
        moved.append(max(place, free))
        free = moved[-1] + width
    end = length + (max(widths, default=0) > 1)
    for at in reversed(range(len(moved))):
        end = moved[at] = max(min(moved[at], end - widths[at]), 0)
    return moved
