"""The flags that the activities of MINDJOB share."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import click

from trainer.app.flag_types import Name, Names, Number
from trainer.app.flags import Decorator, Flags, seed
from trainer.terminal.streams import warn

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

    from trainer.mindjob.rules.cards import Deck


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


DECK = DeckName()
SKILL = Name("skill", ("sleepy", "novice", "learner", "casual", "sharp", "expert", "master"))
MIX = Names("skill", lambda: SKILL.known())
PALETTE = Name("palette", ("standard", "colorblind"))

palette = click.option(
    "--palette", type=PALETTE, default="standard", help="The colors that are dealt."
)
my_skill = click.option(
    "--my-skill", type=SKILL, default="casual", help="The simulated player. Default: casual."
)
limit = click.option(
    "--limit",
    type=Number(600, 60_000, unit="milliseconds"),
    metavar="MS",
    help="How long is too long for an answer, from 600. By default it follows --skill.",
)
force_color = click.option(
    "--force-color", is_flag=True, help="Draw 256 colors whatever NO_COLOR and TERM say."
)


def answer(*ways: str) -> Decorator:
    return click.option(
        "--answer",
        type=Name("way to answer", ("keys", *ways, "voice")),
        default="keys",
        help="How you answer. Default: keys. Voice needs the voice extra.",
    )


def card_options(kind: str | None) -> tuple[Decorator, ...]:
    """The flags that choose the cards, with `--rule` for this `kind` of activity unless None."""
    rule = click.option(
        "--rule",
        type=RuleName(kind or ""),
        multiple=True,
        metavar="NAME",
        help=f"An optional rule: see 'trainer rules {kind}'. Repeatable.",
    )
    return (
        click.option(
            "--deck",
            type=DECK,
            multiple=True,
            metavar="NAME|FILE",
            help="Default: clean. Repeat it to mix decks.",
        ),
        *([rule] if kind else []),
        click.option(
            "--keys",
            type=Name("layout", ("initials", "home-row")),
            default="initials",
            help="Which keys answer.",
        ),
        palette,
        seed,
    )


def card_settings(flags: Flags) -> tuple[Flags, tuple["Deck", ...]]:
    """The fields of `CardSettings` that the flags stand for, and the decks, loaded."""
    from trainer.mindjob.decks.files import doubts, load_all, paths_among
    from trainer.mindjob.rules.rules_in_play import rule_ids

    decks = load_all(flags["deck"] or ["clean"])
    for doubt in (doubt for deck in decks for doubt in doubts(deck)):
        warn(doubt)
    given = [rule for value in flags.get("rule", ()) for rule in value.split(",")]
    names, rules = tuple(deck.name for deck in decks), rule_ids(given, "mindjob")
    return {
        "decks": names,
        "deck_files": paths_among(flags["deck"]),
        "rules": rules,
        "palette": flags["palette"],
        "keys": flags["keys"],
    }, decks
