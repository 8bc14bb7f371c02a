"""What cost a game of The Mind its lives, and the advice that follows from that."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from trainer.mind.coach import words
from trainer.mind.coach.blame import Blame
from trainer.mind.coach.face_down import Misorder
from trainer.mind.coach.judgment import Judgment
from trainer.mind.coach.paces import Lean
from trainer.mind.mistakes import ADVICE, mistake_in
from trainer.seats import PLAYER, Names
from trainer.ui.words import listed

LEAN_CURES = {"early": "wait longer", "late": "go sooner"}


class Loss(Struct, frozen=True):
    """One lost life, and who was to blame for it."""

    level: int
    sentence: str
    """The coach's account of the mistake."""
    seat: int | None = None
    """The seat that was to blame, or None if the cards were too close for anyone."""
    way: Lean | None = None
    """Whether that seat was early or late."""


def losses(game: Sequence[Judgment]) -> list[Loss]:
    """Return a loss for each life that a game cost, in order."""
    found = []
    for judgment in game:
        found += [_face_up_loss(blame, judgment) for blame in judgment.blames]
        # A face-down pile can cost fewer lives than it has misorders. The player's count first.
        face_down_lives = judgment.level.lives_lost - len(judgment.blames)
        own = judgment.players_misorders
        misorders = [*own, *(each for each in judgment.misorders if each not in own)]
        found += [_face_down_loss(each, judgment) for each in misorders[:face_down_lives]]
    return found


def _face_up_loss(blame: Blame, judgment: Judgment) -> Loss:
    """Return the `Loss` for one mistake. A shared mistake counts as the player's loss."""
    loss = Loss(judgment.level.level, words.headline(blame))
    teammates_faults = (held for held in blame.at_fault if held.seat != PLAYER)
    fault = blame.players_fault or next(teammates_faults, None)
    if fault is None:
        return loss
    return replace(loss, seat=fault.seat, way="early" if fault.miss < 0 else "late")


def _face_down_loss(misorder: Misorder, judgment: Judgment) -> Loss:
    loss = Loss(judgment.level.level, words.misorder(misorder, judgment))
    if misorder.at_fault is None:
        return loss
    way: Lean = "early" if misorder.cause == "rushed" else "late"
    return replace(loss, seat=judgment.seat_of(misorder.at_fault), way=way)


def tally(judgment: Judgment) -> str:
    """Account for each life of a level, as in "2 lives lost: 1 by you and 1 by Gizmo."."""
    at_fault = [[held.seat for held in blame.at_fault] for blame in judgment.blames]
    for face_down in losses([judgment])[len(judgment.blames) :]:
        at_fault.append([] if face_down.seat is None else [face_down.seat])
    alone = Counter(seats[0] for seats in at_fault if len(seats) == 1)
    own = alone.pop(PLAYER, 0)
    teammates = judgment.names[min(alone)] if len(alone) == 1 else "teammates"
    shares = [
        (own, "by you"),
        (alone.total(), f"by {teammates}"),
        (sum(len(seats) > 1 for seats in at_fault), "shared"),
        (at_fault.count([]), "by bad luck"),
    ]
    shares = [(lives, how) for lives, how in shares if lives]
    lost = f"{len(at_fault)} lives lost"
    if len(shares) == 1:
        return f"{lost}, {'both' if len(at_fault) == 2 else 'all'} {shares[0][1]}."
    return f"{lost}: {listed([f'{lives} {how}' for lives, how in shares])}."


def tip(game: Sequence[Judgment]) -> str | None:
    """Return the advice for a game's results, which is about whatever cost the most lives.

    That is the player, the teammates or bad luck. In a tie, the player comes first.
    """
    played = [judgment for judgment in game if judgment.moments]
    if not played:
        return None
    lean, lost = played[-1].lean, losses(played)
    if not lost:
        return words.LEANS[lean] if lean else None

    own = [loss for loss in lost if loss.seat == PLAYER]
    teammates = [loss for loss in lost if loss.seat not in (PLAYER, None)]
    close_calls = [loss for loss in lost if loss.seat is None]
    costliest = max(own, teammates, close_calls, key=len)
    if costliest is own:
        return _about_the_player(own, len(lost))
    if costliest is teammates:
        cause = _about_teammates(teammates, len(lost), played[-1].names)
    else:
        cause = f"Cards too close to call cost {_share(len(close_calls), len(lost))}."

    if lean:
        return f"{cause} You run {lean}: {LEAN_CURES[lean]}."
    if own:
        return f"{cause} Your own timing cost {len(own)}."
    return f"{cause} You were not clearly at fault."


def _about_the_player(own: Sequence[Loss], lives_lost: int) -> str:
    """Say in which direction the player's mistakes lay, and give the cure.

    The advice names no kind of wait. One game's mistakes mostly fall on whichever kind is
    commonest, so they would point to a weakness that the details and the plan do not find.
    """
    early = sum(loss.way == "early" for loss in own)
    late = len(own) - early
    if early == late:
        share = _share(len(own), lives_lost)
        return f"Your timing cost {share}: {early} early, {late} late. Keep one pace."
    way: Lean = "early" if early > late else "late"
    cure = ADVICE[mistake_in(None, way)].cure
    return f"Playing {way} cost {_share(max(early, late), lives_lost)}. {cure}"


def _about_teammates(theirs: Sequence[Loss], lives_lost: int, names: Names) -> str:
    """Say how many lives the teammates cost.

    The sentence names a teammate if that one caused every loss. If those losses were also all early
    or all late, the sentence says which.
    """
    share = _share(len(theirs), lives_lost)
    seat, way = theirs[0].seat, theirs[0].way
    assert seat is not None
    if any(loss.seat != seat for loss in theirs):
        return f"Your teammates' timing cost {share}."
    if any(loss.way != way for loss in theirs):
        return f"{names[seat]}'s timing cost {share}."
    return f"{names[seat]} playing {way} cost {share}."


def _share(lives: int, lives_lost: int) -> str:
    """Put some of the lost lives in words, as in "2 of the 3 lives"."""
    if lives < lives_lost:
        return f"{lives} of the {lives_lost} lives"
    return "a life" if lives == 1 else f"{lives} lives"
