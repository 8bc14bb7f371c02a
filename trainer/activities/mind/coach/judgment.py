"""The one judgment of a level. The picture, the sentences, the stats and the export all read it."""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from trainer.activities.mind.coach.blame import NOTICEABLE, Blame, Misorder, blame, misorders
from trainer.activities.mind.coach.moments import FAR_OFF, ON_TIME, Held, Moment, moments
from trainer.games.mind.cards import pile_of
from trainer.games.mind.events import Played, Revealed
from trainer.games.mind.record import LevelRecord
from trainer.games.mind.settings import Settings
from trainer.games.mind.temperaments import Temperament
from trainer.seats import PLAYER

USUAL_NOISE, USUAL_PLAYS = 0.3, 3
"""The player's noise is read off the game so far, as if it had begun with some plays of this."""
CLOSE_CALL = 3
RISKY = 0.3
"""An early card was lucky if it had this chance of skipping one."""

Grade = Literal[
    "on time", "early", "late", "not due", "no wait", "star", "never played", "in order", "too soon"
]
Fate = Literal["played", "skipped", "star", "held"]


class Luck(Struct, frozen=True):
    """A lucky escape, or a close call that was well played."""

    kind: Literal["jumped", "spared", "got in", "held back"]
    card: int
    """The lowest number that was jumped, or else the other seat's card."""
    seat: int | None = None


class Graded(Struct, frozen=True):
    card: int
    grade: Grade
    held: Held | None = None
    luck: Luck | None = None


class Judgment(Struct, frozen=True):
    level: LevelRecord
    settings: Settings
    moments: list[Moment]
    fates: dict[int, Fate]
    """Of every card dealt."""
    cards: list[Graded]
    """The player's own, lowest first."""
    blames: list[Blame]
    misorders: list[Misorder]
    noise: float
    """The player's, in this game so far."""

    def seat_of(self, card: int) -> int:
        return next((seat for seat, hand in enumerate(self.level.hands) if card in hand), PLAYER)


def judgments(levels: Sequence[LevelRecord], settings: Settings) -> Iterator[Judgment]:
    """No level is judged by a later one, so a review says what the debrief said."""
    squares = [USUAL_NOISE**2] * USUAL_PLAYS
    for level in levels:
        hidden, seen = settings.face_down(level.level), list(moments(level, settings))
        for moment in seen:
            held = _own_play(moment)
            if held and held.gap > 2 and pile_of(held.card) not in hidden and _rivals(moment):
                squares.append(min(held.miss**2, 1))
        yield _judge(level, settings, seen, sqrt(sum(squares) / len(squares)))


def _judge(level: LevelRecord, settings: Settings, seen: list[Moment], noise: float) -> Judgment:
    manners = [Temperament(noise, "", "", lapses=True)]
    manners += map(settings.manner, range(1, len(level.hands)))
    blames = [blame(each, each.mistake, manners) for each in seen if each.mistake]
    blamed = {held.card for each in blames for held in each.at_fault}
    wrong_way, hidden = misorders(level), settings.face_down(level.level)
    piles = [event.cards for event in level.events if isinstance(event, Revealed)]
    too_soon = {card for pile in piles for at, card in enumerate(pile) if card > min(pile[at:])}
    fates: dict[int, Fate] = {card: "held" for hand in level.hands for card in hand}
    own = {card: Graded(card, "never played") for card in sorted(level.hands[PLAYER])}
    for before, moment in zip([None, *seen], seen, strict=False):
        event = moment.event
        if not isinstance(event, Played):
            fates |= {each.card: "star" for each in event.discards}
            own |= {d.card: Graded(d.card, "star") for d in event.discards if d.seat == PLAYER}
            continue
        fates[event.card] = "played"
        for each in moment.mistake.discards if moment.mistake else ():
            fates[each.card] = "skipped"
            if each.seat == PLAYER:
                own[each.card] = _skipped(moment.held(PLAYER, each.card), each.card in blamed)
        if held := _own_play(moment):
            if pile_of(held.card) in hidden:
                soon = held.card in too_soon
                own[held.card] = Graded(held.card, "too soon" if soon else "in order")
            else:
                graded = _played(held, held.card in blamed, _rivals(moment))
                luck = None if moment.mistake else _luck(graded, held, moment, before, settings)
                own[held.card] = replace(graded, luck=luck)
    return Judgment(level, settings, seen, fates, list(own.values()), blames, wrong_way, noise)


def _own_play(moment: Moment) -> Held | None:
    event = moment.event
    if isinstance(event, Played) and event.seat == PLAYER:
        return moment.held(PLAYER, event.card)
    return None


def _rivals(moment: Moment) -> bool:
    return any(moment.hands[PLAYER + 1 :])


def _off(held: Held, blamed: bool) -> bool:
    """A miss that cost a life is named, however small."""
    return held.beyond(ON_TIME) or (blamed and abs(held.miss) > NOTICEABLE)


def _played(held: Held, blamed: bool, rivals: bool) -> Graded:
    if not rivals:
        return Graded(held.card, "no wait")
    # No card can lie under one that follows the pile directly, so that one cannot be early.
    if not _off(held, blamed) or (held.gap <= 1 and held.miss < 0):
        return Graded(held.card, "on time", held)
    return Graded(held.card, "early" if held.miss < 0 else "late", held)


def _skipped(held: Held, blamed: bool) -> Graded:
    return Graded(held.card, "late" if held.miss > 0 and _off(held, blamed) else "not due", held)


def _luck(
    graded: Graded, held: Held, moment: Moment, before: Moment | None, settings: Settings
) -> Luck | None:
    others = moment.others_of(PLAYER, held.card)
    if not others:
        return None
    card, seat = others[0]
    if graded.grade == "late" and held.pace.due_ms(card - held.top) < held.waited_ms:
        return Luck("spared", card, seat)
    if graded.grade == "early" and held.beyond(FAR_OFF):
        numbers = range(held.top + 1, held.card)
        jumped = [each for each in numbers if held.pace.due_ms(each - held.top) > held.waited_ms]
        left = (-1 if held.card < 0 else settings.deck[-1]) - held.top
        if jumped and 1 - (1 - len(jumped) / max(left, len(jumped))) ** len(others) >= RISKY:
            return Luck("jumped", jumped[0])
    if graded.grade != "on time":
        return None
    if card - held.card <= CLOSE_CALL:
        return Luck("got in", card, seat)
    match before:
        case Moment(event=Played(seat=seat, card=card), mistake=None, top=top) if (
            seat != PLAYER and card == held.top and held.gap <= CLOSE_CALL < card - top
        ):
            return Luck("held back", card, seat)
    return None
