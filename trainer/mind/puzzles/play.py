"""Playing a run of puzzles: the scene on the real clock, and the setup that leads to it."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import partial
from itertools import cycle, islice

from msgspec.structs import replace
from rich.text import Text

from trainer.app.flags import Flags, either
from trainer.app.options import Choice, Option, Value, declared_choices
from trainer.app.scene import GameScene
from trainer.app.seat import Seat
from trainer.app.setup import FREE_PLAY, Brief, Occasion, Setup
from trainer.app.starter import Starter, occasion_of
from trainer.errors import Refusal
from trainer.mind.cards import load_numerals
from trainer.mind.puzzles import drawing
from trainer.mind.puzzles.drawing import puzzle_rules
from trainer.mind.puzzles.form import Form
from trainer.mind.puzzles.report import UNRATED_PACE
from trainer.mind.ready_drawing import practice_table
from trainer.mind.rules.puzzles.plan import PERSONAL_EVERY
from trainer.mind.rules.puzzles.puzzle import PuzzleSettings, Situation, result_of
from trainer.mind.rules.puzzles.rating import GUESSWORK_FOR
from trainer.mind.rules.puzzles.run import Phase, PuzzleDrill
from trainer.mind.sessions import PuzzleSession
from trainer.mind.timing.themes import NAMES
from trainer.progress.days import day_of
from trainer.seats import PLAYER
from trainer.setting import with_flags
from trainer.storage.sessions import Practice, now
from trainer.terminal.keys import ARROWS, Key
from trainer.terminal.size import Size
from trainer.ui.bindings import PAUSE, Binding, action_for, legend
from trainer.ui.page import Chapter, Page
from trainer.ui.text import BLANK, BOLD, GOLD, KEY, Lines, faint, line
from trainer.ui.words import count_of, listed

Move = Callable[[PuzzleDrill, float], None]
IN_PLAY: tuple[Binding[Move], ...] = (
    Binding("space", "play", PuzzleDrill.play),
    Binding("s", "star", PuzzleDrill.ask_for_star),
)
GUESSES: tuple[Binding[Move], ...] = (
    Binding("left", "early", partial(PuzzleDrill.guess, guess="early")),
    Binding("right", "late", partial(PuzzleDrill.guess, guess="late")),
    Binding("enter", "not sure", PuzzleDrill.skip),
    Binding("e", "", partial(PuzzleDrill.guess, guess="early")),
    Binding("l", "", partial(PuzzleDrill.guess, guess="late")),
)
NEXT: Binding[Move] = Binding("enter", "next", PuzzleDrill.skip)
VERDICT_MOTION_MS = 500


class PuzzleScene(GameScene):
    """A `PuzzleDrill` on screen, with the keys of each of its phases."""

    grows = True
    letters = ("s",)
    echoes = True
    """The page is drawn while a puzzle is being timed, because other cards may fall first."""

    def __init__(self, run: PuzzleDrill, session: PuzzleSession | None) -> None:
        self.run, self._session = run, session
        self._hint = ""

    @property
    def over(self) -> bool:
        return self.run.over

    @property
    def due_ms(self) -> float:
        return self.run.due_ms

    @property
    def card(self) -> object:
        return self.run.attempt if self.run.phase is Phase.PLAYING else None

    @property
    def cue_ms(self) -> float | None:
        if self.run.phase is not Phase.PLAYING:
            return None
        last_event = self.run.attempt.puzzle.position.events[-1]
        if getattr(last_event, "seat", None) == PLAYER:
            return None  # The player's own card is no cue.
        return self.run.since_ms

    @property
    def save_point(self) -> int:
        guesses = sum(1 for puzzle in self.run.puzzles if puzzle.guess)
        return len(self.run.puzzles) + guesses

    def page(self, t_ms: float, room: Size) -> Page:
        run = self.run
        size = Size(room.width, room.height + 1)
        if run.phase is Phase.SHOWING:
            body = drawing.pace_shown(run.shown_top, next(iter(run.to_show), None), size)
        elif run.phase is Phase.VERDICT:
            streak, progress = drawing.streak_of(run.puzzles), self.animation.progress(t_ms)
            body = drawing.judged(run.attempt.puzzle, run.puzzles, size, streak, progress)
        else:
            # While the player guesses, a streak with this puzzle in it would give the answer away.
            earlier = [puzzle for puzzle in run.puzzles if puzzle is not run.attempt.puzzle]
            body = drawing.in_play(run.attempt.puzzle, self.cue(), size, drawing.streak_of(earlier))
        number = run.done if run.phase in (Phase.VERDICT, Phase.GUESSING) else run.done + 1
        place = f"{min(number, len(run.slots))} of {len(run.slots)}"
        return Page("PUZZLES", body, place, self._status())

    def cue(self) -> Text:
        if self.run.phase is Phase.GUESSING:
            return line(("Before you see: were you early or late?", f"bold {GOLD}"))
        if self.run.phase is Phase.LOOKING:
            return line((self._hint, GOLD)) if self._hint else faint("Look at the gap.")
        return drawing.GO

    def legend(self) -> Lines:
        if self.run.phase is Phase.SHOWING:
            return [legend([PAUSE])]
        return [legend([*self._bindings(), PAUSE])]

    def press(self, t_ms: float, key: Key) -> None:
        move = action_for(self._bindings(), key.name)
        if move and (key.deliberate or key.name in ARROWS):
            self._hint = "Wait for Go." if self.run.phase is Phase.LOOKING else ""
            move(self.run, t_ms)
            self._animate_a_verdict(t_ms)

    def wake(self, t_ms: float) -> None:
        self._hint = ""
        self.run.wake(t_ms)
        self._animate_a_verdict(t_ms)

    def pause(self, t_ms: float) -> None:
        self.run.pause(t_ms)

    def void_latest(self, cards: int, since_ms: float) -> None:
        self.run.void_latest(cards)

    def resume(self, t_ms: float) -> None:
        self.run.resume(t_ms)

    def session(self, t_ms: float) -> PuzzleSession | None:
        if self._session:
            self._session.update(self.run, t_ms)
        return self._session

    def _animate_a_verdict(self, t_ms: float) -> None:
        if self.run.phase is Phase.VERDICT:
            self.animation.start(t_ms, VERDICT_MOTION_MS)

    def _bindings(self) -> tuple[Binding[Move], ...]:
        if self.run.phase is Phase.GUESSING:
            return GUESSES
        return (NEXT,) if self.run.phase is Phase.VERDICT else IN_PLAY

    def _status(self) -> Text:
        run = self.run
        if not any(slot.rated for slot in run.slots):
            return faint("unrated")
        # While the player guesses, the new rating would give the answer away.
        if run.phase is Phase.GUESSING:
            return BLANK
        if run.rating.puzzles < GUESSWORK_FOR:
            return faint("finding your rating")
        return line(faint("rating "), (str(run.rating), BOLD))


FEWEST_REPLAYED, MOST_REPLAYED = 3, 24
MOST_KINDS_NAMED = 2


class PuzzleSetup(Setup[PuzzleSettings, PuzzleSession]):
    kind = "puzzles"
    restarts_at_once = True
    _form: Form | None = None

    def brief(self) -> Brief:
        settings = self.settings
        parts = [count_of(len(settings.replay) or settings.count, "puzzle")]
        if settings.replay:
            parts.append("your mistakes, with fresh numbers")
        elif settings.theme:
            parts.append(NAMES[settings.theme])
        if self.why_uncounted() or not settings.at_a_rated_pace:
            parts.append("unrated")
        message = [line("Feel Bolt's pace. On Go, wait as long as Bolt would, and play.")]
        if settings.replay:
            message.append(_mistakes(settings.replay))
        elif self.familiar and not settings.theme:
            message = self._standing() or message
        if not (self.why_uncounted() or settings.at_a_rated_pace):
            message.append(line((UNRATED_PACE, GOLD)))
        keys = line(faint("In play:  "), legend([*IN_PLAY, PAUSE]))
        return Brief("PUZZLES", " · ".join(parts), practice_table, message, [keys])

    def rules(self) -> Sequence[Chapter]:
        return puzzle_rules()

    def options(self) -> list[Option[PuzzleSettings]]:
        now = self.settings
        about_all = "Mixed, and leaning toward your weak ones."
        themes = [Value("all, rated", replace(now, theme=None), about_all)]
        for theme, name in NAMES.items():
            themes.append(Value(name, replace(now, theme=theme), "Unrated."))
        choices = declared_choices(now)
        return [choices.pop("count"), Choice("Theme", now, themes), *choices.values()]

    def prepare(self) -> None:
        load_numerals()
        self._form = Form.of(self.history)
        self._form.rater.turn_to(day_of(now()).toordinal())

    def why_uncounted(self) -> Practice | None:
        if self.settings.replay:
            return "mistakes"
        return "theme" if self.settings.theme else super().why_uncounted()

    def play(self, seat: Seat) -> PuzzleSession:
        form = self._form or Form.of(seat.loop.history)
        if self.why_uncounted():
            run = PuzzleDrill(self.settings, self.occasion.next_seed(), form.rater)
            run.leave_unrated()
        else:
            run = form.new_drill(self.settings, self.occasion.next_seed(), day_of(now()))
        session = self.stamp(PuzzleSession.of(run))
        seat.play(PuzzleScene(run, session), self.rules)
        return session

    def _standing(self) -> Lines:
        """Return the ready screen's lines on the rating, and on mistakes that will come back."""
        if self._form is None or self.why_uncounted():
            return []
        rating, due = self._form.rater.rating, self._form.returns.due(day_of(now()))
        lines = [line("Your rating: ", (str(rating), KEY))]
        day = self._form.rater.rated_on
        if rating.dated and day:
            lines.append(faint(f"It is from {date.fromordinal(day)}, so you start gently."))
        if due and self.settings.count >= PERSONAL_EVERY:
            lines.append(line("Some of your earlier mistakes will come back."))
        return lines


def _mistakes(replay: Sequence[Situation]) -> Text:
    """Name the kinds of mistake that this run repeats, in one line."""
    kinds = list(dict.fromkeys(NAMES[situation.theme] for situation in replay))
    if len(kinds) > MOST_KINDS_NAMED:
        kinds[MOST_KINDS_NAMED:] = ["more"]
    return faint(f"Again: {listed(kinds)}.")


class PuzzleStarter(Starter[PuzzleSettings, PuzzleSession]):
    def of(self, settings: PuzzleSettings, occasion: Occasion = FREE_PLAY) -> PuzzleSetup:
        return PuzzleSetup(self.history, settings, occasion)

    def from_flags(self, flags: Flags) -> PuzzleSetup:
        flags = either(flags, "mistakes", "theme")
        settings = with_flags(PuzzleSettings(), flags)
        if flags["mistakes"]:
            due = Form.of(self.history).returns.due(day_of(now()))[: settings.count]
            if not due:
                raise Refusal("No mistake is due. One comes back on the day after it was made.")
            settings = replace(settings, replay=tuple(due))
        return self.of(settings, occasion_of(flags))

    def from_session(self, session: PuzzleSession) -> PuzzleSetup:
        return self.of(session.settings)

    def of_mistakes(self, session: PuzzleSession, step: int | None = None) -> PuzzleSetup | None:
        failed = (puzzle.situation for puzzle in session.puzzles if result_of(puzzle).failed)
        return self.replaying(failed, session.settings)

    def replaying(
        self, situations: Iterable[Situation], paced: PuzzleSettings
    ) -> PuzzleSetup | None:
        """Return a run of puzzles for the latest of these situations, or None if there are none.

        If there are fewer than `FEWEST_REPLAYED`, they are repeated, each time with fresh numbers.
        """
        some = list(situations)[-MOST_REPLAYED:]
        replay = tuple(islice(cycle(some), max(len(some), FEWEST_REPLAYED)))
        return self.of(replace(paced, theme=None, replay=replay)) if replay else None
