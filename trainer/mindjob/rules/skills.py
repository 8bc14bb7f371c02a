"""How simulated people answer a card: ex-Gaussian times, human errors, slowing after an error.

The shape of the times and the slowing follow published Stroop data (docs/methods.md). The cost
of switching rules, and all that concerns slapping, are assumptions.
"""

from collections.abc import Sequence
from itertools import cycle, islice
from math import floor
from random import Random

from msgspec import Struct
from msgspec.structs import astuple, replace

from trainer.mindjob.rules.cards import BLACK, SWEAR, Answer, AnswerRule, Card

SWITCH_COST_MS = 60
"""An answer takes this much longer if its rule differs from that of the card before."""
AFTER_ERROR_MS = 135
"""An answer takes this much longer after a wrong answer."""
F_BOMB_TEMPTATION = 2
"""An error is this many times as likely on an F-bomb as on an ordinary card."""
NEUTRAL_GAIN = 0.7


class Skill(Struct, frozen=True):
    """How well a simulated player plays. Its reaction times are ex-Gaussian (mu, sigma, tau)."""

    mu_ms: float
    sigma_ms: float
    tau_ms: float
    errors: float
    """The share of ordinary cards answered wrongly."""
    notices: float
    """The share of other seats' mistakes that the player slaps."""
    false_slaps: float
    """The share of right answers that the player wrongly slaps."""
    slap_ms: float
    limit_ms: float
    """The time allowed for an answer at a table of this skill, unless the table sets its own."""
    window_ms: float
    """How long a card can be slapped, once answered or overdue."""
    stroop_ms: float = 80
    """The time saved when a word names its own ink. A neutral word saves `NEUTRAL_GAIN` of it."""


SKILLS = {
    "sleepy": Skill(1050, 170, 430, 0.2, 0.4, 0.03, 1350, 3000, 2100, 120),
    "novice": Skill(900, 150, 380, 0.15, 0.55, 0.03, 1150, 2500, 1900, 110),
    "learner": Skill(790, 130, 325, 0.115, 0.65, 0.025, 1000, 2200, 1750, 95),
    "casual": Skill(680, 110, 270, 0.085, 0.75, 0.02, 850, 1900, 1600, 80),
    "sharp": Skill(590, 90, 220, 0.055, 0.84, 0.015, 700, 1650, 1450, 65),
    "expert": Skill(500, 70, 170, 0.035, 0.92, 0.01, 560, 1400, 1300, 55),
    "master": Skill(430, 55, 120, 0.02, 0.96, 0.007, 460, 900, 1100, 45),
}
"""The skills by name, from the slowest to the quickest."""
WEAKEST, STRONGEST = -2.0, len(SKILLS) - 1.0
"""The range of a strength, which is a point on the scale of `SKILLS`. `sleepy` is 0."""


def skill_at(strength: float) -> Skill:
    """Return the skill at a strength, interpolating geometrically between the named skills.

    Below `sleepy`, only the slapping gets worse. Slower answers or more mistakes would make a
    beginner's game longer without making it much easier.
    """
    named = list(SKILLS.values())
    below = min(max(floor(strength), 0), len(named) - 2)
    share = strength - below
    figures = [
        lower * (upper / lower) ** share
        for lower, upper in zip(astuple(named[below]), astuple(named[below + 1]), strict=True)
    ]
    skill = Skill(*figures)
    if strength < 0:
        return replace(named[0], notices=skill.notices, slap_ms=skill.slap_ms)
    return skill


def nearest_skill(strength: float) -> str:
    """Return the name of the skill that is nearest to this strength."""
    return list(SKILLS)[max(round(strength), 0)]


class Habit(Struct, frozen=True):
    """What sets one opponent apart from others of its skill."""

    description: str = ""
    trips_on: str = ""
    """The opponent makes more mistakes on cards with this answer rule or role.

    To make up for that, the opponent makes fewer mistakes on all other cards.
    """
    slap_speed: float = 1
    """The opponent's time to slap is multiplied by this factor."""
    false_slaps: float = 1
    """The opponent's chance of slapping a right answer is multiplied by this factor."""
    dawdles: float = 0
    """The share of its cards on which it stalls."""
    rattled: float = 1
    """The factor on its error rate for the card after one that it answered wrongly."""


NO_HABIT = Habit()
TRIPS = {"word": 2.6, "f-bomb": 2.6, "background": 2, "ink": 2}
"""The factor on the error rate for the cards that a habit trips on. Others get `OTHERWISE`."""
OTHERWISE = 0.45


def skill_names(skill: str, players: int) -> list[str]:
    """Return each opponent's skill name, repeating a comma-separated list around the table."""
    return list(islice(cycle(skill.split(",")), players - 1))


def table_skill(skill: str) -> Skill:
    """Return the skill that sets a table's time limits, which is its slowest opponent's."""
    return max((SKILLS[name] for name in skill.split(",")), key=lambda seated: seated.limit_ms)


def reflex_ms(typical_ms: float, rng: Random) -> float:
    """Draw the reaction time of one slap from an ex-Gaussian distribution."""
    normal_ms = rng.gauss(0.8 * typical_ms, 0.12 * typical_ms)
    return max(normal_ms + rng.expovariate(1 / (0.25 * typical_ms)), 200)


class Answerer:
    """Draws a simulated player's answers and reaction times, each affected by the card before."""

    def __init__(
        self, skill: Skill, colors: Sequence[str], rng: Random, habit: Habit = NO_HABIT
    ) -> None:
        self.skill, self._habit = skill, habit
        self._colors = colors
        self._rng = rng
        self._last_rule: AnswerRule | None = None
        self._erred = False

    def respond(self, card: Card, right: Answer) -> tuple[float, str]:
        """Draw a reaction time in ms and an answer, which may be wrong."""
        skill, rng = self.skill, self._rng
        rt_ms = rng.gauss(skill.mu_ms, skill.sigma_ms) + rng.expovariate(1 / skill.tau_ms)
        if self._last_rule not in (None, right.rule):
            rt_ms += SWITCH_COST_MS
        if self._erred:
            rt_ms += AFTER_ERROR_MS
        tempted: float = F_BOMB_TEMPTATION if card.role == "f-bomb" else 1
        if card.role == "color" and card.word_color in (card.ink, None):
            rt_ms -= skill.stroop_ms * (1 if card.word_color else NEUTRAL_GAIN)
            tempted = 0.5
        trap = self._habit.trips_on
        if trap:
            tempted *= TRIPS[trap] if trap in (right.rule, card.role) else OTHERWISE
        if self._erred:
            tempted *= self._habit.rattled
        self._last_rule = right.rule
        self._erred = rng.random() < skill.errors * tempted
        answer = self._blunder(card, right) if self._erred else right.expected
        return max(rt_ms, 250), answer

    def _blunder(self, card: Card, right: Answer) -> str:
        lures: dict[str, float] = dict.fromkeys(self._colors, 0.25)
        lures[card.background] = 3
        if card.ink != BLACK:
            lures[card.ink] = 3
        lures[card.spoken] = 6
        for excluded in (right.expected, BLACK, SWEAR):
            lures.pop(excluded, None)
        return self._rng.choices(list(lures), list(lures.values()))[0]
