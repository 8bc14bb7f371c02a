"""The player's weaknesses in The Mind. The details, the plan and the puzzles all ask here.

A weakness is a kind of wait that has a high rate of mistakes in one direction, for each time that
such a wait comes up. Counting mistakes would not do: most of them follow a teammate's card, only
because most waits do.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from statistics import fmean, median
from typing import NamedTuple

from trainer.mind.mistakes import ADVICE, Advice, MistakeKind, mistake_in
from trainer.mind.rules.on_time import MARGIN_MS, PERCENT
from trainer.mind.rules.puzzles.puzzle import THEMES, Result, Theme, result_of
from trainer.mind.rules.timing import at_a_usual_pace
from trainer.mind.sessions import MindSession, PuzzleSession
from trainer.mind.timing.errors import Errors
from trainer.mind.timing.waits import GradedWait, in_game, in_puzzles

LATEST_GAMES, LATEST_PUZZLES = 30, 300
MOST_NAMED = 2
CERTAIN = 2.6
"""A weakness is named if it stands out by this many standard errors."""
SUSPECT = 1.3
"""A theme gets extra puzzles if it stands out by this many. Those puzzles then settle the doubt."""
OFF_THE_RIGHT_WAIT = 0.6
"""A theme's own lean needs this share of the certainty that its difference from others needs."""
LEAST_DIFFERENCE = 0.25
"""A weak theme leans further than the others by at least this many mistakes per opportunity."""
FEWEST_OPPORTUNITIES = 8
FEWEST_TO_COMPARE = 3
"""With this many opportunities, a theme is one of those that another is compared with."""
LEAST_VARIANCE = 0.2
"""A floor for the variance of one wait's grade, so that an exact player's slip is no habit."""
USUAL_STAR_RATE = 0.2
"""The share of calls for a star that we assume anybody misjudges."""
HIGH_STAR_RATE = 0.6
FEWEST_STARS = 4
EXPLAINED_BY = {
    MistakeKind.EARLY_AFTER_HOLDING_BACK: MistakeKind.EARLY_AFTER_A_TEAMMATE,
    MistakeKind.EARLY_AT_A_NEW_PACE: MistakeKind.EARLY_AFTER_A_TEAMMATE,
    MistakeKind.LATE_AFTER_HOLDING_BACK: MistakeKind.LATE_AFTER_A_TEAMMATE,
    MistakeKind.LATE_AT_A_NEW_PACE: MistakeKind.LATE_AFTER_A_TEAMMATE,
    MistakeKind.EARLY_WEIGHING_A_STAR: MistakeKind.EARLY_ON_A_LONG_GAP,
    MistakeKind.LATE_WEIGHING_A_STAR: MistakeKind.LATE_ON_A_LONG_GAP,
}
"""A mistake is not named beside the wider habit that explains it.

Holding back and a new pace both begin at a teammate's card, and a star is weighed on a long gap.
"""


class Weakness(NamedTuple):
    """A kind of mistake that the player makes often, for the opportunities that they have."""

    kind: MistakeKind
    certainty: float
    """How far it stands out, in standard errors."""

    @property
    def advice(self) -> Advice:
        return ADVICE[self.kind]


class Rates(NamedTuple):
    """The shares of some waits that were early and that were late."""

    early: float
    late: float
    opportunities: int

    @property
    def lean(self) -> float:
        """From -1, if every wait was early, to 1, if every wait was late."""
        return self.late - self.early

    @property
    def variance(self) -> float:
        """The variance of one wait's grade, where early is -1, on time 0 and late 1."""
        return self.early + self.late - self.lean**2


def rates_of(waits: Sequence[GradedWait]) -> Rates:
    """The Kaplan-Meier estimate of how often such waits are early, and how often late.

    Teammates cut many waits short. Leaving those out would make any player look early.
    """
    ordered = sorted(waits, key=lambda wait: (_margins_off(wait), not wait.played))
    early, still_holding = 0.0, 1.0
    for at, wait in enumerate(ordered):
        off = _margins_off(wait)
        if off > 1:
            break
        if wait.played:
            share = still_holding / (len(ordered) - at)
            still_holding -= share
            if off < -1:
                early += share
    return Rates(early, still_holding, len(Errors(waits)))


def _margins_off(wait: GradedWait) -> float:
    """How late a wait was, on a scale on which "on time" reaches from -1 to 1."""
    margin_ms = max(wait.due_ms * PERCENT / 100, MARGIN_MS)
    return (wait.wait_ms - wait.due_ms) / margin_ms


class RecentPlay:
    """The latest games and puzzles, as evidence of the player's habits."""

    def __init__(self, sessions: Iterable[MindSession | PuzzleSession] = ()) -> None:
        """Sessions are given, and added, oldest first."""
        self._games: deque[list[GradedWait]] = deque(maxlen=LATEST_GAMES)
        self._puzzles: deque[tuple[Result, bool]] = deque(maxlen=LATEST_PUZZLES)
        """Each puzzle's result, and whether a star was due."""
        for session in sessions:
            self.add(session)

    def add(self, session: MindSession | PuzzleSession) -> None:
        if not at_a_usual_pace(session.settings):
            return
        if isinstance(session, PuzzleSession):
            for puzzle in session.puzzles:
                if not puzzle.void:
                    self._puzzles.append((result_of(puzzle), puzzle.star_due))
        elif waits := in_game(session):
            self._games.append(waits)

    @property
    def _game_waits(self) -> list[GradedWait]:
        return [wait for game in self._games for wait in game]

    @property
    def _puzzle_waits(self) -> list[GradedWait]:
        return in_puzzles(result for result, _ in self._puzzles)

    @property
    def errors(self) -> Errors:
        return Errors([*self._game_waits, *self._puzzle_waits])

    def weaknesses(self, needed: float = CERTAIN) -> list[Weakness]:
        """The weaknesses that stand out by `needed` standard errors, the clearest first."""
        candidates = [*self._leaning_themes(), *self._misjudged_stars()]
        suspects = {each.kind for each in candidates if each.certainty > SUSPECT}
        found = [
            each
            for each in candidates
            if each.certainty > needed and EXPLAINED_BY.get(each.kind) not in suspects
        ]
        found.sort(key=lambda weakness: weakness.certainty, reverse=True)
        one_for_each_drill: dict[Theme | None, Weakness] = {}
        for weakness in found:
            one_for_each_drill.setdefault(weakness.advice.drill, weakness)
        return list(one_for_each_drill.values())[:MOST_NAMED]

    def _leaning_themes(self) -> Iterator[Weakness]:
        """The themes that lean in games and puzzles together, and those that do in puzzles alone.

        Teammates adapt to a player's habit, so games can hide it. Puzzles alone are therefore
        enough, unless the games lean the other way.
        """
        games, puzzles = _rates_by_theme(self._game_waits), _rates_by_theme(self._puzzle_waits)
        for theme in THEMES:
            if together := _lean_of(theme, [games, puzzles]):
                yield together
            if alone := _lean_of(theme, [puzzles]):
                in_games = _lean_of(theme, [games])
                if not in_games or in_games.kind == alone.kind or in_games.certainty < SUSPECT:
                    yield alone

    def _misjudged_stars(self) -> Iterator[Weakness]:
        """Stars that were due and were missed, and stars that were wasted, each as a rate."""
        for due, outcome in ((True, "star missed"), (False, "star wasted")):
            outcomes = [
                result.outcome
                for result, star_due in self._puzzles
                if result.theme == "star" and star_due == due
            ]
            if len(outcomes) < FEWEST_STARS:
                continue
            rate = fmean(each == outcome for each in outcomes)
            error = sqrt(USUAL_STAR_RATE * (1 - USUAL_STAR_RATE) / len(outcomes))
            if rate >= HIGH_STAR_RATE:
                yield Weakness(MistakeKind.MISJUDGED_STAR, (rate - USUAL_STAR_RATE) / error)


def _rates_by_theme(waits: Sequence[GradedWait]) -> dict[Theme, Rates]:
    by_theme = {}
    for theme in THEMES:
        rates = rates_of([wait for wait in waits if wait.theme == theme])
        if rates.opportunities >= FEWEST_TO_COMPARE:
            by_theme[theme] = rates
    return by_theme


def _lean_of(theme: Theme, sources: Sequence[dict[Theme, Rates]]) -> Weakness | None:
    """How a theme leans, if it is off both from the right wait and from the other themes.

    A player who is late everywhere has no particular weakness, and themed puzzles would not help.
    """
    leans, differences, weights = [], [], []
    opportunities = 0
    for by_theme in sources:
        others = [rates for other, rates in by_theme.items() if other != theme]
        if theme not in by_theme or len(others) < 2:
            continue
        own = by_theme[theme]
        leans.append(own.lean)
        differences.append(own.lean - median(rates.lean for rates in others))
        counts = [rates.opportunities for rates in others]
        variance = max(fmean([rates.variance for rates in others], counts), LEAST_VARIANCE)
        others_error = fmean(1 / count for count in counts) / len(others)
        weights.append(1 / (variance * (1 / own.opportunities + others_error)))
        opportunities += own.opportunities
    if opportunities < FEWEST_OPPORTUNITIES:
        return None
    lean, difference = fmean(leans, weights), fmean(differences, weights)
    if lean * difference <= 0 or abs(difference) < LEAST_DIFFERENCE:
        return None
    size = min(abs(difference), abs(lean) / OFF_THE_RIGHT_WAIT)
    return Weakness(mistake_in(theme, "late" if lean > 0 else "early"), size * sqrt(sum(weights)))
