"""Drawing a level of The Mind on its table.

Nothing here knows the time, so nothing on screen is a clock. The `progress` of an animation is
below 1 only while play is stopped.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from rich.text import Text

from trainer.cast.characters import Mood
from trainer.mind.cards import SKIPPED, STARRED, LaidCard, look_of, number_card, number_card_back
from trainer.mind.game.showing import Ending, Showing, star_floor
from trainer.mind.game.telling import news
from trainer.mind.rules import events as e
from trainer.mind.rules.cards import RED, WHITE, label, next_card
from trainer.mind.rules.level import Phase
from trainer.mind.rules.settings import REWARDS, Settings
from trainer.mind.rules.view import View
from trainer.mind.seat_names import seat_habits, seat_names
from trainer.mind.table_picture import DEALT_BY, Gesture, TablePicture
from trainer.seats import PLAYER, named
from trainer.terminal.size import Size
from trainer.ui.animation import part_of
from trainer.ui.bindings import PAUSE, Binding, legend
from trainer.ui.confetti import draw_confetti
from trainer.ui.felt import GRAY, TEAL, Felt
from trainer.ui.felt import RED as RED_FELT
from trainer.ui.page import Page
from trainer.ui.text import BAD, BOLD, FAINT, GOLD, GOOD, Part, faint, joined, line

MODES = {"base": "", "blind": " · blind", "extreme": " · Extreme"}
REWARD_MARKS = {"life": ("♥", BAD), "star": ("★", GOLD)}
TRACK_WIDTH = 43
"""The columns that the heading has for the levels, when the team has the most lives and stars."""
SHAKE = (0, 2, -2, 2, -1, 1, -1, 0)
"""How far the pile is thrown to the side in each step of a mistake's jolt."""


@cache
def bindings(extreme: bool, hand_raised: bool = False) -> tuple[Binding[e.Action], ...]:
    """Return all keys of the table. While the player's hand is raised, the star key lowers it."""
    plays = [Binding("space", "play", e.Play(WHITE))]
    if extreme:
        plays = [Binding("space", "white", e.Play(WHITE)), Binding("d", "red", e.Play(RED))]
    return (
        Binding("enter", "ready", e.Ready()),
        *plays,
        Binding("s", "star", e.Signal(up=not hand_raised)),
        Binding("r", "refocus", e.Refocus()),
    )


def key_row(view: View) -> Text:
    """Return the legend of the keys that do something at this moment of a level."""
    if view.phase is Phase.OVER:
        return _enter_alone("go on")
    if not view.hand:
        return _enter_alone("skip the waiting")
    if view.phase is Phase.READYING and view.seat not in view.ready:
        return _enter_alone("ready")
    return keys_in_play(view.settings.extreme, has_a_star=view.stars > 0)


@cache
def keys_in_play(extreme: bool, *, has_a_star: bool = True) -> Text:
    """Return the legend of the keys for a player who is ready, and holds cards."""
    unused = ("enter",) if has_a_star else ("enter", "s")
    in_use = [binding for binding in bindings(extreme) if binding.key not in unused]
    return legend([*in_use, PAUSE])


@cache
def _enter_alone(label: str) -> Text:
    return legend([Binding("enter", label, None), PAUSE])


def supplies(lives: int, stars: int) -> Text:
    """Return the team's lives and stars for the heading, as in "lives ♥♥   stars 0"."""
    hearts = "♥" * lives if lives else "0"
    star_marks = "★" * stars if stars else "0"
    return line("lives ", (hearts, BAD), "   stars ", (star_marks, GOLD))


@lru_cache(maxsize=4)
def level_track(settings: Settings, number: int) -> Text:
    """Return the level's number for the heading, followed by one mark for each level of the game.

    The marks show the cleared levels, the present one, the rewards ahead and the goal.
    """
    marks: list[Part] = []
    for level in range(settings.first_level, settings.final_level + 1):
        if level == settings.goal_level:
            marks.append(("⚑", f"bold {GOOD if level < number else GOLD}"))
        elif level < number:
            marks.append(("●", GOOD))
        elif level == number:
            marks.append(("◉", BOLD))
        elif level in REWARDS and level < settings.final_level:
            marks.append(REWARD_MARKS[REWARDS[level]])
        else:
            marks.append(("○", FAINT))
    words = f"Level {number} of {settings.final_level}{MODES[settings.mode]}  "
    spaced = line(words, joined(marks, " "))
    return spaced if spaced.cell_len <= TRACK_WIDTH else line(words, *marks)


def felt_for(lives: int) -> Felt:
    """Return the table's colors: red on the last life, and gray once that life is lost."""
    return {0: GRAY, 1: RED_FELT}.get(lives, TEAL)


def page(showing: Showing, cue: Text, room: Size, progress: float = 1.0, aside: str = "") -> Page:
    """Draw the table. It also takes the row of the horizontal line above the keys.

    `cue` is the line that tells the player what to do. `aside` is shown if there is no news.
    """
    view = showing.view
    picture = TablePicture(
        Size(room.width, room.height + 1),
        view.settings.players,
        felt_for(view.lives),
        piles=len(view.settings.piles),
    )
    dealt = progress if showing.is_dealing else 1.0
    picture.tokens(view.lives, view.stars)
    _draw_seats(picture, showing, dealt)
    if showing.reveals:
        picture.spread(showing.turned_over, part_of(progress, 0, 0.6))
    else:
        for pile in view.settings.piles:
            _draw_pile(picture, showing, pile, progress)
    if dealt >= DEALT_BY:  # Until then, the player's cards fly across these rows.
        picture.say(news(showing) or aside, cue)
    if showing.ending:
        _draw_ending(picture, showing, showing.ending, progress)
    else:
        hand = sorted(view.hand, key=lambda card: (card < 0, card))
        playable = [next_card(view.hand, pile) for pile in view.settings.piles]
        picture.hand(hand, playable, _gesture(showing, PLAYER), dealt)
    if not showing.reveals:
        _draw_sides(picture, showing, progress)
    if dealt < 1:
        picture.deal(view.counts, dealt)
    if showing.ending and showing.ending.confetti:
        draw_confetti(picture.canvas, progress, showing.ending.confetti * picture.scale)
    track = level_track(view.settings, view.number)
    return Page("THE MIND", picture.lines(), track, supplies(view.lives, view.stars))


def _gesture(showing: Showing, seat: int) -> Gesture:
    if seat in showing.view.raised:
        return Gesture.RAISED
    if seat in showing.view.ready:
        return Gesture.ON_THE_TABLE
    return Gesture.NONE


def _draw_seats(picture: TablePicture, showing: Showing, dealt: float) -> None:
    view = showing.view
    names, habits = seat_names(view.settings), seat_habits(view.settings)
    for seat in range(1, view.settings.players):
        gesture, mood, note = _gesture(showing, seat), showing.mood(seat), faint(habits[seat])
        if gesture is Gesture.RAISED:
            note = line(("★ hand raised", f"bold {GOLD}"))
        elif gesture is Gesture.ON_THE_TABLE:
            note = line(("✓ ready", GOOD))
        elif mood is Mood.HAPPY and showing.ending and showing.ending.is_momentous:
            gesture = Gesture.CHEERING
        picture.seat(seat, names[seat], note, mood, gesture)
        picture.backs(seat, int(view.counts[seat] * dealt))


def _draw_pile(picture: TablePicture, showing: Showing, pile: int, progress: float) -> None:
    view, scale = showing.view, picture.scale
    cards = view.pile(pile)
    floor = star_floor(view, pile)
    if floor:
        caption = line((f"★ count on from {abs(floor)}", GOLD))
        picture.pile(number_card(floor, STARRED, scale), caption, pile)
    elif not cards:
        notes = ["the pile", "starts at 0"]
        if view.settings.extreme:
            notes = ["red:", "down from 50"] if pile == RED else ["white:", "up from 1"]
        if pile in view.face_down:
            notes.append("face down")
        picture.empty_pile(notes, pile)
    else:
        top, who = cards[-1], named(showing.last_to_play(pile), seat_names(view.settings))
        if top is None:
            back = number_card_back(red=pile == RED, scale=scale)
            picture.pile(back, faint(f"card {len(cards)}, from {who}"), pile)
            return
        jolt = 0
        if isinstance(showing.stop, e.Mistake) and showing.stop.card == top:
            jolt = SHAKE[round(part_of(progress, 0, 0.35) * (len(SHAKE) - 1))]
        picture.pile(number_card(top, None, scale), faint(f"{label(top)} from {who}"), pile, jolt)


def _draw_sides(picture: TablePicture, showing: Showing, progress: float) -> None:
    """Draw the discards right of the pile, and the earlier cards or a lost life left of it."""
    view, stop, ending = showing.view, showing.stop, showing.ending
    if isinstance(stop, e.Mistake):
        picture.emblem("lost_life", ("−1 life", f"bold {BAD}"), part_of(progress, 0, 0.4))
    elif not view.settings.extreme and not (ending and ending.emblem):
        earlier = [card for card in view.pile(WHITE) if card]
        picture.earlier_cards(earlier if star_floor(view, WHITE) else earlier[:-1])
    picture.set_aside(_set_aside(showing), part_of(progress, 0.15, 1))
    if isinstance(stop, e.StarThrown) and progress < 1:
        picture.flying_star(progress)


def _set_aside(showing: Showing) -> Sequence[LaidCard]:
    """Return the cards that mistakes and stars have discarded. Only the latest ones are bright."""
    cards = []
    for event in showing.seen:
        if not isinstance(event, e.Mistake | e.StarThrown):
            continue
        look = SKIPPED if isinstance(event, e.Mistake) else STARRED
        for discard in event.discards:
            if event is showing.stop:
                cards.append(LaidCard(discard.card, look, discard.seat))
            else:
                cards.append(LaidCard(discard.card, look_of(discard.card, dim=True)))
    return cards


def _draw_ending(picture: TablePicture, showing: Showing, ending: Ending, progress: float) -> None:
    picture.banner(ending.banner, part_of(progress, 0, 0.3), dull=ending.is_a_defeat)
    if ending.emblem and not showing.reveals and not isinstance(showing.stop, e.Mistake):
        caption = (ending.caption, f"bold {GOLD}")
        picture.emblem(ending.emblem, caption, part_of(progress, 0.1, 0.5))
