"""Sprint and Survival in play: the drill's table, with a scoreboard and a bar to chase.

The scoreboard changes only when a card is closed, and is gray unless that card was missed.
"""

from functools import cache
from math import ceil, log

from msgspec import Struct

from trainer.cast.characters import Mood, character
from trainer.cast.faces import FaceSize, Tone, face
from trainer.mindjob.drill import drawing
from trainer.mindjob.drill.presets.host import HOST
from trainer.mindjob.drill.scene import DrillScene
from trainer.mindjob.rules.drill import Drill, Phase
from trainer.mindjob.rules.presets import FIRST_LIMIT_MS, LIVES, TITLES, cards_survived, lives_left
from trainer.mindjob.rules.trials import score
from trainer.mindjob.sessions import DrillSession
from trainer.mindjob.tabletop.layout import Layout
from trainer.mindjob.tabletop.streak import mood_at
from trainer.mindjob.tabletop.surface import BRIGHT, LOSS, NOTICE, QUIET, WIN
from trainer.terminal.size import Size
from trainer.ui.canvas import Canvas, Sprite
from trainer.ui.page import Page
from trainer.ui.pixel_letters import lettering
from trainer.ui.text import Lines, Part, faint, line
from trainer.ui.words import count_of, in_ms

WHITE, SILVER, DARK, RED = 255, 245, 238, 203
DIGITS = 249
"""The large digits are gray, because only a live card may have color.

They are not white, because they touch the edge of the picture, where a light theme begins.
"""
BAR_MARGIN = 12
"""The columns on each side of a bar, which hold its label and its figure."""
LAST_SECONDS = 10
SPEED_STEPS = 10
TOP_SPEED_LIMIT_MS = 500
"""Survival's gauge of speed has `SPEED_STEPS` lamps, and all of them are lit at this limit."""
HEART = """
.##.##.
#######
#######
#######
.#####.
..###..
...#...
"""
BROKEN_HEART = """
.##..#.
###.###
##..###
###..##
.###.#.
..#.#..
.......
"""
HEART_PITCH = 8


class PresetScene(DrillScene):
    """A run of Sprint or Survival that is being played."""

    waits_for_the_player = False
    can_restart = True

    def page(self, t_ms: float, room: Size) -> Page:
        drill = self._drill
        assert drill.settings.preset
        table = drawing.DrillTable(drill, self._card_set, room, spectators=1)
        tone = Tone.COLOR if table.is_colored else Tone.GRAY
        host = face(character(HOST), _mood_of_the_host(drill), table.layout.face, tone)
        table.canvas.draw(table.layout.middle_x - host.width // 2, 2 * table.layout.face_row, host)
        if drill.settings.preset == "survival":
            _draw_survival(table.canvas, table.layout, drill, self._best)
        else:
            _draw_sprint(table.canvas, table.layout, drill, self._best)
        is_between_cards = drill.phase is not Phase.CARD and not drawing.shows_a_miss(drill)
        if self._best and drill.answered and is_between_cards:
            pace = _pace(drill, self._best)
            table.canvas.write_centered(table.layout.middle_x, table.layout.text_row + 1, pace)
        best = faint(f"best {_result_in_words(self._best)}") if self._best else ""
        return Page(TITLES[drill.settings.preset].upper(), table.lines(), _progress(drill), best)

    def legend(self) -> Lines:
        [keys] = super().legend()
        if self._drill.can_go_on:
            return [keys]
        cost = "a life" if self._drill.settings.preset == "survival" else "points"
        if self._drill.settings.answer == "typed":  # The keys for typing leave little room.
            return [line(keys, faint(" (a miss)"))]
        return [line(keys, faint(f" (on a card, it costs {cost})"))]

    @property
    def pause_warning(self) -> str:
        if self._drill.over:
            return "The run is over, and its result stands."
        return "A pause on a card counts as a miss. A run that you leave is not ranked."


def _progress(drill: Drill) -> str:
    """Say in words what the scoreboard shows in pictures."""
    if drill.settings.preset == "survival":
        lives = count_of(lives_left(drill.trials), "life", "lives")
        return f"{lives} · limit {in_ms(drill.deadline_ms)}"
    return f"{_seconds_left(drill)} s left · score {score(drill.trials):,}"


def _result_in_words(run: DrillSession) -> str:
    if run.settings.preset == "survival":
        return count_of(cards_survived(run.trials), "card")
    return f"{score(run.trials):,}"


def _seconds_left(drill: Drill) -> int:
    return max(ceil(drill.left_ms(drill.closed_ms) / 1000), 0)


def _mood_of_the_host(drill: Drill) -> Mood:
    if drawing.shows_a_miss(drill):
        return Mood.SHOCKED
    if drill.settings.preset == "survival":
        is_near_the_end = lives_left(drill.trials) <= 1
    else:
        is_near_the_end = _seconds_left(drill) <= LAST_SECONDS
    return Mood.WORRIED if is_near_the_end else mood_at(drawing.streak_of(drill), place=1)


def _pace(drill: Drill, best: DrillSession) -> Part:
    """Return the words, shown between two cards, on how the run stands to the player's best."""
    if drill.settings.preset == "survival":
        to_go = cards_survived(best.trials) + 1 - cards_survived(drill.trials)
        if to_go <= 0:
            return "★ A new best! Keep going", NOTICE
        return f"{to_go} more for a new best", NOTICE if to_go <= 5 else QUIET
    lead = drawing.lead_over(best, drill)
    if lead >= 0:
        return f"▲ {lead:,} ahead of your best", WIN
    return f"▼ {-lead:,} behind your best", LOSS


def _draw_sprint(canvas: Canvas, layout: Layout, drill: Drill, best: DrillSession | None) -> None:
    """Draw the seconds and the points, and a race between the player and their best run.

    The bar named "pace" has the points that the best run had at the same time.
    """
    seconds, points = _seconds_left(drill), score(drill.trials)
    points_color = RED if drawing.shows_a_miss(drill) else DIGITS
    _draw_panel(canvas, layout, -1, lettering(str(seconds), DIGITS, "bold"), "seconds left")
    _draw_panel(canvas, layout, 1, _signed(points, points_color), "points")
    if best is None:
        share_left = drill.left_ms(drill.closed_ms) / drill.left_ms(0)
        _draw_bars(canvas, layout, Bar("time", share_left, f"{seconds} s"))
        return
    best_so_far = points - drawing.lead_over(best, drill)
    finish = max(score(best.trials), points, best_so_far, 1)
    own_bar = Bar("you", points / finish, f"{points:,}")
    _draw_bars(
        canvas, layout, own_bar, Bar("pace", best_so_far / finish, f"{best_so_far:,}", SILVER)
    )


def _draw_survival(canvas: Canvas, layout: Layout, drill: Drill, best: DrillSession | None) -> None:
    """Draw the lives and the cards, and the speed that the run has reached."""
    lives, cards = lives_left(drill.trials), cards_survived(drill.trials)
    hearts = _hearts(lives, just_lost=drawing.shows_a_miss(drill))
    caption = {0: "out of lives", 1: "LAST LIFE"}.get(lives, f"{lives} lives")
    _draw_panel(canvas, layout, -1, hearts, caption)
    digits = lettering(str(cards), DIGITS, "bold")
    _draw_panel(canvas, layout, 1, digits, "card" if cards == 1 else "cards")
    _draw_speed(canvas, layout, drill.deadline_ms)


def _draw_speed(canvas: Canvas, layout: Layout, limit_ms: float) -> None:
    """Draw a row of lamps, more of which are lit as the limit falls.

    A bar that shrank with the limit would be mistaken for the time that is left on this card.
    """
    share = log(FIRST_LIMIT_MS / limit_ms) / log(FIRST_LIMIT_MS / TOP_SPEED_LIMIT_MS)
    lit = 1 + int(share * (SPEED_STEPS - 1))
    rows = min(layout.player_rows, 3)
    pitch = (layout.table_width - 2 * BAR_MARGIN) // SPEED_STEPS
    width = pitch * SPEED_STEPS - 1
    left = layout.middle_x - width // 2
    for step in range(SPEED_STEPS):
        color = WHITE if step < lit else DARK
        canvas.fill(left + step * pitch, 2 * layout.player_row, pitch - 1, 2 * rows - 1, color)
    text_row = layout.player_row + (rows - 1) // 2
    canvas.write(left - len("speed "), text_row, ("speed", QUIET))
    canvas.write(left + width + 1, text_row, (f"{min(lit, SPEED_STEPS)} of {SPEED_STEPS}", BRIGHT))


def _signed(number: int, color: int) -> Sprite:
    """Return a number in the small font, which has no minus sign of its own."""
    digits = lettering(str(abs(number)), color)
    if number >= 0:
        return digits
    canvas = Canvas(digits.width + 4, ceil(digits.height / 2))
    canvas.fill(0, digits.height // 2, 3, 1, color)
    canvas.draw(4, 0, digits)
    return canvas.sprite()


@cache
def _hearts(lives: int, *, just_lost: bool) -> Sprite:
    """Return the row of hearts. It is red, with one heart broken, while a miss is shown."""
    canvas = Canvas(HEART_PITCH * LIVES - 1, 4)
    for place in range(LIVES):
        if place < lives:
            art, color = HEART, RED if just_lost else WHITE
        elif place == lives and just_lost:
            art, color = BROKEN_HEART, RED
        else:
            art, color = BROKEN_HEART, DARK
        canvas.draw(HEART_PITCH * place, 1, Sprite.from_art(art, {"#": color}))
    return canvas.sprite()


def _draw_panel(canvas: Canvas, layout: Layout, side: int, picture: Sprite, caption: str) -> None:
    """Draw a picture above its caption, to the left (-1) or the right (1) of the host."""
    room_beside_the_host = (layout.table_width - layout.face.width) // 2
    if layout.face is FaceSize.LARGE and room_beside_the_host >= 2 * HEART_PITCH * LIVES:
        picture = picture.scaled(2)
    middle_x = layout.middle_x + side * (layout.face.width + room_beside_the_host) // 2
    caption_row = layout.face_row + layout.face.rows - 1
    canvas.draw(middle_x - picture.width // 2, 2 * caption_row - picture.height, picture)
    canvas.write_centered(middle_x, caption_row, (caption, QUIET))


class Bar(Struct, frozen=True):
    """A bar at the player's edge of the table, with a label before it and a figure after it."""

    label: str
    share: float
    """How much of the bar is filled, from 0 to 1."""
    figure: str
    color: int = WHITE


def _draw_bars(canvas: Canvas, layout: Layout, *bars: Bar) -> None:
    rows_each = min(layout.player_rows // len(bars), 3)
    left = layout.middle_x - layout.table_width // 2 + BAR_MARGIN
    width, height = layout.table_width - 2 * BAR_MARGIN, 2 * rows_each - 1
    for place, bar in enumerate(bars):
        row = layout.player_row + place * rows_each
        canvas.fill(left, 2 * row, width, height, DARK)
        canvas.fill(left, 2 * row, round(width * max(bar.share, 0)), height, bar.color)
        text_row = row + (rows_each - 1) // 2
        canvas.write(left - len(bar.label) - 1, text_row, (bar.label, QUIET))
        canvas.write(left + width + 1, text_row, (bar.figure, BRIGHT))
