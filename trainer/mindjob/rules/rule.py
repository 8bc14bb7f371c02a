"""What an optional rule can do. A rule overrides the few methods that it needs."""

from typing import ClassVar, Protocol

from msgspec import Struct

from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.board import Board
from trainer.mindjob.rules.cards import Card, Role
from trainer.mindjob.rules.skills import Skill
from trainer.mindjob.rules.trials import Trial
from trainer.mindjob.rules.turn import Penalty, Turn


class Bot(Protocol):
    """The part of a simulated player that a rule uses to make it act. `Opponent` implements it."""

    skill: Skill

    @property
    def turn(self) -> Turn: ...

    @property
    def pair_on_top(self) -> str | None: ...

    def plan(self, t_ms: float, action: e.Action) -> None: ...

    def chance(self, probability: float) -> bool: ...

    def about(self, ms: float) -> float: ...

    def reflex_ms(self) -> float: ...

    def leader(self) -> int: ...


class Staging(Struct, frozen=True):
    """The kind of turn that the slap drill has to set up for a rule to come into play."""

    role: Role = "color"
    black: bool | None = None
    on_same_role: bool = False
    """Whether the card under it has the same role."""
    last_card: bool = False
    players_card: bool = False
    """Whether it is the player's card."""
    hesitates: bool = False


class Rule:
    """An optional rule: its names and texts, and the hooks through which it changes a game."""

    id: ClassVar[str]
    published: ClassVar[str]
    """The rule's name in the published game."""
    summary: ClassVar[str]
    """The rule in one line. A role in braces stands for the deck's word of that role."""
    invites: ClassVar[type[e.Action] | None] = None
    """What a seat may do on an open card only under this rule."""
    when_added: ClassVar[str] = ""
    """What the player is told when it is switched on in mid-game. Empty if it cannot be."""
    in_drills: ClassVar[bool] = False
    announces_last_card: ClassVar[bool] = False
    """Whether a drill says which card is its last, and plays it as a last card."""

    staging: ClassVar[Staging | None] = None
    """The turn that brings it into play. A rule without one is not offered in the slap drill."""
    lesson: ClassVar[tuple[str, type[e.Action] | None]]
    """The prompt of its lesson, and the action that is right then (None to keep still).

    `{right}` and `{wrong}` stand for answers to the lesson's card.
    """

    def title(self, explicit: bool) -> str:
        """The published names swear, so they are kept for the explicit decks."""
        return self.published if explicit else self.id.replace("-", " ").title()

    def is_said(self, card: Card, last_card: bool) -> bool | None:
        """Whether the card's word is its answer, if this rule has a say in that."""
        return None

    def judge(self, event: e.Event, turn: Turn, board: Board) -> Penalty | None:
        """The penalty, if any, that this rule gives for an event of the open turn."""
        return None

    def amend(self, penalty: Penalty, turn: Turn, board: Board) -> Penalty | None:
        """The penalty as this rule changes it before it is paid, or None to drop it."""
        return penalty

    def holds_up(self, turn: Turn, board: Board) -> bool:
        """Whether the next seat has to wait out all the time to slap."""
        return False

    def ends_drill(self, latest: Trial) -> bool:
        return False

    # How simulated players play by it

    def on_any_flip(self, bot: Bot, t_ms: float) -> None:
        """Let a bot plan when any seat has flipped."""

    def on_own_flip(self, bot: Bot, t_ms: float, rt_ms: float) -> None:
        """Let a bot plan when it has flipped, and will answer after `rt_ms`."""

    def on_others_flip(self, bot: Bot, t_ms: float) -> None:
        """Let a bot plan when another seat has flipped."""

    def on_own_call(self, bot: Bot, t_ms: float) -> None:
        """Let a bot plan when it has answered its card, or stalled."""
