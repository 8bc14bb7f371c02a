"""What is heard at a MINDJOB table: who says which word, and whether it is also written."""

from collections.abc import Iterable, Sequence

from trainer.app.speaker import Speaker
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.cards import Card, Deck, color_name
from trainer.mindjob.rules.settings import Hearing
from trainer.seats import CAST, PLAYER, Names
from trainer.sound import library
from trainer.sound.sounds import Clip, Effect, Sound
from trainer.ui.text import cut_name
from trainer.ui.words import count_of

SPEAKING = "(( ))"
"""A speech bubble shows this in place of a call that is heard but not written."""
AUDIBLE_EVENTS = (
    e.Flipped | e.Called | e.CalledLate | e.Shouted | e.Slapped | e.DuelBegan | e.DuelEnded | e.Won
)


def language_of(deck: Deck) -> str:
    return library.language_of(word.text for word in deck.words)


def words_without_a_clip(decks: Iterable[Deck]) -> list[str]:
    missing = []
    for deck in decks:
        language = language_of(deck)
        missing += [word.text for word in deck.words if not library.has_clip(language, word.text)]
    return list(dict.fromkeys(missing))


def note_on_clips(decks: Iterable[Deck]) -> str:
    """Return a note on the words that the robots cannot say, or "" if they can say all."""
    missing = words_without_a_clip(decks)
    if not missing:
        return ""
    first = cut_name(missing[0], 18)
    if len(missing) == 1:
        return f"The robots cannot say {first}, so it is written."
    others = count_of(len(missing) - 1, "other word")
    return f"The robots cannot say {first} and {others}, so those are written."


def expected_hearing(speaker: Speaker, decks: Iterable[Deck]) -> Hearing:
    """Return how the calls would reach the player in a game that starts now."""
    if not speaker.audible:
        return "read"
    return "both" if speaker.captions or words_without_a_clip(decks) else "heard"


class Voices:
    """The sounds of one game's events. It keeps track of how the calls reached the player."""

    def __init__(
        self, speaker: Speaker, decks: Sequence[Deck], names: Names, *, watched: bool = False
    ) -> None:
        """In a `watched` game, the player's seat has the voice of a robot who is not there."""
        self._speaker, self._decks = speaker, decks
        self._robots = {seat: name for seat, name in enumerate(names) if seat != PLAYER}
        if watched:
            self._robots[PLAYER] = next(name for name in CAST if name not in names)
        self._languages: dict[str, str] = {}
        """The language of each deck's clips, once a word of that deck has been said."""
        self._expected = expected_hearing(speaker, decks)
        self._ways: set[Hearing] = set()

    @property
    def hearing(self) -> Hearing:
        """Return how the calls have reached the player so far."""
        if self._ways <= {self._expected}:
            return self._expected
        return "read" if self._ways == {"read"} and not self._speaker.audible else "both"

    def only_heard(self, card: Card, events: Sequence[e.Event]) -> bool:
        """Return whether the card's latest call among `events` is spoken and has no caption."""
        if self._speaker.captions:
            return False
        for event in reversed(events):
            if isinstance(event, e.Called | e.CalledLate):
                return self._saying(event.seat, card, event.answer) is not None
            if isinstance(event, e.Flipped):
                break
        return False

    def sounds_of(self, event: e.Event, card: Card) -> list[Sound]:
        """Return the sounds of an event, and update `hearing`. Call this once for each event."""
        said = None
        match event:
            case e.Flipped() | e.DuelBegan():
                return [Effect.CARD]
            case e.Slapped():
                return [Effect.SLAP]
            case e.Won(_, seat) if seat == PLAYER:
                return [Effect.WIN]
            case e.Called(_, seat, answer) | e.CalledLate(_, seat, answer) if seat in self._robots:
                said = self._saying(seat, card, answer)
                if said is None:
                    self._ways.add("read")
                else:
                    self._ways.add("both" if self._speaker.captions else "heard")
            case e.DuelEnded(_, _, int(seat), str(answer)):
                said = self._saying(seat, card, answer)
            case e.Shouted(_, seat) if seat in self._robots and self._speaker.audible:
                language = self._language_of(card)
                said = Clip(self._robots[seat], language, library.SHOUTS[language])
        return [said] if said else []

    def _saying(self, seat: int, card: Card, answer: str) -> Clip | None:
        """Return the clip of a seat saying an answer, or None if the answer will not be heard."""
        if seat not in self._robots or not self._speaker.audible:
            return None
        language, word = self._language_of(card), color_name(self._decks, card, answer)
        if not library.has_clip(language, word):
            return None
        return Clip(self._robots[seat], language, word)

    def _language_of(self, card: Card) -> str:
        if card.deck not in self._languages:
            deck = next((deck for deck in self._decks if deck.name == card.deck), self._decks[0])
            self._languages[card.deck] = language_of(deck)
        return self._languages[card.deck]
