"""What has cost a player the most cards in their latest table games."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from trainer.mindjob.mistakes import ADVICE, Mistake
from trainer.mindjob.sessions import TableSession
from trainer.mindjob.table.figures import slapping
from trainer.mindjob.table.reasons import account_of
from trainer.ui.words import count_of, last_few

WITHIN_REACH = 0.5
"""A good judge wins about this share of the slaps at a table. Each gives two cards away."""


class Obstacle(NamedTuple):
    """One way in which the player lost cards. It is a plain count, with no significance test."""

    kind: Mistake
    cards_a_game: float
    sentence: str


def obstacles(games: Sequence[TableSession]) -> list[Obstacle]:
    """The ways in which the player lost cards in these games, the costliest first."""
    period, costs = f"your {last_few(len(games), 'game')}", Counter[Mistake]()
    for miss in (miss for game in games for miss in account_of(game).misses):
        costs[miss.kind] += miss.cards
    found = [
        Obstacle(
            kind,
            cards / len(games),
            f"{ADVICE[kind].sentence.format(cards=count_of(cards, 'card'))} in {period}.",
        )
        for kind, cards in costs.items()
    ]
    slaps = slapping([slap for game in games for slap in game.slaps])
    chances = slaps.hits + slaps.beaten + slaps.late + slaps.misses
    if (short := WITHIN_REACH * chances - slaps.hits) >= 1:
        sentence = f"You slapped {slaps.hits} of {count_of(chances, 'mistake')} first, in {period}."
        found.append(Obstacle(Mistake.MISSED_SLAPS, 2 * short / len(games), sentence))
    if slaps.false > max(slaps.hits, 2):
        sentence = f"{slaps.false} of your slaps were false or early, in {period}."
        found.append(Obstacle(Mistake.FALSE_SLAPS, 2 * slaps.false / len(games), sentence))
    return sorted(found, key=lambda obstacle: obstacle.cards_a_game, reverse=True)
