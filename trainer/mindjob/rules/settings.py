"""What is fixed before a drill or a table game starts, and how each setting is chosen."""

from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from trainer.mindjob.rules.cards import Card, Palette, ShortText
from trainer.mindjob.rules.limits import (
    LONGEST_MS,
    SHORTEST_MS,
    LimitMs,
    Limits,
    limits_of,
    usual_limit_ms,
)
from trainer.mindjob.rules.skills import SKILLS, STRONGEST, WEAKEST
from trainer.setting import Between, Condition, Flag, OneOf, Row, Setting, StageNumber
from trainer.ui.words import exact_seconds

STANDARD_CARDS = 48
DEFAULT_DEADLINE_MS = 2500

QUICK_GAP_MS, STEADY_GAP_MS = 450, 800
"""The mean time between cards.

Drills use the quick gap. Stroop tests, and saved drills that store no gap, use the steady gap.
"""
Layout = Literal["initials", "home-row"]
WayToAnswer = Literal["keys", "typed", "voice"]
Preset = Literal["sprint", "survival"]
DeckFiles = tuple[Annotated[str, Meta(max_length=5000)], ...]
CardKind = Literal["background", "ink", "word", "f-bomb", "switch"]
"""The kinds of card that a drill can focus on, by dealing more of them."""
HARD_BY_DESIGN: tuple[CardKind, ...] = ("f-bomb", "switch")
"""The kinds of card that a focus drill uses until the player's weakness is known."""

LIMITS_ON_OFFER_MS = (3000, 2500, 1900, 1400, 1100, 900, 750, 600)
MIXED_TABLE = "novice,expert,casual"
"""The mix of skills that the options menu offers."""
CARD_COUNTS = Between(1, 5000)
"""The lengths that `--cards` takes."""

_Positive = Annotated[int, Meta(ge=1, le=1_000_000)]

_DECKS = Setting(
    condition=Condition("+".join, always_named=True),
    personal=True,
    read=lambda settings: tuple(sorted(settings.decks)),
)
_PALETTE = Setting(
    flag=Flag("--palette", OneOf("palette", get_args(Palette)), None, "The colors that are dealt."),
    row=Row(
        "Palette",
        get_args(Palette),
        about={"standard": "Six colors.", "colorblind": "Red, yellow, blue and white."},
    ),
    condition=Condition(),
    personal=True,
)
_RULES = Setting(
    condition=Condition(lambda rules: f"{len(rules)} rules" if len(rules) > 2 else "+".join(rules)),
    read=lambda settings: tuple(sorted(settings.chosen_rules)),
)
_KEYS = Setting(
    flag=Flag("--keys", OneOf("layout", get_args(Layout)), None, "Which keys answer."),
    row=Row(
        "Keys",
        get_args(Layout),
        about={
            "initials": "The colors' English initials, in any deck: r o y g b p, and s",
            "home-row": "a s d f j k, and l",
        },
    ),
    condition=Condition(),
    personal=True,
)


class CardSettings(Struct, frozen=True):
    """The settings that every MINDJOB activity has: which cards, rules and keys it uses."""

    decks: Annotated[tuple[ShortText, ...], _DECKS] = ("clean",)
    palette: Annotated[Palette, _PALETTE] = "standard"
    rules: Annotated[tuple[ShortText, ...], _RULES] = ()
    keys: Annotated[Layout, _KEYS] = "initials"
    deck_files: DeckFiles = ()
    """The paths of the decks that were given as files."""

    @property
    def chosen_rules(self) -> tuple[str, ...]:
        """Return the rules that the player chose, which excludes a table's guest rule."""
        return self.rules


def answer_setting(*ways: WayToAnswer, condition: Condition | None = None) -> Setting:
    """Return the `--answer` setting of an activity that can be answered in these ways."""
    return Setting(
        flag=Flag(
            "--answer",
            OneOf("way to answer", ways),
            None,
            "How you answer. Default: {default}. Voice needs the voice extra.",
        ),
        row=Row(
            "Answer",
            ways,
            about={
                "keys": "One key for each answer.",
                "typed": "Type the word. It holds for the drill alone.",
                "voice": "Say it. This needs the voice extra.",
            },
        ),
        condition=condition or Condition(),
        personal=True,
    )


Hearing = Literal["read", "heard", "both"]
"""How the opponents' calls reached the player: as captions, as voices, or in both ways."""
HEARING = Setting(
    condition=Condition(
        {"heard": "by ear", "both": "by ear and eye"}.__getitem__,
        read=lambda settings: None if settings.hearing == "read" else settings.hearing,
    )
)


def _with_deadline(settings: "DrillSettings", deadline: int | str) -> "DrillSettings":
    if deadline == "adaptive":
        return replace(settings, adaptive=True)
    return replace(settings, adaptive=False, deadline_ms=deadline)


_CARDS = Setting(
    flag=Flag(
        "--cards", CARD_COUNTS, "N", "How many cards. Default: {default}.", has_default=False
    ),
    condition=None,  # Each length has a best of its own within the group.
)
_SECONDS = Setting(
    flag=Flag("--seconds", Between(1, 3600), "N", "Play against the clock instead."),
    condition=None,
    write=lambda settings, seconds: replace(settings, cards=None, seconds=seconds),
)
_DEADLINE = Setting(
    flag=Flag(
        "--deadline",
        Between(300, 60_000, "milliseconds", words=("adaptive",)),
        "MS|adaptive",
        "The time for a card. Default: {default}.",
        has_default=False,
    ),
    row=Row(
        "Deadline",
        (1000, 1500, 2500, 4000, "adaptive"),
        words=lambda deadline: deadline if deadline == "adaptive" else exact_seconds(deadline),
        about={"adaptive": "It keeps you near 85% right."},
    ),
    condition=Condition("deadline {}".format, name="deadline"),
    read=lambda settings: "adaptive" if settings.adaptive else settings.deadline_ms,
    write=_with_deadline,
)
_FOCUS = Setting(
    flag=Flag(
        "--focus-on",
        OneOf("kind of card", get_args(CardKind)),
        None,
        "Lean on this kind of card, as practice.",
        has_default=False,
    ),
    condition=None,  # A drill with a focus is practice, which has a group of its own.
    read=lambda settings: settings.focus[0] if len(settings.focus) == 1 else None,
    write=lambda settings, kind: replace(settings, focus=(kind,)),
)


class DrillSettings(CardSettings, frozen=True):
    """The settings of a drill, which lasts for a number of `cards` or of `seconds`."""

    cards: Annotated[_Positive | None, _CARDS] = STANDARD_CARDS
    seconds: Annotated[_Positive | None, _SECONDS] = None
    deadline_ms: Annotated[_Positive, _DEADLINE] = DEFAULT_DEADLINE_MS
    """For an adaptive drill, where the deadline starts."""
    adaptive: bool = False
    answer: Annotated[WayToAnswer, answer_setting("keys", "typed", "voice")] = "keys"
    focus: Annotated[tuple[CardKind, ...], _FOCUS] = ()
    replay: tuple[Card, ...] = ()
    """Cards to play again, in place of a dealt sequence."""
    gap_ms: _Positive = STEADY_GAP_MS
    """The mean time from a right answer to the next card."""
    preset: Annotated[Preset | None, Setting(condition=Condition())] = None
    """Set for a run of Sprint or Survival, whose other settings come from `presets.as_preset`."""


def unusual_limit_ms(settings: Any) -> int | None:
    """Return a table game's or slap drill's time limit, or None if it is the skill's usual one."""
    skill_is_known = SKILLS.keys() >= set(settings.skill.split(","))
    if skill_is_known and settings.limit_ms == usual_limit_ms(settings.skill):
        return None
    limit_ms: int | None = settings.limit_ms
    return limit_ms


def with_skill(settings: Any, skill: str) -> Any:
    """Return the settings with another skill. A usual time limit follows the new skill."""
    limit_ms = unusual_limit_ms(settings) or usual_limit_ms(skill)
    return replace(settings, skill=skill, limit_ms=limit_ms)


def about_skill(_settings: object, name: str) -> str:
    if name == MIXED_TABLE:
        return "Novices, casual players and experts."
    skill = SKILLS[name]
    return f"They answer in about {(skill.mu_ms + skill.tau_ms) / 1000:.1f} s."


LIMIT = Setting(
    flag=Flag(
        "--limit",
        Between(SHORTEST_MS, LONGEST_MS, "milliseconds"),
        "MS",
        f"How long is too long for an answer, from {SHORTEST_MS}. By default it follows --skill.",
    ),
    row=Row(
        "Limit",
        lambda settings: sorted({*LIMITS_ON_OFFER_MS, settings.limits.answer_ms}, reverse=True),
        words=exact_seconds,
        about=lambda *_: "How long is too long.",
    ),
    condition=Condition("limit {}".format, read=unusual_limit_ms),
    set_by_stage=True,
    read=lambda settings: settings.limits.answer_ms,
)
_PLAYERS = Setting(
    flag=Flag("--players", Between(2, 8), "2..8", "Seats, with yours. Default: {default}."),
    row=Row("Players", range(2, 9)),
    condition=Condition("{} players".format, always_named=True),
)
_OPPONENTS = Setting(
    flag=Flag(
        "--skill",
        OneOf("skill", tuple(SKILLS), several=True),
        "A[,B]",
        "The opponents, slowest first: sleepy, novice, learner, casual (default), sharp, "
        "expert, master. A mix is dealt round.",
    ),
    row=Row(
        "Opponents",
        (*SKILLS, MIXED_TABLE),
        words=lambda skill: "mixed" if skill == MIXED_TABLE else skill,
        about=about_skill,
    ),
    condition=Condition("{} opponents".format, always_named=True),
    set_by_stage=True,
    write=with_skill,
)
# The JSON of a table game's group has `answer` only if the answers are spoken.
_SPOKEN = Condition(read=lambda settings: None if settings.answer == "keys" else settings.answer)
_TABLE_ANSWER = answer_setting("keys", "voice", condition=_SPOKEN)


def _which_ladder(settings: Any) -> str | None:
    """Return "earlier" for a stage game of version 1.2, whose stages reuse today's numbers."""
    if settings.stage and settings.goal_place is None:
        return "earlier"
    return None


_GOAL_PLACE = Setting(condition=Condition("{} ladder".format, name="ladder", read=_which_ladder))


class TableSettings(CardSettings, frozen=True):
    """The settings of a table game. `skill` names the opponents' skill, or several with commas."""

    players: Annotated[int, Meta(ge=2, le=8), _PLAYERS] = 4
    skill: Annotated[ShortText, _OPPONENTS] = "casual"
    limit_ms: Annotated[LimitMs | None, LIMIT] = None
    """The time allowed for an answer. None means the usual limit of the skill."""
    answer: Annotated[Literal["keys", "voice"], _TABLE_ANSWER] = "keys"
    stage: StageNumber = None
    """The number of the ladder's stage that the game is played at. None for a free game."""
    strength: Annotated[float, Meta(ge=WEAKEST, le=STRONGEST)] | None = None
    """The opponents' skill as a number for `skill_at`. If set, `skill` names the nearest skill."""
    company: Annotated[tuple[ShortText, ...], Meta(max_length=7)] = ()
    """The opponents' names, in seating order. Without any, the cast sits in its own order."""
    goal_place: Annotated[Annotated[int, Meta(ge=1, le=8)] | None, _GOAL_PLACE] = None
    """The lowest place that meets the stage's goal. The games of version 1.2 do not store it."""
    guest_rule: ShortText | None = None
    """The member of `rules` that the table added for variety, or None."""
    hearing: Annotated[Hearing, HEARING] = "read"
    hand_size: Annotated[int, Meta(ge=1, le=60)] | None = None
    """The most cards that each seat is dealt. None deals the whole deck."""

    @property
    def chosen_rules(self) -> tuple[str, ...]:
        return tuple(rule for rule in self.rules if rule != self.guest_rule)

    @property
    def deck_is_doubled(self) -> bool:
        """Return whether two decks are used. A stage always uses one, to keep its game short."""
        return self.players > 6 and self.stage is None

    @property
    def limits(self) -> Limits:
        return limits_of(self.skill, self.limit_ms)
