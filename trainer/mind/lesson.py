"""The lesson of The Mind: five short levels with fixed deals, each of which teaches one thing."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace
from rich.text import Text

from trainer.app.loop import Loop
from trainer.app.prompts import Act, Prompt
from trainer.mind.coach.debrief import accounts, your_cards
from trainer.mind.coach.judgment import judgments
from trainer.mind.game.scene import LevelScene
from trainer.mind.how_to_play import STAR_RULE, mind_rules
from trainer.mind.rules import events as e
from trainer.mind.rules.cards import WHITE, Hand
from trainer.mind.rules.game import Game
from trainer.mind.rules.level import Phase
from trainer.mind.rules.record import LevelRecord, TablePace
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.stars import star_is_due
from trainer.mind.rules.temperaments import Character
from trainer.mind.rules.timing import Timing
from trainer.seats import PLAYER, subject
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import wrap
from trainer.ui.page import Page, drop_blanks_to_fit
from trainer.ui.text import BAD, BLANK, GOLD, GOOD, line

PACE = TablePace(0, 0.36)
SHORT_GAP, LONG_GAP = 7, 15
TEACHER = Character("teacher", Timing(PACE.pace_s, 0), attention=0)
PARTNER = subject(1)


class Exercise(Struct, frozen=True):
    """One level of the lesson: its deal, and what is said before it and after it."""

    title: str
    hands: tuple[Hand, Hand]
    opening: str
    moral: str
    needs: type[e.Event] | None = None
    """The event that the pupil has to bring about, if any."""

    def passed(self, level: LevelRecord) -> bool:
        done = self.needs is None or any(isinstance(event, self.needs) for event in level.events)
        return done and not level.lives_lost


PARTS = (
    Exercise(
        "Feel a gap",
        ((20,), (10, 40)),
        f"Feel how long {PARTNER} waits with a 10. Your 20 is as far again.",
        "Do not count: feel the gap. Twice the gap feels twice as long. Every table has its own "
        "pace: you learn it from your teammates' cards, and they from yours.",
    ),
    Exercise(
        "Start again at each card",
        ((33,), (9, 18, 26, 50)),
        "Whenever a card falls, your wait starts again from that card.",
        "Only the gap from the top of the pile matters, and not how long you have waited before. "
        "Most newcomers hurry after a teammate's card. Give the new gap all of its time.",
    ),
    Exercise(
        "Runs",
        ((6, 7, 8), (18,)),
        "No card fits between 6, 7 and 8.",
        "A card that follows the pile directly cannot be early. Play it at once, before a teammate "
        "with the next number but one does.",
    ),
    Exercise(
        "Throw a star",
        ((71, 76), (73, 90, 95, 99)),
        "Long waits go wrong most often. A star spares you one.",
        f"{STAR_RULE} A star that is never thrown saves no life: do not save it for last.",
        e.StarThrown,
    ),
    Exercise(
        "Refocus",
        ((14,), (2, 4, 5, 32)),
        "If you lose the thread, you can stop the game.",
        "A refocus is free. Call one whenever you are unsure how long you have waited, and "
        "everyone starts again from the top of the pile.",
        e.Refocused,
    ),
)


class GuidedLevel(LevelScene):
    """A real level, and a line of advice that follows it."""

    def __init__(self, part: Exercise, place: str) -> None:
        stars = int(part.needs is e.StarThrown)
        settings = Settings(
            team=(TEACHER.name,),
            friends=(TEACHER,),
            last_level=1,
            lives=3,
            stars=stars,
            hands=part.hands,
        )
        game = Game(settings, seed=0)
        super().__init__(game, game.deal(), None)
        self._part, self._place = part, place

    def page(self, t_ms: float, room: Size) -> Page:
        return replace(super().page(t_ms, room), title="LESSON", detail=self._place)

    def prompt(self) -> Text:
        view = self.view
        if view.phase is Phase.OVER or not view.hand:
            return super().prompt()
        return line((self._ready() if view.phase is Phase.READYING else self._advice(), GOLD))

    def _ready(self) -> str:
        if PLAYER in self.view.ready:
            return f"Waiting for {PARTNER}."
        started = any(isinstance(event, e.Started) for event in self.table.record.events)
        return "Press Enter to go on." if started else f"{self._part.opening} Press Enter."

    def _advice(self) -> str:
        view, needs = self.view, self._part.needs
        card, top = view.hand[0], view.floor(WHITE)
        due = needs and not any(isinstance(event, needs) for event in self.table.record.events)
        if not view.others_hold:
            return "Nobody else has cards, so there is nothing to wait for. Press Space at once."
        if PLAYER in view.raised:
            return f"Your hand is up. Wait for {PARTNER} to agree."
        if due and needs is e.StarThrown and star_is_due(card, card - top, view.others_hold):
            return f"A gap of {card - top}, and {PARTNER} holds many cards. Press s for a star."
        if due and needs is e.Refocused and len(view.pile(WHITE)) >= 3:
            return "That was quick! How long have you waited? Press r to refocus."
        if card - top == 1:
            return f"{card} follows {top}. Press Space at once."
        feel = f"Feel {length_of_wait(card - top)} wait, then press Space."
        if not view.pile(WHITE) and not top:
            return f"{card} is {card} from the start. {feel}"
        return f"Start again: {card} is {card - top} from {top}. {feel}"


def length_of_wait(gap: int) -> str:
    """A wait in words that give nothing to count, as in "a short"."""
    if gap <= SHORT_GAP:
        return "a short"
    return "a long" if gap >= LONG_GAP else "a medium"


class MoralScreen(Prompt):
    """The page after an exercise: how it went, and what it teaches."""

    again = left = False

    def __init__(self, part: Exercise, place: str, played: GuidedLevel) -> None:
        self._part, self._place, self._passed = part, place, part.passed(played.table.record)
        [self._judgment] = judgments([played.table.record], played.view.settings)

    def bindings(self) -> Sequence[Binding[Act]]:
        keys: list[Binding[Act]] = [Binding("enter", "go on", self.close)]
        keys.append(Binding("a", "try it again", self._again))
        return [
            *keys,
            Binding("q", "leave the lesson", self._leave),
            Binding("escape", "", self._leave),
        ]

    def draw(self, room: Size) -> Page:
        mistakes = accounts(self._judgment)[:1]
        slip = "✗ That cost a life." if mistakes else "✗ You got through without trying it."
        off = any(card.grade in ("early", "late") for card in self._judgment.cards)
        praise = "✓ No life lost. See how your waits compare." if off else "✓ Well done."
        body = [
            BLANK,
            line((praise, f"bold {GOOD}") if self._passed else (slip, f"bold {BAD}")),
        ]
        for block in (*mistakes, your_cards(self._judgment), wrap(self._part.moral, GOLD)):
            body += [BLANK, *block]
        return Page("LESSON", drop_blanks_to_fit(body, room.height), self._place)

    def _again(self) -> None:
        self.again = True
        self.close()

    def _leave(self) -> None:
        self.left = True
        self.close()


def run_lesson(loop: Loop, parts: Sequence[Exercise] = PARTS) -> bool:
    """Play the lesson, and say whether the pupil stayed to its end."""
    at = 0
    while at < len(parts):
        place = f"{at + 1} of {len(parts)} · {parts[at].title}"
        loop.run(level := GuidedLevel(parts[at], place), mind_rules)
        loop.run(moral := MoralScreen(parts[at], place, level))
        if moral.left:
            return False
        at += not moral.again
    return True
