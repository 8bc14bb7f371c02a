"""The picture on the table's results: everybody in a row, in the order in which they finished."""

from collections.abc import Sequence

from trainer.cast.characters import Mood, character
from trainer.cast.faces import FaceSize, face
from trainer.cast.hands import HAND_WIDTH, hand
from trainer.mindjob.table.figures import Finish
from trainer.seats import PLAYER, Names
from trainer.terminal.size import Size
from trainer.ui.canvas import Canvas
from trainer.ui.layout import center_line
from trainer.ui.text import BOLD, GOLD, KEY, Lines, cut_name, faint, line
from trainer.ui.words import count_of, ordinal

LABEL_ROWS = 2
"""Under each face stand the place with the name, and the cards that were left."""
PLAYER_WIDTH = 8
"""The player has no face, and needs only this many cells at a crowded table."""
ROOMY_WIDTH = 13
"""A place of at least this width has room for the words "25 cards left"."""
SKIN, SKIN_SHADE = 222, 179


def lineup(standings: Sequence[Finish], names: Names, room: Size, *, finished: bool) -> Lines:
    """Draw each seat with its place and its cards left. After a finished game, a robot speaks."""
    if not standings:
        return []
    robots = len(standings) - 1
    size = _largest_face(robots, room)
    face_rows = size.rows if size.rows + LABEL_ROWS <= room.height else 0
    spare = max(room.width - robots * size.width - PLAYER_WIDTH, 0)
    margin = min(spare // len(standings), 6)
    robot_width, player_width = size.width + margin, PLAYER_WIDTH + margin
    roomy = player_width >= ROOMY_WIDTH

    canvas = Canvas(room.width, face_rows + LABEL_ROWS)
    x = (room.width - robots * robot_width - player_width) // 2
    for finish in standings:
        width = player_width if finish.seat == PLAYER else robot_width
        middle_x, name = x + width // 2, names[finish.seat]
        if face_rows and finish.seat == PLAYER:
            _draw_player(canvas, middle_x, size, cheers=finished and finish.place == 1)
        elif face_rows:
            mood = _mood(finish, len(standings)) if finished else Mood.CALM
            canvas.draw(middle_x - size.width // 2, 0, face(character(name), mood, size))
        place = (ordinal(finish.place), f"bold {GOLD}" if finish.place == 1 else "")
        who = (cut_name(name, width - 4), KEY if finish.seat == PLAYER else BOLD)
        canvas.write_centered(middle_x, face_rows, line(place, " ", who))
        canvas.write_centered(middle_x, face_rows + 1, faint(_cards_left(finish, roomy=roomy)))
        x += width

    rows = canvas.lines()
    if finished and len(rows) < room.height:
        speaker = next(finish for finish in standings if finish.seat != PLAYER)
        name = names[speaker.seat]
        words = character(name).say("won" if speaker.place == 1 else "lost", speaker.cards or 0)
        rows.append(center_line(line((f"{name}: ", BOLD), f"“{words}”"), width=room.width))
    return rows


def _largest_face(robots: int, room: Size) -> FaceSize:
    """Return the largest size of face that leaves room for the labels and a robot's words."""
    for size in (FaceSize.LARGE, FaceSize.NORMAL):
        is_low_enough = size.rows + LABEL_ROWS + 1 <= room.height
        if is_low_enough and robots * (size.width + 1) + PLAYER_WIDTH + 1 <= room.width:
            return size
    return FaceSize.SMALL


def _draw_player(canvas: Canvas, middle_x: int, size: FaceSize, *, cheers: bool) -> None:
    """Draw the player as a hand, which is raised after a win."""
    scale = 2 if size is FaceSize.LARGE else 1
    sprite = hand("up" if cheers else "own", SKIN, SKIN_SHADE, scale)
    y = 0 if cheers else 2 * size.rows - sprite.height
    canvas.draw(middle_x - HAND_WIDTH * scale // 2, y, sprite)


def _mood(finish: Finish, seats: int) -> Mood:
    if finish.place == 1:
        return Mood.HAPPY
    return Mood.ANGRY if finish.place == seats else Mood.SAD


def _cards_left(finish: Finish, *, roomy: bool) -> str:
    if finish.cards is None:
        return "out"
    return f"{count_of(finish.cards, 'card')} left" if roomy else f"{finish.cards} left"
