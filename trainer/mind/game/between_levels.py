"""The screen between two levels: the team talks the level over, and the coach is one key away."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text

from trainer.app.loop import Loop
from trainer.app.prompts import Act, Prompt
from trainer.app.scene import Lingering
from trainer.cast.characters import Mood, character
from trainer.mind.cards import SKIPPED, LaidCard, Look, look_of
from trainer.mind.coach import words
from trainer.mind.coach.blame import Blame
from trainer.mind.coach.debrief import Analysis, verdict
from trainer.mind.coach.judgment import Judgment, judgments
from trainer.mind.coach.losses import tally
from trainer.mind.coach.number_line import MARKS, marks_of
from trainer.mind.coach.replay import Replay
from trainer.mind.coach.talk import Bests, afterword, remark
from trainer.mind.game import drawing
from trainer.mind.game.figures import MindRun
from trainer.mind.game.goal import has_met_goal
from trainer.mind.game.scene import LevelScene
from trainer.mind.game.showing import PLAY_ON
from trainer.mind.rules.game import Game
from trainer.mind.rules.settings import MAX_LIVES, MAX_STARS, REWARDS
from trainer.mind.seat_names import seat_habits
from trainer.mind.table_layout import WIDEST, TableLayout
from trainer.mind.table_picture import Gesture, TablePicture
from trainer.progress.history import History
from trainer.seats import PLAYER
from trainer.terminal.keys import Key
from trainer.terminal.size import Size
from trainer.ui.bindings import PAUSE, Binding, action_for, legend
from trainer.ui.felt import TEAL
from trainer.ui.layout import widest, wrap
from trainer.ui.page import ROOM, Page
from trainer.ui.playing_cards import PRINT
from trainer.ui.text import BOLD, GOLD, GOOD, Lines, faint, joined, line
from trainer.ui.words import count_of

TYPING_MS = 800
"""How long the speech bubbles take to be typed out."""
FEWEST_TEXT_ROWS, MOST_TEXT_ROWS = 3, 5
"""The text below the cards may take three rows in the smallest window, and five in a tall one."""
WAIT_GRADES = ("on time", "early", "late")
MARKS_IN_WORDS = {
    "early": "early",
    "late": "late",
    "unlucky": "unlucky",
    "skipped": "skipped",
    "never played": "held",
}


class Debrief(Lingering):
    """The screen that shows how the last level went, with keys to go on or to stop."""

    grows = True
    timed = False

    def __init__(
        self,
        loop: Loop,
        game: Game,
        played: LevelScene,
        *,
        may_repeat: bool = False,
        may_save: bool = True,
        counts: bool = True,
    ) -> None:
        """`counts` is false for a game that is watched, or is only practice.

        `may_repeat` offers the first level again. `may_save` is false for a watched game.
        """
        self.repeat = False
        """Whether the player chose to start again from the game's first level."""
        self.stopped = False
        """Whether the player chose to leave the game here."""
        self._loop, self._game, self._reward = loop, game, played.reward
        self._may_repeat, self._may_save = may_repeat, may_save
        finished = [each for each in judgments(game.levels, game.settings) if each.level.over]
        self._judgment = finished[-1]
        self._goal_met = has_met_goal(game) and game.result != "won"
        self._at_the_goal = (
            self._goal_met and self._judgment.level.level == game.settings.goal_level
        )
        self._goal_counts = self._goal_met and counts
        self._new_pace = ""
        if game.result == "unfinished":
            self._new_pace = words.new_pace(self._judgment, game.beliefs)
        bests = None
        if may_save and game.settings.first_level == 1:
            bests = bests_together(loop.history, but=played.session_id)
        speaker, said = remark(self._judgment, game.beliefs, game.seed)
        self._talk = {speaker: said}
        seat, added = afterword(self._judgment, game, speaker, bests)
        self._talk[seat] = f"{self._talk.get(seat, '')}\n{added}".strip()
        self.animation.start(0, TYPING_MS)

    def page(self, t_ms: float, room: Size) -> Page:
        game, judgment = self._game, self._judgment
        size, players = Size(room.width, room.height + 1), game.settings.players
        felt = drawing.felt_for(game.lives)
        if self._goal_met and not game.lives:
            felt = TEAL
        rows = self._text_rows(room, key=line())
        # The key takes a row, and the rows decide how large the cards and their captions are.
        foot_rows = max(min(len(rows) + 1, _most_text_rows(room)), 2)
        picture = TablePicture(size, players, felt, foot_rows=foot_rows, talk_rows=3)
        layout = picture.layout
        name_width = _name_width(layout, judgment)
        caption_width = layout.places_across(len(judgment.fates), name_width)[0].caption_width
        if key := _key_to_the_marks(judgment, caption_width, layout.width - 2):
            rows = self._text_rows(room, key)
        gesture = Gesture.NONE
        if self._at_the_goal or game.result == "won":
            gesture = Gesture.CHEERING
        habits = seat_habits(game.settings)
        for seat in range(1, players):
            picture.seat(seat, judgment.names[seat], faint(habits[seat]), self._mood(seat), gesture)
        picture.tokens(game.lives, game.stars)
        picture.spread(cards_in_order(judgment, caption_width), name_width=name_width)
        picture.talk(self._talk, self.animation.progress(t_ms))
        picture.say(*rows)
        supplies = drawing.supplies(game.lives, game.stars)
        return Page("THE MIND", picture.lines(), self._outcome(), supplies)

    def legend(self) -> Lines:
        return [legend([*self._bindings(), PAUSE])]

    def press(self, t_ms: float, key: Key) -> None:
        act = action_for(self._bindings(), key.name)
        if act and key.deliberate:
            act()

    def _text_rows(self, room: Size, key: Text) -> Lines:
        """Return the text below the cards. What does not fit is in the details."""
        width, most_rows = min(room.width, WIDEST) - 4, _most_text_rows(room)
        rows = [key] if key else []
        if self._goal_news():
            rows.append(line((self._goal_news(), f"bold {GOLD}")))
        rows += summary(self._judgment, width, most_rows - len(rows))
        pace = wrap(self._new_pace, GOLD, width)
        if len(rows) + len(pace) <= most_rows:
            rows += pace
        return rows

    def _goal_news(self) -> str:
        if self._at_the_goal:
            return PLAY_ON
        if self._goal_met and not self._game.lives:
            return f"⚑ Well played! You met your goal: level {self._game.settings.goal_level}."
        return ""

    def _outcome(self) -> Text:
        """Return the words for the heading: how the level ended, and its reward."""
        level = self._judgment.level
        outcome = verdict(level)
        if self._at_the_goal:
            outcome = line(("⚑ Goal met!", f"bold {GOLD}"))
        elif self._goal_met and not self._game.lives:
            outcome = line((f"Out of lives on level {level.level}", BOLD))
        if self._game.result != "unfinished":
            return outcome
        if self._reward == "life" and level.lives_lost:
            lost = count_of(level.lives_lost, "life", "lives")
            return line(outcome, (f"  {lost} lost, 1 earned", GOLD))
        if self._reward:
            return line(outcome, (f"  The team earns a {self._reward}!", GOLD))
        if level.level in REWARDS:
            full = f"{MAX_LIVES} lives" if REWARDS[level.level] == "life" else f"{MAX_STARS} stars"
            return line(outcome, (f"  A full set: {full}!", GOLD))
        return outcome

    def _mood(self, seat: int) -> Mood:
        judgment = self._judgment
        if self._goal_news():
            return Mood.HAPPY
        if not self._game.lives or any(blame.seat == seat for blame in judgment.blames):
            return Mood.SAD
        if self._game.result == "won" or not judgment.level.lives_lost:
            return Mood.HAPPY
        return Mood.WORRIED if self._game.lives == 1 else Mood.CALM

    def _bindings(self) -> list[Binding[Act]]:
        game, judgment = self._game, self._judgment
        goes_on = game.result == "unfinished"
        keys: list[Binding[Act]] = [
            Binding("enter", f"level {game.number}" if goes_on else "results", self.leave)
        ]
        if judgment.blames or judgment.misorders:
            keys.append(Binding("w", "watch", lambda: self._loop.run(Replay(judgment))))
        keys.append(Binding("d", "details", self._show_details))
        if self._may_repeat:
            keys.append(Binding("a", f"level {game.settings.first_level} again", self._repeat))
        elif goes_on:
            label = "save for later" if self._may_save else "stop watching"
            if self._goal_counts:
                label = "stop: the goal counts"
            keys.append(Binding("q", label, self._stop))
        return keys

    def _show_details(self) -> None:
        earlier = [level for level in self._game.levels if level.over][:-1]
        self._loop.run(Details(Analysis(self._judgment, earlier, self._new_pace)))

    def _stop(self) -> None:
        self.stopped = self.left = True

    def _repeat(self) -> None:
        self.repeat = self.left = True


class Details(Prompt):
    """The coach's pages about one level."""

    grows = True

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self.work = analysis.work()
        self._at, self._pages = 0, 1

    def draw(self, room: Size) -> Page:
        pages = self._analysis.pages(room)
        self._pages, self._at = len(pages), min(self._at, len(pages) - 1)
        return Page("DETAILS", pages[self._at], verdict(self._analysis.judgment.level))

    def bindings(self) -> Sequence[Binding[Act]]:
        keys: list[Binding[Act]] = [Binding("enter", "back", self.close)]
        if self._pages > 1:
            place = f"page {self._at + 1} of {self._pages}"
            keys.append(Binding("left", place, partial(self._turn, -1)))
            keys.append(Binding("right", place, partial(self._turn, 1)))
        return [*keys, Binding("d", "", self.close), *self.ways_out("", "")]

    def _turn(self, by: int) -> None:
        self._at = (self._at + by) % self._pages


def bests_together(history: History, but: str | None) -> Bests:
    """Return the highest level cleared beside each teammate, in games that began at level 1.

    `but` is the id of the game in progress, which is left out.
    """
    bests: dict[str, int] = {}
    for run in history.runs("mind"):
        if isinstance(run, MindRun) and run.id != but and run.first_level == 1 and not run.idle:
            for name in run.company:
                bests[name] = max(bests.get(name, 0), run.level_cleared)
    return bests


def _most_text_rows(room: Size) -> int:
    return min(FEWEST_TEXT_ROWS + max(room.height - ROOM.height, 0), MOST_TEXT_ROWS)


def summary(judgment: Judgment, width: int, most_rows: int) -> Lines:
    """Return as much of the level's headline as fits in `most_rows` rows.

    If the level cost several lives, a row that says who was at fault comes first.
    """
    rows = []
    if judgment.level.lives_lost > 1:
        rows.append(line((f"✗ {tally(judgment)}", BOLD)))
    told = headline(judgment)
    if len(rows) == most_rows:
        return rows
    if told.cell_len <= width:
        return [*rows, told]
    colon = told.plain.find(": ")
    if len(rows) + 1 == most_rows:
        return [*rows, line(told[:colon], (".", BOLD))]
    return [*rows, *told.divide([colon + 2])]


def headline(judgment: Judgment) -> Text:
    """Describe the level's main mistake or, without one, how well the player timed their waits."""
    if mistake := judgment.main_mistake:
        if isinstance(mistake, Blame):
            return line((f"✗ {words.headline(mistake)}", BOLD))
        return line((f"✗ {words.misorder(mistake, judgment)}", BOLD))
    grades = [card.grade for card in judgment.cards if card.grade in WAIT_GRADES]
    on_time = grades.count("on time")
    timing = ""
    if len(grades) == 1:
        timing = f" Your wait was {grades[0]}."
    elif grades:
        timing = f" On time: {on_time} of your {count_of(len(grades), 'wait')}."
    return line(("✓ No life lost.", f"bold {GOOD}"), (timing, BOLD))


def cards_in_order(judgment: Judgment, caption_width: int) -> list[LaidCard]:
    """Return the level's cards, each with its holder's name and color. A card at fault is red."""
    marks = _marks(judgment)
    laid = []
    for card in sorted(judgment.fates, key=lambda card: (card < 0, card)):
        seat = judgment.seat_of(card)
        name = judgment.names[seat]
        if marks[card] == "at fault":
            look = SKIPPED
        elif seat == PLAYER:
            look = look_of(abs(card))
        else:
            look = Look(character(name).color, PRINT)
        laid.append(LaidCard(card, look, notes=[_caption(name, marks[card], caption_width)]))
    return laid


def _name_width(layout: TableLayout, judgment: Judgment) -> int:
    """Return the columns to ask for below each card: the longest name, a space and a symbol.

    The space is given up only if the cards are so many that it would cost them their names.
    """
    spaced = widest(map(line, judgment.names[: judgment.settings.players])) + 2
    if layout.places_across(len(judgment.fates), spaced)[0].caption_width >= spaced:
        return spaced
    return spaced - 1


def _caption(holder: str, mark: str, width: int) -> Text:
    """Say whose a card was and what became of it, in at most `width` columns.

    A name that leaves no room for a symbol is left out. The card's color then tells whose it was.
    """
    name = line(holder)
    if name.cell_len >= width:
        name = line()
    if mark == "played":
        return name
    symbol, style = MARKS[mark]
    if _fits_in_words(holder, mark, width):
        return line(name, " ", (MARKS_IN_WORDS[mark], style))
    space = " " if 0 < name.cell_len <= width - 2 else ""
    return line(name, space, (symbol, style))


def _fits_in_words(holder: str, mark: str, width: int) -> bool:
    return mark in MARKS_IN_WORDS and line(f"{holder} {MARKS_IN_WORDS[mark]}").cell_len <= width


def _key_to_the_marks(judgment: Judgment, caption_width: int, width: int) -> Text:
    """Explain every symbol in captions of this width, as in "✗ at fault  ○ skipped".

    The key takes one row of `width` columns, and is empty if no caption has a symbol.
    """
    shown = set()
    for card, mark in _marks(judgment).items():
        holder = judgment.names[judgment.seat_of(card)]
        if mark != "played" and not _fits_in_words(holder, mark, caption_width):
            shown.add(mark)
    marks = [mark for mark in MARKS if mark in shown]
    key = joined([line(MARKS[mark], faint(f" {mark}")) for mark in marks], "  ")
    if key.cell_len <= width:
        return key
    briefly = [line(MARKS[mark], faint(f" {MARKS_IN_WORDS.get(mark, mark)}")) for mark in marks]
    return joined(briefly, "  ")


def _marks(judgment: Judgment) -> dict[int, str]:
    """Return what became of each card, as a key of `MARKS`.

    A face-down card that went down after a higher one counts as skipped.
    """
    marks = marks_of(judgment)
    for misorder in judgment.misorders:
        if marks[misorder.then] != "at fault":
            marks[misorder.then] = "skipped"
    return marks
