"""One turn of the slap drill. The table's own referee judges it, so the rules cannot differ."""

from math import inf

from msgspec.structs import asdict

from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.game import Game, Phase
from trainer.mindjob.rules.judging.calls import (
    Chance,
    ChanceOutcome,
    Deed,
    JudgedCall,
    SlapSettings,
)
from trainer.mindjob.rules.judging.dealing import SEATS, Scripted
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.settings import TableSettings
from trainer.mindjob.rules.trials import EARLY_MS
from trainer.seats import PLAYER

HAND = 6
"""The number of cards that each seat holds in a staged turn."""
BEFORE_MS = 10_000
"""The card underneath is played this long before the staged turn."""


class StagedTurn:
    """A `Game` that is set up in a script's position and played for one turn."""

    def __init__(self, settings: SlapSettings, script: Scripted, t_ms: float) -> None:
        self.script = script
        self.shown_ms = self.ended_ms = t_ms
        position, seat = script.position, script.seat
        first = (seat - 1) % SEATS if position.under else seat
        cards = [position.card] * SEATS * HAND
        cards[first] = position.under or position.card
        table = TableSettings(
            rules=settings.rules, players=SEATS, skill=settings.skill, limit_ms=settings.limit_ms
        )
        game = self._game = Game(table, cards, lambda: position.card, first)
        if position.last_card:
            del game.board.hands[seat][1:]
        if position.under:
            game.act(t_ms - BEFORE_MS, first, e.Flip())
            game.act(t_ms - BEFORE_MS + 500, first, e.Call(game.turn.right.expected))
        game.act(t_ms, seat, e.Flip())
        self.flip = game.events[-1]
        self.turn = game.turn
        self._first_event = len(game.events)
        self.invited = {rule.invites for rule in game.rules if rule.holds_up(game.turn, game.board)}
        """The kinds of action, such as `Shout`, that an optional rule rewards on this card."""
        self.over = False
        self._call_ms = inf if seat == PLAYER else t_ms + script.think_ms
        self._slapped_unseen = False
        """Whether the player pressed the key to slap before the call could be seen."""
        self._waved_on = False

    @property
    def due_ms(self) -> float:
        return min(self._game.due_ms, self._call_ms)

    @property
    def events(self) -> list[e.Event]:
        return self._game.events[self._first_event :]

    @property
    def cue_ms(self) -> float:
        """Return when the player last saw an event: the card, a call, or an announced stall."""
        late_ms = [event.t_ms for event in self.events if isinstance(event, e.CalledLate)]
        called_ms = None if self.script.seat == PLAYER else self.turn.decided_ms
        return max([called_ms or self.shown_ms, *late_ms])

    def wake(self, t_ms: float) -> None:
        if t_ms >= self._call_ms:
            said = self.script.said or self.turn.right.expected
            self._game.act(self._call_ms, self.script.seat, e.Call(said))
            self._call_ms = inf
        self._game.wake(t_ms)
        if self._game.phase is not Phase.OPEN:
            self._play_out(t_ms)

    def act(self, t_ms: float, action: e.Action) -> None:
        """Apply the player's action. A slap ends the turn, and so does playing on."""
        self.wake(t_ms)
        decided_ms = self.turn.decided_ms
        slaps = action == e.Slap()
        if self.over or (slaps and self.script.seat == PLAYER):
            return
        seen_to_end = decided_ms is not None or self.turn.answered_late
        self._waved_on = action == e.Flip() and seen_to_end
        before_the_call = decided_ms is not None and t_ms <= decided_ms
        if slaps and before_the_call and self.script.said:
            self._slapped_unseen = True
        elif action != e.Flip():
            self._game.act(t_ms, PLAYER, action)
        if slaps or self._waved_on or self._game.phase is not Phase.OPEN:
            self._play_out(t_ms)

    def call(self) -> JudgedCall:
        """Return the record of this turn's call, and of how the player judged it."""
        slap = next((event for event in self.events if isinstance(event, e.Slapped)), None)
        early = self._slapped_unseen or (slap is not None and slap.verdict == "early")
        return JudgedCall(
            **asdict(self.script.position),
            **asdict(self.turn.right),
            seat=self.script.seat,
            said=None if early or self.turn.outcome == "timeout" else self.script.said,
            mistake=self.turn.mistaken and not early,
            slapped=early or slap is not None,
            early=early,
            rt_ms=slap.rt_ms if slap else None,
            off_ms=slap.early_ms if slap else None,
            waved_on=self._waved_on,
            onset_ms=round(self.shown_ms, 1),
            costs=self._costs(),
        )

    def chances(self, after_calls: int) -> list[Chance]:
        """Return the turn's chances to shout or point, and any needless shout or point."""
        players_card = self.script.seat == PLAYER
        pointed = any(isinstance(event, e.Pointed) for event in self.events)
        shouted = PLAYER in self.turn.shouted
        slapped = self._slapped_unseen or PLAYER in self.turn.slapped
        free_to_shout = not players_card and not slapped
        outcomes: dict[Deed, ChanceOutcome | None] = {
            "shout": self._outcome_of(e.Shout, tried=shouted, free_to=free_to_shout),
            "point": self._outcome_of(e.Pick, tried=pointed, free_to=players_card),
        }
        position = asdict(self.script.position)
        return [
            Chance(**position, deed=deed, outcome=outcome, after_calls=after_calls)
            for deed, outcome in outcomes.items()
            if outcome
        ]

    def _outcome_of(
        self, action: type[e.Action], *, tried: bool, free_to: bool
    ) -> ChanceOutcome | None:
        """Grade the player's use of one kind of action, or return None if nothing was at stake."""
        if any(RULES[rule].invites is action for rule in self._costs()):
            return "taken"
        if action in self.invited:
            return "missed" if free_to else None
        return "needless" if tried else None

    def _costs(self) -> tuple[str, ...]:
        """Return the ids of the optional rules that made a seat take cards in this turn."""
        reasons = (event.reason for event in self.events if isinstance(event, e.Moved))
        return tuple(reason for reason in dict.fromkeys(reasons) if reason in RULES)

    def _play_out(self, t_ms: float) -> None:
        """Finish the turn at once, to find out which penalties it leads to."""
        game, seat = self._game, self.script.seat
        self.over = True
        self.ended_ms = min(t_ms, self.turn.closes_ms)
        self._call_ms = inf
        if game.phase is Phase.OPEN and self.turn.outcome is None:
            game.act(max(t_ms, self.shown_ms + EARLY_MS), seat, e.Call(self.turn.right.expected))
        while game.phase in (Phase.OPEN, Phase.ASKING):
            if game.phase is Phase.OPEN:
                game.wake(game.due_ms)
            else:
                game.act(t_ms, game.asked.seat, e.Pick(game.board.others(game.asked.seat)[0]))
