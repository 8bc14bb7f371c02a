"""What the coach claims of simulated players, set against their true timing."""

from collections import Counter
from math import log
from statistics import fmean

from trainer.activities.mind.coach.judgment import judgments
from trainer.activities.mind.game.stand_in import play_mind
from trainer.games.mind.timing import counted_ms
from trainer.seats import PLAYER


def leans(settings, seed, who):
    """Of one game: its `levels`, how many are `told` a lean, and how many of those are `false`."""
    game, counts = play_mind(settings, seed, who), Counter()
    for judgment in judgments(game.levels, game.settings):
        counts["levels"] += 1
        if judgment.lean:
            waits = (card.held for card in judgment.cards if card.held)
            truth = fmean(log(_usual_ms(who, held) / held.due_ms) for held in waits)
            counts.update(told=1, false=truth * (1 if judgment.lean == "late" else -1) < 0.01)
    return counts


def face_down_blames(settings, seed, who):
    """Of one game: how often the player is `named` for a misorder, and how often a `teammate`."""
    game = play_mind(settings, seed, who)
    return Counter(
        "named" if judgment.seat_of(misorder.at_fault) == PLAYER else "teammate"
        for judgment in judgments(game.levels, game.settings)
        for misorder in judgment.misorders
        if misorder.at_fault
    )


def _usual_ms(who, held):
    hurry = who.hurry if held.after_teammate else 1
    return who.motor_ms + counted_ms(held.gap, who.pace_s, who.exponent) * hurry
