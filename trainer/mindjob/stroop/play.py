"""Taking the Stroop test: its rules, its scene, and the setup that leads to it."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from trainer.app.loop import Loop
from trainer.app.seat import Seat
from trainer.app.setup import AnySetup, Brief
from trainer.mindjob.drill.play import DrillStarter
from trainer.mindjob.drill.scene import DrillScene
from trainer.mindjob.examples import Example
from trainer.mindjob.flags import stroop_settings
from trainer.mindjob.ready_drawing import example_table
from trainer.mindjob.rules.cards import BLACK, Card, printed
from trainer.mindjob.rules.stroop import (
    INKS,
    NEUTRAL,
    PEOPLE_AT_FIRST_MS,
    PEOPLE_LATER_MS,
    StroopSettings,
)
from trainer.mindjob.sessions import StroopSession
from trainer.mindjob.setup import CardSetup, CardStarter, decks_in_words
from trainer.terminal.size import Size
from trainer.ui.layout import labeled, wrap
from trainer.ui.page import Chapter, Page
from trainer.ui.text import BLANK, line
from trainer.ui.words import count_of

STROOP_IN_BRIEF = (
    "Name the color of the ink, and never mind what the word says. Some words agree with their "
    "ink, some disagree, and some are only X's."
)


NORMS = f"107 people had {PEOPLE_AT_FIRST_MS} ms at first, and {PEOPLE_LATER_MS} ms with practice."


def stroop_rules() -> list[Chapter]:
    body = [
        *wrap(STROOP_IN_BRIEF),
        BLANK,
        *labeled(
            "Effect",
            "How much longer you take when the word disagrees than when it agrees. Nobody can "
            "help reading, and this is what that costs. Below zero, you were faster, which one "
            "test can show by chance.",
        ),
        *labeled(
            "Range",
            "Answers vary so much that one test only narrows it down. Your tests are pooled, and "
            "four halve the range.",
        ),
        *labeled(
            "Others",
            f"{NORMS} They used keys (Hedge, Powell and Sumner 2018), so a spoken test is not "
            "set beside them.",
        ),
    ]
    return [("The Stroop test", body)]


class StroopScene(DrillScene):
    """A Stroop test being played: a drill that shows no score, which would only hurry it."""

    def page(self, t_ms: float, room: Size) -> Page:
        return replace(super().page(t_ms, room), title="STROOP TEST", status="")


class StroopSetup(CardSetup[StroopSettings, StroopSession]):
    """This setup supplies a Stroop test's options, ready screen and lesson, and plays the test."""

    kind = "stroop"

    def change(self, settings: StroopSettings) -> None:
        super().change(settings)
        keys = {str(ink): self.card_set.keys[ink] for ink in INKS[settings.palette]}
        self.card_set = replace(self.card_set, keys=keys)

    def brief(self) -> Brief:
        cards = self.card_set
        picture = partial(example_table, cards, self._examples()[:3])
        message = [line("Be quick, and be right. Only right answers are measured.")]
        detail = f"{count_of(self.settings.cards, 'card')} · {decks_in_words(cards)}"
        return Brief("STROOP TEST", detail, picture, message, [cards.key_row()])

    def rules(self) -> Sequence[Chapter]:
        return stroop_rules()

    def teach(self, loop: Loop) -> None:
        from trainer.mindjob import lesson

        first, second, third, fourth = self._examples()
        self.give_lesson(loop, lesson.speaking([(first, second), (third, fourth)]))

    def play(self, seat: Seat) -> StroopSession:
        from trainer.mindjob.rules.stroop import stroop_drill

        seed = self.occasion.next_seed()
        drill = stroop_drill(self.settings, self.card_set.decks, seed)
        session = self.stamp(StroopSession.begun(seed, None, settings=self.settings, trials=[]))
        with self.listening(seat):
            seat.play(StroopScene(drill, self.card_set, session), self.rules)
        return session

    def _examples(self) -> list[Example]:
        """Return four cards: a word that agrees with its ink, X's, and two words that disagree."""
        cards = self.card_set
        first, second, third, fourth = INKS[self.settings.palette]
        deck = cards.decks[0]
        words = {word.color: word for word in deck.words}
        shown = (
            printed(words[first], first, BLACK),
            Card(word=NEUTRAL, ink=second, background=BLACK, deck=deck.name),
            printed(words[first], third, BLACK),
            printed(words[second], fourth, BLACK),
        )
        return [
            Example("Name the ink", card, cards.spoken(card, card.ink), cards.keys[card.ink])
            for card in shown
        ]


class StroopStarter(CardStarter[StroopSettings, StroopSession]):
    setup = StroopSetup
    settings_of = staticmethod(stroop_settings)

    def of_mistakes(self, session: StroopSession, step: int | None = None) -> AnySetup | None:
        return DrillStarter(self.history).of_mistakes(session)
