"""The one declaration of a setting: its flag, its row of the options menu, and its part in groups.

A `Setting` is attached to a field of a settings struct, beside the bounds of what may be stored:

    rounds: Annotated[
        int,
        Meta(ge=1, le=1000),
        Setting(
            flag=Flag("--rounds", Between(1, 500), "N", "Default: {default}."),
            row=Row("Rounds", (7, 14, 21, 28)),
            condition=None,
        ),
    ] = 14

A flag's bounds may be narrower than the stored ones, so that every saved session opens.
`cli/flags.py` makes the flags, `app/options.py` the menu, and `progress/runs.py` the groups.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import fields, replace

SettingsT = TypeVar("SettingsT", bound=Struct)
Read = Callable[[Any], Any]
"""A function from the whole settings to one value."""
Write = Callable[[Any, Any], Any]
"""A function from the whole settings and one value to the settings that have that value."""


class Between(NamedTuple):
    """A number in a range, or one of some `words`. The number is whole if `low` is an int."""

    low: float
    high: float
    unit: str = ""
    words: tuple[str, ...] = ()


class OneOf(NamedTuple):
    """One of some names. `what` is the noun that a refusal uses, such as "palette"."""

    what: str
    names: tuple[str, ...]
    several: bool = False
    """Whether several names may be given, with commas between them."""


class Flag(NamedTuple):
    """How a setting is given on the command line and in config.toml."""

    spelling: str
    """Such as `--rounds`. A switch has both of its spellings, as in `--blind/--no-blind`."""
    takes: Between | OneOf | type[int] | type[bool]
    metavar: str | None
    help: str
    """`{default}` in this text stands for the field's default."""
    has_default: bool = True
    """If this is false, the flag is None unless it is given, so that the two can be told apart."""

    @property
    def name(self) -> str:
        """The flag's key among the values that click parses: `--last-level` is `last_level`."""
        return self.spelling.partition("/")[0].removeprefix("--").replace("-", "_")


class Row(NamedTuple):
    """A setting's row of the options menu."""

    label: str
    values: Sequence[Any] | Callable[[Any], Sequence[Any]]
    """The values on offer, or a function that finds them from the settings in force."""
    words: Callable[[Any], str] = str
    about: Mapping[Any, str] | Callable[[Any, Any], str] = MappingProxyType({})
    """The line that explains each value, or a function of the settings and the value for it."""
    write: Write | None = None
    """This replaces the setting's own `write` if a change on screen moves other settings too."""


class Condition(NamedTuple):
    """How a setting separates groups. Runs that differ in it are never compared."""

    words: Callable[[Any], str] = str
    """Gives the value's phrase in the name of a group. An empty phrase is left out."""
    always_named: bool = False
    """Whether the name of a group has the phrase even at the field's default."""
    name: str = ""
    """The key in a group's JSON `settings`, if that is not the name of the field."""
    read: Read | None = None
    """This replaces the setting's own `read`. A value of None is neither named nor in the JSON."""


class Setting(Struct, frozen=True, kw_only=True, eq=False):
    """All that the trainer needs to know of one setting, apart from its use in the rules."""

    flag: Flag | None = None
    row: Row | None = None
    condition: Condition | None
    """None says that runs which differ only in this setting can be compared."""
    set_by_stage: bool = False
    """Whether a stage decides it. Its flag is then refused beside `--stage`, and its row hidden."""
    personal: bool = False
    """Whether the player chooses it once for a whole game, and today's practice follows that."""
    read: Read | None = None
    write: Write | None = None
    """`read` and `write` are for a setting whose value is not simply that of its field."""


StageNumber = Annotated[
    Annotated[int, Meta(ge=1, le=1_000_000)] | None, Setting(condition=Condition("stage {}".format))
]
"""The type of a game's `stage` field. `cli` makes its flag, from the game's own list of stages."""


class Declared(NamedTuple):
    """A field of a settings struct, with the `Setting` that is attached to it."""

    field: str
    default: Any
    setting: Setting

    def read(self, settings: Struct) -> Any:
        if self.setting.read:
            return self.setting.read(settings)
        return getattr(settings, self.field)

    def write(self, settings: SettingsT, value: Any) -> SettingsT:
        if self.setting.write:
            written: SettingsT = self.setting.write(settings, value)
            return written
        return replace(settings, **{self.field: value})

    def is_open(self, settings: Struct) -> bool:
        """Whether the player can choose this setting, as opposed to the stage of the settings."""
        return not (self.setting.set_by_stage and getattr(settings, "stage", None))


@cache
def declared(struct: type[Struct]) -> tuple[Declared, ...]:
    """The declared settings of a struct, in the order of its fields."""
    found = []
    for field in fields(struct):
        for annotation in getattr(field.type, "__metadata__", ()):
            if isinstance(annotation, Setting):
                found.append(Declared(field.name, field.default, annotation))
    return tuple(found)


def with_flags(settings: SettingsT, flags: Mapping[str, Any]) -> SettingsT:
    """The settings, changed to what each of their declared flags says."""
    for each in declared(type(settings)):
        flag = each.setting.flag
        if flag and each.is_open(settings) and flags[flag.name] is not None:
            settings = each.write(settings, flags[flag.name])
    return settings


def flags_set_by_stage(struct: type[Struct]) -> list[str]:
    """The names of the declared flags that have no effect beside `--stage`."""
    settings = [each.setting for each in declared(struct)]
    return [setting.flag.name for setting in settings if setting.flag and setting.set_by_stage]


def flags_for(settings: Struct) -> str:
    """The declared flags that ask for these settings, apart from the player's personal ones.

    A value at its default is given too, since config.toml may have another default.
    """
    words = []
    for each in declared(type(settings)):
        flag, value = each.setting.flag, each.read(settings)
        if flag is None or value is None or each.setting.personal:
            continue
        if flag.takes is bool:
            on, off = flag.spelling.split("/")
            words.append(on if value else off)
        else:
            words.append(f"{flag.spelling} {value}")
    return " ".join(words)
