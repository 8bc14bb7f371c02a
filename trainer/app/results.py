"""The results of a session: one figure, how it stands, one picture, and one thing to change."""

from collections.abc import Generator, Iterator
from functools import partial

from trainer.app import results_drawing
from trainer.app.activity import Activities
from trainer.app.prompts import Act, Prompt, Reader
from trainer.app.seat import Seat
from trainer.app.setup import AnySetup
from trainer.progress import run_words
from trainer.progress.bests import Outcome, outcome_of
from trainer.progress.path import Place
from trainer.storage.sessions import Session
from trainer.terminal.keys import Key
from trainer.terminal.size import WIDTH, Size
from trainer.ui.bindings import PAUSE, Binding
from trainer.ui.layout import center_line, wrap
from trainer.ui.page import Page, center_in_width, drop_blanks_to_fit
from trainer.ui.text import ACCENT, BLANK, BOLD, GOLD, GOOD, Lines, Part, faint, line

LATE_MS = 800
"""For this long after the results appear, a key of the game is ignored as meant for the game."""
CLOSING_ROWS = 3
"""The rows kept for the words under the picture, so that it stays put as they are filled in."""


class Results(Prompt):
    """The screen after a game. It is drawn at once, and records are added as history is read."""

    grows = True

    def __init__(
        self, seat: Seat, activities: Activities, setup: AnySetup, session: Session
    ) -> None:
        self.chosen: AnySetup | None = None
        """What the player has chosen to play next, if anything."""
        self.work = self._work()
        self._seat, self._activities, self._setup, self._session = seat, activities, setup, session
        self._activity = activity = activities[setup.kind]
        self._run = activity.run_of(session)
        self._summary = activity.screens.results(session)
        self._tip = activity.figures.tip(session) if seat.is_own and not self._run.doubt else None
        self._marks = setup.marks_shown
        self._outcome: Outcome | None = None
        self._next_stage: AnySetup | None = None
        self._comparison = ""
        self._offers = [] if setup.occasion.daily else [Binding("a", "again", setup)]
        if seat.is_own:
            if mistakes := activity.starter(seat.loop.history).of_mistakes(session):
                self._offers.append(Binding("m", "practice mistakes", mistakes))
            self._offers += setup.follow_ups(session)

    def bindings(self) -> list[Binding[Act]]:
        offers = self._offers
        if self._next_stage and not self._setup.occasion.daily:
            offers = [Binding("enter", "next stage", self._next_stage), *offers[1:]]
        elif self._run.stage and not self._setup.occasion.daily:
            again = [Binding("enter", "play it again", self._setup), Binding("a", "", self._setup)]
            offers = [*again, *offers[1:]]
        keys: list[Binding[Act]] = [
            Binding(b.key, b.label, partial(self._choose, b.action)) for b in offers
        ]
        if self._summary.details:
            keys.append(Binding("d", "details", self._show_details))
        if self._setup.occasion.daily:
            return [
                Binding("enter", "on with today's plan", self.close),
                *keys,
                *self.ways_out("", ""),
            ]
        return [*keys, *self.ways_out("q", "done")]

    def heeds(self, t_ms: float, key: Key) -> bool:
        late = t_ms < LATE_MS and key.name in (*self._setup.game_keys, PAUSE.key, "enter")
        return super().heeds(t_ms, key) and not late

    def draw(self, room: Size) -> Page:
        outcome, stage = self._outcome, self._run.stage
        if outcome and outcome.cleared:
            goal = self._next_stage.goal if self._next_stage else ""
            summary = self._summary
            game = [
                center_line(f"{summary.headline} {summary.caption} · {summary.facts}"),
                center_line(faint(summary.story)),
            ]
            body = center_in_width(
                [*results_drawing.cleared(outcome.place, goal), BLANK, *game], room.width
            )
        else:
            body = self._body(room)
        body = [*[BLANK] * ((room.height - len(body)) // 2), *body]
        return Page("RESULTS", body, self._activity.title + (f", stage {stage}" if stage else ""))

    def _body(self, room: Size) -> Lines:
        summary, outcome = self._summary, self._outcome
        new_best = outcome is not None and outcome.new_best
        festive = new_best and summary.is_a_score and not self._run.stage
        style = GOLD if festive else GOOD if summary.won or self._run.met_goal else ACCENT
        beside = [(summary.caption, BOLD), summary.facts, *self._standing()]
        lead = results_drawing.lead(summary.headline, style, beside, festive=festive)
        closing = self._closing()
        rows = room.height - len(lead) - max(len(closing), CLOSING_ROWS) - 2
        picture = summary.picture(Size(room.width, rows))
        closing += [BLANK] * (CLOSING_ROWS - len(closing))
        body = [
            *center_in_width(lead, room.width),
            BLANK,
            *picture,
            BLANK,
            *center_in_width(closing, room.width),
        ]
        return drop_blanks_to_fit(body, room.height)

    def _standing(self) -> list[Part]:
        """How the run stands to its stage's goal or, in a free game, to the best and target."""
        if self._outcome is None or self._run.status or not self._summary.is_a_score:
            return []
        if self._run.stage:
            return results_drawing.against_the_goal(
                self._run, self._outcome.place, self._setup.goal
            )
        standing: list[Part] = [run_words.record(self._outcome)]
        if self._marks:
            standing.append(results_drawing.against_the_target(self._run, self._marks))
        return standing

    def _closing(self) -> Lines:
        """The lines under the picture: story, comparison, tip, and why it sets no record."""
        doubt = run_words.why_no_record(self._run) if self._seat.is_own else ""
        sentences: list[Part] = [self._summary.story, self._comparison]
        sentences += [line(("→ ", ACCENT), self._tip) if self._tip else "", faint(doubt)]
        return [center_line(row) for part in sentences for row in wrap(part, width=WIDTH)]

    def _choose(self, setup: AnySetup) -> None:
        self.chosen = setup
        self.close()

    def _show_details(self) -> None:
        for _ in self._summary.work():
            pass
        if details := self._summary.details:
            self._seat.loop.run(Reader.of_chapters("DETAILS", [(self._activity.title, details())]))

    def _work(self) -> Iterator[object]:
        if self._seat.is_own:
            activity, history = self._activity, self._seat.loop.history
            yield from history.reading(activity.kind)
            saved = history.runs(activity.kind)
            self._outcome = outcome = outcome_of(self._run, saved, activity.figures.stages)
            if outcome.cleared and not outcome.place.finished:
                self._next_stage = self._setup.at_stage(outcome.place.next)
            is_practice = activity.on_the_path and not activity.is_published_game
            stage = (yield from self._stage_in_hand()) if is_practice else None
            self._comparison = activity.screens.comparison(self._session, saved, stage)
        yield from self._summary.work()

    def _stage_in_hand(self) -> Generator[object, None, int | None]:
        """The player's next stage, or a later one that they have just tried."""
        game, history = self._activities[self._activity.game], self._seat.loop.history
        yield from history.reading(game.kind)
        place = Place(game.figures.stages, history.runs(game.kind))
        return max(place.next, place.tries[-1].stage or 0) if place.tries else None
