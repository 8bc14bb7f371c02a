"""Friends whom a player has described on screen, by answering three questions about each."""

from typing import ClassVar, Literal

from msgspec import Struct, field
from msgspec.structs import replace

from trainer.errors import Refusal
from trainer.mind.friends.described import ADAPTS, as_written, names_of_teammates
from trainer.mind.friends.double import double_at
from trainer.mind.rules.temperaments import Character
from trainer.names import checked_name, name_key
from trainer.seats import CAST
from trainer.storage import players
from trainer.storage.players import Player
from trainer.storage.state_files import StateFile

Speed = Literal["much-quicker", "quicker", "same", "slower", "much-slower"]
Steadiness = Literal["erratic", "uneven", "steady"]
Adapting = Literal["never", "slowly", "quickly"]

PACE_FACTORS: dict[Speed, float] = {
    "much-quicker": 0.55,
    "quicker": 0.75,
    "same": 1.0,
    "slower": 1.35,
    "much-slower": 1.8,
}
"""A friend's pace as a multiple of the player's. Real newcomers' SD is a factor of 1.5."""
NOISES: dict[Steadiness, float] = {"erratic": 0.6, "uneven": 0.35, "steady": 0.18}
"""From a newcomer's noise to that of the steadiest people in public logs."""


class Answers(Struct, frozen=True):
    """What the player has said of one friend."""

    speed: Speed = "same"
    steadiness: Steadiness = "uneven"
    adapts: Adapting = "slowly"


class AbsentFriends(StateFile, frozen=True):
    """The answers that one player has given, by the name of the friend."""

    FILE: ClassVar[str] = "friends.json"

    friends: dict[str, Answers] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name in self.friends:
            try:
                is_tidy = checked_name(name) == name
            except Refusal as refusal:
                raise ValueError(str(refusal)) from None
            if not is_tidy:
                raise ValueError("a name has stray spaces")


def absent_friends(playing: Player) -> dict[str, Answers]:
    """Return the friends whom this player has described, by name.

    A friend is left out if a player or an entry in config.toml has since taken the name.
    """
    described = AbsentFriends.read(playing.folder).friends
    if not described:
        return {}
    taken = {name_key(name) for name in _names_of_others()}
    return {name: answers for name, answers in described.items() if name_key(name) not in taken}


def free_name(playing: Player, typed: str) -> str:
    """Return a new friend's name, tidied. Raise `Refusal` if the name is invalid or in use."""
    name = checked_name(typed)
    owners = (
        _names_of_others()
        | dict.fromkeys(CAST, "a robot")
        | dict.fromkeys(absent_friends(playing), "a friend of yours")
    )
    for other, whose in owners.items():
        if name_key(other) == name_key(name):
            raise Refusal(f"'{other}' is the name of {whose}. Choose another.")
    return name


def keep_friend(playing: Player, name: str, answers: Answers) -> None:
    """Save a new friend, or new answers for an old one."""
    AbsentFriends.update_or_refuse(
        playing.folder, lambda kept: AbsentFriends(kept.friends | {name: answers})
    )


def remove_friend(playing: Player, name: str) -> None:
    """Forget a description. Saved games beside that friend keep their own copy."""

    def without(kept: AbsentFriends) -> AbsentFriends:
        return AbsentFriends({other: said for other, said in kept.friends.items() if other != name})

    AbsentFriends.update_or_refuse(playing.folder, without)


def as_a_teammate(playing: Player, name: str, answers: Answers) -> Character:
    """Return the friend as a teammate: the player's own double, adjusted by the answers.

    The friend shares the player's other habits, so that a quicker friend is quicker at every wait.
    """
    own = double_at(playing.sessions).timing
    timing = replace(
        own,
        pace_s=own.pace_s * PACE_FACTORS[answers.speed],
        noise=NOISES[answers.steadiness],
        lapses=True,
    )
    return Character(name, as_written(timing), ADAPTS[answers.adapts], rough=True, player_id="")


def _names_of_others() -> dict[str, str]:
    """Return the names of players and other teammates, each with a description of its owner."""
    return {player.name: "a player" for player in players.everyone()} | names_of_teammates()
