"""The pictures on the ready screens of The Mind and of its practice."""

from trainer.cast.characters import Mood
from trainer.mind.cards import number_card, number_card_back
from trainer.mind.rules.settings import Settings
from trainer.mind.seat_names import seat_habits, seat_names
from trainer.mind.table_picture import TablePicture
from trainer.seats import subject
from trainer.terminal.size import Size
from trainer.ui.text import GOLD, Lines, faint

EXAMPLE_PILE = (9, 16, 23)


def team_at_the_table(settings: Settings, room: Size, message: Lines) -> Lines:
    """Draw the team before the deal, with the deck and the level that the game is played for."""
    picture = TablePicture(room, settings.players, foot_rows=len(message) + 1)
    names, habits = seat_names(settings), seat_habits(settings)
    for seat in range(1, settings.players):
        picture.seat(seat, names[seat], faint(habits[seat]))
    picture.tokens(*settings.supplies)
    picture.pile(number_card_back(scale=picture.scale))
    if settings.goal_level and settings.goal_level < settings.final_level:
        picture.emblem("flag", (f"level {settings.goal_level}", GOLD))
    else:
        picture.emblem("trophy", (f"level {settings.final_level}", GOLD))
    picture.say(*message)
    return picture.lines()


def practice_table(room: Size, message: Lines) -> Lines:
    """Draw an example of a moment of play, for the ready screens of the puzzles and of tempo."""
    picture = TablePicture(room, foot_rows=len(message) + 1)
    picture.seat(1, subject(1), mood=Mood.HAPPY)
    picture.earlier_cards(EXAMPLE_PILE[:-1])
    picture.pile(number_card(EXAMPLE_PILE[-1], None, picture.scale))
    picture.say(*message)
    return picture.lines()
