"""The results screen shows a session's main figure, how it compares, a picture and one tip."""

from collections.abc import Callable, Generator, Iterator
from functools import partial

from msgspec.structs import replace

from trainer.app import results_drawing
from trainer.app.activity import Activities
from trainer.app.prompts import Act, Reader
from trainer.app.seat import Seat
from trainer.app.setup import AfterAGame, AnySetup
from trainer.app.stage_cleared import CELEBRATION_MS, PICTURE_ROWS, celebration
from trainer.progress import run_words, stage_words
from trainer.progress.bests import Outcome, outcome_of
from trainer.progress.game_path import GamePath
from trainer.progress.ladder import STAGES, Ladder, Move
from trainer.progress.overview import Overview
from trainer.storage.preferences import Preferences
from trainer.storage.sessions import Session
from trainer.terminal.keys import Key
from trainer.terminal.size import WIDTH, Size
from trainer.ui.bindings import PAUSE, Binding
from trainer.ui.layout import center_line, wrap
from trainer.ui.page import Page, center_in_width, drop_blanks_to_fit
from trainer.ui.text import ACCENT, BLANK, BOLD, GOLD, GOOD, Lines, Part, faint, line

LATE_MS = 800
"""The game's keys are ignored for this long, since such a key was probably meant for the game."""
CLOSING_ROWS = 3
"""This many rows are reserved under the picture, so that it stays in place as text is added."""


class Results(AfterAGame):
    """The screen after a game.

    It appears at once, and adds the records when the history has been read.
    """

    grows = True

    def __init__(
        self,
        seat: Seat,
        activities: Activities,
        setup: AnySetup,
        session: Session,
        way_back: Callable[[], AnySetup | None] | None = None,
    ) -> None:
        """`way_back` is a function that returns the ladder's next game.

        It is given if the player went from the results of a ladder game to a drill, and these are
        the drill's results.
        """
        self.work = self._work()
        self.has_sound = setup.has_sound
        self._seat, self._activities, self._setup, self._session = seat, activities, setup, session
        self._activity = activity = activities[setup.kind]
        self._run = activity.run_of(session)
        self._summary = activity.screens.results(session)
        self._tip = activity.figures.tip(session) if seat.is_own and not self._run.doubt else None
        self._marks = setup.marks_shown
        self._outcome: Outcome | None = None
        self._path: GamePath | None = None
        self._move: Move | None = None
        self._leads_on = seat.is_own and bool(self._run.stage or self._run.with_friends)
        """True if the ladder's next game follows this game."""
        self.way_back = self._next_game if self._leads_on else way_back
        self._comparison = ""
        self._progress = 1.0
        """This is the progress, from 0 to 1, of the celebration of a cleared stage."""
        if self._leads_on and self._run.met_goal:
            self.animation.start(0, CELEBRATION_MS)
        self._offers: list[Binding[AnySetup]] = []
        if seat.is_own:
            if mistakes := activity.starter(seat.loop.history).of_mistakes(session):
                self._offers.append(Binding("m", "practice mistakes", mistakes))
            self._offers += setup.follow_ups(session)

    def bindings(self) -> list[Binding[Act]]:
        keys: list[Binding[Act]] = [
            Binding(b.key, b.label, partial(self._choose, b.action)) for b in self._offers
        ]
        if not self._setup.occasion.daily:
            keys.insert(0, Binding("a", self._again_label(), partial(self._choose, self._setup)))
        way_back = self.way_back
        if way_back and not self._setup.occasion.daily:
            keys.insert(0, Binding("enter", "next game", lambda: self._choose(way_back())))
        if self._summary.details:
            keys.append(Binding("d", "details", self._show_details))
        if self._setup.occasion.daily:
            return [
                Binding("enter", "on with today's plan", self.close),
                *keys,
                *self.ways_out("", ""),
            ]
        return [*keys, *self.ways_out("q", "done")]

    def _again_label(self) -> str:
        """Return the legend's words for playing again. They are empty if Enter does the same.

        They are also empty beside two other offers, since the legend then has no room for them.
        """
        if not self._leads_on:
            return "again"
        if len(self._offers) > 1:
            return ""
        stage = self._run.stage
        if self._path is None or self._path.next_game.stage == stage:
            return ""
        return f"redo stage {stage}" if stage else "same table"

    def heeds(self, t_ms: float, key: Key) -> bool:
        late = t_ms < LATE_MS and key.name in (*self._setup.game_keys, PAUSE.key, "enter")
        return super().heeds(t_ms, key) and not late

    def page(self, t_ms: float, room: Size) -> Page:
        self._progress = self.animation.progress(t_ms)
        return self.draw(room)

    def draw(self, room: Size) -> Page:
        title, stage = self._activity.title, self._run.stage
        if stage:
            title += f", stage {stage}"
        if stage and self._path and self._move and self._move.clears:
            news = "Every stage cleared!" if stage == STAGES else f"Stage {stage} cleared!"
            picture = self._celebration(room, stage, self._path)
            return Page("RESULTS", picture, title, (f"★ {news} ★", f"bold {GOLD}"))
        body = self._body(room)
        margin = [BLANK] * ((room.height - len(body)) // 2)
        return Page("RESULTS", [*margin, *body], title)

    def _celebration(self, room: Size, stage: int, path: GamePath) -> Lines:
        """Draw the picture for a cleared stage. The picture also covers the line above the keys."""
        summary = self._summary
        result = f"{summary.headline} {summary.caption}"
        if len(result) + len(summary.facts) + len(" · ") <= WIDTH - 4:
            result += f" · {summary.facts}"
        words = [line(faint(result)), *results_drawing.next_game(path.next_game)]
        company = path.company_at(self._setup.settings)
        size = Size(room.width, room.height + 1)
        if self._move and stage_words.is_a_leap(self._move):
            if PICTURE_ROWS + len(words) >= size.height:
                del words[0]  # The result makes room for the reason.
            words.insert(0, line(stage_words.about_a_move(path.ladder, self._move)))
        return celebration(size, stage, path.offered, company, words, self._progress)

    def _body(self, room: Size) -> Lines:
        summary, outcome = self._summary, self._outcome
        new_best = outcome is not None and outcome.new_best
        festive = new_best and summary.is_a_score and not self._run.stage
        style = ACCENT
        if festive:
            style = GOLD
        elif summary.won or self._run.met_goal:
            style = GOOD
        beside = [(summary.caption, BOLD), summary.facts, *self._standing()]
        sparks = festive or self._run.met_goal
        lead = results_drawing.lead(summary.headline, style, beside, festive=sparks)
        closing = self._closing()
        closing += [BLANK] * (CLOSING_ROWS - len(closing))
        closing += self._what_is_next()
        rows = room.height - len(lead) - len(closing) - 2
        picture = summary.picture(Size(room.width, rows))
        body = [
            *center_in_width(lead, room.width),
            BLANK,
            *picture,
            BLANK,
            *center_in_width(closing, room.width),
        ]
        return drop_blanks_to_fit(body, room.height)

    def _standing(self) -> list[Part]:
        """Return lines that compare the run with its stage's goal or, in a free game,
        with the player's best and today's target.
        """
        if self._path and self._move:
            return results_drawing.against_the_goal(self._path.ladder, self._move, self._setup.goal)
        if self._outcome is None or self._run.status or not self._summary.is_a_score:
            return []
        standing: list[Part] = [run_words.record(self._outcome)]
        if self._leads_on and self._run.with_friends:
            if self._outcome.best is None:
                standing = [faint("Your first game at this table.")]  # Enter leads to a stage.
            standing.append(faint("Your stage was not at stake."))
        if self._marks:
            standing.append(results_drawing.against_the_target(self._run, self._marks))
        return standing

    def _closing(self) -> Lines:
        """Return the text under the picture: story, comparison, tip, and why no record is set."""
        sentences: list[Part] = [self._summary.story, self._comparison]
        if self._tip:
            sentences.append(line(("→ ", ACCENT), self._tip))
        if self._seat.is_own:
            sentences.append(faint(run_words.why_no_record(self._run)))
        rows: Lines = []
        for sentence in sentences:
            rows += map(center_line, wrap(sentence, width=WIDTH))
        return rows

    def _what_is_next(self) -> Lines:
        if self._path:
            return [center_line(row) for row in results_drawing.next_game(self._path.next_game)]
        return [BLANK] if self._leads_on else []

    def _next_game(self) -> AnySetup | None:
        if self._path is None:  # A long history is still being read.
            for _ in self.work or ():
                pass
        path = self._path
        if path is None:
            return None
        starter = self._activity.starter(self._seat.loop.history)
        settings = path.next_settings(self._setup.settings)
        part = replace(path.part_for(path.next_game), settings=settings)
        return starter.planned(part, daily=False)

    def _choose(self, setup: AnySetup | None) -> None:
        self.chosen = setup
        self.close()

    def _show_details(self) -> None:
        for _ in self._summary.work():
            pass
        if details := self._summary.details:
            self._seat.loop.run(Reader.of_details([(self._activity.title, details())]))

    def _work(self) -> Iterator[object]:
        if self._seat.is_own:
            activity, history = self._activity, self._seat.loop.history
            yield from history.reading(activity.kind)
            saved = history.runs(activity.kind)
            self._outcome = outcome_of(self._run, saved)
            if self._leads_on:
                yield from self._read_the_ladder()
            is_practice = activity.on_the_path and not activity.is_published_game
            stage = None
            if is_practice:
                stage = yield from self._stage_in_hand()
            self._comparison = activity.screens.comparison(self._session, saved, stage)
        yield from self._summary.work()

    def _read_the_ladder(self) -> Iterator[object]:
        """Find how this game moved the standing, and which game comes next.

        After a game at a stage, the next game has the same number of players.
        """
        history, path_type = self._seat.loop.history, self._activity.path
        assert path_type is not None
        yield from history.reading()
        players = Preferences.read(history.folder).table_size(self._activity.kind)
        if self._run.stage:
            players = self._setup.settings.players
        self._path = path_type(Overview(history, self._activities), players)
        self._move = self._path.ladder.move_of(self._run)
        if not (self._move and self._move.clears):
            self.animation.skip()

    def _stage_in_hand(self) -> Generator[object, None, int | None]:
        """Read the history, and return the stage on offer, or None if no stage was played yet."""
        game, history = self._activities[self._activity.game], self._seat.loop.history
        yield from history.reading(game.kind)
        ladder = Ladder(history.runs(game.kind))
        return ladder.offered if ladder.games else None
