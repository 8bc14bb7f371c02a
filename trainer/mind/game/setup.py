"""A whole game of The Mind, and the games that can follow from one."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import cast

from msgspec.structs import replace

from trainer.app.flags import Flags, on_the_command_line, refuse_beside
from trainer.app.loop import Loop
from trainer.app.options import Choice, Option, Value, declared_choices
from trainer.app.pause import Quit
from trainer.app.seat import Seat
from trainer.app.setup import FREE_PLAY, AnySetup, Brief, Occasion, Setup
from trainer.app.starter import Starter, occasion_of
from trainer.errors import Refusal
from trainer.mind.cards import load_numerals
from trainer.mind.coach.judgment import judgments
from trainer.mind.friends.team import with_team
from trainer.mind.game.between_levels import Debrief
from trainer.mind.game.choices import SET_BY_STAGE, mind_brief, mind_options, mind_settings
from trainer.mind.game.figures import MindRun
from trainer.mind.game.goal import goal_of
from trainer.mind.game.saved import (
    FORFEITED,
    interrupted_game,
    is_forfeited,
    on_offer,
    resumable,
)
from trainer.mind.game.scene import LevelScene
from trainer.mind.game.tips import tip
from trainer.mind.how_to_play import mind_rules
from trainer.mind.pace import ODD_PACE, with_mirror, with_pace
from trainer.mind.puzzles.play import PuzzleStarter
from trainer.mind.puzzles.returns import situations_in
from trainer.mind.rules.game import Game, supplies_after
from trainer.mind.rules.puzzles.puzzle import PuzzleSettings
from trainer.mind.rules.settings import LEVELS, Settings, playable
from trainer.mind.rules.stages import at_stage
from trainer.mind.rules.table import Table
from trainer.mind.rules.temperaments import MIRROR, STRANGER
from trainer.mind.rules.timing import at_a_usual_pace
from trainer.mind.sessions import MindSession
from trainer.progress.game_path import Part
from trainer.progress.history import History
from trainer.progress.ladder import Ladder
from trainer.storage import sessions
from trainer.storage.sessions import Practice, Resumption
from trainer.ui.bindings import Binding
from trainer.ui.page import Chapter

LATEST_GAMES = 20
"""The ready screen looks for a saved game among this many. `--resume` looks among all."""


class MindSetup(Setup[Settings, MindSession]):
    """A game of The Mind with its settings chosen: a new one, or a saved one to resume."""

    kind = "mind"
    has_sound = True

    def __init__(
        self,
        history: History,
        settings: Settings,
        occasion: Occasion = FREE_PLAY,
        resumed: MindSession | None = None,
    ) -> None:
        """`resumed` is the saved game to go on with, if this is not a new game."""
        super().__init__(history, settings, occasion)
        self._resumed = resumed
        if resumed:
            history.store.take_up(resumed)

    @property
    def goal(self) -> str:
        return goal_of(self.settings) if self.stage else ""

    def brief(self) -> Brief:
        settings = self.settings
        if self._resumed:
            last = self._resumed.levels[-1]
            lives, stars = last.lives - last.lives_lost, last.stars - last.stars_thrown
            settings = replace(settings, first_level=last.level, lives=lives, stars=stars)
        return mind_brief(settings, is_a_first_game=self.is_a_first_game)

    def rules(self) -> Sequence[Chapter]:
        return mind_rules()

    @property
    def adjustable(self) -> bool:
        return super().adjustable and not self._resumed

    def options(self) -> list[Option[Settings]]:
        number = self.stage
        if not number:
            return mind_options(self.settings, self.history.player)
        now, seed = self.settings, _company_seed(self.history, self.occasion.seed)
        tables = {players: at_stage(number, players, seed) for players in LEVELS}
        tables[now.players] = now
        sizes = [Value(str(players), table) for players, table in tables.items()]
        return [Choice("Players", now, sizes), *declared_choices(now).values()]

    def prepare(self) -> None:
        load_numerals()
        if self._resumed:
            self._catch_up()
            self.note = f"Your saved game goes on from level {self._resumed.levels[-1].level}."
            if self._resumed.got_a_life_back:
                self.note += " It got a life back, and sets no record."
            return
        self.settings = with_mirror(self.history, with_pace(self.history, self.settings))
        self.note = _pace_note(self.settings)
        self.interrupted = None
        if not self.adjustable or self.occasion.watched:
            return
        if game := self._game_to_offer():
            self.interrupted = MindSetup(self.history, game.settings, resumed=game)
            self.note = f"{self.note} {_saved_note(game)}".lstrip()

    def before_start(self, loop: Loop) -> bool:
        self._catch_up()
        return True

    def why_uncounted(self) -> Practice | None:
        if self.settings.hands:  # Version 1.0 could replay a deal, and such a game can be resumed.
            return "mistakes"
        return "level" if self.settings.first_level > 1 else super().why_uncounted()

    def play(self, seat: Seat) -> MindSession:
        teaches = self.is_a_first_game and self.settings.mode == "base"
        game, session = self._resume() if self._resumed else self._start(seat)
        table: Table | None = game.deal()
        save_in_background = seat.loop.history.store.save_in_background if seat.is_own else None
        while table:
            scene = LevelScene(game, table, session, save_in_background)
            if teaches and seat.is_own:
                scene.tip = partial(tip, game)
            seat.play(scene, self.rules)
            debrief = Debrief(
                seat.loop,
                game,
                scene,
                may_repeat=seat.is_own and session.practice == "level",
                may_save=seat.is_own,
                counts=seat.is_own and not session.practice,
            )
            seat.rest(debrief, self.rules)
            if debrief.stopped:
                raise Quit
            table = scene.next
            if debrief.repeat:
                game.stop()
                session.update(game)
                seat.loop.save(session)
                game, session = self._start(seat)
                table = game.deal()
        return session

    def follow_ups(self, session: MindSession) -> list[Binding[AnySetup]]:
        blind = blind_after(session)
        if blind is None:
            return []
        return [Binding("b", "play blind", MindSetup(self.history, blind))]

    def _game_to_offer(self) -> MindSession | None:
        """Return the saved game that the ready screen offers to resume, if any.

        The ready screen of a stage offers only a game at that stage.
        """
        latest = self.history.latest(MindSession, LATEST_GAMES)
        runs = [
            MindRun(game)
            for game in latest
            if isinstance(game, MindSession) and self.stage in (None, game.settings.stage)
        ]
        return on_offer(self.history, runs)

    def _catch_up(self) -> None:
        """Read the game to resume again, since another window may have gone on with it."""
        if self._resumed:
            game = self.history.store.as_it_stands(self._resumed)
            if not resumable(game):
                raise Refusal("That game has been played to its end in another window.")
            if is_forfeited(self.history, game):
                raise Refusal(FORFEITED)
            self.history.store.take_up(game)
            self._resumed = game

    def _start(self, seat: Seat) -> tuple[Game, MindSession]:
        game = Game(
            self.settings, self.occasion.next_seed(), seat.stand_in(self.settings.name_at(0))
        )
        return game, self.stamp(MindSession.of(game))

    def _resume(self) -> tuple[Game, MindSession]:
        session = self._resumed
        self._resumed = None
        assert session is not None
        session.resumed.append(Resumption(sessions.now(), session.duration_ms, self.occasion.daily))
        game = Game(session.settings, session.seed)
        game.resume(session.levels, redeals=len(session.abandoned))
        return game, session


def _company_seed(history: History, chosen_seed: int | None = None) -> int:
    """Return the seed that draws a stage's teammates: the chosen seed, or else the ladder's."""
    if chosen_seed is not None:
        return chosen_seed
    return Ladder(history.runs("mind")).company_seed


def _saved_note(game: MindSession) -> str:
    """Describe a saved game in a sentence, since its table may differ from the one on screen."""
    settings = game.settings
    if settings.stage:
        what = f"stage {settings.stage}"
    elif settings.mode == "base":
        what = "a free game"
    else:
        what = {"blind": "a blind game", "extreme": "Extreme"}[settings.mode]
    return f"Saved at level {game.levels[-1].level}: {what} for {settings.players}."


def _pace_note(settings: Settings) -> str:
    """Return a warning if a fixed pace will not do what the player may expect, or else ""."""
    if not settings.pace_fixed:
        return ""
    if not at_a_usual_pace(settings):
        return f"{ODD_PACE} It sets no record."
    with_their_own_pace = {STRANGER, MIRROR, *(friend.name for friend in settings.friends)}
    if with_their_own_pace.isdisjoint(settings.team):
        return ""
    return "Strangers, friends and doubles keep their own pace, whatever is set."


def blind_after(session: MindSession) -> Settings | None:
    """Return the settings of the blind game that may follow a won base game, or else None.

    The blind game starts at level 1, with the lives and the stars that were left.
    """
    settings = session.settings
    if session.result != "won" or settings.mode != "base" or settings.last_level:
        return None
    lives, stars = supplies_after(session.levels[-1])
    free_game = replace(settings, stage=None, goal_level=None)
    return replace(free_game, blind=True, first_level=1, lives=lives, stars=stars)


class MindStarter(Starter[Settings, MindSession]):
    def of(self, settings: Settings, occasion: Occasion = FREE_PLAY) -> MindSetup:
        return MindSetup(self.history, settings, occasion)

    def from_flags(self, flags: Flags) -> MindSetup:
        if flags["resume"]:
            why = "--resume goes on with a game as it was set up"
            refuse_beside(why, *SET_BY_STAGE, "players", "seed", "watch")
            if flags["watch"]:
                raise Refusal("Choose --resume or --watch, not both.")
            stage = flags["stage"] if on_the_command_line("stage") else None
            game = interrupted_game(self.history, stage)
            return MindSetup(self.history, game.settings, resumed=game)
        seed = _company_seed(self.history, flags["seed"]) if flags["stage"] else 0
        settings = mind_settings(flags, self.history.player, seed)
        return self.of(with_mirror(self.history, settings), occasion_of(flags))

    def from_session(self, session: MindSession) -> MindSetup | None:
        if session.settings.stage:
            return None
        settings = replace(session.settings, last_level=None, hands=None, habit_strength=1.0)
        if settings.blind or session.settings.last_level:  # Its supplies may be unusual.
            settings = replace(settings, lives=None, stars=settings.usual_supplies[1])
        settings = with_team(settings, settings.team, self.history.player)
        return self.of(settings) if playable(settings) else None

    def planned(self, part: Part, *, daily: bool = True) -> MindSetup:
        occasion = Occasion(daily=daily)
        if part.resumes:
            for game in self.history.sessions_of(MindSession, [part.resumes]):
                if resumable(game):
                    return MindSetup(self.history, game.settings, occasion, game)
        return self.of(with_pace(self.history, cast(Settings, part.settings)), occasion)

    def of_mistakes(self, session: MindSession, step: int | None = None) -> AnySetup | None:
        """Return a run of puzzles made from the player's own mistakes, or None if there are none.

        If the level with the index `step` has such mistakes, only those are used.
        """
        levels = judgments(session.levels, session.settings)
        by_level = [list(situations_in(judgment)) for judgment in levels]
        situations = list(chain(*by_level))
        if step is not None and step < len(by_level) and by_level[step]:
            situations = by_level[step]
        pace_s = session.settings.pace_s
        if session.levels and session.levels[-1].team_pace_s:
            pace_s = session.levels[-1].team_pace_s
        paced = PuzzleSettings(pace_s=max(0.02, min(pace_s, 5)), pace_fixed=True)
        return PuzzleStarter(self.history).replaying(situations, paced)
