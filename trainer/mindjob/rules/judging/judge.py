"""A simulated player of the slap drill."""

from collections.abc import Iterator
from random import Random

from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.judging.drill import Phase, SlapDrill
from trainer.mindjob.rules.judging.turn import StagedTurn
from trainer.mindjob.rules.skills import Skill, reflex_ms
from trainer.seats import PLAYER

FOOLED = 3
"""False slaps are this many times as likely on a swear word, whose right call looks wrong."""


def judge(drill: SlapDrill, skill: Skill, rng: Random) -> float:
    """Play a drill out, and return the time at which it ended."""
    t_ms = 0.0
    plans: list[tuple[float, e.Action]] = []
    while not drill.over:
        if plans and drill.phase is Phase.TURN and plans[0][0] < drill.due_ms:
            t_ms, action = plans.pop(0)
            drill.act(t_ms, action)
            continue
        t_ms = drill.due_ms
        flipping = drill.phase is Phase.WAITING
        drill.wake(t_ms)
        if flipping:
            plans = sorted(_plans(drill.turn, skill, rng), key=lambda plan: plan[0])
    return t_ms


def _plans(turn: StagedTurn, skill: Skill, rng: Random) -> Iterator[tuple[float, e.Action]]:
    """Yield the simulated player's actions in this turn, each with its time."""
    script = turn.script
    position = script.position
    right = turn.turn.right.expected
    if script.seat == PLAYER:
        said_ms = turn.shown_ms + reflex_ms(skill.mu_ms, rng)
        yield said_ms, e.Call(right)
        if position.card.role == "pointing" and rng.random() < skill.notices:
            yield said_ms + reflex_ms(skill.slap_ms / 2, rng), e.Pick(1)
        return
    if e.Shout in turn.invited and rng.random() < skill.notices:
        yield turn.shown_ms + reflex_ms(skill.slap_ms, rng), e.Shout()
    false_slaps = skill.false_slaps * (FOOLED if position.card.swears else 1)
    slap_chance = false_slaps if script.said == right else skill.notices
    if rng.random() < slap_chance:
        # The time is rounded because a simulation keeps a count for each distinct time.
        yield turn.due_ms + round(reflex_ms(skill.slap_ms, rng), 1), e.Slap()
