"""A MINDJOB table game with its settings chosen."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import cast

from msgspec.structs import replace

from trainer.app.flags import Flags, refuse_beside
from trainer.app.loop import Loop
from trainer.app.options import Option
from trainer.app.seat import Seat
from trainer.app.setup import AnySetup, Brief
from trainer.mindjob.answers import CardSet
from trainer.mindjob.decks.choices import is_mild
from trainer.mindjob.drill.play import DrillStarter
from trainer.mindjob.examples import examples, one_of_each_rule
from trainer.mindjob.flags import table_settings, with_usual_table_size
from trainer.mindjob.how_to_play import mindjob_rules, rules_in_play
from trainer.mindjob.keys import TABLE_KEYS
from trainer.mindjob.offer import offer_once
from trainer.mindjob.ready_drawing import company_at_the_table, example_table
from trainer.mindjob.rules.company import seat_names, stand_in_skill
from trainer.mindjob.rules.rules_in_play import RulesInPlay
from trainer.mindjob.rules.settings import TableSettings
from trainer.mindjob.rules.skills import SKILLS
from trainer.mindjob.rules.stages import seated_at
from trainer.mindjob.sessions import TableSession
from trainer.mindjob.setup import CardSetup, CardStarter, decks_in_words
from trainer.mindjob.speed import (
    limit_in_words,
    skill_in_words,
    stall_in_words,
)
from trainer.mindjob.table.goal import goal
from trainer.mindjob.table_keys import HURRY, key_rows
from trainer.mindjob.voices import Voices
from trainer.progress.ladder import Ladder
from trainer.storage.sessions import LinkCause
from trainer.ui.page import Chapter
from trainer.ui.text import Lines, faint, line
from trainer.ui.words import count_of

FIRST_CAPTIONS = ("Black ink: background", "Colored ink: ink", "Swear word: itself")
"""The three basic rules in few words, for the example cards before a player's first game."""


class TableSetup(CardSetup[TableSettings, TableSession]):
    """This setup supplies a table game's options, ready screen and lessons, and plays the game."""

    kind = "mindjob"
    has_sound = True
    reserved_keys = TABLE_KEYS
    _untaught: Sequence[str] = ()
    """The stage's rules that the player has never played with, and the table's guest rule.

    A guest rule comes up too seldom to be remembered, so it is taught each time.
    """

    @property
    def goal(self) -> str:
        return goal(self.stage, self.settings.players) if self.stage else ""

    def draw_company(self, *, guests: bool = True) -> None:
        """Seat a stage's company: that of the chosen seed, or else the ladder's next one."""
        if self.stage is None:
            return
        seed = self.occasion.seed
        if seed is None:
            seed = Ladder(self.history.runs(self.kind)).company_seed
        self.settings = seated_at(self.settings, self.stage, seed, guests=guests)

    def change(self, settings: TableSettings) -> None:
        """Take on new settings. If the table's size changed, seat a stage's company again."""
        resized = settings.players != self.settings.players
        super().change(settings)
        if resized:
            self.draw_company(guests=settings.guest_rule is not None)

    def brief(self) -> Brief:
        return table_brief(self.settings, self.card_set, is_a_first_game=self.is_a_first_game)

    def read_history(self, link: LinkCause | None) -> Iterator[None]:
        untaught = set(self.settings.chosen_rules if self.stage else ())
        for session in self.history.latest(TableSession):
            if not untaught:
                break
            if session.counted:
                untaught -= set(session.settings.rules)
            yield
        if self.settings.guest_rule:
            untaught.add(self.settings.guest_rule)
        self._untaught = sorted(untaught)

    def before_start(self, loop: Loop) -> bool:
        """Teach a stage's new rules first. Return False if the player leaves the lesson."""
        from trainer.mindjob import lesson

        if self._untaught:
            finished = self.give_lesson(loop, lesson.optional(self.card_set, self._untaught))
            if not finished:
                return False
        self._untaught = ()
        return super().before_start(loop)

    def rules(self) -> Sequence[Chapter]:
        return mindjob_rules(self.card_set, self.settings.rules, table=True)

    def activity_options(self) -> list[Option[TableSettings]]:
        options = super().activity_options()
        return options if self.stage else [*options, self.rule_checklist("mindjob")]

    def teach(self, loop: Loop) -> None:
        from trainer.mindjob import lesson

        cards, rules = self.card_set, self.settings.rules
        aloud = lesson.speaking(examples(cards, rules)) if self.spoken else ()
        if self.give_lesson(loop, [*aloud, *lesson.optional(cards, rules)]):
            self._untaught = ()

    def play(self, seat: Seat) -> TableSession:
        from trainer.mindjob.rules.table import Table
        from trainer.mindjob.table.scene import TableScene

        seed, stand_in = self.occasion.next_seed(), seat.stand_in(stand_in_skill(self.settings))
        teaches = self.is_a_first_game and seat.is_own
        stacked = teaches and self.occasion.seed is None  # A chosen seed always deals alike.
        table = Table(self.settings, self.card_set.decks, seed, stand_in, color_first=stacked)
        session = self.stamp(TableSession.of(table, seed))
        names, decks = seat_names(table.settings), self.card_set.decks
        voices = Voices(seat.loop.speaker, decks, names, watched=not seat.is_own)
        with self.listening(seat):
            scene = TableScene(table, self.card_set, session, voices, teaches=teaches)
            seat.play(scene, self.rules)
        return session

    def after_results(self, loop: Loop, session: TableSession, following: AnySetup | None) -> None:
        explicit = not all(map(is_mild, self.card_set.decks))
        if offer_once(loop, explicit=explicit) and isinstance(following, TableSetup):
            following.change(replace(following.settings, answer="voice"))


class TableStarter(CardStarter[TableSettings, TableSession]):
    setup = TableSetup
    settings_of = staticmethod(table_settings)

    def from_flags(self, flags: Flags) -> CardSetup[TableSettings, TableSession]:
        setup = cast(TableSetup, super().from_flags(with_usual_table_size(flags, self.history)))
        setup.draw_company(guests=not flags["rule"])
        if flags["watch"]:
            refuse_beside("--watch seats a simulated player", "answer", "keys")
            setup.change(replace(setup.settings, answer="keys"))
        return setup

    def from_session(self, session: TableSession) -> CardSetup[TableSettings, TableSession] | None:
        skills_are_known = set(session.settings.skill.split(",")) <= SKILLS.keys()
        if session.settings.stage or not skills_are_known:
            return None
        return super().from_session(session)

    def of_mistakes(self, session: TableSession, step: int | None = None) -> AnySetup | None:
        return DrillStarter(self.history).of_mistakes(session)


def table_brief(settings: TableSettings, card_set: CardSet, *, is_a_first_game: bool) -> Brief:
    rules = RulesInPlay(settings.rules)
    is_the_very_first = is_a_first_game and settings.stage == 1
    message: Lines = []
    if is_a_first_game:
        message.append(line("Space slaps mistakes. Empty your hand."))
    if not settings.stage:
        message.append(faint(limit_in_words(settings.limits)))
    elif not is_the_very_first:  # The goal names the time for a card.
        message.append(faint(stall_in_words(settings.limits)))
    message += rules_in_play(rules, card_set, rows=2)
    picture = partial(company_at_the_table, settings)
    if is_a_first_game and not settings.rules:
        captioned = zip(one_of_each_rule(card_set, ()), FIRST_CAPTIONS, strict=False)
        basics = [replace(example, rule=caption) for example, caption in captioned]
        company, with_keys = seat_names(settings)[1:], not card_set.aloud
        picture = partial(example_table, card_set, basics, company=company, with_keys=with_keys)
    detail = "" if is_the_very_first else decks_in_words(card_set)
    if not settings.stage:
        opponents = count_of(settings.players - 1, f"{skill_in_words(settings.skill)} opponent")
        detail = f"{opponents} · {detail}"
    keys = key_rows(card_set, rules, settings.players, without=HURRY)  # Here Enter starts.
    if is_the_very_first:
        keys = []  # The examples have their keys, and the table shows all before the first flip.
    return Brief("MINDJOB", detail, picture, message, keys)
