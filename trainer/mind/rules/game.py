"""A whole game of The Mind: level after level, with rewards, to a win or a loss."""

from math import log

from msgspec.structs import replace

from trainer.chance import stream
from trainer.mind.rules.belief import Belief
from trainer.mind.rules.cards import deal
from trainer.mind.rules.record import GameResult, LevelRecord
from trainer.mind.rules.settings import MAX_LIVES, MAX_STARS, REWARDS, Settings
from trainer.mind.rules.table import SimulatedPlayer, Table
from trainer.mind.rules.temperaments import STRANGER, STRANGERS_ATTENTION, Character
from trainer.mind.rules.timing import newcomer
from trainer.seats import PLAYER

PACE_SPREAD = 0.25
"""A team's starting log pace is drawn within this distance of the log of `Settings.pace_s`.

The distance is smaller for a team with mild habits.
"""


class Game:
    """A game of The Mind between levels: its lives, stars and what the teammates have learned.

    `deal` gives the `Table` of the next level, and `settle` takes that level's outcome.
    """

    def __init__(
        self, settings: Settings, seed: int, stand_in: SimulatedPlayer | None = None
    ) -> None:
        self.settings = settings = with_strangers(settings, seed)
        self.seed = seed
        self.levels: list[LevelRecord] = []
        self.result: GameResult = "unfinished"
        self.number = settings.first_level
        self.lives, self.stars = settings.supplies
        self._stand_in = stand_in
        self._redeals = 0
        self._interrupted: LevelRecord | None = None
        spread = 0 if settings.pace_fixed else PACE_SPREAD * settings.habit_strength
        log_pace = log(settings.pace_s) + stream(seed, "pace").uniform(-spread, spread)
        self.beliefs = [
            Belief.at_the_start(log_pace, known=settings.pace_known)
            for _ in range(settings.players)
        ]
        for seat in range(settings.players):
            who = settings.name_at(seat) if seat != PLAYER else stand_in
            if not isinstance(who, str):
                continue
            character = settings.character(who, seat)
            if character:
                self.beliefs[seat] = Belief.from_timing(character.timing)

    def resume(self, levels: list[LevelRecord], redeals: int) -> None:
        """Resume a saved game. The next `deal` returns the last of `levels` as it was left.

        `redeals` counts the times that an earlier version dealt a level again. It is part of the
        seed of each deal.
        """
        *self.levels, last = levels
        self.number, self.lives, self.stars = last.level, last.lives, last.stars
        self.beliefs = last.beliefs or self.beliefs
        self._redeals = redeals
        self._interrupted = last

    def deal(self) -> Table:
        """Deal the next level, or restore an interrupted level, and return its table."""
        settings = self.settings
        interrupted, self._interrupted = self._interrupted, None
        if interrupted:
            hands = interrupted.hands
        elif settings.hands and not self.levels:
            hands = list(settings.hands)
        else:
            rng = stream(self.seed, "deal", self.number, self._redeals)
            hands = deal(settings.deck, settings.players, self.number, rng)
        record = LevelRecord(self.number, self.lives, self.stars, hands, [], self.beliefs)
        self.levels.append(record)
        table = Table(settings, record, self.seed, self._stand_in)
        if interrupted:
            table.restore(interrupted)
        return table

    def settle(self, table: Table) -> str | None:
        """Apply the outcome of a finished level. Return the reward, "life" or "star", or None."""
        self.beliefs = table.beliefs
        self.lives, self.stars = supplies_after(table.record)
        gained = (self.lives, self.stars) != (table.level.lives, table.level.stars)
        if not self.lives:
            self.result = "lost"
        elif self.number == self.settings.final_level:
            self.result = "won"
        else:
            self.number += 1
        return REWARDS[table.record.level] if gained else None

    def stop(self) -> None:
        """End the game with the level that was last cleared, as if no more had been planned."""
        if self.result == "unfinished":
            self.levels.pop()
            self.result = "won"
            self.settings = replace(self.settings, last_level=self.number - 1)


def with_strangers(settings: Settings, seed: int) -> Settings:
    """Return the settings with a random newcomer for each seat, if the team includes a stranger."""
    strangers = []
    if STRANGER in settings.team:
        for seat in range(settings.players):
            timing = newcomer(stream(seed, STRANGER, seat))
            strangers.append(Character(STRANGER, timing, STRANGERS_ATTENTION))
    return replace(settings, strangers=tuple(strangers))


def supplies_after(level: LevelRecord) -> tuple[int, int]:
    """Return the lives and stars that the team has after a finished level and its reward."""
    lives, stars = level.lives - level.lives_lost, level.stars - level.stars_thrown
    reward = REWARDS.get(level.level) if lives else None
    if reward == "life":
        lives += 1
    elif reward == "star":
        stars += 1
    return min(lives, MAX_LIVES), min(stars, MAX_STARS)
