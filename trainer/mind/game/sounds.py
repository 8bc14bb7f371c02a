"""The sounds of The Mind. Each marks something that all saw happen, so none helps with a wait."""

from collections.abc import Iterable

from trainer.mind.rules import events as e
from trainer.sound.sounds import Effect, Sound


def sounds_of(events: Iterable[e.Event], *, won: bool) -> list[Sound]:
    """The sounds of events that are shown together. `won` says that they won the game."""
    sounds: list[Sound] = []
    for event in events:
        match event:
            case e.Played():
                sounds.append(Effect.CARD)
            case e.Mistake():
                sounds.append(Effect.LOST_LIFE)
            case e.Revealed(lives_lost=lives_lost) if lives_lost:
                sounds.append(Effect.LOST_LIFE)
            case e.Ended(cleared=True) if won:
                sounds.append(Effect.WIN)
            case e.Ended(cleared=True) if Effect.LOST_LIFE not in sounds:
                sounds.append(Effect.CLEARED)
    return list(dict.fromkeys(sounds))
