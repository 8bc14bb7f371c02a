"""Whole table games, played by a stand-in on the virtual clock."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import get_args

from trainer.app.clocks import play_out
from trainer.app.flags import Flags
from trainer.app.stand_in import ReportRow, StandIn, win_rate, win_totals
from trainer.mindjob.figures import CardTally
from trainer.mindjob.flags import table_settings, with_usual_table_size
from trainer.mindjob.rules.cards import Deck
from trainer.mindjob.rules.company import stand_in_skill
from trainer.mindjob.rules.record import SlapOutcome
from trainer.mindjob.rules.settings import TableSettings
from trainer.mindjob.rules.skills import SKILLS, Skill
from trainer.mindjob.rules.stages import seated_at
from trainer.mindjob.rules.table import Table
from trainer.mindjob.sessions import TableSession
from trainer.mindjob.table.figures import TableRun
from trainer.progress.history import History
from trainer.progress.runs import Data


def play_table(
    settings: TableSettings,
    decks: Sequence[Deck],
    seed: int,
    skill: Skill,
    when: datetime | None = None,
) -> TableSession:
    table = Table(settings, decks, seed, skill)
    play_out(table)
    session = TableSession.of(table, seed, when)
    session.update(table)
    session.simulated = True
    return session


class TableTally(CardTally[TableSession]):
    def __init__(self) -> None:
        super().__init__()
        self._wins = 0
        self._slaps: Counter[str] = Counter()

    def add(self, session: TableSession) -> None:
        super().add(session)
        self._wins += TableRun(session).won
        self._slaps.update(slap.outcome for slap in session.slaps)

    def as_json(self) -> Data:
        slaps = {outcome: self._slaps[outcome] for outcome in sorted(get_args(SlapOutcome))}
        return super().as_json() | win_totals(self._wins, self.games) | {"slaps": slaps}

    def rows(self, totals: Data) -> list[ReportRow]:
        slaps = ", ".join(f"{name} {count:,}" for name, count in totals["slaps"].items())
        return [("wins of seat 0", win_rate(totals)), *super().rows(totals), ("slaps", slaps)]


class TableStandIn(StandIn[TableSession]):
    def __init__(self, flags: Flags, history: History) -> None:
        self.tally = TableTally()
        self._settings, self._decks = table_settings(with_usual_table_size(flags, history))
        self._guests = not flags["rule"]
        self._skill = stand_in_skill(self._settings)
        if flags["my_skill"]:
            self._skill = SKILLS[flags["my_skill"]]

    def play(self, seed: int, when: datetime) -> TableSession:
        settings = self._settings
        if settings.stage:
            settings = seated_at(settings, settings.stage, seed, guests=self._guests)
        return play_table(settings, self._decks, seed, self._skill, when)
