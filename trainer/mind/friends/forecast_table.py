"""The table that a forecast plays, and the changes that it tries on it."""

from collections.abc import Iterator
from math import exp
from statistics import fmean, geometric_mean
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple, replace

from trainer.app.clocks import play_out
from trainer.mind.game.simulate import around
from trainer.mind.rules.game import Game
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.temperaments import STRANGER, Character, Temperament
from trainer.mind.rules.timing import MOTOR_MS, TYPICAL_NEWCOMER, Timing, counted_ms
from trainer.mind.seat_names import seat_names
from trainer.seats import PLAYER
from trainer.ui.text import cut_name
from trainer.ui.words import capital, in_seconds

PLAYERS_DOUBLE = ","
"""The name under which the player's own double is seated. No teammate can have it."""
STEADIEST = 0.13
"""Making a seat steadier halves its noise, but not below this value, an expert's noise."""
HURRIES = 0.87
"""A seat whose `Timing.hurry` is below this has a habit of hurrying after another's card."""
BENT = 0.1
"""A seat whose exponent is further than this from 1 has a habit of rushing or dragging."""

Seats = tuple[int, ...]


class Chair(NamedTuple):
    """Who sits in one seat."""

    name: str
    timing: Timing
    rough: bool = False


class Change(Struct, frozen=True):
    """Something that the table could do differently."""

    words: str = ""
    steadier: Seats = ()
    unhurried: Seats = ()
    even: Seats = ()
    """The seats that stop rushing or dragging long gaps: their exponent starts at 1."""
    one_pace: bool = False

    @property
    def single(self) -> bool:
        """Return whether this is one change, and not the combination of steadiness and one pace."""
        return not (self.one_pace and self.steadier)


class ChangedSettings(Settings, frozen=True):
    """Settings under which some seats play differently. They are never saved."""

    change: Change = Change()

    def temperament(self, seat: int, name: str = "") -> Temperament:
        temperament = super().temperament(seat, name)
        if seat in self.change.steadier:
            temperament = replace(
                temperament, noise=min(max(temperament.noise / 2, STEADIEST), temperament.noise)
            )
        return replace(temperament, hurry=1.0) if seat in self.change.unhurried else temperament


class ForecastTable:
    """The player's double in seat 0, beside the team of some settings."""

    def __init__(self, double: Character, settings: Settings) -> None:
        self.settings = settings
        seated = around(
            replace(settings, friends=(*settings.friends, replace(double, name=PLAYERS_DOUBLE))),
            double.timing,
        )
        self._seated = ChangedSettings(*astuple(seated))
        others = (self._chair(seat) for seat in range(1, settings.players))
        self.chairs = [Chair(double.name, double.timing, double.rough), *others]

    def play(self, seed: int, change: Change) -> Game:
        """Play one whole game under a change. A seed deals the same cards under every change."""
        game = Game(replace(self._seated, change=change), seed, PLAYERS_DOUBLE)
        log_pace = fmean(belief.log_pace for belief in game.beliefs)
        bend = fmean(belief.bend for belief in game.beliefs)
        for seat, belief in enumerate(game.beliefs):
            if change.one_pace:
                belief.log_pace, belief.bend = log_pace, bend
            if seat in change.even:
                belief.bend = 0.0
        while game.result == "unfinished":
            table = game.deal()
            play_out(table)
            game.settle(table)
        return game

    def changes(self) -> Iterator[Change]:
        """Yield the changes worth trying: curing each seat's habits, and agreeing on a pace."""
        timings = [chair.timing for chair in self.chairs]
        unsteady = tuple(at for at, timing in enumerate(timings) if timing.noise > 1.2 * STEADIEST)
        hurried = tuple(at for at, timing in enumerate(timings) if timing.hurry < HURRIES)
        bent = tuple(at for at, timing in enumerate(timings) if abs(timing.exponent - 1) > BENT)
        for seat in unsteady:
            yield Change(self._does(seat, "get", "steadier"), steadier=(seat,))
        for seat in hurried:
            yield Change(
                self._does(seat, "stop", "hurrying after another's card"), unhurried=(seat,)
            )
        for seat in bent:
            habit = "dragging" if timings[seat].exponent > 1 else "rushing"
            yield Change(self._does(seat, "stop", f"{habit} long gaps"), even=(seat,))
        if len(hurried) > 1:
            yield Change("Nobody hurries after another's card", unhurried=hurried)
        ten_ms = MOTOR_MS + counted_ms(10, geometric_mean(timing.pace_s for timing in timings))
        pace = f"one pace: {in_seconds(ten_ms)} for a gap of ten"
        yield Change(f"You all agree on {pace}", one_pace=True)
        if unsteady:
            yield Change("You all get steadier, at one pace", steadier=unsteady, one_pace=True)

    def _does(self, seat: int, verb: str, rest: str) -> str:
        if seat == PLAYER:
            return f"You {verb} {rest}"
        return capital(f"{self.seat_name(seat)} {verb}s {rest}")

    def seat_name(self, seat: int) -> str:
        """Return a seat's display name.

        Seats that share a name also get their name at the table.
        """
        if seat == PLAYER:
            return "You"
        name = self.chairs[seat].name
        shared = sum(chair.name == name for chair in self.chairs[1:]) > 1
        if shared:
            return f"{seat_names(self.settings)[seat]} ({cut_name(name, 12)})"
        return cut_name(name, 20)

    def _chair(self, seat: int) -> Chair:
        name = self._seated.name_at(seat)
        if name == STRANGER:
            return Chair(name, TYPICAL_NEWCOMER)
        if who := self._seated.character(name, seat):
            return Chair(name, who.timing, who.rough)
        temperament = self._seated.temperament(seat)
        pace_s = round(self._seated.pace_s * exp(temperament.lean), 3)
        return Chair(name, Timing(pace_s, temperament.noise, hurry=temperament.hurry))
