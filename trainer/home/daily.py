"""Today's practice on screen: the plan, from which each part is played, skipped or swapped."""

import shlex
from collections.abc import Callable
from contextlib import suppress

from trainer.activities import ACTIVITIES, GAME_NAMES
from trainer.errors import Refusal
from trainer.home import day
from trainer.home.daily_summary import DailySummary
from trainer.home.questions import ask
from trainer.play.flow import play_through
from trainer.play.loop import Loop
from trainer.play.pause import Quit
from trainer.play.prompts import Act, Entry, Menu
from trainer.play.ready import get_ready
from trainer.play.results import Results
from trainer.play.seat import Seat
from trainer.play.setup import AnySetup
from trainer.progress.history import History
from trainer.progress.plan import PRESSING, Planned, brought_up_to_date, swapped
from trainer.progress.runs import Run
from trainer.storage.preferences import Preferences
from trainer.storage.sessions import Session
from trainer.terminal.keys import ARROWS, Key
from trainer.terminal.size import WIDTH, Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import folded, wrapped
from trainer.ui.page import Page, with_foot
from trainer.ui.text import BLANK, GOLD, GOOD, Part, faint, line
from trainer.ui.words import count_of

SetupOf = Callable[[str], AnySetup]
"""A game as this command would start it, with config.toml."""


def practice(loop: Loop, history: History, setup_of: SetupOf) -> None:
    if not (chosen := history.preferences or ask(loop, None)):
        return
    loop.run(menu := Plan(loop, history, chosen, setup_of))
    if menu.played:
        loop.run(DailySummary(loop, menu.history, menu.chosen, menu.played))


class Plan(Menu):
    def __init__(
        self, loop: Loop, history: History, chosen: Preferences, setup_of: SetupOf
    ) -> None:
        self._loop, self._setup_of = loop, setup_of
        self.history, self.played = history, list[Run]()
        self._make(chosen)

    def entries(self) -> list[Entry]:
        def cells(at: int, part: Planned) -> list[Part]:
            minutes = faint(f"{max(round(2 * part.length.minutes) / 2, 0.5):g} min")
            return [part.offer.name, self._ended.get(at, minutes)]

        return [Entry(cells(at, part), self._play) for at, part in enumerate(self._parts)]

    def bindings(self) -> list[Binding[Act]]:
        keys = self.pointing(label="play") if self._parts else []
        if self._parts and self.at not in self._ended:
            keys += [Binding("s", "skip", self._skip), Binding("w", "swap", self._swap)]
        return [*keys, Binding("o", "games, minutes", self._ask), *self.ways_out("q", "finish")]

    def heeds(self, t_ms: float, key: Key) -> bool:
        return super().heeds(t_ms, key) and (key.name in ARROWS or not key.repeats)

    def draw(self, room: Size) -> Page:
        rows = self.listing(len(self._parts)) if self._parts else []
        whys = [line("    ", faint(part.offer.why)) for part in self._parts]
        roomy = 2 * len(rows) + 4 <= room.height
        body = [BLANK]
        for at, (row, why) in enumerate(zip(rows, whys, strict=True)):
            body += [row, why] if roomy or at == self.at else [row]
        body += [] if rows else [line("You have played all that there is today. See you tomorrow.")]
        left = sum(
            part.length.minutes for at, part in enumerate(self._parts) if at not in self._ended
        )
        games = " and ".join(GAME_NAMES[each] for each in self.chosen.games)
        body = with_foot(folded(body, WIDTH), wrapped(self._note, GOLD), room.height)
        return Page(
            "TODAY'S PRACTICE", body, games, f"about {count_of(max(round(left), 1), 'minute')}"
        )

    def _make(self, chosen: Preferences) -> None:
        self.chosen, self.at, history = chosen, 0, self.history
        self._offers = day.offers(history, self._loop.store, chosen, history.today)
        self._parts = day.todays_parts(history, self._offers, chosen)
        self._ended: dict[int, Part] = {}
        spent, planned = (
            day.minutes_spent(history),
            sum(each.length.minutes for each in self._parts),
        )
        self._note = (
            f"You have played {count_of(round(spent), 'minute')} today. This is the rest."
            if spent >= 1
            else ""
        )
        if day.is_done(history, chosen):
            self._note = "Today's is done. Here is more, if you like."
        elif spent + planned < day.DONE * chosen.minutes + 1:
            self._note = "That is all there is for today. More parts open up as you play."

    def _ask(self) -> None:
        if (chosen := ask(self._loop, self.chosen)) and chosen != self.chosen:
            self._make(chosen)

    def _skip(self) -> None:
        self._end(faint("skipped"))

    def _swap(self) -> None:
        other = swapped(self._parts[self.at], self._offers, self._parts, self.history.today)
        self._note = "" if other else "Everything else is in the plan already."
        self._parts[self.at] = other or self._parts[self.at]

    def _play(self) -> None:
        part, seat, self._note = self._parts[self.at], Seat(self._loop), ""
        try:
            setup = self._setup_of(shlex.join(part.length.command))
        except Refusal as refusal:
            self._note = f"{refusal} You can skip this part, or swap it."
            return
        setup.daily, before = True, self._loop.latest
        with suppress(Quit):
            if get_ready(seat, ACTIVITIES[setup.kind], setup):
                session = setup.play(seat)
                self._loop.run(results := Results(seat, ACTIVITIES[setup.kind], setup, session))
                self._note_run(session)
                play_through(seat, ACTIVITIES, results.chosen)
                return
        if (latest := self._loop.latest) and latest is not before:
            self._note_run(latest)

    def _note_run(self, session: Session) -> None:
        run = ACTIVITIES[session.kind].run_of(session)
        if run.played:
            self.played.append(run)
            self.history = History(self._loop.store, ACTIVITIES, runs=[*self.history.runs, run])
            self._update()
        if run.completed:
            self._end(line(("✓ ", GOOD), run.summary))

    def _update(self) -> None:
        today, parts = self.history.today, self._parts
        self._offers = offers = day.offers(self.history, self._loop.store, self.chosen, today)
        for at in set(range(len(parts))) - self._ended.keys() - {self.at}:
            parts[at] = brought_up_to_date(parts[at], offers, parts, today)
        names = {part.offer.name for part in parts}
        pressing = (each for each in offers if each.need >= PRESSING and each.name not in names)
        parts += [Planned(each, each.lengths[-1]) for each in pressing]

    def _end(self, how: Part) -> None:
        self._ended[self.at] = how
        left = [at for at in range(len(self._parts)) if at not in self._ended]
        if left:
            self.at = next((at for at in left if at > self.at), left[0])
        else:
            self.close()
