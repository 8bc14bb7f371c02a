"""Table games as rows to export."""

from collections.abc import Iterator, Sequence

from msgspec.structs import asdict

from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.record import flip_of, turns
from trainer.mindjob.sessions import TableSession
from trainer.mindjob.sheets import CARDS
from trainer.progress.sheets import Sheet
from trainer.storage.export import Row

ABOUT = ("word", "ink", "background", "expected", "call", "seat")


def slap_rows(session: TableSession) -> Iterator[Row]:
    played = turns(session.events)
    for slap in session.slaps:
        # A card that stood is closed at the very time at which the next one may be flipped.
        turn = next((events for events in reversed(played) if events[0].t_ms < slap.t_ms), None)
        yield dict.fromkeys(ABOUT) | asdict(slap) | (_about(turn, session) if turn else {})


def _about(turn: Sequence[e.Event], session: TableSession) -> dict[str, object]:
    flip = flip_of(turn)
    call = next((event.answer for event in turn if isinstance(event, e.Called)), None)
    card = asdict(session.cards[flip.card])
    return card | {"expected": flip.right.expected, "call": call, "seat": flip.seat}


TABLE_SHEETS = {
    "mindjob": CARDS,
    "slaps": Sheet(("t_ms", "outcome", "rt_ms", "behind_ms", *ABOUT, "off_ms"), slap_rows),
}
