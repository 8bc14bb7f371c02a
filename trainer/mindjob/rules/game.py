"""The MINDJOB table game. Every transition is here, and none can tell a person from a bot.

A turn collects penalties while its card is open. When it closes they are paid one by one, which
may stop for a choice or a challenge.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from math import inf

from msgspec.structs import replace

from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.board import Board
from trainer.mindjob.rules.cards import Card
from trainer.mindjob.rules.penalties import SlapBans, pay, rain
from trainer.mindjob.rules.rule import Rule
from trainer.mindjob.rules.rules_in_play import RulesInPlay
from trainer.mindjob.rules.settings import TableSettings
from trainer.mindjob.rules.trials import Misheard, Outcome, outcome_of
from trainer.mindjob.rules.turn import Penalty, Turn, is_for_card_before
from trainer.onset import Onset

DUEL_LEAD_MS = 2200
"""The time from a challenge until the card of its duel is shown."""
PLAY_ON_AFTER = 0.45
"""The share of the time to slap after which the next seat may flip."""


class Phase(Enum):
    """What a game is waiting for. A card is OPEN while it can be answered or slapped."""

    FLIPPING = auto()
    OPEN = auto()
    ASKING = auto()
    DUEL_CALLED = auto()
    DUEL = auto()
    OVER = auto()


class Game:
    """The referee of a table game: it takes the seats' actions and appends to `events`.

    The caller calls `wake` when the time reaches `due_ms`, so that time limits take effect.
    """

    phase: Phase
    due_ms: float
    flipper: int
    turn: Turn
    asked: e.Asked
    duel: e.DuelBegan

    def __init__(
        self,
        settings: TableSettings,
        cards: Sequence[Card],
        duel_card: Callable[[], Card],
        first: int = 0,
    ) -> None:
        self.rules = RulesInPlay(settings.rules)
        self.limits = settings.limits
        self.board = Board(cards, settings.players)
        self.events: list[e.Event] = []
        self.slap_bans = SlapBans()
        self._duel_card = duel_card
        self._duel_shown_ms = 0.0
        self._penalties: list[Penalty] = []
        self._fidgeters: set[int] = set()
        """These seats fidgeted on their last turn, so their next fidget would be a repeat."""
        self._mistake_stands = False
        """Whether the latest closed turn was a wrong answer that nobody caught."""
        self._paid = False
        """Whether a penalty was paid, or a duel fought, since the latest turn began."""
        self._before: Turn | None = None
        """The previous turn while a card is open, and otherwise the latest turn."""
        self._won_by: e.Slapped | None = None
        """The slap that caught the latest card's mistake, if one did."""
        self._begin_turn(0, first)

    @property
    def card_before_is_open(self) -> bool:
        """Return whether the previous card could still be slapped at the latest event."""
        if self.phase is not Phase.OPEN or self._before is None:
            return False
        return self.events[-1].t_ms < self._before.closes_ms

    def act(self, t_ms: float, seat: int, action: e.Action) -> None:
        """Apply a seat's action. An action that is not allowed at this moment does nothing."""
        self.wake(t_ms)
        if seat not in self.board.standing:
            return
        match self.phase, action:
            case Phase.FLIPPING, e.Flip() if seat == self.flipper:
                self._flip(t_ms)
            case Phase.OPEN, e.Flip():
                self._play_on(t_ms, seat)
            case Phase.OPEN, _:
                self._act_on_card(t_ms, seat, action)
            case _, e.Slap() if self._before:
                self._slap_after_the_close(t_ms, seat, self._before)
            case Phase.ASKING, _ if seat == self.asked.seat:
                self._reply(t_ms, seat, action)
            case Phase.DUEL, e.Call(answer) if seat in self.duel.seats:
                outcome = outcome_of(self.duel.right, answer, t_ms - self._duel_shown_ms)
                challenger, defender = self.duel.seats
                other = defender if seat == challenger else challenger
                self._end_duel(t_ms, seat if outcome == "correct" else other, seat, answer)

    def wake(self, t_ms: float) -> None:
        """Apply every time limit that has expired by `t_ms`."""
        while self.due_ms <= t_ms:
            now_ms = self.due_ms
            if self.phase is Phase.DUEL_CALLED:
                self._begin_duel(now_ms)
            elif self.phase is Phase.DUEL:
                self._end_duel(now_ms, self.duel.seats[1], None, None)
            elif self.turn.outcome is None:
                self._record_outcome(e.Stalled(now_ms, self.turn.seat), "timeout")
            else:
                self._close(now_ms)

    def shown(self, seat: int, onset: Onset) -> None:
        """Record when a card reached the screen. The reaction time and the limit start then."""
        if self.phase is Phase.DUEL:
            self._duel_shown_ms = onset.t_ms
            self.due_ms = onset.t_ms + 2 * self.limits.answer_ms
        elif self.phase is Phase.OPEN and self.turn.outcome is None:
            self.turn.shown_ms = onset.t_ms
            self.due_ms = onset.t_ms + self.limits.answer_ms
        else:
            return
        self._emit(e.Shown(onset.t_ms, seat, onset))

    def pause(self, t_ms: float, misheard: Misheard | None = None, by: int | None = None) -> None:
        """Pause: an unanswered card goes back under its hand, and an answered one stays open.

        `by` is the seat that chose to pause, if one did. A penalty that has already been earned on
        the card that goes back is still paid.
        """
        chosen = by is not None
        if self.phase is Phase.DUEL:
            self._emit(e.Voided(t_ms, self.duel.seats[0], misheard, chosen))
            self.phase, self.due_ms = Phase.DUEL_CALLED, t_ms + DUEL_LEAD_MS
        elif self.phase is Phase.OPEN and self.turn.outcome is None:
            earned = list(self._penalties)
            self._take_back(t_ms, "pause", misheard, paused=chosen)
            self._before = None
            self._penalties = earned
            self.flipper = self.turn.seat
            if any(penalty.kind == "pile" for penalty in earned):
                self._mistake_stands = False  # The pile with that mistake is about to be taken.
            self._amend_penalties()
            self._settle_penalties(t_ms)
        elif self.phase is Phase.OPEN:
            for turn in filter(None, (self.turn, self._before)):
                turn.decided_ms = None
                if chosen:
                    turn.paused_by = by

    def add_rule(self, t_ms: float, rule: Rule) -> None:
        if rule not in self.rules and self.phase is not Phase.OVER:
            self.rules.add(rule)
            self._emit(e.RuleAdded(t_ms, rule.id))

    def _emit(self, *events: e.Event) -> None:
        for event in events:
            self.board.apply(event)
            self.events.append(event)

    # A turn

    def _begin_turn(self, t_ms: float, seat: int) -> None:
        self.phase, self.due_ms = Phase.FLIPPING, inf
        self.flipper = seat
        self._emit(e.TurnBegan(t_ms, seat, after_penalty=self._paid))
        self._paid = False

    def _flip(self, t_ms: float) -> None:
        seat = self.flipper
        hand = self.board.hands[seat]
        card = self.board.cards[hand[0]]
        last_card = len(hand) == 1
        self._won_by = None
        self.turn = Turn(
            seat,
            card,
            self.rules.answer_to(card, last_card=last_card),
            last_card,
            self.limits,
            shown_ms=t_ms,
            earlier_mistake=self._mistake_stands,
            fidgeted_before=seat in self._fidgeters,
            barred=self.slap_bans.serve(),
        )
        self.phase, self.due_ms = Phase.OPEN, t_ms + self.limits.answer_ms
        self._emit(e.Flipped(t_ms, seat, hand[0], self.turn.right))

    def _play_on(self, t_ms: float, seat: int) -> None:
        """Let the next seat flip before the time to slap ends, unless the open card prevents it."""
        turn, board = self.turn, self.board
        soonest_ms = self.due_ms - (1 - PLAY_ON_AFTER) * self.limits.slap_ms
        if not turn.outcome or t_ms < soonest_ms or seat != board.others(turn.seat)[0]:
            return
        if self._penalties or not board.hands[turn.seat]:
            return
        if any(rule.holds_up(turn, board) for rule in self.rules):
            return
        # The closed card can still be slapped until its own time runs out.
        closes_ms = turn.closes_ms
        self._close(t_ms)
        turn.closes_ms = closes_ms
        self.act(t_ms, seat, e.Flip())

    def _take_back(
        self, t_ms: float, reason: str, misheard: Misheard | None = None, *, paused: bool = False
    ) -> None:
        """Put the open card back under its owner's hand, as if it had not been flipped."""
        turn = self.turn
        self._emit(e.Voided(t_ms, turn.seat, misheard, paused))
        self._emit(*pay(t_ms, Penalty("take-back", reason, turn.seat), self.board))
        self._penalties.clear()
        self._mistake_stands = turn.earlier_mistake
        self.slap_bans.unserve(turn.barred)

    def _act_on_card(self, t_ms: float, seat: int, action: e.Action) -> None:
        """Apply a seat's action while a card is open."""
        turn = self.turn
        own_card = seat == turn.seat
        undecided = turn.outcome is None
        match action:
            case e.Pick() | e.Shout() | e.Check() if not self.rules.invite(action):
                pass
            case e.Call(answer) if own_card and undecided:
                outcome = outcome_of(turn.right, answer, t_ms - turn.shown_ms)
                self._record_outcome(e.Called(t_ms, seat, answer, outcome), outcome)
            case e.Call() if own_card and turn.outcome in ("wrong", "early"):
                self._apply_rules(e.Blurted(t_ms, seat))
            case e.Call(answer) if (
                own_card and turn.outcome == "timeout" and not turn.answered_late
            ):
                turn.answered_late = True
                self._emit(e.CalledLate(t_ms, seat, answer))
            case e.Slap() if self._before and is_for_card_before(t_ms, seat, turn, self._before):
                self._slap_the_card_before(t_ms, seat, self._before)
            case e.Slap() if turn.may_slap(seat) and (turn.mistaken or not own_card):
                if turn.overdue(t_ms):
                    self._record_outcome(e.Stalled(t_ms, turn.seat), "timeout")
                    turn.decided_ms = None
                self._slap(t_ms, seat, turn)
            case e.Pick(at) if own_card and not undecided and at in self.board.others(seat):
                self._apply_rules(e.Pointed(t_ms, seat, at))
            case e.Shout() if seat not in turn.shouted:
                turn.shouted.add(seat)
                self._apply_rules(e.Shouted(t_ms, seat))
            case e.Check() if not own_card:
                self._check(t_ms, seat)
            case e.Gesture() if own_card and undecided and not turn.fidgeted:
                turn.fidgeted = True
                self._apply_rules(e.Gestured(t_ms, seat))

    def _record_outcome(self, event: e.Called | e.Stalled, outcome: Outcome) -> None:
        turn = self.turn
        turn.outcome = outcome
        is_announced = isinstance(event, e.Called) or self.limits.announces_stalls
        turn.decided_ms = event.t_ms if is_announced else None
        self.due_ms = turn.closes_ms = event.t_ms + self.limits.slap_ms
        self._apply_rules(event)

    # Slaps

    def _slap_the_card_before(self, t_ms: float, seat: int, before: Turn) -> None:
        if t_ms >= before.closes_ms:
            self._slap_after_the_close(t_ms, seat, before)
            return
        if before.mistaken:
            self._take_back(t_ms, "card-before")
            self.turn = before
        self._slap(t_ms, seat, before, card_before=True)

    def _slap_after_the_close(self, t_ms: float, seat: int, turn: Turn) -> None:
        if seat == turn.seat or not turn.may_slap(seat):
            return
        turn.slapped.add(seat)
        if self._won_by:
            self._emit(e.Outslapped(t_ms, seat, round(t_ms - self._won_by.t_ms, 3)))
        else:
            late_ms = round(max(t_ms - turn.closes_ms, 0), 3)
            self._emit(e.SlappedTooLate(t_ms, seat, late_ms, card_before=turn is not self.turn))

    def _slap(self, t_ms: float, seat: int, turn: Turn, *, card_before: bool = False) -> None:
        """Judge a slap of this turn's card, and record the penalties or the ban that follow."""
        turn.slapped.add(seat)
        verdict: e.SlapVerdict
        if turn.mistaken:
            verdict = "own" if seat == turn.seat else "hit"
        else:
            verdict = "false" if turn.outcome else "early"
        if verdict == "hit":
            self.slap_bans.hit(seat)
            self._penalties += [
                Penalty("gift", "slap", None, rival=seat, cards=2, for_mistake=True),
                Penalty("pile", "slap", turn.seat, rival=seat, for_mistake=True),
            ]
        rt_ms = None if turn.decided_ms is None else round(max(t_ms - turn.decided_ms, 0), 3)
        early_ms = None if turn.outcome else round(turn.overdue_at_ms - t_ms, 3)
        slap = e.Slapped(t_ms, seat, verdict, rt_ms, early_ms, card_before, turn.paused_by == seat)
        self._won_by = slap if verdict == "hit" else None
        penalized = self._apply_rules(slap)
        if verdict in ("false", "early") and not penalized:
            self.slap_bans.false(seat)

    def _check(self, t_ms: float, seat: int) -> None:
        turn = self.turn
        if seat not in turn.checked | turn.barred:
            turn.checked.add(seat)
            penalized = self._apply_rules(e.Checked(t_ms, seat, turn.earlier_mistake))
            if not penalized:
                self.slap_bans.false(seat)

    def _apply_rules(self, event: e.Event) -> bool:
        """Emit an event and apply the optional rules. Return whether any gave a penalty."""
        self._emit(event)
        rulings = (rule.judge(event, self.turn, self.board) for rule in self.rules)
        found = [penalty for penalty in rulings if penalty]
        self._penalties += found
        # A card is never snatched from a seat that is still answering it.
        kinds = {penalty.kind for penalty in self._penalties}
        if "take-back" in kinds or ("pile" in kinds and self.turn.outcome):
            self._close(event.t_ms)
        return bool(found)

    def _close(self, t_ms: float) -> None:
        """End the open turn, and start to pay its penalties."""
        turn = self.turn
        stands = turn.mistaken and not any(penalty.kind == "pile" for penalty in self._penalties)
        self._mistake_stands = stands and turn.outcome != "timeout"
        turn.stands = stands
        turn.closes_ms = t_ms
        self._before = turn
        self._fidgeters.discard(turn.seat)
        if turn.fidgeted and not turn.fidgeted_before:
            self._fidgeters.add(turn.seat)
        self._emit(e.Closed(t_ms, turn.seat, stands))
        self.flipper = self.board.others(turn.seat)[0]
        self._amend_penalties()
        self._settle_penalties(t_ms)

    # Penalties

    def _amend_penalties(self) -> None:
        for rule in self.rules:
            amended = (rule.amend(penalty, self.turn, self.board) for penalty in self._penalties)
            self._penalties = [penalty for penalty in amended if penalty]

    def _settle_penalties(self, t_ms: float) -> None:
        """Pay penalties until one needs a choice. When all are paid, begin the next turn."""
        self.due_ms = inf
        while self._penalties and self.phase is not Phase.OVER:
            penalty = self._penalties[0]
            if not self._payable(penalty):
                del self._penalties[0]
            elif penalty.loser is None or penalty.challenge:
                self._ask(t_ms, penalty)
                return
            else:
                self._pay(t_ms, pay(t_ms, penalty, self.board))
        if self.phase is not Phase.OVER:
            self._declare_winner(t_ms, self.board.standing)
        if self.phase is not Phase.OVER:
            self._begin_turn(t_ms, self.flipper)

    def _payable(self, penalty: Penalty) -> bool:
        """Return whether a penalty can be paid: its cards are there, and its seats are still in."""
        if not {penalty.loser, penalty.rival} <= {None, *self.board.standing}:
            return False
        if penalty.kind == "gift":
            return penalty.rival is not None and bool(self.board.hands[penalty.rival])
        return bool(self.board.pile)

    def _pay(self, t_ms: float, events: list[e.Event]) -> None:
        penalty = self._penalties.pop(0)
        self._paid = True
        self._emit(*events)
        if penalty.kind == "pile" and penalty.loser is not None:
            self.flipper = penalty.loser
        moves = [event for event in events if isinstance(event, e.Moved)]
        self._declare_winner(t_ms, [m.source for m in moves if isinstance(m.source, int)])

    def _declare_winner(self, t_ms: float, candidates: list[int]) -> None:
        """End the game if only one seat is left in it, or if a candidate has no cards left."""
        standing = self.board.standing
        emptied = [seat for seat in candidates if seat in standing and not self.board.hands[seat]]
        winners = standing if len(standing) == 1 else emptied
        if winners:
            self.phase = Phase.OVER
            self._emit(e.Won(t_ms, winners[0]))

    @property
    def pile_at_stake(self) -> bool:
        """Return whether the pending question is about the pile, as opposed to a gift of cards."""
        return self._penalties[0].kind != "gift"

    def _ask(self, t_ms: float, penalty: Penalty) -> None:
        """Stop to ask the giver who gets the cards, or the loser whether to challenge."""
        assert penalty.rival is not None, "only a penalty with a rival has anything to ask"
        if penalty.kind == "gift":
            cards = min(penalty.cards, self.board.counts[penalty.rival])
        else:
            cards = len(self.board.pile)
        if penalty.loser is None:
            question: e.Question = "give-or-rain" if penalty.rain else "give"
            self.asked = e.Asked(t_ms, penalty.rival, question, penalty.reason, cards)
        else:
            reason, rival = penalty.reason, penalty.rival
            self.asked = e.Asked(t_ms, penalty.loser, "challenge", reason, cards, rival)
        self.phase = Phase.ASKING
        self._emit(self.asked)

    def _reply(self, t_ms: float, seat: int, action: e.Action) -> None:
        """Apply a seat's reply to the pending question. Other actions are ignored."""
        penalty = self._penalties[0]
        match self.asked.question, action:
            case "give" | "give-or-rain", e.Pick(taker) if taker in self.board.others(seat):
                self._penalties[0] = replace(penalty, loser=taker)
            case "give-or-rain", e.Rain() if penalty.rain:
                self._pay(t_ms, rain(t_ms, seat, self.board, penalty.rain))
            case "challenge", e.Decide(challenge) if penalty.rival is not None:
                if challenge:
                    self.phase, self.due_ms = Phase.DUEL_CALLED, t_ms + DUEL_LEAD_MS
                    self._emit(e.DuelCalled(t_ms, seat, penalty.rival))
                    return
                self._penalties[0] = replace(penalty, challenge=None)
            case _:
                return
        self._settle_penalties(t_ms)

    def _begin_duel(self, t_ms: float) -> None:
        assert self.asked.rival is not None, "a challenge has a defender"
        card = self._duel_card()
        seats = (self.asked.seat, self.asked.rival)
        self.duel = e.DuelBegan(t_ms, seats, card, self.rules.answer_to(card))
        self.phase = Phase.DUEL
        self._duel_shown_ms = t_ms
        self.due_ms = t_ms + 2 * self.limits.answer_ms
        self._emit(self.duel)

    def _end_duel(self, t_ms: float, winner: int, by: int | None, answer: str | None) -> None:
        """Apply a duel's result to the penalty that was challenged.

        If the challenger wins, the defender takes the pile in their place, or a gift is canceled.
        """
        self._emit(e.DuelEnded(t_ms, winner, by, answer))
        self._paid = True
        _, defender = self.duel.seats
        raced = self._penalties[0]
        penalty = replace(raced, challenge=None)
        if winner == defender:
            self._penalties[0] = penalty
        elif penalty.kind == "pile":
            self._penalties[0] = replace(penalty, loser=defender, reason=raced.challenge)
        else:
            del self._penalties[0]
        self._settle_penalties(t_ms)
