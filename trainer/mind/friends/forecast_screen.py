"""A forecast on screen and in print."""

from math import inf

from trainer.app.activity import Activities
from trainer.app.flow import play_through
from trainer.app.loop import Loop
from trainer.app.prompts import Act, Prompt
from trainer.app.seat import Seat
from trainer.cast.characters import Mood
from trainer.cast.faces import largest_faces
from trainer.errors import Refusal
from trainer.mind.friends.double import NEVER_PLAYED, double_in
from trainer.mind.friends.forecast import Forecast
from trainer.mind.friends.forecast_table import BENT, HURRIES, Chair, ForecastTable
from trainer.mind.friends.team import with_team
from trainer.mind.game.setup import MindSetup
from trainer.mind.pace import with_mirror
from trainer.mind.rules.settings import LEVELS, Settings, check
from trainer.mind.rules.timing import REFERENCE_GAP, counted_ms
from trainer.mind.seat_names import seat_names, steadiness
from trainer.progress.history import History
from trainer.seats import PLAYER
from trainer.storage import players
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.charts import bar
from trainer.ui.layout import center_block, center_line, grid
from trainer.ui.page import ROOM, Page, center_in_width, drop_blanks_to_fit
from trainer.ui.text import ACCENT, BLANK, BOLD, GOLD, GOOD, Lines, Part, faint, line, pad_or_cut
from trainer.ui.words import in_seconds, percent

TITLE, SIMULATED = "FORECAST", "simulated players, in The Mind"
REDRAW_MS = 200
BAR_WIDTH = 12
CLEARLY_NOISIER = 1.3


def table_with(history: History, team: tuple[str, ...]) -> Settings:
    """Return the settings of a game in which the player sits beside this team."""
    if len(team) + 1 not in LEVELS:
        raise Refusal(f"The Mind seats one to three beside you, and --team names {len(team)}.")
    label = players.label_of(history.player)
    if label and label in team:
        raise Refusal(f"{label} has the first seat already. --team names the others.")
    settings = with_mirror(
        history, with_team(Settings(players=len(team) + 1), team, history.player)
    )
    check(settings)
    return settings


def forecast_for(history: History, team: tuple[str, ...], seed: int) -> Forecast:
    """Return a forecast, not yet run, for the player's double beside this team."""
    settings = table_with(history, team)
    name = players.label_of(history.player) or "you"
    return Forecast(ForecastTable(double_in(history).seated_as(name), settings), seed)


def show_and_play(loop: Loop, activities: Activities, forecast: Forecast) -> None:
    screen = ForecastScreen(forecast)
    loop.run(screen)
    if screen.plays:
        play_through(Seat(loop), activities, MindSetup(loop.history, forecast.table.settings))


class ForecastScreen(Prompt):
    """The forecast on screen: the seats and a progress bar at first, and then the figures."""

    grows = True

    def __init__(self, forecast: Forecast) -> None:
        self.plays = False
        self._forecast, self.work = forecast, forecast.steps
        self._drawn_ms = 0.0

    @property
    def due_ms(self) -> float:
        return self._drawn_ms + REDRAW_MS if self.work else inf

    def wake(self, t_ms: float) -> None:
        self._drawn_ms = t_ms

    def bindings(self) -> list[Binding[Act]]:
        return [Binding("enter", "play this table", self._play), *self.ways_out("q", "back")]

    def draw(self, room: Size) -> Page:
        table = self._forecast.table
        if self.work:
            done = line("▕", pad_or_cut(bar(self._forecast.done, 30), 30), "▏")
            head = [BLANK, center_line(faint("Simulating their games")), center_line(done), BLANK]
            body = [*head, *_seats(table)]
        else:
            body = list(page(self._forecast, room).body)
        team = seat_names(table.settings)[1 : table.settings.players]
        faces = largest_faces(team, Mood.CALM, Size(room.width, room.height - ROOM.height))
        margin = [BLANK] * ((room.height - ROOM.height - len(faces)) // 2)
        return Page(TITLE, [*margin, *faces, *center_in_width(body, room.width)], SIMULATED)

    def _play(self) -> None:
        self.plays = True
        self.close()


def page(forecast: Forecast, room: Size) -> Page:
    table, wins = forecast.table, forecast.win_rate
    level = (
        f"This table reaches about level {forecast.mean_level:.1f} of {table.settings.final_level}."
    )
    won = "fewer than 1 game in 100" if wins < 0.01 else f"{percent(wins)} of its games"
    body = [
        BLANK,
        center_line((level, f"bold {GOLD}")),
        center_line(f"That is on average. It wins {won}."),
    ]
    body += [BLANK, *_seats(table), BLANK, *_what_helps(forecast), BLANK]
    body += [center_line(faint(note)) for note in (weak_seat(table), _roughness(table)) if note]
    return Page(TITLE, drop_blanks_to_fit(body, room.height), SIMULATED)


def weak_seat(table: ForecastTable) -> str:
    """Return a sentence on the least steady seat, or "" if none stands out or a fit is rough."""
    noise = [chair.timing.noise for chair in table.chairs]
    worst, second, *_ = sorted(range(len(noise)), key=noise.__getitem__, reverse=True)
    if any(table.chairs[at].rough for at in (PLAYER, worst)):
        return ""
    if worst == PLAYER:
        if noise[worst] > CLEARLY_NOISIER * noise[second]:
            return "Yours is the least steady seat."
        return ""
    if noise[worst] <= CLEARLY_NOISIER * noise[PLAYER]:
        return ""
    return "The weak seat is not yours, and one steady player cannot carry a table."


def _ten_ms(chair: Chair) -> float:
    return chair.timing.motor_ms + counted_ms(REFERENCE_GAP, chair.timing.pace_s)


def _seats(table: ForecastTable) -> Lines:
    """Return a table of the seats' timing, with the quickest seat first."""
    slowest = max(map(_ten_ms, table.chairs))

    def row(seat: int) -> list[Part]:
        chair = table.chairs[seat]
        timing = chair.timing
        doubt = ""
        if timing == NEVER_PLAYED:
            doubt = "has not played"
        elif chair.rough:
            doubt = "rough guess"
        habits = []
        if timing.hurry < HURRIES:
            habits.append("hurries")
        if abs(timing.exponent - 1) > BENT:
            habits.append("drags" if timing.exponent > 1 else "rushes")
        thin_bar = "━" * round(BAR_WIDTH * _ten_ms(chair) / slowest)
        return [
            (table.seat_name(seat), BOLD),
            line(f"{in_seconds(_ten_ms(chair)):>6} ", (thin_bar, ACCENT)),
            "" if timing == NEVER_PLAYED else steadiness(timing.noise),
            faint(doubt or ", ".join(habits)),
        ]

    head: list[Part] = [faint(n) for n in ("quickest first", "a gap of ten takes", "timing", "")]
    seats = sorted(range(len(table.chairs)), key=lambda seat: _ten_ms(table.chairs[seat]))
    return center_block(grid([head, *map(row, seats)], "<<<<", gap=3))


def _what_helps(forecast: Forecast) -> Lines:
    """Return a table of the changes that clearly help, with their gains in levels."""
    gains = forecast.gains
    if not gains:
        return [center_line("No change that was tried clearly helps this table.")]
    rows: list[list[Part]] = [[faint("what would help most"), faint("levels")]]
    rows += [[change.words, (f"+{levels:.1f}", GOOD)] for change, levels in gains]
    table = center_block(grid(rows, "<>", gap=3))
    if any(gain.change.single for gain in gains):
        return table
    return [*table, center_line("No single change clearly helps: it takes all of you.")]


def _roughness(table: ForecastTable) -> str:
    if any(chair.timing == NEVER_PLAYED for chair in table.chairs):
        return "For whoever has not played, a typical newcomer stands in."
    if any(chair.rough for chair in table.chairs):
        return "A rough guess means too little play so far. More games make it better."
    return ""
