"""A mistake played again in real time, with the hands face up: as it went, and as it should."""

from math import inf

from msgspec import Struct
from msgspec.structs import replace

from trainer.app.prompts import Act, Prompt
from trainer.cast.characters import Mood
from trainer.mind.cards import number_card, number_card_back
from trainer.mind.coach.blame import Blame
from trainer.mind.coach.face_down import FaceDownPile, Misorder
from trainer.mind.coach.judgment import Judgment
from trainer.mind.coach.moments import Moment
from trainer.mind.rules.cards import label, pile_of
from trainer.mind.rules.events import Played
from trainer.mind.table_picture import TablePicture
from trainer.seats import PLAYER, whose
from trainer.terminal.keys import Key
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.canvas import ink
from trainer.ui.felt import TEAL
from trainer.ui.page import Page
from trainer.ui.text import BAD, BOLD, GOLD, GOOD, Part, faint, line
from trainer.ui.words import capital, in_seconds

LOOK_MS, REST_MS = 2000, 2500
LEAD_MS = 4000
"""The replay of a face-down mistake starts this long before the first card that matters."""
BAR_WIDTH = 56
ELAPSED_COLOR, DUE_COLOR, FELL_COLOR = 221, 120, 203


class Fall(Struct, frozen=True):
    """A card, and when it fell or was due, counted from the start of the wait."""

    t_ms: float
    seat: int
    card: int


class Slip(Struct, frozen=True):
    """The data for replaying one mistake, on a face-up or a face-down pile."""

    moment: Moment
    """The table just before the card that fell too soon."""
    fell: Fall
    skipped: Fall
    """The skipped card that the captions name, with the time at which it was due."""
    due: list[Fall]
    """The right time of each card that was involved, lowest first."""
    start_ms: float = 0.0
    """How much of the wait has gone by when the replay starts."""
    face_down: bool = False

    @classmethod
    def of_blame(cls, blame: Blame) -> "Slip":
        moment, played, skipped = blame.moment, blame.played, blame.skipped
        discards = moment.mistake.discards if moment.mistake else ()
        held = [*(moment.held(discard.seat, discard.card) for discard in discards), played]
        return cls(
            moment,
            Fall(played.waited_ms, played.seat, played.card),
            Fall(skipped.due_ms, skipped.seat, skipped.card),
            [Fall(each.due_ms, each.seat, each.card) for each in held],
        )

    @classmethod
    def of_misorder(cls, misorder: Misorder, judgment: Judgment) -> "Slip":
        """Build the slip of a face-down mistake. Its times count from Go, as the top is hidden."""
        first, then = misorder.first, misorder.then
        moment = next(
            each
            for each in judgment.moments
            if isinstance(each.event, Played) and each.event.card == first
        )
        first_ms, then_ms = FaceDownPile(pile_of(first), judgment.moments).due_times_ms(misorder)
        fell = Fall(moment.event.t_ms - moment.go_ms, judgment.seat_of(first), first)
        skipped = Fall(then_ms, judgment.seat_of(then), then)
        start_ms = max(min(fell.t_ms, then_ms) - LEAD_MS, 0)
        return cls(moment, fell, skipped, [skipped, replace(fell, t_ms=first_ms)], start_ms, True)

    def name(self, fall: Fall) -> str:
        return f"{whose(fall.seat, self.moment.names)} {label(fall.card)}"


class Frame(Struct, frozen=True):
    """What is on screen from one moment of the replay to the next."""

    t_ms: float
    is_right: bool
    """Whether it belongs to the second take, which shows how the cards should have gone."""
    played: tuple[int, ...]
    caption: Part
    waited_ms: float
    clock_runs: bool = False


def frames(slip: Slip) -> list[Frame]:
    """Return the replay's frames: first the mistake as it went, then the right timing."""
    fell, start_ms = slip.fell, slip.start_ms
    go: Part = ("Go. Feel the wait.", f"bold {GOOD}")
    too_soon = f"✗ {capital(slip.name(fell))} fell after {in_seconds(fell.t_ms)}"
    too_soon += f", before {slip.name(slip.skipped)}."
    fell_ms = LOOK_MS + fell.t_ms - start_ms
    again_ms = fell_ms + REST_MS
    found = [
        Frame(0, False, (), faint("Look at the hands."), start_ms),
        Frame(LOOK_MS, False, (), go, start_ms, clock_runs=True),
        Frame(fell_ms, False, (fell.card,), (too_soon, f"bold {BAD}"), fell.t_ms),
        Frame(again_ms, True, (), faint("Once more, at the table's pace."), start_ms),
        Frame(again_ms + LOOK_MS, True, (), go, start_ms, clock_runs=True),
    ]
    played: tuple[int, ...] = ()
    for due in slip.due:
        played += (due.card,)
        caption = (f"✓ {capital(slip.name(due))} was due now, at {in_seconds(due.t_ms)}.", GOOD)
        t_ms = again_ms + LOOK_MS + due.t_ms - start_ms
        found.append(Frame(t_ms, True, played, caption, due.t_ms, due is not slip.due[-1]))
    return found


class Replay(Prompt):
    """The mistakes of one level, one at a time, over a bar that fills as the wait goes by."""

    grows = True

    def __init__(self, judgment: Judgment) -> None:
        self._level = judgment.level.level
        mistakes: list[Blame | Misorder] = [*judgment.blames, *judgment.misorders]
        main = judgment.main_mistake or mistakes[0]
        if main not in mistakes:  # Face down, the player's card may not lie beside its victim.
            mistakes.append(main)
        self._slips = [
            Slip.of_blame(each) if isinstance(each, Blame) else Slip.of_misorder(each, judgment)
            for each in mistakes
        ]
        self._now_ms = 0.0
        self._start(mistakes.index(main))

    @property
    def due_ms(self) -> float:
        coming = self._frames[self._shown + 1 :]
        return self._since_ms + coming[0].t_ms if coming else inf

    def wake(self, t_ms: float) -> None:
        self._shown += 1
        if self._frames[self._shown].clock_runs:
            self.animation.start(t_ms, self.due_ms - t_ms)

    def press(self, t_ms: float, key: Key) -> None:
        self._now_ms = t_ms
        super().press(t_ms, key)

    def bindings(self) -> list[Binding[Act]]:
        keys: list[Binding[Act]] = [Binding("w", "watch again", lambda: self._start(self._at))]
        if len(self._slips) > 1:
            keys.append(Binding("n", "next mistake", lambda: self._start(self._at + 1)))
        return [*keys, Binding("enter", "back", self.close), *self.ways_out("", "")]

    def page(self, t_ms: float, room: Size) -> Page:
        self._now_ms = t_ms
        return self.draw(room)

    def draw(self, room: Size) -> Page:
        slip, frame = self._slips[self._at], self._frames[self._shown]
        waited_ms = frame.waited_ms
        if frame.clock_runs and self.animation.running(self._now_ms):
            waited_ms += self._now_ms - self._since_ms - frame.t_ms
        picture = TablePicture(
            Size(room.width, room.height + 1), len(slip.moment.hands), foot_rows=5
        )
        _draw_seats(picture, slip, frame)
        _draw_pile(picture, slip, frame)
        picture.say(frame.caption, _star_note(slip))
        _draw_time(picture, slip, frame, waited_ms)
        take = "As it should go" if frame.is_right else "As it went"
        place = f"mistake {self._at + 1} of {len(self._slips)}" if len(self._slips) > 1 else ""
        detail = line(f"Level {self._level} · ", (take, BOLD))
        return Page("REPLAY", picture.lines(), detail, place)

    def _start(self, at: int) -> None:
        self._at: int = at % len(self._slips)
        self._frames, self._shown = frames(self._slips[self._at]), 0
        self._since_ms = self._now_ms


def _draw_seats(picture: TablePicture, slip: Slip, frame: Frame) -> None:
    for seat, hand in enumerate(slip.moment.hands):
        if seat != PLAYER:
            picture.seat(seat, slip.moment.names[seat], mood=_mood(slip, frame, seat))
        same_pile = [card for card in hand if pile_of(card) == pile_of(slip.fell.card)]
        picture.open_hand(seat, [card for card in same_pile if card not in frame.played])


def _mood(slip: Slip, frame: Frame, seat: int) -> Mood:
    if not frame.played:
        return Mood.CALM
    if frame.is_right:
        return Mood.HAPPY
    if seat == slip.fell.seat:
        return Mood.SHOCKED
    return Mood.ANGRY if seat == slip.skipped.seat else Mood.WORRIED


def _draw_pile(picture: TablePicture, slip: Slip, frame: Frame) -> None:
    moment = slip.moment
    top = frame.played[-1] if frame.played else moment.on_the_pile
    if top is None:
        picture.empty_pile(["the pile", "is empty"])
    elif slip.face_down and not frame.played:
        back = number_card_back(red=top < 0, scale=picture.scale)
        picture.pile(back, faint("face down: times count from Go"))
    else:
        picture.pile(number_card(top, None, picture.scale), faint(f"the pile: {label(top)}"))


def _star_note(slip: Slip) -> Part:
    if slip.face_down or slip.moment.set_aside is None:
        return ""
    return f"★ A star set {label(slip.moment.set_aside)} aside: count on from there.", GOLD


def _draw_time(picture: TablePicture, slip: Slip, frame: Frame, waited_ms: float) -> None:
    """Draw the wait as a bar, with the due times above it and the time of the play below it."""
    canvas, row = picture.canvas, picture.layout.text_row + 3
    width = BAR_WIDTH * picture.scale
    left_x = picture.middle_x - width // 2
    span_ms = 1.05 * (max(slip.fell.t_ms, slip.due[-1].t_ms) - slip.start_ms)

    def x_of(t_ms: float) -> int:
        return left_x + round((t_ms - slip.start_ms) / span_ms * width)

    canvas.fill(left_x, 2 * row, width, 2, TEAL.shadow)
    canvas.fill(left_x, 2 * row, x_of(waited_ms) - left_x, 2, ELAPSED_COLOR)
    canvas.write(left_x + width + 1, row, (f"{waited_ms / 1000:.1f} s", BOLD))
    lower, higher = slip.skipped, slip.due[-1]
    lower_x = x_of(lower.t_ms)
    higher_x = max(x_of(higher.t_ms), lower_x + 1)
    # The two labels point away from each other, so that they never overlap.
    lower_label = f"{abs(lower.card)} due ▼"
    canvas.write(lower_x - len(lower_label) + 1, row - 1, (lower_label, ink(DUE_COLOR)))
    canvas.write(higher_x, row - 1, (f"▼ {abs(higher.card)} due", ink(DUE_COLOR)))
    if frame.played or frame.is_right:
        fell_x = x_of(slip.fell.t_ms)
        canvas.fill(fell_x, 2 * row, 1, 2, FELL_COLOR)
        fell_label = f"▲ {abs(slip.fell.card)} fell"
        picture.write(fell_x + len(fell_label) // 2, row + 1, (fell_label, f"bold {BAD}"))
