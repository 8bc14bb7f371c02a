"""The limit on pauses in all of MINDJOB: how many a saved run used, and what the player is told.

A pause uses the allowance if it takes away a card that is in play, or if the player slaps a call
after thinking about it during the pause. Walking away uses one, too. A pause between cards is free,
as are a misheard answer and a pause for a fault of the computer or the microphone.
"""

from trainer.mindjob.rules.record import pauses_in
from trainer.mindjob.sessions import CardSession, SlapSession, TableSession
from trainer.pauses import FREE_PAUSES
from trainer.ui.words import count_of

TOO_MANY = f"More than {FREE_PAUSES} cards were paused."
PAUSED_TOO_OFTEN = "Paused too often: "
RUN_IS_VOID = f"{PAUSED_TOO_OFTEN}this run does not count."
WIN_IS_VOID = f"{PAUSED_TOO_OFTEN}only a loss counts."


def pauses_used(session: CardSession | SlapSession) -> int:
    """Return how many pauses counted against the allowance. It is 0 for older sessions."""
    if isinstance(session, TableSession):
        return pauses_in(session.events)
    if isinstance(session, SlapSession):
        return sum(call.pauses for call in session.calls)
    return sum(trial.paused for trial in session.trials)


def pause_warning(used: int, consequence: str = RUN_IS_VOID) -> str:
    """Return the pause menu's warning about the allowance, or "" if none has been used."""
    if used == 0:
        return ""
    if used > FREE_PAUSES:
        return consequence
    left = FREE_PAUSES - used
    if left == 0:
        outcome = consequence.removeprefix(PAUSED_TOO_OFTEN)
        return f"Pause on one more card, and {outcome} Between cards is free."
    return f"You can pause on {count_of(left, 'more card')}. A pause between cards is free."
