"""The table of The Mind. Nothing here depends on the time, so nothing on screen is a clock.

A teammate's card should show the moment that it is due, so what seldom changes is cached.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from rich.text import Text

from trainer.mind.cards import (
    NUMBER_HEIGHT,
    NUMBER_WIDTH,
    number_card,
    short,
    small_cards,
)
from trainer.mind.rules import events as e
from trainer.mind.rules.cards import EMPTY_TOPS, RED, WHITE, Hand, label, next_card, pile_of
from trainer.mind.rules.level import Phase
from trainer.mind.rules.settings import MAX_LIVES, MAX_STARS, REWARDS
from trainer.mind.rules.view import PlayedFaceDown, Seen, View
from trainer.mind.seat_names import seat_names
from trainer.seats import named, subject
from trainer.terminal.size import WIDTH, Size
from trainer.ui.bindings import PAUSE, Binding, legend
from trainer.ui.layout import (
    center_block,
    center_line,
    empty_place,
    side_by_side,
    wrap,
    wrap_wide_lines,
)
from trainer.ui.page import Page, center_in_width, cut_list, with_foot
from trainer.ui.text import (
    ACCENT,
    BAD,
    BLANK,
    BOLD,
    GOLD,
    GOOD,
    KEY,
    Lines,
    cut_name,
    faint,
    line,
    pack_into_lines,
    pad_or_cut,
)
from trainer.ui.words import count_of

MODES = {"base": "", "blind": " · blind", "extreme": " · Extreme"}
LARGE = Size(120, 30)
"""With this much room, the pile is drawn at twice its size."""
CLOSE = 3
"""Two players' cards that follow each other within this many numbers are a close call."""


@cache
def bindings(extreme: bool, hand_raised: bool = False) -> tuple[Binding[e.Action], ...]:
    plays = [Binding("space", "play", e.Play(WHITE))]
    if extreme:
        plays = [Binding("space", "white", e.Play(WHITE)), Binding("d", "red", e.Play(RED))]
    return (
        Binding("enter", "ready", e.Ready()),
        *plays,
        Binding("s", "star", e.Signal(up=not hand_raised)),
        Binding("r", "refocus", e.Refocus()),
    )


@cache
def key_row(extreme: bool) -> Text:
    return legend([*bindings(extreme), PAUSE])


def supplies(lives: int, stars: int) -> Text:
    return line("lives ", ("♥" * lives or "0", BAD), "   stars ", ("★" * stars or "0", GOLD))


def page(view: View, seen: Sequence[Seen], cue: Text, pauses: Sequence[Seen], room: Size) -> Page:
    settings = view.settings
    level = f"Level {view.number} of {settings.final_level}{MODES[settings.mode]}"
    reward = REWARDS.get(view.number) if view.number < settings.final_level else None
    has_room = view.stars < MAX_STARS if reward == "star" else view.lives < MAX_LIVES
    detail = line(level, faint(f" · earns a {reward}" if reward and has_room else ""))
    large = room.width >= LARGE.width and room.height >= LARGE.height
    news = [center_line(row) for row in wrap_wide_lines(_news(view, seen, pauses), WIDTH)]
    foot = [*with_foot(news, [], 2), center_line(cue), *[BLANK] * large, *_hand(view.hand)]
    body = [
        *_teammates(view, room.width),
        *[BLANK] * large,
        *_piles(view, seen, room.width, 2 if large else 1),
        *[BLANK] * large,
        *center_in_width(foot, room.width),
    ]
    body = [*[BLANK] * ((room.height - len(body)) // 2), *body]
    return Page("THE MIND", body, detail, supplies(view.lives, view.stars))


def _teammates(view: View, across: int) -> Lines:
    seats, counts = range(1, view.settings.players), view.counts
    width, names = across // len(seats), seat_names(view.settings)
    places = [
        _teammate(
            names[seat],
            view.settings.name_at(seat) if names[seat] == subject(seat) else "",
            counts[seat],
            seat in view.raised,
            seat in view.ready,
            width,
        )
        for seat in seats
    ]
    return [line(*row) for row in zip(*places, strict=True)]


@cache
def _teammate(called: str, kind: str, cards: int, raised: bool, ready: bool, width: int) -> Lines:
    name = line((called, BOLD), faint(f" simulated {cut_name(kind, width - 16)}".rstrip()))
    backs = line((" ".join("█" * cards), ACCENT)) or faint("no cards")
    state = ("★ hand raised", f"bold {GOLD}") if raised else ("✓ ready" if ready else "", GOOD)
    return [pad_or_cut(center_line(row, width=width), width) for row in (name, backs, state)]


@lru_cache(maxsize=1)
def _hand(hand: Hand) -> Lines:
    playable = [next_card(hand, pile) for pile in (WHITE, RED)]
    return center_block(small_cards(sorted(hand, key=lambda card: (card < 0, card)), playable))


def _piles(view: View, seen: Sequence[Seen], width: int, scale: int) -> Lines:
    """The piles, with the latest cards to their left and the discards to their right."""
    piles = [_pile(view, pile, seen, scale) for pile in view.settings.piles]
    side = (width - (scale * (NUMBER_WIDTH - 2) + 4) * len(piles) - 2) // 2
    out = [
        d.card
        for event in seen
        if isinstance(event, e.Mistake | e.StarThrown)
        for d in event.discards
    ]
    aside = [BLANK, faint("set aside"), *pack_into_lines(map(short, out), " ", side)] if out else []
    before = [
        line(" " * side),
        *[BLANK] * 2 * scale,
        *_draw_earlier(_earlier_cards(view, side // 6), side),
    ]
    return side_by_side(before, *piles, cut_list(aside, NUMBER_HEIGHT + 1), gap=2)


def _earlier_cards(view: View, most: int) -> tuple[int, ...]:
    """The latest face-up cards that the large one does not show. Two piles leave no room."""
    cards = [] if view.settings.extreme else [card for card in view.pile(WHITE) if card]
    return tuple((cards if _star_floor(view, WHITE) else cards[:-1])[-most:])


@lru_cache(maxsize=1)
def _draw_earlier(cards: tuple[int, ...], width: int) -> Lines:
    rows = [faint("played before"), *small_cards(cards)] if cards else []
    return [line(" " * (width - row.cell_len), row) for row in rows]


def _star_floor(view: View, pile: int) -> int | None:
    """The number that a star has shown all cards to lie past, until one is played."""
    floor, cards = view.floor(pile), view.pile(pile)
    raised = floor != EMPTY_TOPS[pile] and (not cards or cards[-1] not in (None, floor))
    return floor if raised and view.phase is not Phase.OVER else None


def _pile(view: View, pile: int, seen: Sequence[Seen], scale: int) -> Lines:
    width = scale * (NUMBER_WIDTH - 2) + 2
    if floor := _star_floor(view, pile):
        under = center_line((f"★ count on from {label(floor)}", GOLD), width=width)
        return [*number_card(floor, "star", scale), under]
    cards, hidden = view.pile(pile), pile in view.face_down
    face = ("white", "red")[pile] if view.settings.extreme else "base"
    plays = [
        event.seat
        for event in seen
        if (isinstance(event, e.Played) and pile_of(event.card) == pile)
        or (isinstance(event, PlayedFaceDown) and event.pile == pile)
    ]
    if not cards:
        way = "red: down from 50" if pile == RED else "white: up from 1"
        notes = [faint(way if view.settings.extreme else "the pile starts at 0")]
        if hidden:
            notes.append(faint("face down"))
        return [*empty_place(width, scale * (NUMBER_HEIGHT - 2) + 2, *notes), BLANK]
    caption = f"card {len(cards)}," if hidden else label(cards[-1] or 0)
    under = center_line(
        faint(f"{caption} from {named(plays[-1], seat_names(view.settings))}"), width=width
    )
    return [*number_card(cards[-1], face, scale), under]


def _news(view: View, seen: Sequence[Seen], pauses: Sequence[Seen]) -> Lines:
    """Why play has stopped, if it has."""
    names = seat_names(view.settings)
    for event in reversed(seen):
        match event:
            case e.Started():
                break
            case e.Revealed():
                lost = sum(reveal.lives_lost for reveal in seen if isinstance(reveal, e.Revealed))
                if lost:
                    cost = count_of(lost, "life", "lives")
                    return [line((f"✗ Turned over, the cards are out of order: {cost} lost.", BAD))]
                return [line(("✓ Turned over, the cards are in order.", GOOD))]
            case e.Mistake(_, seat, card, [first, *more]):
                held = f"{named(first.seat, names)} still held {label(first.card)}"
                others = f" ({len(more)} more skipped)" if more else ""
                text = f"✗ {subject(seat, names)} played {label(card)}, but {held}{others}."
                return wrap(f"{text} One life lost.", f"bold {BAD}")
            case e.StarThrown(_, discards):
                shown = ", ".join(
                    f"{named(discard.seat, names)} {label(discard.card)}" for discard in discards
                )
                return [line((f"★ Star thrown. Set aside: {shown}.", GOLD)), *_floors(view)]
            case e.Refocused() if event in pauses:
                return [line("The game was paused. All waiting starts again.")]
            case e.Refocused(_, seat):
                return [line(f"{subject(seat, names)} called a refocus. All waiting starts again.")]
    return _close_call(view, seen) or (_floors(view) if view.phase is Phase.PLAYING else [])


def _close_call(view: View, seen: Sequence[Seen]) -> Lines:
    """Praise for a close call, once both cards lie face up and it gives nothing away."""
    match [event for event in seen if isinstance(event, e.Played | e.Mistake | e.StarThrown)][-2:]:
        case [e.Played() as first, e.Played() as then] if not view.face_down:
            near = (
                pile_of(first.card) == pile_of(then.card) and abs(then.card - first.card) <= CLOSE
            )
            if near and first.seat != then.seat:
                text = f"✓ Close call! {label(first.card)}, then {label(then.card)}."
                return [line((text, f"bold {GOOD}"))]
    return []


def _floors(view: View) -> Lines:
    for floor in filter(None, (_star_floor(view, pile) for pile in view.settings.piles)):
        return [faint(f"Every card left lies past {label(floor)}, so all count on from there.")]
    return []


def prompt(view: View) -> Text:
    if view.phase is Phase.OVER:
        return line(("Level cleared!", f"bold {GOOD}") if view.lives else ("No lives left.", BOLD))
    if not view.hand:
        return faint("Your cards are all out. Enter skips the waiting.")
    if view.phase is Phase.READYING:
        if view.seat in view.ready:
            return faint("Ready. Waiting for the others.")
        return line("Look at your hand, and press ", ("Enter", KEY), " when you are ready.")
    if view.must_choose:
        return line(("Choose what the star takes: Space for white, d for red.", GOLD))
    if view.phase is Phase.CHOOSING:
        return faint("The others are choosing what the star takes.")
    if view.seat in view.raised:
        return line(("★ Your hand is raised for a star. Press s to lower it.", GOLD))
    if view.raised:
        who = subject(min(view.raised), seat_names(view.settings))
        return line((f"{who} wants a star. Press s to agree, or play on.", GOLD))
    return line(("Go.", f"bold {GOOD}"), " Play when it feels like time.")


def why_not(action: e.Action, view: View) -> str:
    if not view.hand:
        return "Your cards are all out. Enter skips the waiting."
    if view.phase is Phase.CHOOSING:
        if not view.must_choose:
            return "Play has stopped while the others choose what the star takes."
        return "First choose what the star takes: Space for white, d for red."
    ready = view.seat in view.ready
    cure = "The others are not ready yet." if ready else "Press Enter when you are ready."
    match action:
        case e.Signal() if not view.stars:
            return "The team has no star left."
        case e.Signal():
            return f"A star can only be asked for during play. {cure}"
        case e.Play() if view.phase is Phase.PLAYING:
            return "You have no card for that pile."
        case e.Play():
            return f"No card can be played while play is stopped. {cure}"
        case e.Refocus():
            return f"Play is stopped already. {cure}"
    return f"You are ready. {cure}" if ready else "Play is already on. Space plays your card."
