"""A table of The Mind as flags and the options menu choose it, and as the ready screen shows it."""

from functools import partial

from msgspec.structs import replace

from trainer.app.flags import Flags, chosen_stage, either, is_set
from trainer.app.options import Choice, Option, Value, declared_choices
from trainer.app.setup import Brief
from trainer.errors import Refusal
from trainer.mind.friends.team import friends_on_offer, manner_of, with_team
from trainer.mind.game import drawing
from trainer.mind.game.goal import conditions
from trainer.mind.ready_drawing import team_at_the_table
from trainer.mind.rules.settings import LEVELS, Settings, check
from trainer.mind.rules.stages import at_stage
from trainer.mind.rules.temperaments import TEMPERAMENTS
from trainer.seats import CAST
from trainer.setting import flags_set_by_stage, with_flags
from trainer.storage.players import Player
from trainer.storage.preferences import Preferences
from trainer.ui.text import Lines, cut_name, faint, line
from trainer.ui.words import listed

MODES_IN_BRIEF = {
    "blind": "Every card goes down face down, and is turned over at the end.",
    "extreme": "White goes up from 1, and red goes down from 50, at the same time.",
}
SET_BY_STAGE = ("team", *flags_set_by_stage(Settings))
"""The flags that cannot be combined with `--stage`, because the stage decides them."""


def mind_settings(flags: Flags, playing: Player, company_seed: int = 0) -> Settings:
    """Return the settings that the flags of `mind` and `simulate mind` stand for.

    Unless the flags say otherwise, a stage has the player's usual number of seats.
    """
    if number := chosen_stage(flags, *SET_BY_STAGE):
        if not is_set("players"):
            flags = flags | {"players": Preferences.read(playing.folder).table_size("mind")}
        return with_flags(at_stage(number, flags["players"], company_seed), flags)
    settings = with_flags(Settings(), either(flags, "blind", "extreme"))
    settings = with_team(settings, tuple(flags["team"].split(",")), playing)
    check(settings)
    first, last, most = settings.first_level, settings.last_level, LEVELS[settings.players]
    if last is not None and not first <= last <= most:
        raise Refusal(f"--last-level is from {first} to {most} in this game.")
    if flags["stars"] is None:
        settings = replace(settings, stars=settings.usual_supplies[1])
    return settings


def mind_options(now: Settings, playing: Player) -> list[Option[Settings]]:
    """Return the rows of the options menu for a free game whose settings are `now`."""

    def seating(settings: Settings, seat: int = 0, name: str = "") -> Settings:
        """Return the settings with the present team seated, but with `name` in this `seat`."""
        seats = range(1, settings.players)
        names = tuple(name if at == seat else now.name_at(at) for at in seats)
        if len(set(names)) == 1:
            names = names[:1]  # A single name fills every seat.
        return with_team(settings, names, playing)

    def table(players: int, levels: int) -> Value[Settings]:
        chosen = now
        if players != now.players:
            first_level = min(now.first_level, levels)
            chosen = seating(now.adjusted(players=players, first_level=first_level))
        return Value(str(players), chosen, f"{levels} levels")

    def teammate(seat: int, name: str) -> Value[Settings]:
        chosen = now if name == now.name_at(seat) else seating(now, seat, name)
        manner, difficulty = manner_of(name, chosen)
        return Value(name, chosen, f"{manner}; difficulty: {difficulty}" if difficulty else manner)

    names = list(dict.fromkeys([*TEMPERAMENTS, *CAST, *friends_on_offer(now, playing)]))
    modes = [
        Value("base", replace(now, blind=False, extreme=False)),
        Value("blind", replace(now, blind=True, extreme=False), "Every card goes down face down."),
        Value(
            "Extreme", replace(now, blind=False, extreme=True), "One pile goes up, and one down."
        ),
    ]
    choices = declared_choices(now)
    teammates = []
    for seat in range(1, now.players):
        values = [teammate(seat, name) for name in names]
        teammates.append(Choice(f"Teammate {seat}", now, values))
    return [
        Choice("Players", now, [table(players, levels) for players, levels in LEVELS.items()]),
        *teammates,
        Choice("Mode", now, modes),
        choices.pop("lives"),
        choices.pop("stars"),
        choices.pop("first_level"),
        *choices.values(),
    ]


def mind_brief(settings: Settings, *, is_a_first_game: bool) -> Brief:
    """Return what the ready screen shows for a game with these settings."""
    first, last = settings.first_level, settings.final_level
    levels = f"level {first}" if first == last else f"levels {first} to {last}"
    detail = f"{settings.players} players · {levels}{drawing.MODES[settings.mode]}"
    message: Lines = []
    if settings.mode != "base":
        message = [line(MODES_IN_BRIEF[settings.mode])]
    elif is_a_first_game:
        message = [line("Play all your cards in rising order, together, without a word.")]
    elif settings.stage and settings.goal_level:
        message = [line(faint(conditions(settings)))]
    if settings.friends:
        message.append(line("A game with friends does not move your stage."))
    rough = [cut_name(friend.name, 12) for friend in settings.friends if friend.rough]
    if rough:
        message.append(faint(f"{listed(rough)}: a rough guess so far."))
    key_rows = [line(faint("In play:  "), drawing.keys_in_play(settings.extreme))]
    if is_a_first_game and settings.mode == "base":
        key_rows = []  # The game names each key when it is needed.
    picture = partial(team_at_the_table, settings)
    supplies = drawing.supplies(*settings.supplies)
    return Brief("THE MIND", detail, picture, message, key_rows, supplies)
