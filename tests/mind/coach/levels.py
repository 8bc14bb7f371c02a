"""Levels made to order, at a pace of 0.35 s a number."""

from trainer.mind.coach.judgment import judgments
from trainer.mind.rules import events as e
from trainer.mind.rules.level import Level
from trainer.mind.rules.record import LevelRecord
from trainer.mind.rules.settings import Settings
from trainer.mind.sessions import MindSession


def game_of(hands, *deeds, paces=(), stars=0, **settings):
    """A deed is the seconds since the last, and a seat that plays, or `star`."""
    chosen = Settings(len(hands), **settings)
    level, events, t_ms = Level(chosen, 1, hands, 3, stars), [], 0
    for seconds, seat in deeds:
        for each in range(len(hands)):
            events += level.act(t_ms, each, e.Ready())
        t_ms += 1000 * seconds
        for each in range(len(hands)) if seat == "star" else [seat]:
            events += level.act(t_ms, each, e.Signal() if seat == "star" else e.Play())
    record = LevelRecord(1, 3, stars, hands, events, paces=list(paces))
    return MindSession.begun(0, None, settings=chosen, levels=[record])


def judged(hands, *deeds, **settings):
    game = game_of(hands, *deeds, **settings)
    [judgment] = judgments(game.levels, game.settings)
    return judgment
