"""How simulated people answer a card: ex-Gaussian times, human errors, slowing after an error.

The shape of the times and the slowing follow published Stroop data (docs/teammates.md). The cost
of switching rules, and all that concerns slapping, are assumptions.
"""

from random import Random

from msgspec import Struct

from trainer.games.mindjob.cards import Answer, AnswerRule, Card
from trainer.games.mindjob.colors import BLACK, PALETTES

SWITCH_COST_MS = 60
AFTER_ERROR_MS = 135
F_BOMB_TEMPTATION = 2


class Skill(Struct, frozen=True):
    mu_ms: float
    sigma_ms: float
    tau_ms: float
    errors: float
    """The share of ordinary cards answered wrongly."""
    notices: float
    """The share of others' mistakes that it slaps."""
    false_slaps: float
    """The share of right answers that it slaps."""
    slap_ms: float
    limit_ms: float
    """How long is too long at a table of this skill."""
    window_ms: float
    """How long a card can be slapped, once answered or overdue."""


SKILLS = {
    "novice": Skill(900, 150, 380, 0.15, 0.55, 0.03, 1150, 2500, 1900),
    "casual": Skill(680, 110, 270, 0.085, 0.75, 0.02, 850, 1900, 1600),
    "expert": Skill(500, 70, 170, 0.035, 0.92, 0.01, 560, 1400, 1300),
}


class Person:
    def __init__(self, skill: Skill, palette: str, rng: Random) -> None:
        self.skill = skill
        self._colors = PALETTES[palette]
        self._rng = rng
        self._last_rule: AnswerRule | None = None
        self._erred = False

    def respond(self, card: Card, right: Answer) -> tuple[float, str]:
        """How long it takes, and what it says."""
        skill, rng = self.skill, self._rng
        rt_ms = rng.gauss(skill.mu_ms, skill.sigma_ms) + rng.expovariate(1 / skill.tau_ms)
        rt_ms += SWITCH_COST_MS * (self._last_rule not in (None, right.rule))
        rt_ms += AFTER_ERROR_MS * self._erred
        tempted = F_BOMB_TEMPTATION if card.role == "f-bomb" else 1
        self._last_rule, self._erred = right.rule, rng.random() < skill.errors * tempted
        return max(rt_ms, 250), self._blunder(card, right) if self._erred else right.expected

    def _blunder(self, card: Card, right: Answer) -> str:
        lures: dict[str, float] = dict.fromkeys(self._colors, 0.25)
        lures[card.background] = 3
        if card.ink != BLACK:
            lures[card.ink] = 3
        lures[card.spoken] = 6
        del lures[right.expected]
        return self._rng.choices(list(lures), list(lures.values()))[0]
