"""What simulation knows, and no log does: how long each seat had meant to wait."""

from math import log

from trainer.mind.coach.judgment import judgments
from trainer.mind.rules.events import Mistake
from trainer.mind.rules.game import Game


def blames_with_the_truth(settings, seed, stand_in=None):
    """Each mistake's blame, with how far off, in logs, each seat in it had meant to be."""
    game, meant = Game(settings, seed, stand_in or settings.name_at(0)), []
    while game.result == "unfinished":
        table = game.deal()
        while not table.over:
            plans = [(each._play_ms[0], each._since_ms[0]) for each in table.teammates]
            if any(isinstance(event, Mistake) for event in table._step()):
                meant.append([at_ms - since_ms for at_ms, since_ms in plans])
        game.settle(table)
    blames = [blame for each in judgments(game.levels, game.settings) for blame in each.blames]
    for blame, waits in zip(blames, meant, strict=True):
        mistake, moment = blame.moment.mistake, blame.moment
        seats = {mistake.seat, *(each.seat for each in mistake.discards)}
        due = {seat: moment.held(seat, moment.hands[seat][0]).due_ms for seat in seats}
        yield blame, {seat: abs(log(waits[seat] / due[seat])) for seat in seats}
