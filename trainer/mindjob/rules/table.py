"""A game with its simulated players seated. The live game and the simulation both drive this."""

from collections.abc import Sequence
from math import inf

from trainer.chance import stream
from trainer.mindjob.rules.cards import Deck
from trainer.mindjob.rules.company import opponent_skills, seat_habits
from trainer.mindjob.rules.dealing import CardPrinter
from trainer.mindjob.rules.events import Action, Flipped, Moved
from trainer.mindjob.rules.game import Game, Phase
from trainer.mindjob.rules.opponent import Opponent
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.record import played_ms
from trainer.mindjob.rules.rule import Rule
from trainer.mindjob.rules.settings import TableSettings
from trainer.mindjob.rules.skills import Skill
from trainer.mindjob.rules.trials import Misheard
from trainer.mindjob.rules.view import View
from trainer.onset import Onset
from trainer.seats import PLAYER

LONG_MS = 5 * 60_000
"""A game that has lasted for this long offers Sudden Death."""


class Table:
    """A `Game` and its opponents, which act as time passes. A `stand_in` plays for the player."""

    def __init__(
        self,
        settings: TableSettings,
        decks: Sequence[Deck],
        seed: int,
        stand_in: Skill | None = None,
        *,
        color_first: bool = False,
    ) -> None:
        """With `color_first`, the player's first card is a color word, which takes a color.

        Slaps can empty a small hand in one round, and a first game has to teach the main rule.
        """
        self.settings = settings
        self.decks = decks
        printer = CardPrinter(decks, settings.palette, stream(seed, "cards"))
        cards = printer.table_deck(doubled=settings.deck_is_doubled)
        if color_first:
            first_color = next(at for at, card in enumerate(cards) if card.role == "color")
            cards[0], cards[first_color] = cards[first_color], cards[0]
        if settings.hand_size:
            cards = cards[: settings.hand_size * settings.players]
        spares = CardPrinter(decks, settings.palette, stream(seed, "challenges"))
        self.game = Game(settings, cards, spares.any_card)
        skills = dict(enumerate(opponent_skills(settings), 1))
        if stand_in:
            skills = {PLAYER: stand_in, **skills}
        habits = seat_habits(settings)
        self.opponents = [
            Opponent(
                View(self.game, seat),
                skill,
                habits[seat],
                settings.palette,
                stream(seed, "seat", seat),
                stream(seed, "hesitations", seat),
            )
            for seat, skill in skills.items()
        ]
        self.plays_itself = stand_in is not None
        self._events_observed = 0
        self._inform_opponents()

    @property
    def over(self) -> bool:
        return self.game.phase is Phase.OVER

    @property
    def due_ms(self) -> float:
        """Return the time of the next automatic action, or infinity while waiting for a person."""
        return min(self.game.due_ms, *(opponent.due_ms for opponent in self.opponents))

    @property
    def is_long(self) -> bool:
        return played_ms(self.game.events) >= LONG_MS

    @property
    def offers_sudden_death(self) -> bool:
        """Return whether to offer Sudden Death, which is in a long game at the player's flip."""
        game = self.game
        waiting = game.phase is Phase.FLIPPING and game.flipper == PLAYER
        return waiting and RULES["sudden-death"] not in game.rules and self.is_long

    def wake(self, t_ms: float) -> None:
        """Apply every time limit and every opponent's action that is due by `t_ms`."""
        while (now_ms := self.due_ms) <= t_ms:
            if self.game.due_ms == now_ms:
                self.game.wake(now_ms)
            else:
                first = min(self.opponents, key=lambda opponent: opponent.due_ms)
                self.game.act(now_ms, first.view.seat, first.next_action())
            self._inform_opponents()

    def act(self, t_ms: float, seat: int, action: Action) -> None:
        """Apply a person's action, after whatever was due before it."""
        self.wake(t_ms)
        self.game.act(round(t_ms, 3), seat, action)
        self._inform_opponents()

    def hurry(self, t_ms: float) -> float:
        """Skip ahead to the next flip or move of cards, and return the new time.

        The opponents still do everything that they would have done. Nothing is skipped while a card
        is being answered, or during a duel.
        """
        self.wake(t_ms)
        game, seen = self.game, len(self.game.events)
        answering = game.phase is Phase.OPEN and game.turn.outcome is None
        if answering or game.phase in (Phase.DUEL_CALLED, Phase.DUEL):
            return t_ms
        while self.due_ms < inf:
            t_ms = self.due_ms
            self.wake(t_ms)
            if any(isinstance(event, Flipped | Moved) for event in game.events[seen:]):
                break
        return t_ms

    def shown(self, seat: int, onset: Onset) -> None:
        self.game.shown(seat, onset)
        self._inform_opponents()

    def pause(self, t_ms: float, misheard: Misheard | None = None, *, chosen: bool = True) -> None:
        """Pause the game. Only a `chosen` pause with no misheard answer uses the allowance."""
        by_the_player = chosen and misheard is None
        self.game.pause(t_ms, misheard, PLAYER if by_the_player else None)
        self._inform_opponents()

    def add_rule(self, t_ms: float, rule: Rule) -> None:
        self.game.add_rule(t_ms, rule)
        self._inform_opponents()

    def _inform_opponents(self) -> None:
        """Show the opponents all new events, so that they plan now and `due_ms` only reads."""
        for event in self.game.events[self._events_observed :]:
            for opponent in self.opponents:
                opponent.observe(event)
        self._events_observed = len(self.game.events)
