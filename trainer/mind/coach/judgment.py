"""The one judgment of a level. The picture, the sentences, the stats and the export all read it."""

from collections.abc import Iterator, Sequence
from math import inf, sqrt
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from trainer.mind.coach.blame import NOTICEABLE, Blame, blame
from trainer.mind.coach.face_down import FaceDownPile, Misorder
from trainer.mind.coach.moments import HeldCard, Moment, moments
from trainer.mind.coach.paces import USUAL_NOISE, USUAL_PLAYS, Lean, lean_of
from trainer.mind.rules.cards import pile_of
from trainer.mind.rules.events import Played, Revealed
from trainer.mind.rules.record import LevelRecord
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.temperaments import Temperament
from trainer.mind.seat_names import seat_names
from trainer.seats import PLAYER, Names

CLOSE_CALL = 3
RISKY = 0.3
"""An early play counts as lucky if it had at least this probability of skipping a card."""

Grade = Literal[
    "on time", "early", "late", "not due", "no wait", "star", "never played",
    "in order", "too soon", "too late", "out of order",
]  # fmt: skip
"""How one of the player's cards was timed. The last four are for a face-down pile."""
Fate = Literal["played", "skipped", "star", "held"]


class Luck(Struct, frozen=True):
    """A lucky escape, or a close call that was well played."""

    kind: Literal["jumped", "spared", "got in", "held back"]
    card: int
    """For "jumped", the lowest number that was not yet due. Otherwise, the other seat's card."""
    seat: int | None = None


class GradedCard(Struct, frozen=True):
    """One of the player's cards with its grade. `held` is None if no wait was graded."""

    card: int
    grade: Grade
    held: HeldCard | None = None
    luck: Luck | None = None
    misorder: Misorder | None = None


class Judgment(Struct, frozen=True):
    """All that the coach finds in one level: each card's fate, the grades, and who was to blame."""

    level: LevelRecord
    settings: Settings
    moments: list[Moment]
    fates: dict[int, Fate]
    """What became of every card that was dealt."""
    cards: list[GradedCard]
    """The player's own cards, lowest first."""
    blames: list[Blame]
    misorders: list[Misorder]
    noise: float
    """The player's noise in this game so far: the root mean square of their misses, in logs."""
    lean: Lean | None = None
    """Whether the player is "early" or "late" for this table's pace, or None if that is unclear."""

    @property
    def players_misorders(self) -> list[Misorder]:
        """Return a misorder for each of the player's face-down cards that was at fault."""
        return [
            card.misorder
            for card in self.cards
            if card.misorder and card.misorder.at_fault == card.card and self.misorders
        ]

    @property
    def main_mistake(self) -> Blame | Misorder | None:
        """Return the mistake that the talk, the headline and the replay focus on, or None.

        That is the mistake that ended the game, or else the player's first, or else the level's
        first.
        """
        lives_lost_face_up = len(self.blames)
        if lives_lost_face_up >= self.level.lives:
            return self.blames[-1]
        own = [blame for blame in self.blames if blame.players_fault]
        blames = own or self.blames
        misorders = self.players_misorders or self.misorders
        if misorders and not (blames and self.level.cleared):
            return misorders[0]
        return blames[0] if blames else None

    @property
    def names(self) -> Names:
        return seat_names(self.settings)

    def seat_of(self, card: int) -> int:
        return next((seat for seat, hand in enumerate(self.level.hands) if card in hand), PLAYER)


def judgments(levels: Sequence[LevelRecord], settings: Settings) -> Iterator[Judgment]:
    """Yield a judgment of each level.

    A judgment uses no later level, so a review says the same as the debrief did during the game.
    """
    squares = [USUAL_NOISE**2] * USUAL_PLAYS
    waits: list[HeldCard] = []
    for level in levels:
        hidden, seen = settings.face_down(level.level), list(moments(level, settings))
        for moment in seen:
            held = _players_card(moment)
            if (
                held
                and held.gap > 2
                and pile_of(held.card) not in hidden
                and _others_hold_cards(moment)
            ):
                squares.append(min(held.miss**2, 1))
        judgment = _judge(level, settings, seen, sqrt(sum(squares) / len(squares)))
        graded = [card for card in judgment.cards if card.grade in ("on time", "early", "late")]
        waits += (card.held for card in graded if card.held and card.held.gap > 2)
        lean = lean_of(waits, level.pace_at(inf, settings.pace_s))
        # A lean is shown beside the grades, so it is given only if this level's misses agree.
        off = {card.grade for card in graded} - {"on time"}
        yield replace(judgment, lean=lean) if off == {lean} else judgment


def _judge(level: LevelRecord, settings: Settings, seen: list[Moment], noise: float) -> Judgment:
    """Judge one level from its moments, `seen`. `noise` is the player's noise so far."""
    temperaments = [Temperament(noise, "", "", lapses=True)]
    temperaments += map(settings.temperament, range(1, len(level.hands)))
    blames = [blame(moment, moment.mistake, temperaments) for moment in seen if moment.mistake]
    blamed = {held.card for mistake in blames for held in mistake.at_fault}
    hidden = {pile: FaceDownPile(pile, seen) for pile in settings.face_down(level.level)}
    revealed = any(isinstance(event, Revealed) for event in level.events)
    wrong_way = []
    if revealed:
        for pile in hidden.values():
            wrong_way += pile.misorders
    fates: dict[int, Fate] = {card: "held" for hand in level.hands for card in hand}
    graded_cards = {card: GradedCard(card, "never played") for card in sorted(level.hands[PLAYER])}
    for before, moment in zip([None, *seen], seen, strict=False):
        event = moment.event
        if not isinstance(event, Played):
            for discard in event.discards:
                fates[discard.card] = "star"
                if discard.seat == PLAYER:
                    graded_cards[discard.card] = GradedCard(discard.card, "star")
            continue
        fates[event.card] = "played"
        discards = moment.mistake.discards if moment.mistake else ()
        for discard in discards:
            fates[discard.card] = "skipped"
            if discard.seat == PLAYER:
                graded_cards[discard.card] = _grade_skipped(
                    moment.held(PLAYER, discard.card), discard.card in blamed
                )
        held = _players_card(moment)
        if held:
            if pile_of(held.card) in hidden:
                graded_cards[held.card] = _grade_face_down(held.card, hidden[pile_of(held.card)])
            else:
                graded = _grade_played(held, held.card in blamed, _others_hold_cards(moment))
                luck = None if moment.mistake else _luck(graded, held, moment, before, settings)
                graded_cards[held.card] = replace(graded, luck=luck)
    return Judgment(
        level, settings, seen, fates, list(graded_cards.values()), blames, wrong_way, noise
    )


def _players_card(moment: Moment) -> HeldCard | None:
    event = moment.event
    if isinstance(event, Played) and event.seat == PLAYER:
        return moment.held(PLAYER, event.card)
    return None


def _others_hold_cards(moment: Moment) -> bool:
    return any(moment.hands[PLAYER + 1 :])


def _is_off(held: HeldCard, blamed: bool) -> bool:
    """Return whether a wait is graded early or late. A small miss counts if it was `blamed`."""
    return not held.on_time or (blamed and abs(held.miss) > NOTICEABLE)


def _grade_played(held: HeldCard, blamed: bool, others_hold_cards: bool) -> GradedCard:
    if not others_hold_cards:
        return GradedCard(held.card, "no wait")
    if not _is_off(held, blamed):
        return GradedCard(held.card, "on time", held)
    return GradedCard(held.card, "early" if held.miss < 0 else "late", held)


def _grade_skipped(held: HeldCard, blamed: bool) -> GradedCard:
    return GradedCard(
        held.card, "late" if held.miss > 0 and _is_off(held, blamed) else "not due", held
    )


def _grade_face_down(card: int, pile: FaceDownPile) -> GradedCard:
    """Grade one of the player's face-down cards by its order, since it has no exact wait."""
    misorders = pile.misorders_of(card)
    # The misorders that the debrief describes come first, so that the grade agrees with it.
    for misorder in [*pile.misorders, *misorders]:
        if misorder.at_fault == card:
            grade: Grade = "too soon" if misorder.cause == "rushed" else "too late"
            return GradedCard(card, grade, misorder=misorder)
    if misorders:
        return GradedCard(card, "out of order", misorder=misorders[0])
    return GradedCard(card, "in order")


def _luck(
    graded: GradedCard, held: HeldCard, moment: Moment, before: Moment | None, settings: Settings
) -> Luck | None:
    """Return the lucky escape or the well-played close call in a play, or None if it had none."""
    others = moment.others_of(PLAYER, held.card)
    if not others:
        return None
    card, seat = others[0]
    if graded.grade == "late" and held.pace.due_ms(card - held.top) < held.waited_ms:
        return Luck("spared", card, seat)
    if graded.grade == "early" and held.far_off:
        numbers = range(held.top + 1, held.card)
        jumped = [
            number for number in numbers if held.pace.due_ms(number - held.top) > held.waited_ms
        ]
        left = (-1 if held.card < 0 else settings.deck[-1]) - held.top
        if jumped:
            share_jumped = len(jumped) / max(left, len(jumped))
            chance_of_a_skip = 1 - (1 - share_jumped) ** len(others)
            if chance_of_a_skip >= RISKY:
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
