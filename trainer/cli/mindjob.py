"""These are the commands of MINDJOB's activities, with the flags that no `Setting` declares."""

from typing import TYPE_CHECKING, Any

import click

from trainer.cli.flag_types import DECK, Name, RuleName
from trainer.cli.flags import Command, Decorator, declared_flags, seed, sound, stage, watch

if TYPE_CHECKING:
    from trainer.app.stand_in import StandIn
    from trainer.mindjob.rules.settings import CardSettings

_deck = click.option(
    "--deck",
    type=DECK,
    multiple=True,
    metavar="NAME|FILE",
    help="Default: clean. Repeat it to mix decks.",
)
_focus = click.option("--focus/--no-focus", help="Lean on your weak kinds of card, as practice.")
_sprint = click.option(
    "--sprint", is_flag=True, help="Score all you can in 60 seconds, for your top ten."
)
_survival = click.option(
    "--survival", is_flag=True, help="The time for a card shrinks until your third miss."
)
_mistakes = click.option(
    "--mistakes",
    is_flag=True,
    help=(
        "The cards that you missed in your last three drills, as they were dealt. "
        "An explicit deck needs --deck, unless it is your usual one."
    ),
)
_force_color = click.option(
    "--force-color", is_flag=True, help="Draw 256 colors whatever NO_COLOR and TERM say."
)


def _rule(kind: str) -> Decorator:
    return click.option(
        "--rule",
        type=RuleName(kind),
        multiple=True,
        metavar="NAME",
        help=f"An optional rule: see 'trainer rules {kind}'. Repeatable.",
    )


def _stand_in(
    spelling: str = "--my-skill",
    default: str | None = "casual",
    about: str = "The simulated player. Default: casual.",
) -> Decorator:
    """Return the flag that sets the skill of the stand-in, who plays in the player's seat."""
    from trainer.mindjob.rules.skills import SKILLS

    return click.option(spelling, type=Name("skill", tuple(SKILLS)), default=default, help=about)


def _with_cards(struct: "type[CardSettings]", *undeclared: Decorator) -> list[Decorator]:
    """Return an activity's flags: first its own, and then those that choose the cards."""
    return [
        *declared_flags(struct),
        *undeclared,
        _deck,
        *declared_flags(struct, personal=True),
        seed,
    ]


def _drill() -> list[Decorator]:
    from trainer.mindjob.rules.settings import DrillSettings

    return _with_cards(DrillSettings, _sprint, _survival, _focus, _rule("drill"))


def _slap() -> list[Decorator]:
    from trainer.mindjob.rules.judging.calls import SlapSettings

    return _with_cards(SlapSettings, _rule("slap"))


def _stroop() -> list[Decorator]:
    from trainer.mindjob.rules.stroop import StroopSettings

    return _with_cards(StroopSettings)


def _table() -> list[Decorator]:
    from trainer.mindjob.rules.settings import TableSettings
    from trainer.mindjob.rules.stages import STAGES

    return _with_cards(TableSettings, stage(len(STAGES)), _rule("mindjob"))


PLAY = {
    "drill": Command(
        "Answer timed MINDJOB cards.",
        (
            "drill",
            "drill --survival",
            "drill --seconds 60 --deadline adaptive",
            "drill --deck de --deck fr --answer typed",
        ),
        lambda: [*_drill(), _mistakes, _force_color],
    ),
    "slap": Command(
        "Judge other seats' calls, and slap their mistakes.",
        ("slap", "slap --skill expert --rule crossing-swords,point"),
        lambda: [*_slap(), sound, _force_color],
    ),
    "stroop": Command(
        "Measure your own Stroop effect.",
        ("stroop", "stroop --deck fr"),
        lambda: [*_stroop(), _force_color],
    ),
    "mindjob": Command(
        "Play MINDJOB against simulated opponents.",
        (
            "mindjob --stage 3",
            "mindjob --skill expert --limit 900",
            "mindjob --players 6 --skill novice,expert --rule challenge",
        ),
        lambda: [*_table(), watch, sound, _force_color],
    ),
}
SIMULATE = {
    "drill": Command(
        "Simulate MINDJOB drills.",
        ("simulate drill --deadline adaptive --skill novice", "simulate drill --survival"),
        lambda: [*_drill(), _stand_in("--skill")],
    ),
    "slap": Command(
        "Simulate slap drills.",
        ("simulate slap --my-skill novice",),
        lambda: [*_slap(), _stand_in()],
    ),
    "stroop": Command(
        "Simulate Stroop tests, by a player whose effect is known.",
        ("simulate stroop --my-skill expert",),
        lambda: [*_stroop(), _stand_in()],
    ),
    "mindjob": Command(
        "Simulate MINDJOB table games.",
        ("simulate mindjob --skill novice --my-skill expert",),
        lambda: [
            *_table(),
            _stand_in(default=None, about="Who sits in seat 0. Default: one more opponent."),
        ],
    ),
}


def stand_ins() -> "dict[str, type[StandIn[Any]]]":
    """Return the simulated player for each kind of activity in `SIMULATE`."""
    from trainer.mindjob.drill.simulate import DrillStandIn
    from trainer.mindjob.slap.simulate import SlapStandIn
    from trainer.mindjob.stroop.simulate import StroopStandIn
    from trainer.mindjob.table.simulate import TableStandIn

    return {
        "drill": DrillStandIn,
        "slap": SlapStandIn,
        "stroop": StroopStandIn,
        "mindjob": TableStandIn,
    }
