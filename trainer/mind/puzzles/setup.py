"""A run of puzzles with its settings chosen."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import cycle, islice

from msgspec.structs import replace
from rich.text import Text

from trainer.app.flags import Flags, either
from trainer.app.loop import Loop
from trainer.app.options import Choice, Option, Value
from trainer.app.seat import Seat
from trainer.app.setup import Brief, Setup
from trainer.errors import Refusal
from trainer.mind.cards import load_numerals
from trainer.mind.pace import pace_choice
from trainer.mind.puzzles.flags import puzzle_settings
from trainer.mind.puzzles.form import Form
from trainer.mind.puzzles.lesson import GuidedPuzzles
from trainer.mind.puzzles.report import UNRATED_PACE
from trainer.mind.puzzles.rules import puzzle_rules
from trainer.mind.puzzles.scene import IN_PLAY, PuzzleScene
from trainer.mind.rules.puzzles.plan import PERSONAL_EVERY
from trainer.mind.rules.puzzles.puzzle import PuzzleSettings, Situation, result_of
from trainer.mind.rules.puzzles.run import PuzzleDrill
from trainer.mind.sessions import PuzzleSession
from trainer.mind.timing.themes import NAMES
from trainer.progress.days import day_of
from trainer.progress.history import History
from trainer.storage.sessions import Practice, now
from trainer.ui.bindings import PAUSE, legend
from trainer.ui.layout import center_line
from trainer.ui.page import Chapter, cut_list
from trainer.ui.text import BLANK, GOLD, KEY, Lines, faint, line
from trainer.ui.words import count_of

FEWEST_REPLAYED, MOST_REPLAYED = 3, 24


class PuzzleSetup(Setup[PuzzleSettings, PuzzleSession]):
    kind = "puzzles"
    restarts_at_once = True
    _form: Form | None = None

    @classmethod
    def from_flags(cls, flags: Flags, history: History) -> "PuzzleSetup":
        flags = either(flags, "mistakes", "theme")
        settings = puzzle_settings(flags)
        if flags["mistakes"]:
            due = Form.of(history).returns.due(day_of(now()))[: settings.count]
            if not due:
                raise Refusal("No mistake is due. One comes back on the day after it was made.")
            settings = replace(settings, replay=tuple(due))
        return cls(settings, flags["seed"])

    @classmethod
    def from_session(cls, session: PuzzleSession) -> "PuzzleSetup":
        return cls(session.settings)

    @classmethod
    def of_mistakes(cls, session: PuzzleSession, step: int | None = None) -> "PuzzleSetup | None":
        failed = (puzzle.situation for puzzle in session.puzzles if result_of(puzzle).failed)
        return cls.replaying(failed, session.settings)

    @classmethod
    def replaying(
        cls, situations: Iterable[Situation], paced: PuzzleSettings
    ) -> "PuzzleSetup | None":
        """A run of these situations, if any. Too few are repeated, with fresh numbers."""
        some = list(situations)[-MOST_REPLAYED:]
        replay = tuple(islice(cycle(some), max(len(some), FEWEST_REPLAYED)))
        return cls(replace(paced, theme=None, replay=replay)) if replay else None

    def brief(self) -> Brief:
        settings = self.settings
        parts = [count_of(len(settings.replay) or settings.count, "puzzle")]
        if settings.replay:
            parts.append("your mistakes, with fresh numbers")
        elif settings.theme:
            parts.append(NAMES[settings.theme])
        if self.why_uncounted() or not settings.at_a_rated_pace:
            parts.append("unrated")
        body = puzzle_rules()[0][1]
        if settings.replay:
            body = _mistakes(settings.replay)
        elif self.familiar and not settings.theme:
            body = [BLANK, BLANK, *map(center_line, self._standing())]
        if not (self.why_uncounted() or settings.at_a_rated_pace):
            body = [*body, BLANK, center_line((UNRATED_PACE, GOLD))]
        keys = line(faint("In play:  "), legend([*IN_PLAY, PAUSE]))
        return Brief("PUZZLES", " · ".join(parts), body, [keys])

    def rules(self) -> Sequence[Chapter]:
        return puzzle_rules()

    def options(self) -> list[Option[PuzzleSettings]]:
        now = self.settings
        counts = [Value(str(count), replace(now, count=count)) for count in (12, 24, 48)]
        themes = [
            Value(
                "all, rated", replace(now, theme=None), "Mixed, and leaning toward your weak ones."
            )
        ]
        themes += [
            Value(name, replace(now, theme=theme), "Unrated.") for theme, name in NAMES.items()
        ]
        return [
            Choice("Puzzles", now, counts, str(now.count)),
            Choice("Theme", now, themes),
            pace_choice(now, usual="about 0.35 s a number", about="Drawn anew for each run."),
        ]

    def prepare(self, history: History) -> None:
        load_numerals()
        self._form = Form.of(history)
        self._form.rater.turn_to(day_of(now()).toordinal())

    def why_uncounted(self) -> Practice | None:
        if self.settings.replay:
            return "mistakes"
        return "theme" if self.settings.theme else super().why_uncounted()

    def teach(self, loop: Loop) -> bool:
        loop.run(GuidedPuzzles(), self.rules)
        return True

    def play(self, seat: Seat) -> PuzzleSession:
        form = self._form or Form.of(seat.loop.history)
        if self.why_uncounted():
            run = PuzzleDrill(self.settings, self.seed(), form.rater)
            run.leave_unrated()
        else:
            run = form.new_drill(self.settings, self.seed(), day_of(now()))
        session = self.stamp(PuzzleSession.of(run))
        seat.play(PuzzleScene(run, session), self.rules)
        return session

    def _standing(self) -> Lines:
        if self._form is None or self.why_uncounted():
            return []
        rating, due = self._form.rater.rating, self._form.returns.due(day_of(now()))
        lines = [line("Your rating: ", (str(rating), KEY))]
        if rating.dated and (day := self._form.rater.rated_on):
            lines.append(faint(f"It is from {date.fromordinal(day)}, so you start gently."))
        if due and self.settings.count >= PERSONAL_EVERY:
            lines += [BLANK, line("Some of your earlier mistakes will come back.")]
        return lines


def _mistakes(replay: Sequence[Situation]) -> Lines:
    def describe(situation: Situation) -> Text:
        if situation.star_due:
            return line("  · a star that was due")
        return line(
            f"  · {NAMES[situation.theme]}",
            faint(f", at a gap of about {situation.gap}" if situation.gap else ""),
        )

    listed = cut_list([describe(situation) for situation in dict.fromkeys(replay)], 10)
    advice = "Watch the pace first. Then wait out each gap from Go, or from the last card."
    return [line("What went wrong comes again, as puzzles:"), BLANK, *listed, BLANK, line(advice)]
