"""The rules of a drill: a wait, a card, its answer, a verdict, and then the next wait.

The caller passes in the time and a seed, so the drill has no clock and no randomness of its own.

The adaptive deadline is a weighted up-down staircase: a right answer shortens it by a small step,
and a miss lengthens it by a large one. It settles where the share of right answers is
step up ÷ (step up + step down).
"""

import unicodedata
from collections.abc import Sequence
from enum import Enum, auto
from math import exp, inf
from typing import Protocol

from msgspec.structs import replace

from trainer.chance import stream
from trainer.mindjob.rules.cards import Answer, Card, Deck, color_name
from trainer.mindjob.rules.dealing import CardPrinter, DrillDealer
from trainer.mindjob.rules.presets import lives_left, next_limit_ms
from trainer.mindjob.rules.rules_in_play import RulesInPlay
from trainer.mindjob.rules.settings import STEADY_GAP_MS, DrillSettings
from trainer.mindjob.rules.trials import EARLY_MS, Misheard, Outcome, Trial, make_trial, outcome_of
from trainer.onset import Onset

TARGET = 0.85
"""The share of right answers at which the adaptive deadline settles."""
STEP_DOWN = 0.02
STEP_UP = STEP_DOWN * TARGET / (1 - TARGET)
"""The two steps are changes in the logarithm of the deadline."""
START_MS = 1500
"""The adaptive deadline of a player's first adaptive drill starts here."""
SHORTEST_DEADLINE_MS, LONGEST_DEADLINE_MS = 300, 10_000

SHORTEST_WAIT_MS, LONGEST_WAIT_MS = 350, 750
"""The wait before a card varies between these, so that the player cannot anticipate the card."""
SHORTEST_QUICK_WAIT_MS, LONGEST_QUICK_WAIT_MS = 100, 900
"""In a quick drill, the wait varies between these instead."""
LEAD_IN_MS = 750
"""This time is added to the wait before the first card, and to the wait after a pause."""
ANNOUNCE_MS = 1200
"""This time is added to the wait before a card that is announced as the last."""
RIGHT_FEEDBACK_MS, MISS_FEEDBACK_MS = 250, 1700
"""A verdict stays on screen for this long."""
GLANCE_MS = 150
"""A quick drill shows a right answer for only this long."""
LOST_LIFE_MS = 3000
"""In Survival, a miss stays on screen for this long, unless the player goes on sooner."""
DISPUTE_MS = 600
"""Unless the drill is quick, a spoken answer stays up this long, so that it can be disputed."""
TYPING_MS_PER_LETTER = 250
"""A typed answer has this much more time for each key that the right word takes."""
TYPING_ON_MS = 400
"""For this long after a typed word has finished by itself, Enter or Space belongs to the word."""


def next_deadline_ms(deadline_ms: float, correct: bool) -> float:
    """Return the adaptive deadline of the card that follows a right answer or a miss."""
    step = -STEP_DOWN if correct else STEP_UP
    return max(SHORTEST_DEADLINE_MS, min(deadline_ms * exp(step), LONGEST_DEADLINE_MS))


def left_off_ms(trials: Sequence[Trial]) -> int:
    """Return the adaptive deadline that the card after these trials would have had."""
    for trial in reversed(trials):
        if trial.outcome != "void" and trial.deadline_ms:
            return round(next_deadline_ms(trial.deadline_ms, not trial.missed))
    return START_MS


class Dealer(Protocol):
    """The source of a drill's cards."""

    def next_card(self, *, last_card: bool = False) -> Card: ...

    def put_back(self, card: Card) -> None:
        """Take back a card that did not count, to deal it again later."""


class Phase(Enum):
    WAITING = auto()
    CARD = auto()
    FEEDBACK = auto()
    PAUSED = auto()
    OVER = auto()


class Drill:
    """The state machine of a drill, which deals cards one at a time and records a `Trial` each.

    The caller passes in answers, and calls `wake` when the time reaches `due_ms`.
    """

    card: Card
    right: Answer
    phase: Phase
    due_ms: float

    def __init__(
        self,
        settings: DrillSettings,
        decks: Sequence[Deck],
        seed: int,
        dealer: Dealer | None = None,
    ) -> None:
        """Without a `dealer`, the drill deals balanced cards from the `seed`.

        A dealer that is passed in has a fixed set of cards, so it gets back each card that a pause
        voids.
        """
        self.settings = settings
        self.decks = decks
        self.trials: list[Trial] = []
        self.answered = 0
        """The number of trials that are not void."""
        self.deadline_ms: float = settings.deadline_ms
        self.last = False
        """Whether the coming card has been announced as the last."""
        self.first_key_ms: float | None = None
        self.typed = ""
        """What has been typed for this card so far."""
        self.rules = RulesInPlay(settings.rules)
        rule_announces = any(rule.announces_last_card for rule in self.rules)
        self._announces = rule_announces and not settings.replay
        """Whether the drill says which card is its last."""
        cards = stream(seed, "cards")
        printer = CardPrinter(decks, settings.palette, cards)
        self._has_fixed_cards = dealer is not None
        if dealer is None:
            dealer = DrillDealer(printer, cards, bool(self.rules.changing_answers), settings.focus)
        self._dealer = dealer
        self._waits = stream(seed, "waits")
        self._onset = Onset(0)
        self._given_back_ms = 0.0
        self.closed_ms = 0.0
        """The time at which the latest card was answered, ran out or was voided."""
        self._typing_on_ms = TYPING_ON_MS if settings.answer == "typed" else 0
        self._deal(0)

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def length(self) -> int | None:
        """Return the number of cards, or None for a drill against the clock and for Survival."""
        if self.settings.replay:
            return len(self.settings.replay)
        return None if self.settings.seconds else self.settings.cards

    @property
    def pauses(self) -> int:
        """Return how many pauses have counted against the player's allowance."""
        return sum(trial.paused for trial in self.trials)

    @property
    def quick(self) -> bool:
        """Whether the gaps between cards are short. Those of the Stroop test are not."""
        return self.settings.gap_ms < STEADY_GAP_MS

    @property
    def can_go_on(self) -> bool:
        """Whether a verdict on a miss is on screen, and the player may skip the rest of it."""
        return self.quick and self.phase is Phase.FEEDBACK and self.trials[-1].missed

    def wake(self, t_ms: float) -> None:
        """Move on to the next phase, if its time has come."""
        if t_ms < self.due_ms:
            return
        match self.phase:
            case Phase.WAITING:
                self.phase = Phase.CARD
                self.shown(Onset(t_ms))
            case Phase.CARD:
                self._close(t_ms, "timeout")
            case Phase.FEEDBACK:
                self._go_on(t_ms)

    def shown(self, onset: Onset) -> None:
        """Record when the card reached the screen. The reaction and the deadline count from it."""
        if self.phase is Phase.CARD:
            self._onset = onset
            self.due_ms = onset.t_ms + self.deadline_ms + self._typing_ms()

    def is_for_the_missed_card(self, t_ms: float) -> bool:
        """Return whether a key at this time is still a reaction to a miss, and so is no answer.

        Such a key comes too soon to be about the new card. It is ignored, so that one slip does not
        cost twice. It gains nothing either, since the card stays up and its time runs on.
        """
        follows_a_miss = bool(self.trials) and self.trials[-1].missed
        return follows_a_miss and t_ms - self._onset.t_ms < EARLY_MS

    def start_typing(self, t_ms: float) -> None:
        if self.phase is Phase.CARD and self.first_key_ms is None:
            self.first_key_ms = t_ms

    def answer(self, t_ms: float, said: str) -> None:
        if self.phase is not Phase.CARD or self.is_for_the_missed_card(t_ms):
            return
        if t_ms >= self.due_ms:
            self._close(t_ms, "timeout")
            return
        began_ms = t_ms if self.first_key_ms is None else self.first_key_ms
        rt_ms = t_ms - self._onset.t_ms
        too_soon = began_ms - self._onset.t_ms < EARLY_MS
        outcome = "early" if too_soon else outcome_of(self.right, said, rt_ms)
        self._close(t_ms, outcome, said)

    def misheard(self, t_ms: float, how: Misheard) -> None:
        """Void the card for speech that was unclear, or void the answer that the player disputes.

        The card is dealt again later. Unclear speech after the deadline is a timeout.
        """
        if how == "unclear" and self.phase is Phase.CARD:
            if t_ms >= self.due_ms:
                self._close(t_ms, "timeout")
                return
            self._close(t_ms, "void")
        elif how == "disputed" and self._shows_a_heard_answer:
            self.answered -= 1
            self.deadline_ms = self.trials[-1].deadline_ms or self.deadline_ms
        else:
            return
        self.trials[-1] = replace(self.trials[-1], outcome="void", misheard=how)
        self._dealer.put_back(self.card)
        self.due_ms = t_ms + 2 * DISPUTE_MS

    @property
    def _shows_a_heard_answer(self) -> bool:
        if self.phase is not Phase.FEEDBACK:
            return False
        return self.trials[-1].rt_ms is not None and not self.trials[-1].misheard

    def go_on(self, t_ms: float) -> None:
        """Skip the rest of the verdict on a miss. Only a quick drill allows that."""
        if self.can_go_on and t_ms >= self.closed_ms + self._typing_on_ms:
            self._go_on(t_ms)

    def pause(self, t_ms: float, *, chosen: bool = True) -> None:
        """Pause the drill. A card that is showing is void, and another takes its place.

        Such a pause uses the allowance of pauses, if the player has `chosen` it. A preset has no
        allowance, since each void card would be an extra life. There, a card that the player has
        had the time to see is a miss.
        """
        if self.phase is Phase.CARD:
            if self.settings.preset:
                was_seen = t_ms - self._onset.t_ms >= EARLY_MS
                self._close(t_ms, "timeout" if chosen and was_seen else "void")
            else:
                self._close(t_ms, "void")
                self.trials[-1] = replace(self.trials[-1], paused=chosen)
                self._put_back(self.trials[-1:])
        if self.phase is Phase.FEEDBACK:
            self._go_on(t_ms)
        if not self.over:
            self.phase, self.due_ms = Phase.PAUSED, inf

    def void_latest(self, cards: int, since_ms: float) -> None:
        """Void the latest `cards` trials, and give back the time that passed after `since_ms`.

        The player was away for these cards, which counts as one pause.
        """
        missed = self.trials[-cards:]
        self.trials[-cards:] = [replace(trial, outcome="void") for trial in missed]
        self.trials[-1] = replace(self.trials[-1], paused=True)
        self.answered -= cards
        self._put_back(missed)
        self.deadline_ms = missed[0].deadline_ms or self.deadline_ms
        self._given_back_ms += self.due_ms - MISS_FEEDBACK_MS - since_ms

    def left_ms(self, t_ms: float) -> float:
        """Return the time that is left in a drill against the clock, or infinity in any other."""
        if self.settings.seconds is None:
            return inf
        return self.settings.seconds * 1000 + self._given_back_ms - t_ms

    def resume(self, t_ms: float) -> None:
        if self.phase is Phase.PAUSED:
            self._start_waiting(t_ms + LEAD_IN_MS)

    def _put_back(self, trials: list[Trial]) -> None:
        if not self._has_fixed_cards:
            return
        for trial in trials:
            self._dealer.put_back(trial.card)

    def _typing_ms(self) -> float:
        """Return the time that is added to this card's deadline for typing its answer."""
        if self.settings.answer != "typed":
            return 0
        word = color_name(self.decks, self.card, self.right.expected)
        # A wide character takes two keys or more, through an input method.
        keys = sum(2 if unicodedata.east_asian_width(letter) == "W" else 1 for letter in word)
        return TYPING_MS_PER_LETTER * keys

    def _close(self, t_ms: float, outcome: Outcome, said: str | None = None) -> None:
        """Record the trial of the card that is up, and start to show its verdict."""
        at_ms = None if said is None else t_ms
        if outcome == "timeout":
            said = self.typed.strip() or None
        self.trials.append(
            make_trial(
                self.card,
                self.right,
                self._onset,
                outcome,
                self.deadline_ms,
                said,
                at_ms,
                self.first_key_ms,
            )
        )
        if outcome != "void":
            self.answered += 1
            if self.settings.adaptive:
                self.deadline_ms = next_deadline_ms(self.deadline_ms, outcome == "correct")
            elif self.settings.preset == "survival":
                self.deadline_ms = next_limit_ms(self.deadline_ms)
        self.phase = Phase.FEEDBACK
        self.closed_ms = t_ms
        self.due_ms = t_ms + self._feedback_ms(self.trials[-1])

    def _feedback_ms(self, trial: Trial) -> float:
        """Return how long the verdict on this trial stays on screen."""
        if trial.missed and self.settings.preset == "survival":
            return LOST_LIFE_MS
        if trial.outcome != "correct":
            return MISS_FEEDBACK_MS
        if self.quick:
            return GLANCE_MS
        return DISPUTE_MS if self.settings.answer == "voice" else RIGHT_FEEDBACK_MS

    def _go_on(self, t_ms: float) -> None:
        """After a verdict, end the drill or deal the next card."""
        latest = self.trials[-1]
        if self.settings.preset == "survival":
            finished = lives_left(self.trials) == 0
        elif self._announces:
            finished = self.last and latest.outcome != "void"
        else:
            finished = self.answered == self.length or self.left_ms(t_ms) <= 0
        if finished or any(rule.ends_drill(latest) for rule in self.rules):
            self.phase, self.due_ms = Phase.OVER, inf
        else:
            self._deal(t_ms)

    def _deal(self, t_ms: float) -> None:
        """Take the next card, and start the wait before it is shown."""
        if self.settings.replay:
            self.card = self.settings.replay[self.answered]
        else:
            due_to_end = self.answered + 1 == self.length or self.left_ms(t_ms) <= 0
            self.last = self._announces and due_to_end
            self.card = self._dealer.next_card(last_card=self.last)
        self.right = self.rules.answer_to(self.card, last_card=self.last)
        self.first_key_ms = None
        self.typed = ""
        self._start_waiting(t_ms if self.trials else t_ms + LEAD_IN_MS)

    def _start_waiting(self, t_ms: float) -> None:
        self.phase = Phase.WAITING
        self.due_ms = t_ms + self._wait_ms()
        if self.last:
            self.due_ms += ANNOUNCE_MS

    def _wait_ms(self) -> float:
        """Draw a wait at random.

        A quick wait is exponential, so that the time already waited says nothing of when it ends.
        """
        if not self.quick:
            return self._waits.uniform(SHORTEST_WAIT_MS, LONGEST_WAIT_MS)
        mean_ms = max(self.settings.gap_ms - GLANCE_MS - SHORTEST_QUICK_WAIT_MS, 1)
        wait_ms = SHORTEST_QUICK_WAIT_MS + self._waits.expovariate(1 / mean_ms)
        return min(wait_ms, LONGEST_QUICK_WAIT_MS)
