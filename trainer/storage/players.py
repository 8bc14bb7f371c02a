"""These functions find, add and rename the players who share this computer."""

import os
import re
import shlex
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from trainer.errors import CannotWrite, Refusal, unknown
from trainer.names import checked_name, name_key
from trainer.storage.paths import data_folder
from trainer.storage.roster import Player, Profile, everyone, subfolder_for, with_id

__all__ = ["Player", "everyone", "with_id"]

COMMAND = re.compile(r"(?:^|(?<='))trainer (?!players\b|decks\b|rules\b|-)")
"""This pattern matches the start of a command whose effect depends on the player."""


def others(playing: Player) -> list[Player]:
    """Return all players except this one and those who are hidden."""
    return [player for player in everyone() if player.id != playing.id and not player.hidden]


def label_of(player: Player) -> str:
    """Return the name to show on this player's screens, or "" if nobody shares the computer."""
    if player.subfolder or others(player):
        return player.name
    return ""


def addressed_to(player: Player, text: str) -> str:
    """Return the text with `--player NAME` added to each `trainer` command in it.

    The text is unchanged if its commands would run as this player anyway. A command is recognized
    at the start of the text, or after a single quote. For the player Sam, "trainer mind --resume"
    becomes "trainer --player Sam mind --resume".
    """
    by_default = os.environ.get("TRAINER_PLAYER", "")
    if not player.subfolder and name_key(by_default) in ("", name_key(player.name)):
        return text
    name = player.name
    if not re.fullmatch(r"[\w.]+", name):
        # Double quotes work in every shell, but do not protect these characters.
        name = shlex.quote(name) if re.search(r'["$`\\!]', name) else f'"{name}"'
    return COMMAND.sub(lambda match: f"{match[0]}--player {name} ", text)


def named(name: str) -> Player | None:
    """Return the player with this name, or None if there is no such player."""
    for player in everyone():
        if name_key(player.name) == name_key(name):
            return player
    return None


def find(name: str) -> Player:
    """Return the player with this name, or raise a `Refusal` that lists the players."""
    player = named(name)
    if player:
        return player
    refusal = unknown("player", name, [known.name for known in everyone() if not known.hidden])
    raise Refusal(f"{refusal} 'trainer players add NAME' adds one.")


def last_to_play() -> Player:
    """Return the player who played last, or the first player if that one is hidden or gone."""
    player = with_id(Profile.read(data_folder()).last_player)
    return player if player and not player.hidden else everyone()[0]


def note_as_playing(player: Player) -> None:
    """Record this player as the last to have played. With only one player, nothing is written."""
    playing = with_id(player.id)
    if playing is None:
        return
    if playing.subfolder and not Profile.exists(playing.folder):
        # With its id saved, the folder can be followed even if it is renamed by hand.
        Profile.change(playing.folder, id=playing.id, name=playing.name)
    if not playing.hidden and last_to_play().id != playing.id:
        Profile.change(data_folder(), last_player=playing.id)


def add(typed: str, taken: dict[str, str]) -> Player:
    """Create a player with the name that was typed, and return the player.

    `taken` maps other names that are in use to a description of their owner, for the refusal.
    """
    name = _free(typed, taken, everyone())
    player = Player(os.urandom(8).hex(), name, subfolder_for(name))
    if Profile.exists(player.folder) or os.path.lexists(player.sessions):
        raise Refusal("A folder of that name is in the way. 'trainer doctor' says more.")
    # The id is saved first. Without it, the folder would be taken for that of an earlier player
    # with this name.
    _keep(player)
    try:
        player.sessions.mkdir()
    except OSError as error:
        raise CannotWrite(f"Cannot make {player.sessions}: {error.strerror}.") from error
    return player


def rename(player: Player, typed: str, taken: dict[str, str]) -> Player:
    """Rename a player and their folder, and return the renamed player. `taken` is as in `add`."""
    player = _as_now(player)
    name = _free(typed, taken, (other for other in everyone() if other.id != player.id))
    renamed = player._replace(name=name)
    if player.subfolder:
        renamed = renamed._replace(subfolder=subfolder_for(name))
        _keep(player)  # The id is saved first, so that other windows can find the folder again.
        try:
            player.folder.rename(renamed.folder)
        except OSError as error:
            raise CannotWrite(f"Cannot rename {player.name}: {error.strerror}.") from error
    _keep(renamed)
    return renamed


def set_hidden(player: Player, *, hidden: bool) -> None:
    if hidden and not player.subfolder:
        raise Refusal(f"{player.name} cannot be hidden: the trainer starts with their history.")
    _keep(_as_now(player), hidden=hidden)


def _as_now(player: Player) -> Player:
    """Return the player as saved now, since another window may have renamed them."""
    found = with_id(player.id)
    if found is None:
        raise Refusal(f"{player.name}'s folder is no longer there.")
    return found


def _free(typed: str, taken: dict[str, str], players: Iterable[Player]) -> str:
    """Return the typed name, tidied.

    Raise a `Refusal` if the name belongs to a player or is in `taken`.
    """
    name = checked_name(typed)
    owners = {player.name: "a hidden player" if player.hidden else "a player" for player in players}
    for other, whose in (owners | taken).items():
        if name_key(other) == name_key(name):
            raise Refusal(f"'{other}' is the name of {whose}. Choose another.")
    return name


def _keep(player: Player, **fields: Any) -> None:
    """Save the player's id and name in their `player.json`, with any other fields given."""
    Profile.update_or_refuse(
        player.folder, lambda kept: replace(kept, id=player.id, name=player.name, **fields)
    )
