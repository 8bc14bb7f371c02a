"""What to do differently, after a run of cards or calls.

Every tip teaches the same two looks, in the same order: the word, and then the ink.
"""

from collections import Counter
from collections.abc import Iterable

from trainer.mindjob.breakdown import blunder
from trainer.mindjob.rules.trials import Trial
from trainer.ui.words import count_of

REVERSED = "said a reversed word"
CARD_TIPS = {
    "read the word": "read the word. Name the ink; for black ink, the background.",
    REVERSED: "said a black swear word. Under Reverse, say its background.",
    "named the other color": "named the other color. Only black ink means background.",
    "said the F-bomb": "said the F-bomb. Treat it like a color word.",
    "named a color on a swear word": "gave a swear word a color. Read the word first.",
    "another key": "named something that was not on the card. Take a moment longer.",
    "too slow": "ran out of time. Go with your first answer.",
    "too soon": "answered before you could see the card. Let it land.",
}
"""The tip for each kind of miss. It continues a sentence such as 'On 3 cards you'."""


def _kind_of_miss(trial: Trial) -> str | None:
    kind = blunder(trial)
    return REVERSED if kind == "read the word" and trial.swears else kind


def card_tip(trials: Iterable[Trial]) -> str | None:
    """A tip on the commonest kind of miss, if there was any.

    Someone with more wrong answers than late ones is not told to hurry.
    """
    misses = Counter(filter(None, map(_kind_of_miss, trials)))
    if 2 * misses["too slow"] < misses.total():
        del misses["too slow"]
    for kind, count in misses.most_common(1):
        return f"On {count_of(count, 'card')} you {CARD_TIPS[kind]}"
    return None
