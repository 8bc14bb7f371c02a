"""A guest's sitting: a few hands of five beside a partner who follows them, to fit their double."""

from contextlib import suppress

from msgspec.structs import replace

from trainer.app.loop import Loop
from trainer.app.pause import Quit
from trainer.app.prompts import Act, Prompt
from trainer.chance import fresh_seed
from trainer.mind.cards import load_numerals, mind_example
from trainer.mind.game.scene import LevelScene
from trainer.mind.game.showing import Ending
from trainer.mind.how_to_play import mind_rules
from trainer.mind.rules.game import Game
from trainer.mind.rules.settings import MAX_LIVES, Settings
from trainer.mind.rules.timing import TYPICAL_NEWCOMER, Timing
from trainer.mind.sessions import MindSession
from trainer.mind.timing.waits import waits_of
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import center_line
from trainer.ui.page import Page
from trainer.ui.text import BLANK, BOLD, faint

TITLE = "YOUR DOUBLE"
WAITS, MOST_HANDS, USUAL_HANDS = 20, 8, 6
LONGEST_MS = 180_000
"""No hand is dealt after this much play, since a slow guest would take twice as long."""
HAND = Settings(
    team=("counter",),
    pace_s=TYPICAL_NEWCOMER.pace_s,
    pace_fixed=True,
    first_level=5,
    last_level=5,
    lives=MAX_LIVES,
    stars=0,
)


def next_hand(before: list[Game], seed: int, stand_in: Timing | None = None) -> Game | None:
    """Return the next hand as a game of one level, or None when the guest has played enough.

    The partner keeps what it has learned of the guest's pace.
    """
    waits = [wait for game in before for wait in waits_of(game.levels[0]) if wait.played]
    played_ms = sum(game.levels[0].played_ms for game in before)
    if len(waits) >= WAITS or played_ms > LONGEST_MS or len(before) == MOST_HANDS:
        return None
    game = Game(HAND, seed, stand_in)
    game.beliefs = before[-1].beliefs if before else game.beliefs
    return game


def sit(loop: Loop) -> bool:
    """Run a sitting, saving each hand as practice. Return whether the guest finished it."""
    welcome = Welcome()
    loop.run(welcome)
    if not welcome.agreed:
        return False
    load_numerals()
    hands: list[Game] = []
    with suppress(Quit):
        while game := next_hand(hands, fresh_seed()):
            hands.append(game)
            session = MindSession.of(game)
            session.practice = "level"
            scene = SittingLevel(game, game.deal(), session)
            scene.number = len(hands)
            loop.run(scene, mind_rules)
        return True
    return False


class SittingLevel(LevelScene):
    """A level of the sitting. Nothing is at stake, so it has no number and no reward."""

    number = 1

    def page(self, t_ms: float, room: Size) -> Page:
        place = f"hand {self.number} of about {max(USUAL_HANDS, self.number)}"
        return replace(super().page(t_ms, room), title=TITLE, detail=place, status="")

    def ending(self) -> Ending:
        return Ending(f"HAND {self.number} DONE")


class Welcome(Prompt):
    """The page before a sitting, with all that a guest has to know."""

    agreed = False

    def bindings(self) -> list[Binding[Act]]:
        return [Binding("enter", "start", self._agree), *self.ways_out("escape", "not now")]

    def draw(self, room: Size) -> Page:
        body = [
            BLANK,
            center_line(
                ("You and a partner play your cards in rising order, without a word.", BOLD)
            ),
            center_line("The further your lowest card is from the pile, the longer you wait."),
            BLANK,
            *mind_example(),
            BLANK,
            center_line("Press Space when it feels like time. Your own pace is the right one."),
            BLANK,
            center_line(faint("Lost lives do not matter. In about three minutes, a simulated")),
            center_line(faint("double learns your timing, and your friends can practice with it.")),
        ]
        return Page(TITLE, body)

    def _agree(self) -> None:
        self.agreed = True
        self.close()
