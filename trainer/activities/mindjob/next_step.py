"""Writing the command that plays a run's cards again."""

import shlex
import sys
from collections.abc import Iterable

from trainer.activities.mindjob.figures import DeckRun
from trainer.games.mindjob.rules_in_play import RulesInPlay
from trainer.progress.figures import NextStep
from trainer.storage.decks import find_again


def card_args(run: DeckRun, rules: Iterable[str]) -> list[str] | None:
    """The flags that deal a run's cards again, with its keys. None if a deck is gone."""
    like, flags = run.conditions, []
    for name in () if like.decks == ("clean",) else like.decks:
        if not (found := find_again(name, run.deck_files)):
            return None
        flags += ["--deck", found[0]]
    for rule in RulesInPlay(rules):
        flags += ["--rule", rule.id]
    if like.palette != "standard":
        flags += ["--palette", like.palette]
    if like.keys != "initials":
        flags += ["--keys", like.keys]
    return flags


def card_flags(run: DeckRun, rules: Iterable[str]) -> str | None:
    """The same, as they would be typed."""
    flags = card_args(run, rules)
    return None if flags is None else "".join(f" {_quoted(flag)}" for flag in flags)


def answer_flag(answer: str) -> str:
    return "" if answer == "keys" else f" --answer {answer}"


def _quoted(word: str) -> str:
    """For the player's shell. Both of Windows take double quotes, and no path there holds one."""
    if sys.platform == "win32":
        return word if shlex.quote(word) == word else f'"{word}"'
    return shlex.quote(word)


DECK_GONE = NextStep(
    "A deck of yours cannot be found. Put its file in your decks folder.", "trainer decks"
)
