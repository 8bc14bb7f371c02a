"""Games of The Mind as rows to export."""

from collections.abc import Iterator

from msgspec.structs import asdict

from trainer.activities.mind.coach.blame import blames
from trainer.activities.mind.fit import fits, waits_of
from trainer.games.mind.events import Mistake, Played, Revealed, StarThrown
from trainer.games.mind.record import LevelRecord
from trainer.progress.sheets import Sheet
from trainer.storage.export import Row
from trainer.storage.formats import MindSession


def wait_rows(session: MindSession) -> Iterator[Row]:
    for level in session.levels if fits(session.settings.mode, session.practice) else ():
        for wait in waits_of(level):
            yield asdict(wait) | {"level": level.level, "censored": not wait.played}


def card_rows(session: MindSession) -> Iterator[Row]:
    for level in session.levels:
        fates = _fates(level, session)
        about = {"level": level.level, "level_over": level.over, "level_cleared": level.cleared}
        held = {"fate": "held", "t_ms": None, "lives_lost": 0, "cause": None, "cause_seat": None}
        holders = {card: seat for seat, hand in enumerate(level.hands) for card in hand}
        for card in fates | holders:
            pile = "red" if card < 0 else "white"
            dealt = {"seat": holders.get(card), "card": abs(card), "pile": pile}
            yield about | dealt | held | fates.get(card, {})


def _fates(level: LevelRecord, session: MindSession) -> dict[int, dict[str, object]]:
    """What became of each card that left a hand, in the order in which they left."""
    causes = (each for each in blames(level, session.settings) if each.cause != "face-down")
    fates: dict[int, dict[str, object]] = {}
    for event in level.events:
        match event:
            case Played(t_ms, _, card):
                fates[card] = {"fate": "played", "t_ms": t_ms}
            case Mistake(t_ms, _, card, discards):
                blame = next(causes)
                fates.setdefault(card, {}).update(
                    lives_lost=1, cause=blame.cause, cause_seat=blame.seat
                )
                fates |= {each.card: {"fate": "skipped", "t_ms": t_ms} for each in discards}
            case StarThrown(t_ms, discards):
                fates |= {each.card: {"fate": "star", "t_ms": t_ms} for each in discards}
            case Revealed(_, [*_, last], lives_lost) if lives_lost:
                fates.setdefault(last, {}).update(lives_lost=lives_lost, cause="face-down")
    return fates


SHEETS = {
    "mind": Sheet(
        (
            *("level", "level_over", "level_cleared", "seat", "card", "pile"),
            *("fate", "t_ms", "lives_lost", "cause", "cause_seat"),
        ),
        card_rows,
    ),
    "waits": Sheet(("level", "gap", "wait_ms", "censored", "after_teammate"), wait_rows),
}
