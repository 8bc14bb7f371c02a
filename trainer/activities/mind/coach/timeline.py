"""A level of The Mind once it is over: who played what and when, and why it went wrong."""

from rich.text import Text

from trainer.activities.mind.cards import short
from trainer.activities.mind.coach.blame import blames
from trainer.activities.mind.coach.par import Par
from trainer.games.mind import events as e
from trainer.games.mind.record import LevelRecord
from trainer.games.mind.settings import Settings
from trainer.seats import subject
from trainer.terminal.size import Size
from trainer.ui.layout import centered, spread
from trainer.ui.page import ROOM, abridged, squeezed
from trainer.ui.text import (
    ACCENT,
    BAD,
    BLANK,
    FAINT,
    GOLD,
    GOOD,
    Lines,
    Part,
    faint,
    joined,
    line,
    padded,
)

MARGIN = 6
PLAYED, TOO_SOON, SKIPPED, STARRED = ("●", ACCENT), ("✗", BAD), ("○", BAD), ("★", GOLD)

Moment = tuple[float, int, tuple[str, str]]


def verdict(level: LevelRecord) -> Text:
    if not level.over:
        return line(f"Level {level.level}, unfinished")
    if level.cleared:
        return line((f"✓ Level {level.level} cleared", f"bold {GOOD}"))
    return line((f"✗ Level {level.level} lost", f"bold {BAD}"))


def debrief(level: LevelRecord, settings: Settings, room: Size) -> Lines:
    lanes = _lanes(level, room)
    reasons = [line(("✗ ", BAD), blame.sentence) for blame in blames(level, settings)]
    reasons = abridged(reasons, room.height - len(lanes) - 1)
    return squeezed(
        [BLANK, *lanes, BLANK, *reasons, BLANK] if reasons else [BLANK, *lanes, BLANK], room.height
    )


def par_line(par: Par) -> Text:
    if not par.levels:
        return BLANK
    lost = sum(level.lives_lost for level in par.levels)
    if par.lives is None:
        return line(f"Lives lost: {lost}. ", faint("Working out par."))
    return line(
        f"Lives lost: {lost}, against a par of {par.lives:.1f}",
        faint(" (a simulated expert with your cards)"),
    )


def _moments(level: LevelRecord) -> list[list[Moment]]:
    """For each seat, when each card left its hand. Time stands still while play is stopped."""
    lanes: list[list[Moment]] = [[] for _ in level.hands]
    stopped_ms, stop_ms = 0.0, 0.0
    out_of_order = {
        card
        for event in level.events
        if isinstance(event, e.Revealed)
        for at, card in enumerate(event.cards)
        if card > min(event.cards[at:])
    } | {event.card for event in level.events if isinstance(event, e.Mistake)}
    playing = False
    for event in level.events:
        t_ms = max(event.t_ms - stopped_ms, 0)
        match event:
            case e.Started():
                stopped_ms, playing = event.t_ms - stop_ms, True
            case e.Played(_, seat, card):
                lanes[seat].append((t_ms, card, TOO_SOON if card in out_of_order else PLAYED))
            case e.Mistake(discards=discards) | e.StarThrown(discards=discards):
                mark = SKIPPED if isinstance(event, e.Mistake) else STARRED
                for each in discards:
                    lanes[each.seat].append((t_ms, each.card, mark))
        if playing and isinstance(event, e.Mistake | e.StarThrown | e.Refocused):
            stop_ms, playing = t_ms, False
    return lanes


def _lanes(level: LevelRecord, room: Size) -> Lines:
    length = room.width - MARGIN
    lanes = _moments(level)
    end_ms = max((t_ms for lane in lanes for t_ms, _, _ in lane), default=0) or 1000
    rows = []
    for seat, lane in enumerate(lanes):
        places = [round(t_ms / end_ms * (length - 2)) for t_ms, _, _ in lane]
        marks: list[Part] = [("─", FAINT)] * length
        for place, (_, _, mark) in zip(_apart(places, [1] * len(lane), length), lane, strict=True):
            marks[place] = mark
        labels = [short(card) for _, card, _ in lane]
        above = line(" " * MARGIN)
        starts = _apart(places, [len(label) + 1 for label in labels], length)
        for start, label in zip(starts, labels, strict=True):
            above = line(padded(above, MARGIN + start), label)
        rows += [above, line((f"{subject(seat):{MARGIN}}", "bold"), *marks)]
        if room.height >= ROOM.height + len(lanes):
            rows.append(BLANK)
    names = {PLAYED: "played", TOO_SOON: "too soon", SKIPPED: "skipped", STARRED: "star"}
    used = {mark for lane in lanes for _, _, mark in lane}
    legend = joined(line(mark, faint(f" {name}")) for mark, name in names.items() if mark in used)
    axis = spread(centered(legend, width=length - 10), faint(f"{end_ms / 1000:.0f} s"), length - 3)
    return [*rows, line(" " * MARGIN, faint("0 s"), axis)]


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
