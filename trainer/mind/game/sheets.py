"""Games of The Mind as rows to export."""

from collections.abc import Iterator

from msgspec.structs import asdict

from trainer.mind.coach.judgment import GradedCard, Judgment, judgments
from trainer.mind.rules.events import Mistake, Played, Revealed, StarThrown
from trainer.mind.sessions import MindSession
from trainer.mind.timing.fit import can_be_fitted, waits_of
from trainer.progress.sheets import Sheet
from trainer.storage.export import Row


def wait_rows(session: MindSession) -> Iterator[Row]:
    for level in session.levels if can_be_fitted(session.settings.mode, session.practice) else ():
        for wait in waits_of(level):
            yield asdict(wait) | {"level": level.level, "censored": not wait.played}


def card_rows(session: MindSession) -> Iterator[Row]:
    for judgment in judgments(session.levels, session.settings):
        level, fates = judgment.level, _fates(judgment)
        about = {"level": level.level, "level_over": level.over, "level_cleared": level.cleared}
        held = {"fate": "held", "t_ms": None, "lives_lost": 0, "cause": None, "cause_seat": None}
        holders = {card: seat for seat, hand in enumerate(level.hands) for card in hand}
        grades = {graded.card: graded for graded in judgment.cards}
        for card in fates | holders:
            pile = "red" if card < 0 else "white"
            dealt = {"seat": holders.get(card), "card": abs(card), "pile": pile}
            yield about | dealt | held | fates.get(card, {}) | _grade(grades.get(card))


def _grade(card: GradedCard | None) -> dict[str, object]:
    held = card.held if card else None
    return {
        "grade": card.grade if card else None,
        "gap": held.gap if held else None,
        "due_ms": round(held.due_ms, 1) if held else None,
        "wait_ms": round(held.waited_ms, 1) if held else None,
    }


def _fates(judgment: Judgment) -> dict[int, dict[str, object]]:
    """What became of each card that left a hand, in the order in which they left."""
    fates: dict[int, dict[str, object]] = {}
    for event in judgment.level.events:
        match event:
            case Played(t_ms, _, card):
                fates[card] = {"fate": "played", "t_ms": t_ms}
            case Mistake(t_ms, _, card, discards):
                fates.setdefault(card, {}).update(lives_lost=1)
                fates |= {discard.card: {"fate": "skipped", "t_ms": t_ms} for discard in discards}
            case StarThrown(t_ms, discards):
                fates |= {discard.card: {"fate": "star", "t_ms": t_ms} for discard in discards}
            case Revealed(_, [*_, last], lives_lost) if lives_lost:
                fates.setdefault(last, {}).update(lives_lost=lives_lost, cause="face-down")
    for blame in judgment.blames:
        fates[blame.played.card].update(cause=blame.cause, cause_seat=blame.seat)
    return fates


MIND_SHEETS = {
    "mind": Sheet(
        (
            *("level", "level_over", "level_cleared", "seat", "card", "pile"),
            *("fate", "t_ms", "lives_lost", "cause", "cause_seat"),
            *("grade", "gap", "due_ms", "wait_ms"),
        ),
        card_rows,
    ),
    "waits": Sheet(("level", "gap", "wait_ms", "censored", "after_teammate"), wait_rows),
}
