"""The sounds of The Mind. Each marks an event that everybody saw, so none helps with a wait."""

from collections.abc import Iterable

from trainer.mind.rules import events as e
from trainer.sound.sounds import Effect, Sound


def sounds_of(events: Iterable[e.Event], *, won: bool) -> list[Sound]:
    """Return the sounds for events that are shown together. `won` says that the game is won."""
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
