"""The migration to cards.json, for a history that has never had that file.

Early releases kept no usual cards, and started each drill like the one before. The choices of the
last such drill become the usual ones. They are saved when the next game starts, and from then on
no drill is consulted again, even if the file is emptied or damaged.

A drill does not record whether its deck was meant for one run or for good. An explicit deck is
therefore never carried over, and the player is told how to keep it.
"""

from typing import NamedTuple

from msgspec.structs import replace

from trainer.mindjob.decks.choices import CardChoices, is_mild
from trainer.mindjob.decks.files import find_again
from trainer.mindjob.rules.settings import DrillSettings
from trainer.mindjob.sessions import DrillSession
from trainer.progress.history import History

LATEST_DRILLS = 20


class EarlierCards(NamedTuple):
    """The choices that were carried over from a drill, and the names of the decks that were not."""

    choices: CardChoices
    explicit_decks: tuple[str, ...] = ()
    missing_decks: tuple[str, ...] = ()


def earlier_cards(history: History) -> EarlierCards:
    """Return the card choices of the last daily drill, or else of the last drill."""
    last = _last_settings(history)
    default = DrillSettings()
    if last is None:
        return EarlierCards(CardChoices())
    choices = CardChoices()
    if last.palette != default.palette:
        choices = replace(choices, palette=last.palette)
    if last.keys != default.keys:
        choices = replace(choices, keys=last.keys)
    if last.answer != default.answer:
        choices = replace(choices, answer=last.answer)
    if last.decks == default.decks:
        return EarlierCards(choices)

    mild, files, explicit, missing = [], [], [], []
    for name in last.decks:
        found = find_again(name, last.deck_files)
        if found is None:
            missing.append(name)
            continue
        source, deck = found
        if not is_mild(deck):
            explicit.append(name)
            continue
        mild.append(name)
        if source in last.deck_files:
            files.append(source)
    choices = replace(choices, decks=tuple(mild), deck_files=tuple(files))
    return EarlierCards(choices, tuple(explicit), tuple(missing))


def _last_settings(history: History) -> DrillSettings | None:
    drills = [drill for drill in history.latest(DrillSession, LATEST_DRILLS) if not drill.practice]
    for drill in drills:
        if drill.daily:
            return drill.settings
    return drills[0].settings if drills else None
