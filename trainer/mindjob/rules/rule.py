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
    """Whether the card underneath has the same role as the staged card."""
    last_card: bool = False
    players_card: bool = False
    """Whether the staged card is the player's own."""
    hesitates: bool = False


class Rule:
    """An optional rule: its names and texts, and the hooks through which it changes a game."""

    id: ClassVar[str]
    published: ClassVar[str]
    """The rule's name in the published game."""
    summary: ClassVar[str]
    """The rule in one line. A role in braces stands for the deck's word of that role."""
    invites: ClassVar[type[e.Action] | None] = None
    """The kind of action that this rule allows on an open card, or None if it adds none."""
    when_added: ClassVar[str] = ""
    """The message shown when the rule is added in mid-game, or "" if it cannot be added then."""
    in_drills: ClassVar[bool] = False
    announces_last_card: ClassVar[bool] = False
    """Whether a drill says which card is its last, and plays it as a last card."""

    staging: ClassVar[Staging | None] = None
    """The turn that triggers the rule in the slap drill, or None if that drill leaves it out."""
    lesson: ClassVar[tuple[str, type[e.Action] | None]]
    """The prompt of its lesson, and the action that is right then (None to keep still).

    `{right}` and `{wrong}` stand for answers to the lesson's card.
    """

    def title(self, explicit: bool) -> str:
        """Return the rule's display name. Published names swear, so they need an explicit deck."""
        return self.published if explicit else self.id.replace("-", " ").title()

    def is_said(self, card: Card, last_card: bool) -> bool | None:
        """Return whether the card's word is its answer, or None if this rule does not decide."""
        return None

    def judge(self, event: e.Event, turn: Turn, board: Board) -> Penalty | None:
        """Return the penalty that this rule gives for an event of the open turn, or None."""
        return None

    def amend(self, penalty: Penalty, turn: Turn, board: Board) -> Penalty | None:
        """Return the penalty as this rule changes it before payment, or None to cancel it."""
        return penalty

    def holds_up(self, turn: Turn, board: Board) -> bool:
        """Return whether the next seat must wait for the whole time to slap before it flips."""
        return False

    def ends_drill(self, latest: Trial) -> bool:
        return False

    # Hooks through which simulated players follow the rule

    def on_any_flip(self, bot: Bot, t_ms: float) -> None:
        """Let a bot plan when any seat has flipped."""

    def on_own_flip(self, bot: Bot, t_ms: float, rt_ms: float) -> None:
        """Let a bot plan when it has flipped, and will answer after `rt_ms`."""

    def on_others_flip(self, bot: Bot, t_ms: float) -> None:
        """Let a bot plan when another seat has flipped."""

    def on_own_call(self, bot: Bot, t_ms: float) -> None:
        """Let a bot plan when it has answered its card, or stalled."""
