"""What the teammates say between levels, when talk is allowed. Each line is true of the level."""

from collections.abc import Iterator, Mapping
from math import exp

from msgspec import Struct

from trainer.cast.characters import character
from trainer.chance import stream
from trainer.mind.coach.blame import Blame
from trainer.mind.coach.judgment import Judgment
from trainer.mind.coach.words import LONG_GAP
from trainer.mind.rules.belief import Belief
from trainer.mind.rules.cards import label
from trainer.mind.rules.events import StarThrown
from trainer.mind.rules.game import Game
from trainer.seats import PLAYER, whose
from trainer.ui.words import capital

NOTICEABLE = 1.18
Bests = Mapping[str, int]
"""The best level that the player has cleared with each teammate in earlier games, by name."""


class Topic(Struct, frozen=True):
    """A subject for a seat's remark. `name` selects the lines in the cast's data files.

    `mine` is the speaker's card, and `theirs` is the other card that the line mentions.
    """

    name: str
    seat: int
    mine: int = 0
    theirs: int = 0


def remark(judgment: Judgment, beliefs_after: list[Belief], seed: int) -> tuple[int, str]:
    """Return a seat and its remark on the level's main mistake, or else on something notable."""
    level = judgment.level
    rng = stream(seed, "talk", level.level)
    anyone = rng.randrange(1, len(level.hands))
    plain = Topic("rough" if level.lives_lost else "clean", anyone)
    topic = rng.choice(topics(judgment, beliefs_after, anyone) or [plain])
    return topic.seat, said(topic, judgment, turn=seed + level.level)


def topics(judgment: Judgment, beliefs_after: list[Belief], anyone: int) -> list[Topic]:
    return list(_mistakes(judgment, anyone)) or list(_feats(judgment, beliefs_after, anyone))


def said(topic: Topic, judgment: Judgment, turn: int) -> str:
    """Return the speaker's line on a topic. `turn` selects one of the alternative wordings."""
    mine, other = label(topic.mine), label(topic.theirs)
    theirs = f"{whose(judgment.seat_of(topic.theirs), judgment.names)} {other}"
    return character(judgment.names[topic.seat]).say(
        topic.name, turn, mine=mine, theirs=theirs, Theirs=capital(theirs), first=mine, then=other
    )


def afterword(judgment: Judgment, game: Game, speaker: int, bests: Bests | None) -> tuple[int, str]:
    """Return a seat and its reply to the `speaker`'s remark. The reply is "" if there is none.

    `bests` is None if the game is not the player's own, or did not start from level 1.
    """
    level, players = judgment.level, game.settings.players
    # Only the outer seats reply, so that two speech bubbles have room side by side.
    others = [seat for seat in (1, players - 1) if seat != speaker] or [speaker]
    turn = game.seed + level.level
    seat = others[turn % len(others)]
    name = judgment.names[seat]
    best = bests.get(name) if bests else None
    if game.result == "won" and level.level > game.settings.first_level:
        occasion = "game_won"
    elif game.result == "lost":
        occasion = "game_lost"
    elif best and level.level == best + 1:
        occasion = "new_best"
    elif game.lives == 1 and level.lives_lost:
        occasion = "last_life"
    elif bests is not None and best is None and level.level == 1:
        occasion = "hello"
    elif best and best > 1 and level.level == 1:
        occasion = "our_best"
    elif seat == speaker:
        return seat, ""
    else:
        occasion = "console" if level.lives_lost else "cheer"
    return seat, character(name).say(occasion, turn, level=level.level, best=best)


def _mistakes(judgment: Judgment, anyone: int) -> Iterator[Topic]:
    """Yield a topic for each teammate who can comment on the level's main mistake."""
    mistake = judgment.main_mistake
    if isinstance(mistake, Blame):
        played, skipped, at_fault = mistake.played, mistake.skipped, mistake.seat
        for speaker, other in ((played, skipped), (skipped, played)):
            if speaker.seat == PLAYER:
                continue
            if at_fault is None:
                who = ""
            elif at_fault == PLAYER:
                who = "you_"
            elif at_fault == speaker.seat:
                who = "i_"
            else:
                continue  # The other teammate was at fault, and speaks for itself.
            yield Topic(who + mistake.cause, speaker.seat, speaker.card, other.card)
    elif mistake:
        yield Topic("face_down", anyone, mistake.first, mistake.then)


def _feats(judgment: Judgment, after: list[Belief], anyone: int) -> Iterator[Topic]:
    """Yield topics other than mistakes: changes of pace, luck, long waits and stars."""
    level = judgment.level
    for seat in range(1, len(level.beliefs)):
        change = exp(after[seat].log_pace - level.beliefs[seat].log_pace)
        if max(change, 1 / change) > NOTICEABLE:
            yield Topic("slower" if change > 1 else "quicker", seat)
    for card in judgment.cards:
        if card.luck and card.luck.seat:
            yield Topic(card.luck.kind.replace(" ", "_"), card.luck.seat, card.luck.card, card.card)
        elif card.held and card.grade == "on time" and card.held.gap >= LONG_GAP:
            yield Topic("long_wait", anyone, theirs=card.card)
    for event in level.events:
        if isinstance(event, StarThrown):
            for discard in event.discards:
                if discard.seat != PLAYER:
                    yield Topic("star", discard.seat, discard.card)
    grades = [card.grade for card in judgment.cards if card.held]
    if len(grades) > 1 and set(grades) == {"on time"}:
        yield Topic("in_step", anyone)
