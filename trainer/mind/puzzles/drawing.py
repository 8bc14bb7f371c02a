"""The puzzles on screen, and their rules. Nothing depends on the time, so nothing is a clock."""

from collections.abc import Collection, Sequence
from itertools import takewhile
from math import log

from rich.text import Text

from trainer.cast.characters import Mood
from trainer.mind.cards import SKIPPED, LaidCard, number_card
from trainer.mind.how_to_play import STAR_RULE
from trainer.mind.rules import events as e
from trainer.mind.rules.on_time import RULE, on_time
from trainer.mind.rules.puzzles.puzzle import PARTNER, UNFELT, Puzzle, Result, result_of
from trainer.mind.rules.puzzles.rating import AWAY_DAYS, PROVISIONAL_FOR
from trainer.mind.table_picture import TablePicture
from trainer.mind.timing.themes import NAMES
from trainer.pauses import FREE_PAUSES
from trainer.seats import PLAYER, named, subject
from trainer.terminal.size import Size
from trainer.ui.layout import labeled, wrap, wrap_wide_lines
from trainer.ui.page import Chapter
from trainer.ui.text import BAD, BLANK, BOLD, FAINT, GOLD, GOOD, Lines, Part, faint, line
from trainer.ui.words import count_of, in_seconds, listed

BOLT = subject(PARTNER)
GAUGE = 24
"""How many columns the gauge has to each side of the right moment."""
GO = line((" Go. ", "bold color(16) on color(120)"), " Play when it feels like time.")


def in_play(puzzle: Puzzle, cue: Text, room: Size, streak: int) -> Lines:
    """Draw a puzzle before its verdict. Skipped cards stay hidden until the verdict."""
    picture = TablePicture(room)
    hand = _draw_position(picture, puzzle, Mood.CALM)
    picture.hand(hand, hand[:1] if puzzle.position.events else [])
    picture.streak(streak)
    picture.say("", cue)
    return picture.lines()


def judged(
    puzzle: Puzzle, run: Sequence[Puzzle], room: Size, streak: int = 0, progress: float = 1.0
) -> Lines:
    """Draw one puzzle of a `run` with its verdict, and with any skipped cards turned over."""
    result = result_of(puzzle)
    mood = Mood.CALM
    if result.solved:
        mood = Mood.HAPPY
    elif result.failed:
        mood = Mood.SHOCKED if result.timed else Mood.WORRIED
    skipped = []
    for event in puzzle.position.events:
        if isinstance(event, e.Mistake):
            skipped += [LaidCard(each.card, SKIPPED, each.seat) for each in event.discards]
    picture = TablePicture(room)
    hand = _draw_position(picture, puzzle, mood, gone={laid.card for laid in skipped})
    if hand and not skipped:
        picture.open_hand(PLAYER, hand, on_the_right=True)
    picture.streak(streak, progress if result.solved else 1.0)
    picture.say(*wrap_wide_lines(verdict(puzzle, run), picture.layout.width - 2))
    picture.set_aside(skipped, progress)
    return picture.lines()


def pace_shown(top: int | None, card: int | None, room: Size) -> Lines:
    """Draw the partner showing the pace: the `top` of the pile, and the `card` to come, if any."""
    picture = TablePicture(room)
    picture.seat(PARTNER, BOLT, mood=Mood.FOCUSED)
    _draw_pile(picture, top, f"{top} from {BOLT}")
    held = ""
    if top and card:
        picture.open_hand(PARTNER, [card])
        held = f"{BOLT} holds {card}. Feel how long that takes."
    picture.say("", (f"First watch {BOLT}'s pace.", BOLD), held)
    return picture.lines()


def streak_of(puzzles: Sequence[Puzzle]) -> int:
    """Return how many puzzles in a row were just solved. Interrupted puzzles are left out."""
    results = (result_of(puzzle) for puzzle in reversed(puzzles))
    counted = (result for result in results if result.outcome != "void")
    return len(list(takewhile(lambda result: result.solved, counted)))


def _draw_position(
    picture: TablePicture, puzzle: Puzzle, mood: Mood, gone: Collection[int] = ()
) -> list[int]:
    """Draw the partner and the pile, and return the cards that the player still holds."""
    position = puzzle.position
    plays = [event for event in position.events if isinstance(event, e.Played)]
    down = {*gone, *(play.card for play in plays)}
    holds = sum(card not in down for card in position.hands[PARTNER])
    picture.seat(PARTNER, BOLT, faint(count_of(holds, "card") if holds else ""), mood)
    picture.backs(PARTNER, holds)
    if plays:
        _draw_pile(picture, plays[-1].card, f"{plays[-1].card} from {named(plays[-1].seat)}")
    else:
        _draw_pile(picture, position.top, f"the pile: {position.top}")
    return [card for card in position.hands[PLAYER] if card not in down]


def _draw_pile(picture: TablePicture, top: int | None, caption: str) -> None:
    if top:
        picture.pile(number_card(top, None, picture.scale), faint(caption))
    else:
        picture.empty_pile(["the pile", "starts at 0"] if top == 0 else [])


def verdict(puzzle: Puzzle, run: Sequence[Puzzle] = ()) -> Lines:
    result = result_of(puzzle)
    if result.outcome == "void":
        return [BLANK, faint("Interrupted. It does not count.")]
    rows = [line(_star(puzzle, result)), line(STAR_RULE)]
    if result.timed:
        rows = [_gauge(result), line(figures(puzzle))]
    first = headline(puzzle)
    if warning := leniency(puzzle, run):
        first = line(first, " ", warning)
    return [first, *rows, _about(puzzle, result)]


def leniency(puzzle: Puzzle, run: Sequence[Puzzle]) -> str:
    """Return a warning for a run's first solved wait that a game would not call on time, or "".

    A game grades every wait by one rule. A puzzle's window depends on the player's rating.
    """
    earlier = takewhile(lambda each: each is not puzzle, run)
    if _is_lenient(puzzle) and not any(map(_is_lenient, earlier)):
        return "Close enough here, but a game is stricter."
    return ""


def _is_lenient(puzzle: Puzzle) -> bool:
    result = result_of(puzzle)
    is_on_time = on_time(result.gap, result.wait_ms, result.due_ms)
    return result.graded and result.solved and not is_on_time


def headline(puzzle: Puzzle) -> Text:
    """Say whether the puzzle was solved and, if not, what went wrong."""
    result = result_of(puzzle)
    ratio = result.wait_ms / result.due_ms
    size = f"{abs(ratio - 1):.0%}"
    off = f"{size} {'early' if ratio < 1 else 'late'}"
    mistake = next(
        (event for event in puzzle.position.events if isinstance(event, e.Mistake)), None
    )
    match result.outcome:
        case "solved" if puzzle.star_due:
            return line(("✓ Right: a star.", f"bold {GOOD}"))
        case "solved":
            how = "dead on" if size == "0%" else off
            return line((f"✓ Solved: {how}.", f"bold {GOOD}"))
        case "early" if mistake:
            text = f"✗ {off}: {BOLT} still held {mistake.discards[0].card}."
        case "late" if mistake:
            text = f"✗ Too late: {BOLT} played {mistake.card} over your {mistake.discards[0].card}."
        case "void":
            return faint("Interrupted")
        case _:
            text = "✗ That called for a star." if puzzle.star_due else "✗ No star was needed."
    return line((text, f"bold {BAD}"))


def figures(puzzle: Puzzle) -> str:
    """State the gap, the right wait and the player's wait, for the card that decided a puzzle."""
    result, top = result_of(puzzle), _top_when_decided(puzzle)
    waited = "Still held at" if result.outcome == "late" else "You took"
    ended = f"{waited} {in_seconds(result.wait_ms)}."
    unplayed = [card for card in puzzle.ahead if card > top]
    if unplayed:
        lower = unplayed[0]
        if lower in puzzle.position.hands[PLAYER]:
            return f"Your {lower} followed {top}, so it was due at once. {ended}"
        due, first = in_seconds(result.due_ms), in_seconds(puzzle.wait_ms(lower - top))
        return f"Gap {result.gap}: due at {due}, and {BOLT}'s {lower} at {first}. {ended}"
    return (
        f"Gap {result.gap}: due at {in_seconds(result.due_ms)}, safe from "
        f"{result.earliest_ms / 1000:.1f} to {in_seconds(result.latest_ms)}. {ended}"
    )


def _top_when_decided(puzzle: Puzzle) -> int:
    """Return the top of the pile during the wait that decided the puzzle."""
    fallen = {event.card for event in puzzle.position.events if isinstance(event, e.Played)}
    return max((card for card in puzzle.ahead if card in fallen), default=puzzle.position.top)


def _star(puzzle: Puzzle, result: Result) -> str:
    top = _top_when_decided(puzzle)
    cards = sum(card > top for card in puzzle.position.hands[PARTNER])
    return f"A gap of {result.gap}, and {BOLT} held {count_of(cards, 'card')}."


def _about(puzzle: Puzzle, result: Result) -> Text:
    """Return the verdict's last line: the player's guess, a change of pace, or else the theme."""
    if puzzle.guess:
        if abs(result.miss) < UNFELT:
            comment = "it was too close to call"
        elif (puzzle.guess == "late") == (result.miss > 0):
            comment = "✓ well felt"
        else:
            comment = "✗ it was not"
        return line((f"You said {puzzle.guess}: {comment}.", GOLD))
    if puzzle.theme == "change":
        return line((_change_of_pace(puzzle), GOLD))
    about = f"Theme: {NAMES[puzzle.theme]}"
    if puzzle.returning:
        about += " · an earlier mistake, come back"
    if not puzzle.rated:
        about += " · unrated"
    return faint(about)


def _change_of_pace(puzzle: Puzzle) -> str:
    """Give the partner's new pace, and name the cards of this puzzle that showed it."""
    ten = f"{in_seconds(puzzle.wait_ms(10))} for a gap of ten"
    shown = [str(card) for card in puzzle.ahead if card <= _top_when_decided(puzzle)]
    if shown:
        return f"{BOLT}'s {listed(shown)} showed a new pace: {ten}."
    return f"{BOLT}'s first card would have shown a new pace: {ten}."


def _gauge(result: Result) -> Text:
    """Mark the wait on a line that shows the safe window.

    The scale is the same for all but the widest windows, so that a narrower one looks narrower.
    """
    widest = result.latest_ms / result.due_ms
    if result.earliest_ms:
        widest = max(widest, result.due_ms / result.earliest_ms)
    reach = max(0.7, 1.15 * log(widest))

    def place(wait_ms: float) -> int:
        miss = log(max(wait_ms, 1) / result.due_ms)
        return GAUGE + max(-GAUGE, min(round(miss / reach * GAUGE), GAUGE))

    first, last, mark = place(result.earliest_ms), place(result.latest_ms), place(result.wait_ms)
    cells: list[Part] = [
        ("━", GOOD) if first <= at <= last else ("─", FAINT) for at in range(2 * GAUGE + 1)
    ]
    cells[GAUGE] = ("╋", GOOD)
    if result.outcome == "late":
        mark = min(max(mark, last + 1), 2 * GAUGE)
    elif result.outcome == "early":
        mark = max(min(mark, first - 1), 0)
    cells[mark] = ("●", BOLD) if result.solved else ("✗", f"bold {BAD}")
    return line(faint("early "), *cells, faint(" late "))


PUZZLES = (
    "Each puzzle is a few seconds of The Mind. First feel Bolt's pace. Then you get a pile and a "
    "card: on Go, wait as long as Bolt would for that gap, and play. A puzzle is solved inside a "
    "safe window around the right moment, and no lucky deal can save you outside it."
)


def puzzle_rules() -> list[Chapter]:
    first = [
        *wrap(PUZZLES),
        BLANK,
        *labeled("Hold", "If Bolt plays first, your wait starts again from that card."),
        *labeled("Runs", "Play a card that follows the pile directly at once."),
        *labeled("Star", f"{STAR_RULE} Save it for those."),
        *labeled("Pace", "Now and then Bolt's own cards show a new one. Follow it."),
    ]
    more = [
        *labeled(
            "Rating",
            "The window narrows as you rise, so that you solve about three in four. A game has "
            f"one standard for everybody: a wait is on time {RULE}.",
        ),
        *labeled(
            "Pause",
            "The puzzle in hand does not count, and comes again with fresh numbers. With more "
            f"than {FREE_PAUSES} of those, a run is unrated: it keeps a loss, and no gain.",
        ),
        *labeled(
            "?",
            f"A rating is provisional for your first {PROVISIONAL_FOR} puzzles, and again after "
            f"{AWAY_DAYS} days away.",
        ),
        *labeled(
            "Mistakes",
            "One from a game or a puzzle comes back on later days, with fresh numbers, until you "
            "solve it. Those puzzles, and extra ones of a weak theme, are not rated.",
        ),
        *labeled(
            "Guess",
            "Now and then you say first whether you were early or late. It helps the feel to last.",
        ),
    ]
    return [("How to play", first), ("Your rating", more)]
