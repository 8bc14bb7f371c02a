"""What the screen may show of a level: only what is public, and the player's own hand."""

from collections.abc import Sequence
from math import inf

from msgspec import Struct

from trainer.cast.characters import Mood
from trainer.mind.cards import SKIPPED, LaidCard, look_of
from trainer.mind.game.goal import has_met_goal
from trainer.mind.game.near_miss import NearMiss
from trainer.mind.rules import events as e
from trainer.mind.rules.cards import EMPTY_TOPS, pile_of
from trainer.mind.rules.game import Game
from trainer.mind.rules.level import Phase
from trainer.mind.rules.record import LevelRecord
from trainer.mind.rules.view import PlayedFaceDown, Seen, View
from trainer.seats import PLAYER
from trainer.ui.text import BAD

Stop = e.Mistake | e.StarThrown | e.Refocused
PLAY_ON = "The game goes on. How far can you get?"


class Ending(Struct, frozen=True):
    """The banner, picture and confetti that mark the end of a level."""

    banner: str
    emblem: str = ""
    """The name of a picture in `props.toml`."""
    caption: str = ""
    confetti: int = 0
    """The number of pieces of confetti."""
    is_momentous: bool = False
    """Whether the game was won or lost, or its goal was met."""
    is_a_defeat: bool = False
    """Whether the game was lost without meeting a goal."""
    words: str = ""
    """A sentence that takes the place of the usual prompt."""

    @classmethod
    def of(cls, game: Game, level: LevelRecord, reward: str | None) -> "Ending":
        """Return the ending for a level that has just ended. `reward` is "life", "star" or None."""
        if game.result == "lost" and has_met_goal(game):
            words = "⚑ No lives left, but you met your goal."
            return cls("WELL PLAYED", is_momentous=True, words=words)
        if game.result == "lost":
            return cls("GAME OVER", is_momentous=True, is_a_defeat=True)
        if game.result == "won" and level.level > game.settings.first_level:
            words = "You cleared the last level together."
            return cls("YOU WIN!", "trophy", "all levels", 140, is_momentous=True, words=words)
        if level.level == game.settings.goal_level:
            caption = f"+1 {reward}" if reward else f"level {level.level}"
            return cls("GOAL MET!", "flag", caption, 90, is_momentous=True, words=PLAY_ON)
        if _has_just_cost_a_life(level):
            words = "The level still counts as cleared."
            if reward:
                words = f"The level still counts as cleared, and earns a {reward}."
            return cls("SCRAPED BY", words=words)
        banner = f"LEVEL {level.level} CLEAR"
        confetti = 0 if level.lives_lost else 30
        if reward:
            return cls(banner, reward, f"+1 {reward}", confetti)
        return cls(banner, confetti=confetti)


def _has_just_cost_a_life(level: LevelRecord) -> bool:
    """Return whether a level ended on a mistake, or with face-down cards out of order."""
    if any(isinstance(event, e.Revealed) and event.lives_lost for event in level.events):
        return True
    return isinstance(level.events[-2], e.Mistake)


class Showing:
    """One moment of a level, as the player's seat sees it."""

    def __init__(
        self,
        view: View,
        seen: Sequence[Seen],
        pauses: Sequence[Seen] = (),
        near_miss: NearMiss | None = None,
        ending: Ending | None = None,
    ) -> None:
        """`seen` has the level's events. `pauses` has the refocuses that a pause caused."""
        self.view, self.seen, self.pauses = view, seen, pauses
        self.near_miss, self.ending = near_miss, ending
        self.reveals = [event for event in seen[-3:] if isinstance(event, e.Revealed)]
        """The turning over of each face-down pile, if the level has just ended."""
        self.stop: Stop | None = None
        """The event that has stopped play. It is None once play has started again."""
        self.started = False
        """Whether play has started at least once in this level."""
        for event in reversed(seen):
            if isinstance(event, e.Started):
                self.started = True
                break
            if self.stop is None and isinstance(event, Stop):
                self.stop = event

    @property
    def is_dealing(self) -> bool:
        return not self.started and self.stop is None

    @property
    def turned_over(self) -> list[LaidCard]:
        """The cards of the face-down piles. As in face-up play, a skipped card is red."""
        laid = []
        for reveal in self.reveals:
            highest = -inf
            for card in reveal.cards:
                assert card is not None
                if card < highest:
                    laid.append(LaidCard(card, SKIPPED, notes=[("skipped", BAD), ("○", BAD)]))
                else:
                    laid.append(LaidCard(card, look_of(card)))
                    highest = card
        return laid

    @property
    def refused_a_star(self) -> int | None:
        """The teammate who has just played a card instead of joining the player's raised hand."""
        last = self.seen[-1] if self.seen else None
        if not isinstance(last, e.Played | PlayedFaceDown) or last.seat == PLAYER:
            return None
        is_raised: dict[int, bool] = {}
        for event in reversed(self.seen[:-1]):
            if not isinstance(event, e.Signaled):
                break
            is_raised.setdefault(event.seat, event.up)
        if is_raised.get(PLAYER) and not is_raised.get(last.seat):
            return last.seat
        return None

    def last_to_play(self, pile: int) -> int:
        """Return the seat that played the top card of a pile that is not empty."""
        for event in reversed(self.seen):
            if isinstance(event, e.Played) and pile_of(event.card) == pile:
                return event.seat
            if isinstance(event, PlayedFaceDown) and event.pile == pile:
                return event.seat
        raise ValueError("the pile is empty")

    def mood(self, seat: int) -> Mood:
        """Return a teammate's expression. It follows only from what everybody can see."""
        view = self.view
        if not view.lives or any(reveal.lives_lost for reveal in self.reveals):
            return Mood.SAD
        if seat in view.ready:
            return Mood.FOCUSED
        if isinstance(self.stop, e.Mistake):
            if seat == self.stop.seat:
                return Mood.SHOCKED
            was_skipped = any(discard.seat == seat for discard in self.stop.discards)
            return Mood.ANGRY if was_skipped else Mood.WORRIED
        if view.phase is Phase.OVER or isinstance(self.stop, e.StarThrown):
            return Mood.HAPPY
        if self.near_miss and seat in (self.near_miss.first.seat, self.near_miss.second.seat):
            return Mood.SHOCKED
        if not view.counts[seat]:
            return Mood.HAPPY
        return Mood.WORRIED if view.lives == 1 else Mood.CALM


def star_floor(view: View, pile: int) -> int | None:
    """Return the star's discard from which waits now count, or None if they count from the pile.

    A star shows that every card left lies past that discard. This holds until a card is played.
    """
    floor, cards = view.floor(pile), view.pile(pile)
    if view.phase is Phase.OVER or floor == EMPTY_TOPS[pile]:
        return None
    if cards and cards[-1] in (None, floor):  # The top card is face down, or is itself the floor.
        return None
    return floor
