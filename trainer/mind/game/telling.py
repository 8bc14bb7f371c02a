"""What the table of The Mind says in words: the news, what to do, and why a key did nothing."""

from rich.text import Text

from trainer.mind.cards import card_text
from trainer.mind.game.near_miss import NearMiss
from trainer.mind.game.showing import Showing, star_floor
from trainer.mind.rules import events as e
from trainer.mind.rules.cards import label
from trainer.mind.rules.level import Phase
from trainer.mind.rules.settings import MAX_LIVES, MAX_STARS, REWARDS
from trainer.mind.rules.view import View
from trainer.mind.seat_names import seat_names
from trainer.seats import Names, named, subject, whose
from trainer.ui.text import BAD, BLANK, BOLD, GOLD, GOOD, KEY, faint, line
from trainer.ui.words import capital, count_of


def news(showing: Showing) -> Text:
    """Return the one line that tells what has just happened. It is blank if there is no news."""
    view, names = showing.view, seat_names(showing.view.settings)
    if showing.reveals:
        lost = sum(reveal.lives_lost for reveal in showing.reveals)
        if lost:
            cost = count_of(lost, "life", "lives")
            return line((f"✗ Turned over, the cards are out of order: {cost} lost.", f"bold {BAD}"))
        return line(("✓ Turned over, the cards are in order.", f"bold {GOOD}"))
    match showing.stop:
        case e.Mistake() as mistake:
            return line((_mistake(mistake, view.lives, names), f"bold {BAD}"))
        case e.StarThrown(_, discards):
            shown = [f"{named(each.seat, names)} {card_text(each.card)}" for each in discards]
            return line((f"★ Star thrown: {', '.join(shown)}.", f"bold {GOLD}"))
        case e.Refocused() as refocus if refocus in showing.pauses:
            return line("The game was paused. All waiting starts again.")
        case e.Refocused(_, seat):
            return line(f"{subject(seat, names)} called a refocus. All waiting starts again.")
    if showing.near_miss:
        return line((_near_miss(showing.near_miss, names), f"bold {GOOD}"))
    if refuser := showing.refused_a_star:
        return line((f"{subject(refuser, names)} said no to a star, and played on.", GOLD))
    if not showing.started:
        return _stakes(view)
    for pile in view.settings.piles:
        if floor := star_floor(view, pile):
            return faint(f"Every card left lies past {label(floor)}, so all count on from there.")
    return BLANK


def _mistake(mistake: e.Mistake, lives: int, names: Names) -> str:
    first, *more = mistake.discards
    held = f"{subject(first.seat, names)} still held {label(first.card)}"
    if more:
        held += f", and {len(more)} more {'was' if len(more) == 1 else 'were'} skipped"
    if lives == 0:
        return f"✗ {held}."
    if lives == 1:
        return f"✗ {held}. Last life!"
    return f"✗ {held}. One life lost."


def _near_miss(miss: NearMiss, names: Names) -> str:
    margin = f"{max(miss.margin_ms / 1000, 0.01):.2f}"
    first = f"{capital(whose(miss.first.seat, names))} {label(miss.first.card)}"
    second = f"{whose(miss.second.seat, names)} {label(miss.second.card)}"
    return f"✓ Phew! {first} beat {second} by {margin} s."


def _stakes(view: View) -> Text:
    """Say what clearing this level would bring: the win, the goal or a reward."""
    if view.number == view.settings.final_level:
        if view.number == view.settings.first_level:
            return BLANK
        return line(("The last level. Clear it to win!", GOLD))
    if view.number == view.settings.goal_level:
        return line(("⚑ This level is your goal.", GOLD))
    reward = REWARDS.get(view.number)
    has_room = view.stars < MAX_STARS if reward == "star" else view.lives < MAX_LIVES
    if reward and has_room:
        return line((f"This level earns a {reward}.", GOLD))
    return BLANK


def prompt(view: View) -> Text:
    """Return the line that tells the player what to do now."""
    if view.phase is Phase.OVER:
        return BLANK if view.lives else line(("No lives left.", BOLD))  # A banner tells the rest.
    if not view.hand:
        return faint("Your cards are all out. Enter skips the waiting.")
    if view.phase is Phase.READYING:
        if view.seat in view.ready:
            return faint("Ready. Waiting for the others.")
        return line("Press ", ("Enter", KEY), " when you are ready.")
    if view.must_choose:
        return line(("Choose what the star takes: Space for white, d for red.", GOLD))
    if view.phase is Phase.CHOOSING:
        return faint("The others are choosing what the star takes.")
    if view.seat in view.raised:
        return line(("★ You ask for a star. It takes every hand. Press s to lower yours.", GOLD))
    if view.raised:
        who = subject(min(view.raised), seat_names(view.settings))
        return line((f"{who} wants a star. Press s to agree, or play on.", GOLD))
    return line(("Go.", f"bold {GOOD}"), " Play when it feels like time.")


def why_not(action: e.Action, view: View) -> str:
    """Explain why the player's action did nothing, and what to do instead."""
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
            return f"Too soon to play a card. {cure}"
        case e.Refocus():
            return f"Nobody is waiting yet. {cure}"
    return f"You are ready. {cure}" if ready else "Play is already on. Space plays your card."
