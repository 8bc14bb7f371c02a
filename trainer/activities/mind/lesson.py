"""The lesson of The Mind: one guided level."""

from rich.text import Text

from trainer.activities.mind.game.scene import Debrief, LevelScene
from trainer.activities.mind.rules import mind_rules
from trainer.games.mind.game import Game
from trainer.games.mind.level import Phase
from trainer.games.mind.settings import Settings
from trainer.play.loop import Loop
from trainer.seats import subject
from trainer.ui.text import GOLD, line


class GuidedLevel(LevelScene):
    """A real level with a fixed deal, and a line of advice that follows it."""

    SETTINGS = Settings(
        team=("counter",), pace_s=0.3, pace_fixed=True, first_level=2, last_level=2, lives=3,
        hands=((6, 48), (24, 70)),
    )  # fmt: skip

    def cue(self) -> Text:
        return line((self._advice(), GOLD))

    def _advice(self) -> str:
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


def guided_level(loop: Loop) -> None:
    game = Game(GuidedLevel.SETTINGS, seed=0)
    scene = GuidedLevel(game, game.deal(), None)
    loop.run(scene, mind_rules)
    loop.run(Debrief(game, scene), mind_rules)
