"""Which turns the slap drill stages. A card says nothing of whether its call will be right."""

from collections.abc import Sequence
from itertools import cycle

from msgspec import Struct
from msgspec.structs import replace

from trainer.chance import stream
from trainer.mindjob.rules.cards import Deck, Role, lures
from trainer.mindjob.rules.dealing import CardPrinter
from trainer.mindjob.rules.events import Shout
from trainer.mindjob.rules.judging.calls import Position, SlapSettings
from trainer.mindjob.rules.limits import TOLERANCE
from trainer.mindjob.rules.rule import Staging
from trainer.mindjob.rules.rules_in_play import RulesInPlay
from trainer.mindjob.rules.skills import SKILLS
from trainer.seats import PLAYER

SEATS = 4
BLOCK = 12
"""A third of the calls of each block are mistakes."""
STALLS = 0.15
"""The share of the mistakes that are stalls."""
ROLES: dict[Role, float] = {"color": 0.58, "f-bomb": 0.2, "swear": 0.22}
"""The share of each role. Cards whose right call looks wrong are more common than in a deck."""
STAGED = 0.45
"""The share of turns that are staged to bring an optional rule into play."""
DECOYS = 0.3
"""The share of the staged turns that only seem to bring their rule into play."""
BRISK = 0.72
"""Callers take this share of the time that they would take at a table."""
HESITATES = 0.1
"""The share of calls that come after a hesitation, and still in time."""
HESITATION_LENGTHS, STALL_LENGTHS = (0.55, 0.99), (1 + TOLERANCE, 1.6)
"""The ranges of silences, as shares of the limit. A stall is always long enough to be felt."""


class Scripted(Struct, frozen=True):
    """The script of one turn: the position, whose turn it is, what they say and how soon."""

    position: Position
    seat: int
    said: str | None = None
    """The call. None for a stall, which ends in the right answer, too late."""
    think_ms: float = 0


class SlapDealer:
    """Writes the script of each turn of a slap drill."""

    def __init__(self, settings: SlapSettings, decks: Sequence[Deck], seed: int) -> None:
        self._settings = settings
        self._skill = SKILLS[settings.skill]
        self._rng = stream(seed, "calls")
        """The stream that deals the cards. One draw more or less from it changes a seed's cards."""
        self._silences = stream(seed, "silences")
        self._printer = CardPrinter(decks, settings.palette, self._rng)
        self._rules = RulesInPlay(settings.rules)
        stagings = [rule.staging for rule in self._rules if rule.staging]
        self._rng.shuffle(stagings)
        self._stagings = cycle(stagings) if stagings else None
        self._seat = 0
        self._mistakes: list[bool] = []
        self._last_was_players = False

    def next_turn(self, judged: int) -> Scripted:
        """Return the script of the next turn, given that `judged` calls have been judged.

        Which calls are mistakes is planned ahead, so a pause does not change their share.
        """
        replay = self._settings.replay
        if replay:
            return self._called(replay[judged], mistake=self._rng.random() < 0.5)
        while len(self._mistakes) <= judged:
            size = min(BLOCK, self._settings.cards - len(self._mistakes))
            self._mistakes += self._rng.sample([at % 3 == 1 for at in range(size)], size)
        staging = self._staging()
        position = self._position(staging)
        self._last_was_players = staging.players_card
        if staging.players_card:
            return Scripted(position, PLAYER)
        return self._called(position, self._mistakes[judged], hesitates=staging.hesitates)

    def _staging(self) -> Staging:
        """Draw the next kind of turn: one that triggers a rule, a decoy, or an ordinary one."""
        rng = self._rng
        if self._stagings and rng.random() < STAGED and not self._last_was_players:
            staging = next(self._stagings)
            if rng.random() > DECOYS:
                return staging
            if staging.players_card:
                return replace(staging, role="swords")
            return replace(staging, on_same_role=False, last_card=False)
        return Staging(rng.choices(list(ROLES), list(ROLES.values()))[0])

    def _position(self, staging: Staging) -> Position:
        under = None
        if self._rules.invite(Shout()):
            like = Staging(staging.role)
            under = self._printer.staged(like) if staging.on_same_role else self._printer.any_card()
        return Position(
            card=self._printer.staged(staging), under=under, last_card=staging.last_card
        )

    def _called(self, position: Position, mistake: bool, *, hesitates: bool = False) -> Scripted:
        """Script an opponent's call on this position: which seat, what it says, and when."""
        rng, skill, card = self._rng, self._skill, position.card
        self._seat = self._seat % (SEATS - 1) + 1
        right = self._rules.answer_to(card, last_card=position.last_card)
        think_ms = BRISK * (
            rng.gauss(skill.mu_ms, skill.sigma_ms) + rng.expovariate(1 / skill.tau_ms)
        )
        limit_ms, silences = self._settings.limits.answer_ms, self._silences
        think_ms = min(max(think_ms, 400), limit_ms * silences.uniform(0.65, 0.95))
        if hesitates:
            think_ms = limit_ms * rng.uniform(0.7, 0.9)
        elif silences.random() < HESITATES:
            think_ms = max(think_ms, limit_ms * silences.uniform(*HESITATION_LENGTHS))
        said: str | None = right.expected
        if mistake:
            tempting = lures(card, right)
            weights = [3, 2, 1][: len(tempting)]
            stalls = rng.random() < STALLS
            said = None if stalls else rng.choices(tempting, weights)[0]
        if said is None:
            think_ms = limit_ms * silences.uniform(*STALL_LENGTHS)
        return Scripted(position, self._seat, said, round(think_ms))
