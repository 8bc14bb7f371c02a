"""These are the click types of the flags.

They look names up only on use, to keep `--help` quick.
"""

from collections.abc import Callable, Iterable
from datetime import date
from typing import TYPE_CHECKING, Any

import click

from trainer.errors import Refusal, unknown
from trainer.names import name_key

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


class Name(click.ParamType[str]):
    """The type of a flag that takes one of several names, in upper or lower case.

    The type offers shell completion, and suggests a correction for a mistyped name. `what` is the
    noun that a refusal uses, such as "deck".
    """

    name = "name"

    def __init__(self, what: str, known: Callable[[], Iterable[str]] | tuple[str, ...]) -> None:
        self.what = what
        self._known = known

    def known(self) -> list[str]:
        return list(self._known() if callable(self._known) else self._known)

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str | None:
        return None if callable(self._known) else "|".join(self._known)

    def get_missing_message(self, param: click.Parameter, ctx: click.Context | None) -> str:
        return f"Choose from: {', '.join(self.known())}."

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        for name in self.known():
            if name_key(name) == name_key(str(value)):
                return name
        raise unknown(self.what, str(value), self.known())

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> "list[CompletionItem]":
        """Return the completions of a name. In a list with commas, the last name is completed."""
        from click.shell_completion import CompletionItem

        done, comma, start = incomplete.rpartition(",")
        return [
            CompletionItem(done + comma + name) for name in self.known() if name.startswith(start)
        ]


class Names(Name):
    """The type of a flag that takes several names, separated by commas."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return ",".join(Name.convert(self, name, param, ctx) for name in str(value).split(","))


class Number(click.ParamType[Any]):
    """The type of a flag that takes a number from `low` to `high`, or one of `words`.

    If `low` is an int, the number must be whole. Unlike click's ranges, this type refuses `nan`.
    """

    name = "number"

    def __init__(self, low: float, high: float, *words: str, unit: str = "") -> None:
        self._low, self._high, self._words, self._unit = low, high, words, unit

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        text, whole = str(value).strip().lower(), isinstance(self._low, int)
        if text in self._words:
            return text
        try:
            number = int(text) if whole else float(text)
            if self._low <= number <= self._high:
                return number
        except ValueError:
            pass
        what = "a whole number" if whole else "a number"
        if self._unit:
            what += f" of {self._unit}"
        allowed = f"{what} from {self._low:,} to {self._high:,}"
        others = "".join(f" or '{word}'" for word in self._words)
        raise Refusal(
            f"{param.opts[-1] if param else 'It'} takes {allowed}{others}, not '{text[:40]}'."
        )


class Date(click.ParamType[date]):
    """The type of a flag that takes a date, written like 2026-01-31."""

    name = "date"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> date:
        try:
            return date.fromisoformat(str(value).strip())
        except ValueError:
            raise Refusal(f"A date is written like 2026-01-31, not '{str(value)[:40]}'.") from None


class DeckName(Name):
    """The type of a flag that takes a deck's name or the path of a deck file."""

    def __init__(self, *, must_exist: bool = True) -> None:
        super().__init__("deck", _decks)
        self._must_exist = must_exist

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        from trainer.mindjob.decks.files import locate

        if self._must_exist:
            locate(str(value))
        return str(value)

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> "list[CompletionItem]":
        from click.shell_completion import CompletionItem

        return super().shell_complete(ctx, param, incomplete) or [
            CompletionItem(incomplete, type="file")
        ]


class RuleName(Name):
    """The type of a flag that takes optional rules, by id or by published name."""

    def __init__(self, kind: str) -> None:
        super().__init__("rule", lambda: _rules(kind))
        self._kind = kind

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        from trainer.mindjob.rules.rules_in_play import rule_ids

        return ",".join(rule_ids(str(value).split(","), self._kind))


def _rules(kind: str) -> list[str]:
    from trainer.mindjob.rules.rules_in_play import offered

    return offered(kind)


def _decks() -> Iterable[str]:
    from trainer.mindjob.decks.files import available

    return available()


def _teammates() -> Iterable[str]:
    from trainer.cli.own_store import PLAYER
    from trainer.mind.friends.absent import absent_friends
    from trainer.mind.friends.described import described
    from trainer.mind.rules.temperaments import TEMPERAMENTS
    from trainer.seats import CAST
    from trainer.storage.players import everyone

    players = everyone()
    doubles = [player.name for player in players] if len(players) > 1 else []
    # No player has been chosen yet while a shell asks for completions.
    context = click.get_current_context(silent=True)
    playing = context.meta.get(PLAYER, players[0]) if context else players[0]
    # The robots come last, so that a person who shares a robot's name is found first.
    return [*TEMPERAMENTS, *described(), *doubles, *absent_friends(playing), *CAST]


class TeamNames(Names):
    """The type of `--team`.

    If a name is unknown because config.toml is broken, it reports the file.
    """

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        from trainer.storage.config import read_config

        try:
            return super().convert(value, param, ctx)
        except Refusal:
            read_config()  # If the file is broken, this raises a more useful refusal.
            raise


DECK = DeckName()
TEAM = TeamNames("teammate", _teammates)
