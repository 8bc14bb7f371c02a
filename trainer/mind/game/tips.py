"""The one line with which a first game of The Mind teaches, at the moment when it is needed.

A tip depends only on what the player can see, so it changes only when something happens at the
table. It says how a wait should feel, and never gives a time that could be counted off.
"""

from trainer.mind.coach.words import LONG_GAP, SHORT_GAP
from trainer.mind.game.showing import Stop
from trainer.mind.rules import events as e
from trainer.mind.rules.cards import WHITE
from trainer.mind.rules.game import Game
from trainer.mind.rules.level import Phase
from trainer.mind.rules.stars import star_is_due
from trainer.mind.rules.view import View

GUIDED_LEVELS = 2
"""Up to this level, every wait has a tip. After it, only a new situation has one."""
WHEN_READY = "Press Enter when you are ready."
LENGTHS = ((SHORT_GAP, "a very short"), (LONG_GAP - 1, "a short"), (40, "a long"))
"""The words for a wait, each with the widest gap that it stands for.

A wait is long from the same gap on as it is for the coach and the teammates.
"""
ABOUT_HALF_A_MINUTE_S = (24, 38)


def tip(game: Game, view: View) -> str:
    """Return the tip for this moment of a base game, or "" if none is needed."""
    if not view.hand or view.raised:
        return ""
    if view.phase is Phase.READYING and view.seat not in view.ready:
        return _before_play(game, view)
    if view.phase is Phase.PLAYING:
        return _during_play(game, view)
    return ""


def sense_of_scale(view: View) -> str:
    """Return a rough idea of how long waits are, until the game's first card falls, or else "".

    The sentence is the same whatever the player holds, so it gives no time to count off.
    """
    shortest_s, longest_s = ABOUT_HALF_A_MINUTE_S
    is_true = shortest_s <= 90 * view.settings.pace_s <= longest_s
    if is_true and view.number == 1 and not view.floor(WHITE):
        return "Take your time: a 1 goes at once, but a 90 waits about half a minute."
    return ""


def _before_play(game: Game, view: View) -> str:
    if not any(isinstance(event, e.Started) for event in game.levels[-1].events):
        if view.number == 1:
            return f"All cards go on one pile, lowest first. {WHEN_READY}"
        if view.number == 2:
            return f"Each level deals one more card. {WHEN_READY}"
        return ""
    stops: list[Stop] = []
    for level in game.levels:
        stops += [event for event in level.events if isinstance(event, Stop)]
    mistakes = [stop for stop in stops if isinstance(stop, e.Mistake)]
    if len(mistakes) == 1 and stops[-1] is mistakes[0]:
        return f"A skipped card costs the team a life. {WHEN_READY}"
    return ""


def _during_play(game: Game, view: View) -> str:
    card, top = view.hand[0], view.floor(WHITE)
    gap = card - top
    knows_stars = any(level.stars_thrown for level in game.levels)
    if view.stars and not knows_stars and star_is_due(card, gap, view.others_hold):
        return "Go. A hard wait! Press s for a star: everyone drops their lowest card."
    if view.number == GUIDED_LEVELS + 1 and not top:
        return "Go. If you lose the thread, r stops the game for a fresh start."
    if view.number > GUIDED_LEVELS:
        return ""
    if not view.others_hold:
        return "Go. Nobody else has cards, so press Space at once."
    if gap == 1:
        return f"Go. No card fits below your {card}, so press Space at once."
    feel = f"feel {_length_of_wait(gap)} wait, then press Space."
    if not top:
        return f"Go. Higher cards wait longer: {feel}"
    return f"Go. Start again from {top}: {feel}"


def _length_of_wait(gap: int) -> str:
    for widest, words in LENGTHS:
        if gap <= widest:
            return words
    return "a very long"
