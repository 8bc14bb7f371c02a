"""A mistake played again in real time, with every hand face up: as it went, and as it should."""

from math import inf
from typing import NamedTuple

from rich.text import Text

from trainer.app.prompts import Act, Prompt
from trainer.mind.cards import small_cards
from trainer.mind.coach.blame import Blame
from trainer.mind.coach.judgment import Judgment
from trainer.mind.coach.moments import Moment
from trainer.mind.coach.words import whose_card
from trainer.mind.rules.cards import label
from trainer.seats import subject
from trainer.terminal.keys import Key
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import center_line, side_by_side
from trainer.ui.page import Page
from trainer.ui.text import BAD, BLANK, BOLD, GOLD, GOOD, Lines, Part, faint, line, pad_or_cut
from trainer.ui.words import capital, in_seconds

LOOK_MS, REST_MS = 2000, 2500
NAME_WIDTH = 10


class Frame(NamedTuple):
    """What is on screen from one moment of the replay to the next."""

    t_ms: float
    take: str
    played: tuple[int, ...]
    caption: Part


def frames(blame: Blame) -> list[Frame]:
    moment, fell, went, should = blame.moment, blame.played, "As it went", "As it should go"
    go: Part = ("Go. Feel the wait.", f"bold {GOOD}")
    too_soon = f"✗ {capital(whose_card(fell))} fell after {in_seconds(fell.waited_ms)}"
    too_soon += f", before {whose_card(blame.skipped)}."
    again_ms = LOOK_MS + fell.waited_ms + REST_MS
    found = [
        Frame(0, went, (), faint("Look at the hands.")),
        Frame(LOOK_MS, went, (), go),
        Frame(LOOK_MS + fell.waited_ms, went, (fell.card,), (too_soon, BAD)),
        Frame(again_ms, should, (), faint("Once more, at the table's pace.")),
        Frame(again_ms + LOOK_MS, should, (), go),
    ]
    skipped = [moment.held(*seat_and_card) for seat_and_card in _skipped(blame)]
    played: tuple[int, ...] = ()
    for held in (*skipped, fell):
        played += (held.card,)
        caption = f"✓ {capital(whose_card(held))} was due now, at {in_seconds(held.due_ms)}."
        found.append(Frame(again_ms + LOOK_MS + held.due_ms, should, played, (caption, GOOD)))
    return found


def _skipped(blame: Blame) -> list[tuple[int, int]]:
    """The seat and number of each skipped card, lowest first."""
    discards = blame.moment.mistake.discards if blame.moment.mistake else ()
    return [
        (discard.seat, discard.card)
        for discard in sorted(discards, key=lambda discard: discard.card)
    ]


class Replay(Prompt):
    """The mistakes of one level, one at a time. Nothing ticks during a wait, as at the table."""

    def __init__(self, judgment: Judgment) -> None:
        self._level, self._blames = judgment.level.level, judgment.blames
        self._now_ms = 0.0
        self._start(0)

    @property
    def due_ms(self) -> float:
        coming = self._frames[self._shown + 1 :]
        return self._since_ms + coming[0].t_ms if coming else inf

    def wake(self, t_ms: float) -> None:
        self._shown += 1

    def press(self, t_ms: float, key: Key) -> None:
        self._now_ms = t_ms
        super().press(t_ms, key)

    def bindings(self) -> list[Binding[Act]]:
        keys: list[Binding[Act]] = [Binding("w", "watch again", lambda: self._start(self._at))]
        if self._blames[1:]:
            keys.append(Binding("n", "next mistake", lambda: self._start(self._at + 1)))
        return [*keys, Binding("enter", "back", self.close), *self.ways_out("", "")]

    def draw(self, room: Size) -> Page:
        moment, frame = self._blames[self._at].moment, self._frames[self._shown]
        pile = list(frame.played)
        if moment.on_the_pile is not None:
            pile.insert(0, moment.on_the_pile)
        body = _row("The pile", pile[-8:], pile[-1:], "is empty")
        body += [_star_note(moment), center_line(frame.caption), BLANK]
        for seat, hand in enumerate(moment.hands):
            body += _row(
                subject(seat, moment.names), [card for card in hand if card not in frame.played], []
            )
        place = f"mistake {self._at + 1} of {len(self._blames)}" if self._blames[1:] else ""
        return Page("REPLAY", body, line(f"Level {self._level} · ", (frame.take, BOLD)), place)

    def _start(self, at: int) -> None:
        self._at: int = at % len(self._blames)
        self._frames, self._shown = frames(self._blames[self._at]), 0
        self._since_ms = self._now_ms


def _star_note(moment: Moment) -> Text:
    if moment.set_aside is None:
        return BLANK
    return line((f"★ A star set {label(moment.set_aside)} aside: count on from there.", GOLD))


def _row(name: str, cards: list[int], marked: list[int], if_none: str = "no cards") -> Lines:
    """A name and a row of cards. Twelve cards leave room for a short name only."""
    margin = NAME_WIDTH if len(cards) < 12 else 6
    names = [pad_or_cut(part, margin) for part in ("", (name, BOLD), "")]
    drawn = small_cards(cards, marked) if cards else [BLANK, faint(if_none), BLANK]
    return side_by_side(names, drawn, gap=0)
