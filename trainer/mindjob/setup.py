"""What the activities of MINDJOB share: decks, keys, colors and the lesson."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, cast

from msgspec.structs import replace

from trainer.app.flags import Flags, is_set
from trainer.app.loop import Loop
from trainer.app.options import Checklist, Option, declared_choices
from trainer.app.seat import Seat
from trainer.app.setup import FREE_PLAY, Occasion, Setup
from trainer.app.starter import Starter, occasion_of
from trainer.errors import Refusal
from trainer.mindjob.answers import CardSet, decks_of
from trainer.mindjob.decks import files as deck_files
from trainer.mindjob.decks.usual import CardSettingsT, remember, usual_cards
from trainer.mindjob.keys import LAYOUTS, answer_keys
from trainer.mindjob.rules.cards import Deck
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.rules_in_play import offered
from trainer.mindjob.sessions import DeckSessionT
from trainer.mindjob.voices import expected_hearing, note_on_clips
from trainer.progress.bests import marks_of
from trainer.progress.game_path import Part
from trainer.progress.history import History
from trainer.storage.sessions import LinkCause
from trainer.storage.voice import VoiceFolder
from trainer.terminal import abilities
from trainer.ui import letters
from trainer.ui.text import cut_name

if TYPE_CHECKING:
    from trainer.mindjob.lesson import LessonCard
    from trainer.mindjob.speaking.ears import Ears


class CardSetup(Setup[CardSettingsT, DeckSessionT]):
    """The setup of an activity that deals MINDJOB cards."""

    reserved_keys: Mapping[str, str] = {}
    can_type = False
    _ears: "Ears | None" = None

    def __init__(
        self,
        history: History,
        settings: CardSettingsT,
        occasion: Occasion = FREE_PLAY,
        decks: Sequence[Deck] = (),
        unmet: str = "",
    ) -> None:
        """`unmet` is a note on which of the player's usual choices this computer cannot meet."""
        super().__init__(history, settings, occasion)
        self._unmet = unmet
        decks = decks or decks_of(settings)
        self._decks = {deck.name: deck for deck in decks}
        self.change(settings)

    def keep_as_usual(self, before: CardSettingsT) -> None:
        remember(self.history, before, self.settings)
        same_decks = before.decks == self.settings.decks
        same_answer = getattr(before, "answer", "") == getattr(self.settings, "answer", "")
        if not (same_decks and same_answer):
            self._unmet = ""

    def check(self) -> None:
        super().check()
        require_colors()
        answer_keys(self.settings.keys, self.reserved_keys)
        if self.spoken:
            from trainer.voice.extra import require

            require()

    @property
    def spoken(self) -> bool:
        return self.card_set.aloud

    def before_start(self, loop: Loop) -> bool:
        # This creates cards.json if there is none, which ends the migration from earlier drills.
        remember(loop.history, self.settings, self.settings)
        if self._ears is None:
            return True
        ready = self._ears.before_start(loop)
        self.note = self._ears.note or self._unmet  # it may have enrolled the words that it lacked
        return ready

    @property
    def has_a_lesson(self) -> bool:
        return self.spoken or bool(self.settings.rules)

    def tune_in(self, loop: Loop) -> None:
        super().tune_in(loop)
        if self.has_sound:
            hearing = expected_hearing(loop.speaker, self.card_set.decks)
            self.settings = replace(self.settings, hearing=hearing)

    def note_on_sound(self) -> str:
        return note_on_clips(self.card_set.decks)

    def give_lesson(self, loop: Loop, steps: "Iterable[LessonCard]") -> bool:
        from trainer.mindjob.lesson import teach

        return self._ears.teach(loop, steps) if self._ears else teach(loop, self.card_set, steps)

    def listening(self, seat: Seat) -> AbstractContextManager[None]:
        return self._ears.listening(seat.loop) if self._ears and seat.is_own else nullcontext()

    @property
    def adjustable(self) -> bool:
        """Return True, even in today's practice, unless this is a replay of mistakes."""
        return self.why_uncounted() != "mistakes"

    def change(self, settings: CardSettingsT) -> None:
        decks = [self._decks[name] for name in sorted(settings.decks)]
        try:
            keys = answer_keys(settings.keys)
        except Refusal:  # `check` says why, and the game does not start
            keys = LAYOUTS[settings.keys]
        self.card_set, self.marks = CardSet.of(decks, settings.palette, keys), None
        if getattr(settings, "answer", None) == "voice":
            self.card_set = replace(self.card_set, aloud=True)
        self.settings, self.game_keys = settings, list(self.card_set.keys.values())

    def options(self) -> list[Option[CardSettingsT]]:
        if self.occasion.daily:
            return self.card_options()
        return [*self.activity_options(), *self.card_options()]

    def activity_options(self) -> list[Option[CardSettingsT]]:
        """Return the options that apply only to this activity."""
        return list(declared_choices(self.settings).values())

    def card_options(self) -> list[Option[CardSettingsT]]:
        """Return the options that apply to all of MINDJOB."""
        now = self.settings
        self._decks = {
            deck.name: deck for deck in deck_files.load_each().values() if deck
        } | self._decks
        decks = {name: (name, _about(deck)) for name, deck in self._decks.items()}
        checklist = Checklist(
            "Decks", decks, now.decks, lambda ticked: replace(now, decks=ticked), may_be_empty=False
        )
        choices = declared_choices(now, personal=True)
        answer = [choices.pop("answer")] if "answer" in choices else []
        return [*answer, checklist, *choices.values()]

    def rule_checklist(self, kind: str) -> Checklist[CardSettingsT]:
        now, words = self.settings, self.card_set
        items = {rule: (words.rule_title(rule), words.rule_summary(rule)) for rule in offered(kind)}
        return Checklist(
            "Optional rules", items, now.rules, lambda ticked: replace(now, rules=ticked)
        )

    def find_marks(self, link: LinkCause | None, unplayed: DeckSessionT) -> Iterator[None]:
        """Set `marks`, the results to beat, from the saved runs comparable with this one."""
        if self.why_uncounted():
            return
        yield from self.history.reading(self.kind)
        coming = self.history.run_of(unplayed)
        coming.link_in_times = link
        alike = [
            run
            for run in self.history.runs(self.kind)
            if (run.comparable, run.length) == (coming.comparable, coming.length)
        ]
        self.marks = marks_of(alike, coming.day)

    def prepare(self) -> None:
        self._ears, self.live_row, self.note = None, None, self._unmet
        if self.spoken:
            from trainer.mindjob.speaking.ears import Ears

            self._ears = Ears(self.card_set, VoiceFolder(self.history.store))
            self.live_row, self.note = self._ears.live_row, self._ears.note or self._unmet
        for deck in self.card_set.decks:
            for word in deck.words[:40]:
                letters.big(word.text, self.card_set.width - 4)


class CardStarter(Starter[CardSettingsT, DeckSessionT]):
    """The starter of an activity that deals MINDJOB cards. It applies the player's usual cards."""

    setup: type[CardSetup[CardSettingsT, DeckSessionT]]

    @staticmethod
    @abstractmethod
    def settings_of(flags: Flags) -> tuple[CardSettingsT, Sequence[Deck]]:
        """Return the settings that the command's flags select, and the loaded decks."""

    def of(
        self, settings: CardSettingsT, occasion: Occasion = FREE_PLAY
    ) -> CardSetup[CardSettingsT, DeckSessionT]:
        return self.setup(self.history, settings, occasion)

    def with_usual_cards(self, settings: CardSettingsT) -> CardSetup[CardSettingsT, DeckSessionT]:
        usual = usual_cards(self.history)
        return self.setup(self.history, usual.applied(settings), unmet=usual.note)

    def from_flags(self, flags: Flags) -> CardSetup[CardSettingsT, DeckSessionT]:
        usual = usual_cards(self.history)
        settings, decks = self.settings_of(usual.filled_in(flags, can_type=self.setup.can_type))
        if not flags.get("rule"):
            settings = usual.rules.applied(settings)
        unmet = "" if is_set("deck") else usual.note
        return self.setup(self.history, settings, occasion_of(flags), decks, unmet)

    def from_session(self, session: DeckSessionT) -> CardSetup[CardSettingsT, DeckSessionT] | None:
        settings = cast(CardSettingsT, session.settings)
        has_its_decks = {deck.name for deck in decks_of(settings)} == set(settings.decks)
        if has_its_decks and set(settings.rules) <= RULES.keys():
            return self.with_usual_cards(settings)
        return None

    def planned(self, part: Part, *, daily: bool = True) -> CardSetup[CardSettingsT, DeckSessionT]:
        settings, unmet = cast(CardSettingsT, part.settings), usual_cards(self.history).note
        return self.setup(self.history, settings, Occasion(daily=daily), unmet=unmet)


def _about(deck: Deck) -> str:
    title = cut_name(deck.title, 50)
    return f"{title}: it has real swear words" if deck.explicit else title


def require_colors() -> None:
    if reason := abilities.why_no_colors() or abilities.why_wrong_colors():
        raise Refusal(
            f"MINDJOB needs colors that can be told apart, and {reason}. "
            "If this terminal shows 256 colors, set FORCE_COLOR=1 or pass --force-color."
        )


def decks_in_words(card_set: CardSet) -> str:
    """Name the decks for a heading, as in "clean deck" or "clean + de decks"."""
    names = " + ".join(deck.name for deck in card_set.decks)
    return f"{names} decks" if len(card_set.decks) > 1 else f"{names} deck"
