"""The Mind on the real clock."""

from collections.abc import Iterable, Sequence
from math import inf

from msgspec.structs import replace

from trainer.chance import stream
from trainer.mind import events as e
from trainer.mind.game import Game, supplies_after
from trainer.mind.level import Phase
from trainer.mind.record import LevelRecord
from trainer.mind.settings import Settings
from trainer.mind.table import Table
from trainer.mind.talk import remark
from trainer.mind.view import View
from trainer.play import choices
from trainer.play.activity import Activity
from trainer.play.options import Option
from trainer.play.scene import GameScene
from trainer.play.stage import Stage
from trainer.progress import tailoring
from trainer.progress.runs import Run
from trainer.screens import look, ready, results, rules, timeline
from trainer.screens import mind as screen
from trainer.screens.look import Lines, Page
from trainer.seats import PLAYER, subject
from trainer.simulate.clock import play_out
from trainer.simulate.par import Par
from trainer.storage import recording
from trainer.storage.sessions import MindSession, Practice
from trainer.storage.store import Store
from trainer.terminal.keys import Key

LAST_LOOK_MS = 1300
WATCHED_DEBRIEF_MS = 5000


class LevelScene(GameScene):
    """One level. Its outcome is settled, and the next one dealt, before it is last saved."""

    def __init__(
        self, game: Game, table: Table, session: MindSession | None, watching: bool = False
    ) -> None:
        self.table = table
        self.view = View(table.level, PLAYER)
        self.reward: str | None = None
        self.next: Table | None = None
        self._game, self._session, self._watching = game, session, watching
        self._leave_ms = inf
        self._left = False
        self._stops = 0

    @property
    def over(self) -> bool:
        return self._left

    @property
    def due_ms(self) -> float:
        return min(self.table.due_ms, self._leave_ms)

    @property
    def steps(self) -> int:
        """It is saved only while play is stopped, when no wait can be disturbed."""
        return self._stops

    def coach(self) -> str:
        return ""

    def page(self, t_ms: float) -> Page:
        seen = [self.view.see(event) for event in self.table.record.events]
        return screen.page(self.view, seen, watching=self._watching, coach=self.coach())

    def press(self, t_ms: float, key: Key) -> None:
        if not key.deliberate or self._watching:
            return
        if key.name == "enter" and not self.view.hand:
            self._left = self.table.over
            play_out(self.table)
            self._note(t_ms, [])
        elif action := screen.action_for(key.name, self.view):
            self._note(t_ms, self.table.act(t_ms, PLAYER, action))

    def wake(self, t_ms: float) -> None:
        self._left = t_ms >= self._leave_ms
        self._note(t_ms, self.table.wake(t_ms))

    def pause(self, t_ms: float) -> None:
        if not self._watching:
            self._note(t_ms, self.table.act(t_ms, PLAYER, e.Refocus()))

    def session(self, t_ms: float) -> MindSession | None:
        if self._session:
            recording.update_mind(self._session, self._game)
        return None if self._watching else self._session

    def _note(self, t_ms: float, events: list[e.Event]) -> None:
        if self.view.phase is Phase.READYING and any(
            not isinstance(each, e.Readied) for each in events
        ):
            self._stops += 1
        if self.table.over and self._leave_ms == inf:
            self._leave_ms, self._stops = t_ms + LAST_LOOK_MS, self._stops + 1
            self.reward = self._game.settle(self.table)
            self.next = self._game.deal() if self._game.result == "unfinished" else None


class Debrief(GameScene):
    def __init__(self, game: Game, played: LevelScene, watching: bool) -> None:
        self._game, self._level, self._reward = game, played.table.record, played.reward
        self._said = remark(self._level, game.beliefs, stream(game.seed, "talk", self._level.level))
        self._par = Par(game.settings, [self._level])
        self.work = self._par.steps()
        self._due_ms = WATCHED_DEBRIEF_MS if watching else inf
        self._left = False

    @property
    def over(self) -> bool:
        return self._left

    @property
    def due_ms(self) -> float:
        return self._due_ms

    def page(self, t_ms: float) -> Page:
        game, (seat, words) = self._game, self._said
        reward = (
            f"  The team earns a {self._reward}!"
            if self._reward and game.result == "unfinished"
            else ""
        )
        detail = look.line(timeline.verdict(self._level), (reward, look.GOLD))
        body = timeline.debrief(self._level, game.settings)
        said = look.wrapped(f'{subject(seat)}: "{words}"', look.ACCENT)
        body += [timeline.par_line(self._par), look.BLANK, *said]
        ahead = f"level {game.number}" if game.result == "unfinished" else "results"
        head = look.heading("THE MIND", detail, screen.supplies(game.lives, game.stars))
        return look.frame(head, body, look.keys(("Enter", ahead), ("Esc", "pause")))

    def press(self, t_ms: float, key: Key) -> None:
        self._left = key.name == "enter" and key.deliberate

    def wake(self, t_ms: float) -> None:
        self._left = True


class GuidedLevel(LevelScene):
    """The lesson: a real level with a fixed deal, and a line of advice that follows it."""

    SETTINGS = Settings(
        team=("counter",), pace_s=0.3, pace_fixed=True, first_level=2, last_level=2, lives=3,
        hands=((6, 48), (24, 70)),
    )  # fmt: skip

    def coach(self) -> str:
        view = self.view
        if view.phase is Phase.OVER:
            return "That is The Mind. Each level deals everyone one card more."
        if not view.hand:
            return "Your cards are out. The last one follows at once."
        if view.phase is Phase.READYING:
            again = view.lives < 3
            return (
                "No harm done. Press Enter to go on."
                if again
                else "These two are yours. Press Enter when you are ready."
            )
        card, gap = view.hand[0], view.hand[0] - view.floor(0)
        if view.counts[1] == 0:
            return "Nobody else has cards, so there is nothing to wait for. Press Space."
        if gap <= 10:
            return f"{card} is close to the pile. Take one breath, then press Space."
        if gap > 30:
            return f"{card} is far from the pile. Wait: {subject(1)} may hold something lower."
        return f"Now {card} is {gap} away. Take four slow breaths, then press Space."


def guided_level(stage: Stage) -> None:
    game = Game(GuidedLevel.SETTINGS, seed=0)
    scene = GuidedLevel(game, game.deal(), None)
    stage.run(scene, rules.mind)
    stage.run(Debrief(game, scene, watching=False), rules.mind)


class MindActivity(Activity[Settings, MindSession]):
    kind = "mind"
    _resumed: MindSession | None = None
    _par: Par | None = None

    @classmethod
    def resuming(cls, session: MindSession) -> "MindActivity":
        activity = cls(session.settings)
        activity._resumed = session
        return activity

    def brief(self) -> ready.Brief:
        if self._resumed:
            return ready.for_mind(
                replace(self.settings, first_level=self._resumed.levels[-1].level)
            )
        return ready.for_mind(self.settings)

    def rules(self) -> Sequence[rules.Chapter]:
        return rules.mind()

    @property
    def adjustable(self) -> bool:
        return super().adjustable and not self._resumed

    def options(self) -> list[Option]:
        return choices.for_mind(self.settings)

    def prepare(self, store: Store) -> None:
        super().prepare(store)
        if not self._resumed and not self.settings.hands:
            self.settings = tailoring.with_mirror(store, tailoring.with_pace(store, self.settings))
            last = next(store.sessions("mind", newest_first=True), None)
            offered = self.adjustable and not self.watch
            self.interrupted = (
                self.resuming(last) if offered and tailoring.resumable(last) else None
            )

    def practice(self) -> Practice | None:
        if self.settings.hands:
            return "mistakes"
        return "level" if self.settings.first_level > 1 and not self.daily else super().practice()

    def teach(self, stage: Stage) -> None:
        guided_level(stage)

    def play(self, stage: Stage) -> MindSession:
        game, session = self._resume() if self._resumed else self._start()
        table: Table | None = game.deal()
        while table:
            scene = LevelScene(game, table, session, self.watch)
            stage.run(scene, self.rules)
            stage.run(Debrief(game, scene, self.watch), self.rules)
            table = scene.next
        self._par = Par(game.settings, session.levels)
        return session

    def work_on_results(self, session: MindSession) -> Iterable[object]:
        return self._par.steps() if self._par else ()

    def results(self, session: MindSession, run: Run) -> Lines:
        return results.of_mind(session, self._par)

    def _start(self) -> tuple[Game, MindSession]:
        game = Game(
            self.settings, self.seed(), self.settings.temperament(0) if self.watch else None
        )
        return game, self.marked(recording.mind_session(game))

    def _resume(self) -> tuple[Game, MindSession]:
        session, self._resumed = self._resumed, None
        assert session is not None
        session.abandoned.append(session.levels[-1])
        game = Game(session.settings, session.seed)
        game.resume(session.levels, redeals=len(session.abandoned))
        return game, session


def blind_after(session: MindSession) -> MindActivity | None:
    """After a whole base game is won: from level 1 again, with the lives and stars left."""
    settings = session.settings
    if session.result != "won" or settings.mode != "base" or settings.last_level:
        return None
    lives, stars = supplies_after(session.levels[-1])
    return MindActivity(replace(settings, blind=True, first_level=1, lives=lives, stars=stars))


def same_deal(settings: Settings, level: LevelRecord) -> MindActivity:
    number, hands = level.level, tuple(tuple(sorted(hand)) for hand in level.hands)
    return MindActivity(
        replace(
            settings,
            players=len(hands),
            first_level=number,
            last_level=number,
            hands=hands,
            lives=level.lives,
            stars=level.stars,
            pace_s=level.team_pace_s or settings.pace_s,
            pace_fixed=True,
        )
    )
