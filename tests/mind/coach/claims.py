"""What the coach claims of simulated players, set against their true timing."""

from collections import Counter
from math import exp, log
from statistics import fmean

from trainer.app.clocks import play_out
from trainer.mind.coach.judgment import judgments
from trainer.mind.coach.paces import readings
from trainer.mind.game.simulate import play_mind
from trainer.mind.rules.game import Game
from trainer.mind.rules.timing import counted_ms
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


def pace_claims(settings, seed, who):
    """Count what one game's debriefs and results say of paces, and how much of it is false.

    After each level, a teammate is `told` to be quicker or slower or not. That is `false` unless
    their true wait for a gap of ten, as it is by then, differs that way by 10%. The player's own
    interval is `given` or not, and `missed` if their true wait lies outside it.
    """
    game, counts = Game(settings, seed, who), Counter()
    players_ms = who.motor_ms + counted_ms(10, who.pace_s)
    while game.result == "unfinished":
        play_out(table := game.deal())
        game.settle(table)
        paces = readings(game.levels, game.settings)
        if paces.players_ms:
            low_ms, high_ms = paces.players_ms
            counts.update(given=1, missed=not low_ms <= players_ms <= high_ms)
        for seat, _, _, way in paces.teammates:
            motor_ms = game.settings.temperament(seat).motor_ms
            times = (motor_ms + counted_ms(10, exp(game.beliefs[seat].log_pace))) / players_ms
            if way:
                is_true = times > 1.1 if way == "slower" else times < 1 / 1.1
                counts.update(told=1, false=not is_true)
    return counts


def _usual_ms(who, held):
    hurry = who.hurry if held.after_teammate else 1
    return who.motor_ms + counted_ms(held.gap, who.pace_s, who.exponent) * hurry
