"""A simulated player of The Mind. It is handed its seat's view and the public events, no more."""

from math import exp, inf, sqrt
from random import Random

from trainer.mind.rules import stars
from trainer.mind.rules.belief import Belief
from trainer.mind.rules.cards import EMPTY_TOPS, next_card, pile_of
from trainer.mind.rules.events import (
    Action,
    Mistake,
    Play,
    Played,
    Ready,
    Refocus,
    Refocused,
    Signal,
    Signaled,
    StarAgreed,
    Started,
    StarThrown,
)
from trainer.mind.rules.level import Phase
from trainer.mind.rules.temperaments import Temperament
from trainer.mind.rules.timing import MOTOR_MS, REFERENCE_GAP, counted_ms, varied_ms
from trainer.mind.rules.view import PlayedFaceDown, Seen, View
from trainer.mind.rules.waits import Wait
from trainer.seats import PLAYER

BRISK_MS = 380.0
"""A teammate plays after about this long when there is nothing to wait for."""
ROOM_MS = 800.0
"""The least wait of a teammate that `leaves_room`, if a person could hold a lower card."""
TEAMMATE_WEIGHT = 0.05
"""The weight of a simulated teammate's wait, where the player's wait has a weight of 1.

With a higher weight, the teammates would follow each other and not the player.
"""
TELLING = 0.45
"""A teammate ignores a wait that was cut short before this share of its expected length."""
PROPOSE_AFTER = 0.7
"""The latest that a teammate asks for a star, as a share of its wait."""
ANSWER_MS = 1800.0
"""How long a teammate holds its card back for the others to answer a raised hand."""
REFOCUS_CHANCE = 0.04
"""The chance that a teammate asks for a refocus when a long wait follows a rush of cards."""

PLAYS = (Play(0), Play(1))
"""The action that plays on each pile. Making these once keeps simulations quick."""
NOTHING: tuple[float, Action] = (inf, Ready())
"""This value means that no gesture is planned. Its time is infinite, so it is never due."""


class Teammate:
    """A simulated player for one level. Only its `belief` lasts into the next level."""

    def __init__(self, view: View, temperament: Temperament, belief: Belief, rng: Random) -> None:
        self.view = view
        self.temperament = temperament
        self.belief = belief
        self._rng = rng
        self._piles = view.settings.piles
        self._leans = [
            view.settings.temperament(seat).lean if seat != PLAYER else 0.0
            for seat in range(view.settings.players)
        ]
        self._tops: list[float] = list(EMPTY_TOPS)
        """Where each pile stands. For a face-down pile this is a guess."""
        self._since_ms = [0.0, 0.0]
        self._under_others = [False, False]
        """Whether the top of each pile is another seat's card."""
        self._play_ms = [inf, inf]
        self._gesture = NOTHING
        """The teammate's next action other than playing a card, as (time in ms, action)."""
        self._may_propose = self._may_refocus = True
        self._asked = False
        """Whether any seat has raised a hand for a star during the current wait."""
        self._get_ready(0.0, 600)

    def intent(self) -> tuple[float, Action]:
        """Return the time in ms and the action that the teammate plans next, if nothing changes."""
        white_ms, red_ms = self._play_ms
        play = (white_ms, PLAYS[0]) if white_ms <= red_ms else (red_ms, PLAYS[1])
        return play if play[0] <= self._gesture[0] else self._gesture

    def acted(self, action: Action) -> None:
        """Note that the table has carried out the action that `intent` returned."""
        if action is self._gesture[1]:
            self._gesture = NOTHING

    def learn(self, waits: list[Wait]) -> None:
        """Update the teammate's belief about the pace from the other seats' waits."""
        attention, own_seat = self.temperament.attention, self.view.seat
        if not attention:
            return
        telling_ms = TELLING * 1000 * exp(self.belief.log_pace)
        for wait in waits:
            seat = wait.seat
            if seat != own_seat and (
                wait.played or wait.wait_ms - MOTOR_MS > telling_ms * wait.gap
            ):
                weight = attention if PLAYER in (seat, own_seat) else attention * TEAMMATE_WEIGHT
                if seat == PLAYER and self.temperament.copies:
                    self.belief.open_to(self.temperament.copies)
                self.belief.learn(wait.gap, wait.wait_ms, wait.played, self._leans[seat], weight)

    def observe(self, event: Seen) -> None:
        """Update the teammate's plans after an event of the level."""
        match event:
            case Played(t_ms, seat, card):
                self._card_fell(t_ms, seat, pile_of(card), card)
            case PlayedFaceDown(t_ms, seat, pile):
                self._card_fell(t_ms, seat, pile, self._guess_top(t_ms, pile))
            case Started(t_ms):
                self._gesture = NOTHING
                for pile in self._piles:
                    self._tops[pile] = max(self._tops[pile], self.view.floor(pile))
                    self._start_waiting(t_ms, pile)
            case Signaled(t_ms, seat, up):
                self._read_hand(t_ms, seat, up)
            case StarAgreed(t_ms):
                self._play_ms = [inf, inf]
                riskiest = max(self._piles, key=self._danger)
                choice = (t_ms + self._rng.uniform(700, 1400), Play(riskiest))
                self._gesture = choice if self.view.must_choose else NOTHING
            case Mistake(t_ms) | StarThrown(t_ms):
                self._asked = False
                self._get_ready(t_ms, 1600)
            case Refocused(t_ms):
                self._may_refocus = False
                self._get_ready(t_ms, 600)

    def _get_ready(self, t_ms: float, after_ms: float) -> None:
        self._play_ms = [inf, inf]
        self._gesture = NOTHING
        if self.view.hand:
            self._gesture = (t_ms + after_ms * self._rng.uniform(0.7, 1.5), Ready())

    def _card_fell(self, t_ms: float, seat: int, pile: int, top: float) -> None:
        """Note the new top of a pile, and start to wait again from that card."""
        self._tops[pile] = top
        self._under_others[pile] = seat != self.view.seat
        self._gesture = NOTHING
        if self._asked:
            # The last raised hand came to nothing. Asking again on this level would be nagging.
            self._may_propose = self._asked = False
        if self.view.phase is Phase.PLAYING:
            # With one seat left there is nothing to wait for, on either pile.
            all_restart = len(self._piles) > 1 and self._alone()
            restarted_piles = self._piles if all_restart else (pile,)
            for restarted in restarted_piles:
                self._start_waiting(t_ms, restarted)

    def _guess_top(self, t_ms: float, pile: int) -> float:
        """Guess a face-down card from its wait. The guess stays below the teammate's next card."""
        counted = max(t_ms - self._since_ms[pile] - MOTOR_MS, 0) / self._counted_ms(REFERENCE_GAP)
        gap: float = REFERENCE_GAP * counted ** (1 / (1 + self.belief.bend))
        guess = self._tops[pile] + max(gap, 1)
        card = next_card(self.view.hand, pile)
        return guess if card is None else min(guess, card - 1)

    def _start_waiting(self, t_ms: float, pile: int) -> None:
        """Draw the time at which the teammate will play its next card on this pile."""
        self._since_ms[pile] = t_ms
        card = next_card(self.view.hand, pile)
        if card is None:
            self._play_ms[pile] = inf
            return
        gap = card - self._tops[pile]
        if gap <= 1 or self._alone():
            self._play_ms[pile] = t_ms + BRISK_MS * (1 + self._rng.random() / 3)
            return
        temperament = self.temperament
        usual_ms = self._counted_ms(gap)
        if self._under_others[pile]:
            usual_ms *= temperament.hurry
        if gap > REFERENCE_GAP:
            usual_ms *= (gap / REFERENCE_GAP) ** temperament.drag
        wait_ms = varied_ms(
            usual_ms, temperament.motor_ms, temperament.noise, temperament.lapses, self._rng
        )
        if self.view.seat != PLAYER and temperament.leaves_room:
            wait_ms = max(wait_ms, ROOM_MS + 40 * gap)
        self._play_ms[pile] = t_ms + wait_ms
        if gap >= stars.SHORTEST_GAP and self._gesture is NOTHING:
            self._consider_stopping(t_ms, pile, usual_ms)

    def _consider_stopping(self, t_ms: float, pile: int, usual_ms: float) -> None:
        """Plan to propose a star if the wait is dangerous, or occasionally to ask for a refocus."""
        view = self.view
        worth = 0.0
        if self._may_propose and view.stars:
            worth = self._danger(pile) / self._price()
        if worth >= 1:
            # The longer the silence, the surer it is that everyone is far from the pile.
            self._gesture = (t_ms + MOTOR_MS + usual_ms * PROPOSE_AFTER / worth, Signal())
        elif self._may_refocus and self._rng.random() < REFOCUS_CHANCE and self._after_a_rush(pile):
            self._gesture = (t_ms + 900, Refocus())

    def _after_a_rush(self, pile: int) -> bool:
        """Return whether the last three cards lay close together, so that people lose count."""
        match self.view.pile(pile)[-3:]:
            case [int(first), _, int(last)]:
                return last - first <= 8
        return False

    def _read_hand(self, t_ms: float, seat: int, up: bool) -> None:
        """React to a seat that has raised its hand for a star, or lowered it."""
        view = self.view
        if not view.hand or view.phase is not Phase.PLAYING:
            return
        if not up:
            if view.seat in view.raised:
                self._gesture = (t_ms + self._rng.uniform(500, 900), Signal(up=False))
            elif isinstance(self._gesture[1], Signal):
                self._gesture = NOTHING
            return
        if self._asked:
            if view.seat in view.raised or self._gesture is not NOTHING:
                return
        else:
            self._asked = True
            if seat == view.seat or self._agrees():
                # Whoever keeps a hand down is probably about to play, so let them go first.
                self._play_ms = [due_ms + ANSWER_MS for due_ms in self._play_ms]
            else:
                # A raised hand says that its owner is far from the pile: no need to hang back.
                self._play_ms = [t_ms + (due_ms - t_ms) * 0.9 for due_ms in self._play_ms]
        agrees = seat != view.seat and self._agrees()
        self._gesture = (t_ms + self._rng.uniform(500, 1100), Signal()) if agrees else NOTHING

    def _agrees(self) -> bool:
        return max(map(self._danger, self._piles)) >= self._price() * stars.AGREE_SHARE

    def _price(self) -> float:
        seen = sqrt(self.belief.scatter) if self.temperament.attention else 0
        return stars.price(self.view, max(seen, self.temperament.noise))

    def _danger(self, pile: int) -> float:
        card = next_card(self.view.hand, pile)
        return -1 if card is None else stars.danger(self.view, pile, card, card - self._tops[pile])

    def _alone(self) -> bool:
        return not self.view.others_hold

    def _counted_ms(self, gap: float) -> float:
        pace_s = exp(self.belief.log_pace + self.temperament.lean)
        return counted_ms(gap, pace_s, 1 + self.belief.bend)
