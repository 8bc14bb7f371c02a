"""A run is a session reduced to what lists, bests and verdicts need."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from datetime import date, datetime
from typing import Any, TypeVar

from msgspec import Struct

from trainer.progress.days import day_of
from trainer.progress.equipment import Equipment
from trainer.setting import declared
from trainer.storage.sessions import LinkCause, Practice, Session

Data = dict[str, Any]
"""An object for `--json`. Its field names are public."""
RunT = TypeVar("RunT", bound="Run")


class Conditions(Struct, frozen=True):
    """Conditions are those settings that must be equal for two results to be comparable.

    Each one can be read as an attribute, by its public name: `conditions.players`.
    """

    values: tuple[tuple[str, Any], ...]
    """The name and the value of each condition."""
    phrases: tuple[str, ...]
    """A phrase for each condition that is worth naming. Together they name the group."""

    @classmethod
    def of(cls, settings: Struct, **known: Any) -> "Conditions":
        """Read the conditions from `settings`. A value in `known` is used in place of a setting."""
        values: Data = {}
        phrases: dict[str, str] = {}
        for each in declared(type(settings)):
            condition = each.setting.condition
            if condition is None:
                continue
            name = condition.name or each.field
            read = condition.read or each.read
            value = known[name] if name in known else read(settings)
            values[name] = value
            is_named = condition.always_named or value != each.default
            if value is not None and is_named and each.is_open(settings):
                phrases[name] = condition.words(value)
        # A stage leads the name, in place of all the settings that it decides.
        in_order = [phrases.pop("stage", ""), *phrases.values()]
        return cls(tuple(values.items()), tuple(phrase for phrase in in_order if phrase))

    def __getattr__(self, name: str) -> Any:
        for condition, value in self.values:
            if condition == name:
                return value
        raise AttributeError(name)


class Comparable(Struct, frozen=True):
    """The key of a group. Runs are compared, for a best or a verdict, only if they share it."""

    conditions: Conditions
    practice: Practice | None = None
    link_in_times: LinkCause | None = None
    """The reason why the delay of the link to the screen is part of the times, if it is."""

    @property
    def name(self) -> str:
        parts = list(self.conditions.phrases)
        if self.link_in_times:
            parts.append(f"with delay ({self.link_in_times})")
        if self.practice:
            parts.append(f"practice ({self.practice})")
        return ", ".join(parts) or "standard"

    def as_json(self) -> Data:
        """Return the conditions for `--json` and exports, leaving out any that is None."""
        data = {name: value for name, value in self.conditions.values if value is not None}
        if self.link_in_times:
            data["link_in_times"] = self.link_in_times
        if self.practice:
            data["practice"] = self.practice
        return data


class Sitting(Struct, frozen=True):
    """A stretch of play. Only a game that is resumed has more than one."""

    at: datetime
    duration_ms: float
    daily: bool
    """Whether it was part of that day's practice."""


class Run(ABC):
    """The summary of one session that is kept in memory. Each activity has a subclass.

    A subclass sets `played`, and whichever of the other attributes apply.
    """

    played: int
    """The number of cards in the run, without any that a pause made void."""
    idle = False
    """Whether the player let every card go by without doing anything."""
    doubt = ""
    """A sentence on why the run is implausible, if it is. Such a run sets no record."""
    unclear = False
    """Whether too many of its answers could not be made out."""
    has_reaction_times = False
    """Whether the run measures times so short that a change of equipment can shift them."""
    title = ""
    """The name under which the player knows the run, if that is not its activity's title."""
    shows_usual_play = True
    """Whether it is evidence of how the player usually plays. A chase after a score is not."""
    stage: int | None = None
    """The stage of its game's ladder that it was played as, if any."""
    standing_played_at: float | None = None
    """The place on today's ladder that is as hard as this game was. None stands for its `stage`."""
    met_goal = False
    """Whether it met the goal that it was played for. A game can go on after meeting its goal."""
    losing = False
    """Whether it is an unfinished game at a stage, and was going badly when the player left."""
    with_friends = False
    """Whether it was a game beside the player's friends, or their doubles."""
    came_to = ""
    """How far the player got in a game at a stage, in two or three words."""
    length = ""
    """Its length in words, such as "14 rounds". A group keeps a best for each length."""

    def __init__(self, session: Session) -> None:
        self.id = session.id
        self.kind = session.kind
        self.conditions = self.conditions_of(session)
        """The settings that decide which group the run belongs to."""
        self.duration_ms = session.duration_ms
        self.started_at = session.started_at
        self.day = day_of(session.started_at)
        self.misdated = session.in_the_future
        """Whether the run is dated in the future. Such a run is left out of every verdict."""
        self.completed = session.completed
        self.practice = session.practice
        self.simulated = session.simulated
        self.daily = session.daily
        self.equipment = Equipment(
            session.terminal, session.terminal_program, session.card_design or 1
        )
        self.link_in_times = session.link_in_times or None

    @staticmethod
    def conditions_of(session: Any) -> Conditions:
        return Conditions.of(session.settings)

    @property
    @abstractmethod
    def merit(self) -> tuple[float, ...]:
        """The sort key by which bests are chosen, where greater is better.

        The key is empty if the player achieved nothing, and then the run cannot be a best.
        """

    @property
    @abstractmethod
    def achievement(self) -> str:
        """The run's result in a few words, such as "12% off"."""

    @abstractmethod
    def as_json(self) -> Data:
        """Return the fields that this activity adds to a run in `history --json`."""

    @property
    def sittings(self) -> Sequence[Sitting]:
        """The stretches in which it was played, oldest first."""
        return [Sitting(self.started_at, self.duration_ms, self.daily)]

    def let_go_of_session(self, read_again: Callable[[str], Session | None]) -> None:  # noqa: B027
        """Stop holding the whole session, which `read_again` can fetch by its id.

        Only a run that works out a figure on demand holds its session, so most runs do nothing.
        """

    def minutes_on(self, day: date) -> float:
        return sum(s.duration_ms for s in self.sittings if day_of(s.at) == day) / 60_000

    @property
    def summary(self) -> str:
        """The run's result for a list or the exit message. It may say more than `achievement`."""
        return self.achievement

    @property
    def comparable(self) -> Comparable:
        return Comparable(self.conditions, self.practice, self.link_in_times)

    @property
    def took_part(self) -> bool:
        """Whether the player did something in the run, which makes its day a practice day."""
        return self.played > 0 and not self.idle

    @property
    def plausible(self) -> bool:
        return not self.doubt

    @property
    def counts(self) -> bool:
        """Whether the run can set a record or move a verdict."""
        return self.completed and self.plausible and not self.unclear and self.practice is None

    @property
    def can_be_a_best(self) -> bool:
        return self.counts and bool(self.merit)

    @property
    def status(self) -> str:
        """Why the run does not count, in one word. The text is empty for a run that counts."""
        if not self.completed:
            return "unfinished"
        if self.unclear:
            return "unclear"
        if not self.plausible:
            return "implausible"
        return "practice" if self.practice else ""
