"""Why a key did nothing in The Mind."""

from trainer.mind.rules import events as e
from trainer.mind.rules.level import Phase
from trainer.mind.rules.view import View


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
