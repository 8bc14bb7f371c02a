"""A setting is declared once, with its flag, its row in the options menu, and its effect on groups.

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
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import fields, replace

SettingsT = TypeVar("SettingsT", bound=Struct)
Read = Callable[[Any], Any]
"""A `Read` takes the whole settings, and returns the value of one setting."""
Write = Callable[[Any, Any], Any]
"""A `Write` takes the whole settings and a value for one setting, and returns the changed
settings.
"""


class Between(Struct, frozen=True):
    """A flag's value: a number from `low` to `high`, or one of `words`.

    If `low` is an int, the number must be whole.
    """

    low: float
    high: float
    unit: str = ""
    words: tuple[str, ...] = ()


class OneOf(Struct, frozen=True):
    """A flag's value: one of `names`. `what` is the noun that a refusal uses, such as "palette"."""

    what: str
    names: tuple[str, ...]
    several: bool = False
    """True if the flag accepts several names, separated by commas."""


class Flag(Struct, frozen=True):
    """The way in which a setting is given on the command line and in config.toml."""

    spelling: str
    """An example is `--rounds`. A switch has both of its spellings, as in `--blind/--no-blind`."""
    takes: Between | OneOf | type[int] | type[bool]
    metavar: str | None
    help: str
    """`{default}` in this text stands for the field's default."""
    has_default: bool = True
    """If this is false, a flag that is not given has the value None in place of the field's
    default, so the code can tell whether the player gave the flag.
    """

    @property
    def name(self) -> str:
        """The flag's key among the values that click parses, such as `last_level` for
        `--last-level`.
        """
        return self.spelling.partition("/")[0].removeprefix("--").replace("-", "_")


class Row(Struct, frozen=True):
    """A setting's row of the options menu."""

    label: str
    values: Sequence[Any] | Callable[[Any], Sequence[Any]]
    """These are the values to choose from, or a function that returns them for the
    current settings.
    """
    words: Callable[[Any], str] = str
    """This function returns the text that the menu shows for a value."""
    about: Mapping[Any, str] | Callable[[Any, Any], str] = MappingProxyType({})
    """This maps each value to a line that explains it.

    It can also be a function that takes the settings and the value, and returns that line.
    """
    write: Write | None = None
    """This replaces the setting's own `write` if a change in the menu also changes other
    settings.
    """


class Condition(Struct, frozen=True):
    """The way in which a setting separates groups.

    Runs that differ in the setting are never compared.
    """

    words: Callable[[Any], str] = str
    """This function returns the phrase for a value in a group's name.

    An empty phrase is left out.
    """
    always_named: bool = False
    """True if a group's name includes the phrase even when the field has its default value."""
    name: str = ""
    """This is the key in a group's JSON `settings`. If it is empty, the field's name is used."""
    read: Read | None = None
    """This replaces the setting's own `read`.

    A value of None is left out of the name and the JSON.
    """


class Setting(Struct, frozen=True, kw_only=True, eq=False):
    """Everything that the trainer needs to know about one setting, apart from its use in
    the rules.
    """

    flag: Flag | None = None
    row: Row | None = None
    condition: Condition | None
    """None means that runs which differ only in this setting can be compared."""
    set_by_stage: bool = False
    """True if a stage decides the setting.

    Its flag is then refused together with `--stage`, and its row is hidden.
    """
    personal: bool = False
    """True if the player chooses the setting once for a whole game, and today's practice
    uses that choice.
    """
    read: Read | None = None
    write: Write | None = None
    """`read` and `write` are for a setting whose value is not simply that of its field."""


StageNumber = Annotated[
    Annotated[int, Meta(ge=1, le=1_000_000)] | None, Setting(condition=Condition("stage {}".format))
]
"""This is the type of a game's `stage` field.

`cli` builds its flag from the game's list of stages.
"""


class Declared(Struct, frozen=True):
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
        """Return whether the player can choose this setting, which is not so if a stage
        decides it.
        """
        return not (self.setting.set_by_stage and getattr(settings, "stage", None))


@cache
def declared(struct: type[Struct]) -> tuple[Declared, ...]:
    """Return the fields of a settings struct that have a `Setting`, in the order of the fields."""
    found = []
    for field in fields(struct):
        for annotation in getattr(field.type, "__metadata__", ()):
            if isinstance(annotation, Setting):
                found.append(Declared(field.name, field.default, annotation))
    return tuple(found)


def with_flags(settings: SettingsT, flags: Mapping[str, Any]) -> SettingsT:
    """Return the settings with the values of the command-line flags applied to them.

    A flag is ignored if its value is None, or if a stage decides its setting.
    """
    for each in declared(type(settings)):
        flag = each.setting.flag
        if flag and each.is_open(settings) and flags[flag.name] is not None:
            settings = each.write(settings, flags[flag.name])
    return settings


def flags_set_by_stage(struct: type[Struct]) -> list[str]:
    """Return the names of the flags whose settings a stage decides."""
    settings = [each.setting for each in declared(struct)]
    return [setting.flag.name for setting in settings if setting.flag and setting.set_by_stage]


def flags_for(settings: Struct) -> str:
    """Return the command-line flags that reproduce these settings, leaving out personal settings.

    Default values are included too, because config.toml may set different defaults.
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
