"""The player's weaknesses in The Mind, as the details, the plan and the puzzles name them.

A weakness is a theme of wait with a high rate of mistakes in one direction. A count of mistakes
would mislead: most mistakes follow a teammate's card, but only because most waits do.

The **lean** of some waits is the share that were late minus the share that were early.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from math import sqrt
from statistics import fmean, median

from msgspec import Struct

from trainer.mind.mistakes import ADVICE, Advice, MistakeKind, mistake_in
from trainer.mind.rules.on_time import MARGIN_MS, PERCENT
from trainer.mind.rules.puzzles.puzzle import THEMES, Result, Theme, result_of
from trainer.mind.rules.timing import at_a_usual_pace
from trainer.mind.sessions import MindSession, PuzzleSession
from trainer.mind.timing.errors import Errors
from trainer.mind.timing.waits import GradedWait, in_game, in_puzzles

LATEST_GAMES, LATEST_PUZZLES = 30, 300
"""The evidence is this many of the latest games and of the latest single puzzles."""
MOST_NAMED = 2
"""The player is told of at most this many weaknesses at a time."""
ALLOWANCE = 0.2
"""A theme's lean may differ from that of the other themes by this much without being a weakness.

Only the excess counts as evidence. A large lean is therefore named after a few waits, and a small
one is not named however many waits there are.
"""
CERTAIN = 1.3
"""A weakness is named if it exceeds the allowance by this many standard errors."""
SUSPECT = 0.0
"""The weakest theme gets extra puzzles as soon as it exceeds the allowance at all.

The rarest themes come up less than once in a warm-up. Without extra puzzles, two weeks would be
too short to show a weakness in one of them.
"""
RULES_OUT = 0.4
"""Evidence of this many standard errors is too little to name, but can rule out another claim."""
OFF_THE_RIGHT_WAIT = 0.8
"""A theme counts as off by no more than its own lean divided by this share.

A theme that is on time is thus never called weak because all the other themes are late.
"""
FEWEST_OPPORTUNITIES = 8
"""A theme is not named as a weakness before it has this many graded waits."""
FEWEST_TO_COMPARE = 3
"""A theme with fewer graded waits than this is left out of every comparison."""
LEAST_VARIANCE = 0.2
"""The least variance assumed for one wait, so that a precise player's rare slip is not a habit."""
USUAL_STAR_RATE = 0.2
"""The share of calls for a star that we assume anybody misjudges."""
HIGH_STAR_RATE = 0.6
"""Stars are a weakness only if at least this share of the calls for one are misjudged."""
FEWEST_STARS = 4
"""The use of stars is judged only after this many star puzzles of one kind."""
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


class Weakness(Struct, frozen=True):
    """A kind of mistake that the player makes often, for the opportunities that they have."""

    kind: MistakeKind
    certainty: float
    """By how many standard errors the weakness exceeds `ALLOWANCE`."""

    @property
    def advice(self) -> Advice:
        return ADVICE[self.kind]


class Rates(Struct, frozen=True):
    """The shares of some waits that were early and that were late."""

    early: float
    late: float
    opportunities: int

    @property
    def lean(self) -> float:
        """The late share minus the early share: -1 if every wait was early, 1 if all were late."""
        return self.late - self.early

    @property
    def variance(self) -> float:
        """The variance of one wait's grade, where early is -1, on time 0 and late 1."""
        return self.early + self.late - self.lean**2


def rates_of(waits: Sequence[GradedWait]) -> Rates:
    """Return the Kaplan-Meier estimate of how often such waits are early, and how often late.

    Teammates cut many waits short. Leaving those out would make any player look early.
    """
    ordered = sorted(waits, key=lambda wait: (_margins_off(wait), not wait.played))
    early, still_holding = 0.0, 1.0
    for index, wait in enumerate(ordered):
        off = _margins_off(wait)
        if off > 1:
            break
        if wait.played:
            share = still_holding / (len(ordered) - index)
            still_holding -= share
            if off < -1:
                early += share
    return Rates(early, still_holding, len(Errors(waits)))


def _margins_off(wait: GradedWait) -> float:
    """Return how late a wait was, on a scale on which "on time" reaches from -1 to 1."""
    margin_ms = max(wait.due_ms * PERCENT / 100, MARGIN_MS)
    return (wait.wait_ms - wait.due_ms) / margin_ms


class RecentPlay:
    """The latest games and puzzles, as evidence of the player's habits."""

    def __init__(self, sessions: Iterable[MindSession | PuzzleSession] = ()) -> None:
        """Give the sessions oldest first, both here and to `add`."""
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
        else:
            waits = in_game(session)
            if waits:
                self._games.append(waits)

    @property
    def _game_waits(self) -> list[GradedWait]:
        return list(chain.from_iterable(self._games))

    @property
    def _puzzle_waits(self) -> list[GradedWait]:
        return in_puzzles(result for result, _ in self._puzzles)

    @property
    def errors(self) -> Errors:
        return Errors([*self._game_waits, *self._puzzle_waits])

    def weaknesses(self, needed: float = CERTAIN) -> list[Weakness]:
        """Return the clearest weaknesses whose certainty is above `needed`, one for each drill.

        A caller that asks for less than `CERTAIN` also gets themes that have come up very rarely.
        """
        fewest_opportunities = FEWEST_OPPORTUNITIES if needed >= CERTAIN else FEWEST_TO_COMPARE
        candidates = [*self._leaning_themes(fewest_opportunities), *self._misjudged_stars()]
        candidates.sort(key=lambda weakness: weakness.certainty, reverse=True)
        likely = {each.kind for each in candidates if each.certainty > RULES_OUT}
        by_drill: dict[Theme | None, Weakness] = {}
        for weakness in candidates:
            is_explained = EXPLAINED_BY.get(weakness.kind) in likely
            if weakness.certainty > needed and not is_explained:
                by_drill.setdefault(weakness.advice.drill, weakness)
        return list(by_drill.values())[:MOST_NAMED]

    def _leaning_themes(self, fewest_opportunities: int) -> Iterator[Weakness]:
        """Yield the themes that lean in games and puzzles together, or in puzzles alone.

        Teammates adapt to a player's habit, so games can hide it. Puzzles alone are therefore
        enough, unless the games lean the other way.
        """
        games, puzzles = _rates_by_theme(self._game_waits), _rates_by_theme(self._puzzle_waits)
        for theme in THEMES:
            together = _lean_of(theme, [games, puzzles], fewest_opportunities)
            if together:
                yield together
            alone = _lean_of(theme, [puzzles], fewest_opportunities)
            if alone:
                in_games = _lean_of(theme, [games], fewest_opportunities)
                if not in_games or in_games.kind == alone.kind or in_games.certainty < RULES_OUT:
                    yield alone

    def _misjudged_stars(self) -> Iterator[Weakness]:
        """Yield a weakness if most due stars were missed, and one if most others were thrown."""
        for due, outcome in ((True, "star missed"), (False, "star wasted")):
            outcomes = []
            for result, star_due in self._puzzles:
                if result.theme == "star" and star_due == due:
                    outcomes.append(result.outcome)
            if len(outcomes) < FEWEST_STARS:
                continue
            rate = fmean(each == outcome for each in outcomes)
            error = sqrt(USUAL_STAR_RATE * (1 - USUAL_STAR_RATE) / len(outcomes))
            if rate >= HIGH_STAR_RATE:
                excess = rate - USUAL_STAR_RATE - ALLOWANCE
                yield Weakness(MistakeKind.MISJUDGED_STAR, excess / error)


def _rates_by_theme(waits: Sequence[GradedWait]) -> dict[Theme, Rates]:
    by_theme = {}
    for theme in THEMES:
        rates = rates_of([wait for wait in waits if wait.theme == theme])
        if rates.opportunities >= FEWEST_TO_COMPARE:
            by_theme[theme] = rates
    return by_theme


def _lean_of(
    theme: Theme, sources: Sequence[dict[Theme, Rates]], fewest_opportunities: int
) -> Weakness | None:
    """Return a theme's lean as a weakness, or None if the lean is within the allowance.

    Each source has the rates of either games or puzzles, and is weighted by its precision. The
    theme must differ both from the right wait and from the other themes, in the same direction.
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
    if opportunities < fewest_opportunities:
        return None
    lean, difference = fmean(leans, weights), fmean(differences, weights)
    excess = min(abs(difference), abs(lean) / OFF_THE_RIGHT_WAIT) - ALLOWANCE
    if lean * difference <= 0 or excess <= 0:
        return None
    kind = mistake_in(theme, "late" if lean > 0 else "early")
    return Weakness(kind, excess * sqrt(sum(weights)))
