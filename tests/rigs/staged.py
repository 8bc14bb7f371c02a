"""A MINDJOB table with chosen hands and nobody simulated, so that a test plays every seat."""

from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.cards import Card
from trainer.mindjob.rules.game import Game
from trainer.mindjob.rules.settings import TableSettings


def card(role="color", ink="black"):
    return Card(word=role.upper(), ink=ink, background="green", role=role)


class Staged:
    def __init__(self, *rules, players=3, hand=6, tops=(), **settings):
        """`tops` are the first cards to be flipped, seat by seat. The rest are plain."""
        cards = [*tops, *[card()] * (players * hand - len(tops))]
        self.game = Game(TableSettings(players=players, rules=rules, **settings), cards, card)
        self.board = self.game.board
        self.t_ms = 0

    @property
    def counts(self):
        return self.board.counts

    def do(self, seat, action, after_ms=300):
        self.t_ms += after_ms
        self.game.act(self.t_ms, seat, action)
        return self

    def flip(self):
        return self.do(self.game.flipper, e.Flip())

    def say(self, answer=None):
        return self.do(self.game.turn.seat, e.Call(answer or self.game.turn.right.expected))

    def err(self):
        return self.flip().say("purple")

    def slap(self, seat):
        return self.do(seat, e.Slap())

    def give(self, to):
        return self.do(self.game.asked.seat, e.Pick(to))

    def wait(self):
        """Until the limit, or the end of the time to slap."""
        self.t_ms = self.game.due_ms
        self.game.wake(self.t_ms)
        return self

    def turns(self, count):
        for _ in range(count):
            self.flip().say().wait()
        return self
