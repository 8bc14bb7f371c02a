"""Totals over the cards that a stand-in has answered."""

from collections import Counter

from trainer.app.stand_in import ReportRow, Tally, median_of
from trainer.mindjob.sessions import CardSessionT
from trainer.progress.runs import Data
from trainer.ui.words import in_ms, percent


class CardTally(Tally[CardSessionT]):
    """The accuracy and the median reaction time over simulated sessions."""

    def __init__(self) -> None:
        super().__init__()
        self._cards = 0
        self._rts_ms: Counter[float] = Counter()

    def add(self, session: CardSessionT) -> None:
        super().add(session)
        self._cards += len(session.counted)
        self._rts_ms.update(t.rt_ms or 0 for t in session.trials if t.outcome == "correct")

    def as_json(self) -> Data:
        right = self._rts_ms.total() / self._cards if self._cards else None
        return super().as_json() | {"accuracy": right, "median_rt_ms": median_of(self._rts_ms)}

    def rows(self, totals: Data) -> list[ReportRow]:
        return [
            ("accuracy", percent(totals["accuracy"])),
            ("median reaction", in_ms(totals["median_rt_ms"])),
        ]
