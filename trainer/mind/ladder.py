"""The Mind for one player: their next game, their warm-up, and how they are doing."""

from functools import cached_property
from typing import cast

from msgspec.structs import replace

from trainer.mind import verdict
from trainer.mind.friends.table import flags_for, friends_table
from trainer.mind.game import goal
from trainer.mind.game.figures import MindFigures, MindRun
from trainer.mind.game.saved import on_offer
from trainer.mind.puzzles.report import PuzzleRun
from trainer.mind.readiness import readiness
from trainer.mind.remedies import PUZZLE_MINUTES, remedies
from trainer.mind.rules.puzzles.puzzle import PuzzleSettings
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.stages import at_stage
from trainer.mind.rules.tempo import TempoSettings
from trainer.mind.seat_names import company_in_words, seat_names
from trainer.mind.sessions import MindSession
from trainer.progress.game_path import GamePath, NextGame, Part, Remedy
from trainer.progress.ladder import when_last_played
from trainer.progress.readiness import Readiness, recent_games
from trainer.progress.runs import Run
from trainer.progress.skills import SkillRow
from trainer.seats import Names

WARM_UP_PUZZLES = 12
TEMPO_MINUTES = 2
STAGE_GAMES_BETWEEN_FRIENDS = 2
"""A player who has friends or doubles plays at their table after this many games at a stage."""


class MindPath(GamePath):
    """The Mind's path. Rated puzzles are its daily measure, and themed ones its remedies."""

    game, title = "mind", "The Mind"
    first_game_minutes = 3.5

    @property
    def _games(self) -> MindFigures:
        return cast(MindFigures, self.overview.figures[self.game])

    def goal(self, stage: int) -> str:
        return goal.goal(stage, self.players)

    def goal_in_a_list(self, stage: int) -> str:
        return goal.goal_and_habits(stage, self.players)

    def conditions(self, stage: int) -> str:
        return goal.conditions(at_stage(stage, self.players))

    def game_at(self, stage: int) -> NextGame:
        """The saved game at this stage and table size, if it can still count, or else a new one."""
        runs = [
            run
            for run in self._games.runs
            if (run.stage, run.conditions.players) == (stage, self.players)
            and run.plausible
            and not run.practice
        ]
        if saved := on_offer(self.overview.history, runs):
            return self._resumed(saved, f"--resume --stage {stage}")
        settings = at_stage(stage, self.players, self.ladder.company_seed)
        return self._new(settings, f"--stage {stage} --players {self.players}")

    @cached_property
    def next_game(self) -> NextGame:
        """A game that is under way, or the friends' table in its turn, or the stage on offer."""
        return self._game_under_way() or self._game_with_friends() or self.game_at(self.offered)

    def _game_under_way(self) -> NextGame | None:
        """The latest game, if it is unfinished and would not be found at the stage on offer."""
        begun = (run for run in self._games.runs if run.begun)
        latest = max(begun, key=when_last_played, default=None)
        if latest is None or latest.completed:
            return None
        if latest.with_friends and (saved := on_offer(self.overview.history, [latest])):
            return self._resumed(saved, "--resume")
        if latest.stage and latest.met_goal:  # Meeting the goal may have changed the stage.
            game = self.game_at(latest.stage)
            return game if game.resumes else None
        return None

    def _game_with_friends(self) -> NextGame | None:
        """A game at the friends' table, if the player has friends and it is their turn."""
        games = self.ladder.games
        together = [run for run in self._games.runs if run.with_friends and run.took_part]
        if together:
            last_together = max(map(when_last_played, together))
            games = [run for run in games if when_last_played(run) > last_together]
        if len(games) < STAGE_GAMES_BETWEEN_FRIENDS or self.ladder.left:
            return None
        player = self.overview.history.player
        settings = friends_table(player, self.players, len(together))
        return self._new(settings, flags_for(settings)) if settings else None

    def _new(self, settings: Settings, flags: str) -> NextGame:
        company = company_in_words(settings)
        return NextGame(settings.stage, goal.goal_of(settings), company, settings, flags)

    def _resumed(self, saved: MindSession, flags: str) -> NextGame:
        game = self._new(saved.settings, flags)
        saved_at = f"saved at level {saved.levels[-1].level}"
        return replace(game, resumes=MindRun(saved), saved_at=saved_at)

    def company_at(self, settings: Settings) -> Names:
        return seat_names(settings)[1 : settings.players]

    def measure(self) -> Part:
        why = "A warm-up that rates your timing, to show how you change."
        count = WARM_UP_PUZZLES
        settings = PuzzleSettings(count)
        return Part("Puzzles", why, count * PUZZLE_MINUTES, "puzzles", settings)

    def is_measure(self, run: Run) -> bool:
        return isinstance(run, PuzzleRun) and bool(run.rated)

    def remedies(self, minutes: float) -> list[Remedy]:
        return remedies(self.overview, minutes)

    @cached_property
    def skills(self) -> list[SkillRow]:
        figures = self.overview.figures
        return verdict.skills([*figures["puzzles"].runs, *figures["tempo"].runs], self._games.runs)

    @cached_property
    def readiness(self) -> Readiness:
        games = recent_games(self.ladder, self.overview.today)
        return readiness(self.overview.history.sessions_of(MindSession, games))

    def something_different(self) -> Part | None:
        if not any(run.conditions.mode == "blind" for run in self.played_lately(self.game)):
            why = "No card is shown until the level ends. It is all in the timing."
            settings = Settings(self.players, blind=True)
            return Part("The Mind, face down", why, self.game_minutes, self.game, settings)
        if not self.played_lately("tempo"):
            why = "Wait out one gap at a time, and see how far off you were."
            return Part("Tempo drill", why, TEMPO_MINUTES, "tempo", TempoSettings())
        return None
