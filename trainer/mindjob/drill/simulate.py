"""Whole drills, played by a stand-in on the virtual clock."""

from collections.abc import Callable, Sequence
from datetime import datetime

from msgspec.structs import replace

from trainer.app.flags import Flags
from trainer.app.stand_in import ReportRow, StandIn
from trainer.chance import stream
from trainer.mindjob.drill.report import PresetRun
from trainer.mindjob.figures import CardTally
from trainer.mindjob.flags import drill_settings
from trainer.mindjob.rules.cards import PALETTES, Deck
from trainer.mindjob.rules.drill import Drill, Phase, left_off_ms
from trainer.mindjob.rules.settings import DrillSettings
from trainer.mindjob.rules.skills import SKILLS, Answerer, Skill
from trainer.mindjob.rules.trials import score
from trainer.mindjob.sessions import DrillSession
from trainer.progress.history import History
from trainer.progress.runs import Data
from trainer.ui.words import in_ms

TYPIST_MS_PER_LETTER = 160


def play_drills(
    settings: DrillSettings, decks: Sequence[Deck], skill: Skill
) -> Callable[[int, datetime | None], DrillSession]:
    """Return a function that plays one drill each time that it is called.

    An adaptive drill starts at the deadline at which the one before it left off.
    """

    def play(seed: int, when: datetime | None) -> DrillSession:
        nonlocal settings
        session = play_drill(settings, decks, seed, skill, when)
        if settings.adaptive:
            settings = replace(settings, deadline_ms=left_off_ms(session.trials))
        return session

    return play


def answer_all(drill: Drill, answerer: Answerer) -> float:
    """Play a drill out with a simulated player, and return the time at which it ended."""
    t_ms = 0.0
    while not drill.over:
        t_ms = drill.due_ms
        drill.wake(t_ms)
        if drill.phase is Phase.CARD:
            rt_ms, said = answerer.respond(drill.card, drill.right)
            rt_ms = round(rt_ms, 1)  # A tally keeps a count for each distinct time.
            if drill.settings.answer == "typed":
                drill.start_typing(t_ms + rt_ms)
                rt_ms += TYPIST_MS_PER_LETTER * (len(said) - 1)
            if t_ms + rt_ms < drill.due_ms:
                drill.answer(t_ms + rt_ms, said)
    return t_ms


def play_drill(
    settings: DrillSettings,
    decks: Sequence[Deck],
    seed: int,
    skill: Skill,
    when: datetime | None = None,
) -> DrillSession:
    drill = Drill(settings, decks, seed)
    session = DrillSession.of(drill, seed, when)
    answerer = Answerer(skill, PALETTES[settings.palette], stream(seed, "person"))
    ended_ms = answer_all(drill, answerer)
    session.update(drill, ended_ms)
    session.simulated = True
    session.practice = "focus" if settings.focus else None
    return session


class DrillTally(CardTally[DrillSession]):
    """The totals over simulated drills."""

    def __init__(self) -> None:
        super().__init__()
        self._points = 0
        self._last_deadlines_ms = 0.0

    def add(self, session: DrillSession) -> None:
        super().add(session)
        self._points += score(session.trials)
        self._last_deadlines_ms += session.trials[-1].deadline_ms or 0

    def as_json(self) -> Data:
        return super().as_json() | {
            "mean_score": self._points / self.games,
            "mean_last_deadline_ms": self._last_deadlines_ms / self.games,
        }

    def rows(self, totals: Data) -> list[ReportRow]:
        return [
            *super().rows(totals),
            ("mean score", f"{totals['mean_score']:,.0f}"),
            ("mean last deadline", in_ms(totals["mean_last_deadline_ms"])),
        ]


class SurvivalTally(DrillTally):
    """The totals over simulated runs of Survival. A run of 0 cards counts its first limit."""

    _cards_survived = 0
    _limits_reached_ms = 0.0

    def add(self, session: DrillSession) -> None:
        super().add(session)
        run = PresetRun(session)
        self._cards_survived += run.result
        self._limits_reached_ms += run.limit_ms or session.settings.deadline_ms

    def as_json(self) -> Data:
        return super().as_json() | {
            "mean_cards_survived": self._cards_survived / self.games,
            "mean_limit_reached_ms": self._limits_reached_ms / self.games,
        }

    def rows(self, totals: Data) -> list[ReportRow]:
        return [
            ("mean cards survived", f"{totals['mean_cards_survived']:.1f}"),
            ("mean limit reached", in_ms(totals["mean_limit_reached_ms"])),
            *CardTally.rows(self, totals),
        ]


class DrillStandIn(StandIn[DrillSession]):
    """The simulated player of `simulate drill`."""

    def __init__(self, flags: Flags, history: History) -> None:
        settings, decks = drill_settings(flags)
        self.tally = SurvivalTally() if settings.preset == "survival" else DrillTally()
        self._next = play_drills(settings, decks, SKILLS[flags["skill"]])

    def play(self, seed: int, when: datetime) -> DrillSession:
        return self._next(seed, when)
