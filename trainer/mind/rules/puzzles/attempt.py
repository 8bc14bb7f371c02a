"""Playing one puzzle. The partner keeps exact time, and a real `Level` judges every card."""

from math import inf

from trainer.mind.rules import events as e
from trainer.mind.rules.level import Level, Phase
from trainer.mind.rules.puzzles.puzzle import PARTNER, Puzzle
from trainer.mind.rules.settings import Settings
from trainer.seats import PLAYER


class Attempt:
    """One puzzle being played. Events are appended to the puzzle, timed from when it was shown."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        position = puzzle.position
        self._level = Level(
            Settings(), 1, position.hands, position.lives, position.stars, position.top
        )
        self.top = position.top
        self.since_ms = 0.0
        """When the current wait began."""
        self.under_partner = False
        """Whether the partner played the pile's top card."""
        self.over = False

    @property
    def started(self) -> bool:
        return bool(self.puzzle.position.events)

    @property
    def hand(self) -> tuple[int, ...]:
        return self._level.hands[PLAYER]

    @property
    def partner_holds(self) -> int:
        return len(self._level.hands[PARTNER])

    @property
    def due_ms(self) -> float:
        """Return when the partner next plays, or infinity if play has stopped.

        The partner usually plays after the right wait. Its card just above the graded card is
        played when the safe window closes, so that a late player is skipped.
        """
        puzzle = self.puzzle
        card = self._level.hands[PARTNER][0] if self.partner_holds else 0
        if self.over or self._level.phase is not Phase.PLAYING:
            return inf
        if card < puzzle.card or self.hand[0] < puzzle.card or puzzle.star_due:
            return self.since_ms + puzzle.wait_ms(card - self.top)
        return self.since_ms + puzzle.latest_ms(puzzle.card - self.top)

    def start(self, t_ms: float) -> None:
        for seat in (PLAYER, PARTNER):
            self._act(t_ms, seat, e.Ready())

    def wake(self, t_ms: float) -> None:
        if t_ms >= self.due_ms:
            self._act(self.due_ms, PARTNER, e.Play())

    def play(self, t_ms: float) -> None:
        puzzle = self.puzzle
        gap = self.hand[0] - self.top
        early = t_ms - self.since_ms < puzzle.earliest_ms(gap)
        nothing_lower = self._level.hands[PARTNER][0] > puzzle.card
        if self.hand[0] == puzzle.card and nothing_lower and (early or puzzle.star_due):
            self._turn_out_lower(t_ms - self.since_ms)
        self._act(t_ms, PLAYER, e.Play())

    def ask_for_star(self, t_ms: float) -> None:
        for seat in (PLAYER, PARTNER):
            self._act(t_ms, seat, e.Signal())

    def _turn_out_lower(self, waited_ms: float) -> None:
        """Replace the partner's next card with a lower one, so that a wrong play is a real mistake.

        An early play, or a play in place of a star, must not succeed through a lucky deal. The
        player has not seen the partner's card. The new card is the first number that was not yet
        due or, if a star was due, the number just below the player's card.
        """
        puzzle, hand = self.puzzle, self._level.hands[PARTNER]
        between = range(self.top + 1, puzzle.card)
        not_due = (card for card in between if puzzle.wait_ms(card - self.top) > waited_ms)
        lower = between[-1] if puzzle.star_due else next(not_due, between[-1])
        self._level.hands[PARTNER] = (lower, *hand[1:])
        dealt = puzzle.position.hands[PARTNER]
        puzzle.position.hands[PARTNER] = tuple(lower if card == hand[0] else card for card in dealt)

    def _act(self, t_ms: float, seat: int, action: e.Action) -> None:
        for event in self._level.act(round(t_ms, 1), seat, action):
            self.puzzle.position.events.append(event)
            match event:
                case e.Started():
                    self.since_ms = event.t_ms
                case e.Played(_, by, card):
                    self.top = card
                    self.since_ms = event.t_ms
                    self.under_partner = by == PARTNER
                    if card == self.puzzle.card:
                        self.over = True
                case e.Mistake() | e.StarThrown():
                    self.over = True
