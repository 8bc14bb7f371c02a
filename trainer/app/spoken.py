"""This module passes spoken answers to a game, each at the time when the player gave it."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from math import inf

from msgspec import Struct

from trainer.app.clocks import GameClock
from trainer.app.pause import LOST, REFUSED, SILENT_CARDS, UNHEARD
from trainer.app.scene import GameScene
from trainer.ui.page import with_the_player
from trainer.ui.text import Lines, faint, line
from trainer.voice.inbox import GRACE_MS, Heard, Inbox, Lost, Overheard, Spoken

MOST_OFFERED = 3
"""The pause menu offers to enroll at most this many words again."""
SIGN_OF_DOUBT = " ? Heard no clear word "


def with_sign_of_doubt(page: Lines, label: str, width: int) -> Lines:
    """Return the page with `SIGN_OF_DOUBT` in the line under its heading. No other row changes.

    The sign has no color, because the player is naming a color.
    """
    left = (width - len(SIGN_OF_DOUBT)) // 2
    right = width - len(SIGN_OF_DOUBT) - left
    rule = line(faint("─" * left), (SIGN_OF_DOUBT, "reverse"), faint("─" * right))
    return [page[0], with_the_player(rule, label, width), *page[2:]]


class Pause(Struct, frozen=True):
    """A request to pause the game at a time on its clock, with the reason to show the player."""

    t_ms: float
    note: str


class SpokenAnswers:
    """The state of one game's spoken answers, which applies the speech from the inbox to the game.

    Stray speech is not an enrolled word, but may have been meant as an answer. It leaves the card
    up, and puts the card in doubt. If no word follows, the card is void, and does not count as too
    slow.
    """

    def __init__(self, inbox: Inbox, game: GameScene, clock: GameClock) -> None:
        self._inbox, self._game, self._clock = inbox, game, clock
        self._card_ms = inf
        """The latest card was drawn at this time on the terminal's clock."""
        self._stray_ms: float | None = None
        """The first stray speech during the latest card began at this time on the
        terminal's clock.
        """
        self._unrecognized = 0
        """This many answers in a row were not recognized."""
        self._unrecognized_by_word: Counter[str] = Counter()
        """This counts, for each word, its latest cards in a row on which no answer was
        recognized.
        """

    def card_drawn(self, real_ms: float) -> None:
        self._card_ms, self._stray_ms = real_ms, None

    @property
    def in_doubt(self) -> bool:
        """Whether stray speech began during the current card, before the game's next due time.

        The next due event may be an opponent's early slap, and not the card's deadline. Speech that
        began after that slap puts the card in doubt only once the slap has been played.
        """
        if self._game.card is None or self._stray_ms is None:
            return False
        return self._clock.reading_at(self._stray_ms) < self._game.due_ms

    @property
    def holds_the_game(self) -> bool:
        """Whether speech from the past may still arrive and end the current card."""
        return self._game.card is not None and (self._inbox.expecting or self._stray_ms is not None)

    def step(self) -> float:
        """Advance the game by exactly one due event, and return the time of that event.

        If the event ends the card, the clock is set back to that time, so that waiting for speech
        takes no time from the game.
        """
        card, due_ms = self._game.card, self._game.due_ms
        self._game.wake(due_ms)
        if self._game.card is not card:
            self._clock.set_back_to(due_ms)
        return due_ms

    def wait_until_ms(self, due_ms: float) -> float:
        """Return the real time until which to wait for speech, if the game is due at `due_ms`."""
        if self.in_doubt:
            due_ms = self._clock.real_time_of(self._game.deadline_ms) + GRACE_MS
        return self._inbox.wait_until_ms(due_ms)

    def shows_presence(self, spoken: Spoken) -> bool:
        """Return whether this speech shows that the player is present.

        Stray speech may be anybody's.
        """
        match spoken:
            case Heard():
                return self._game.card is not None
            case Overheard(given_ms, in_doubt):
                return not in_doubt and given_ms >= self._card_ms
        return False

    def take(self, spoken: Spoken) -> Pause | None:
        """Apply speech to the current card, and return a `Pause` if the game should pause.

        Speech from before that card is ignored.
        """
        if self._game.card is None or spoken.given_ms < self._card_ms:
            return None
        t_ms = self._clock.reading_at(spoken.given_ms)
        match spoken:
            case Heard(answer):
                return self._answer(t_ms, answer)
            case Lost():
                return Pause(t_ms, LOST)
            case Overheard(given_ms, in_doubt=True) if self._stray_ms is None:
                self._stray_ms = given_ms
        return None

    def give_up(self) -> Pause | None:
        """Treat the stray speech as an unrecognized answer, because no word followed it."""
        assert self._stray_ms is not None, "only a card in doubt is given up"
        return self.take(Heard(None, self._stray_ms))

    def pause_choices(self) -> dict[str, Callable[[], str]]:
        """Return entries for the pause menu that offer to enroll the unrecognized words again."""
        choices: dict[str, Callable[[], str]] = {}
        if enroll := self._inbox.enroll_again:
            for word, times in self._unrecognized_by_word.most_common(MOST_OFFERED):
                if times:
                    choices[f"Enroll {word} again"] = partial(self._enroll_again, enroll, word)
        return choices

    def _enroll_again(self, enroll: Callable[[str], None], word: str) -> str:
        enroll(word)
        del self._unrecognized_by_word[word]
        return "Resume when you are ready."

    def _answer(self, t_ms: float, answer: str | None) -> Pause | None:
        """Give the game an answer as of `t_ms`, and return a `Pause` if too many went unrecognized.

        The clock is set back to `t_ms`, so that the time spent on recognition takes no time from
        the game.
        """
        game, card = self._game, self._game.card
        self._stray_ms = None
        while game.due_ms <= t_ms:
            self.step()
            if game.card is not card:  # The answer came too late.
                return None
        word = game.right_word
        game.hear(t_ms, answer)
        self._clock.set_back_to(t_ms)
        if answer:
            self._unrecognized = self._unrecognized_by_word[word] = 0
            return None
        self._unrecognized += 1
        self._unrecognized_by_word[word] += 1
        if self._unrecognized == SILENT_CARDS:
            self._unrecognized = 0
            return Pause(t_ms, UNHEARD)
        if word and self._unrecognized_by_word[word] == SILENT_CARDS:
            return Pause(t_ms, REFUSED.format(word))
        return None
