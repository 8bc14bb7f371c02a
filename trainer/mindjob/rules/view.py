"""What anyone at the MINDJOB table can see: everything but the order of the face-down cards."""

from trainer.mindjob.rules.game import Game
from trainer.mindjob.rules.limits import Limits
from trainer.mindjob.rules.rule import Rule
from trainer.mindjob.rules.turn import Turn


class View:
    """One seat's read-only view of a game, which is all that an opponent is given."""

    def __init__(self, game: Game, seat: int) -> None:
        self._game = game
        self.seat = seat

    @property
    def rules(self) -> list[Rule]:
        return list(self._game.rules)

    @property
    def turn(self) -> Turn:
        return self._game.turn

    @property
    def counts(self) -> list[int]:
        return self._game.board.counts

    @property
    def others(self) -> list[int]:
        return self._game.board.others(self.seat)

    @property
    def flips_next(self) -> bool:
        return self._game.board.others(self.turn.seat)[:1] == [self.seat]

    @property
    def limits(self) -> Limits:
        return self._game.limits

    @property
    def pair_on_top(self) -> str | None:
        return self._game.board.pair_on_top()
