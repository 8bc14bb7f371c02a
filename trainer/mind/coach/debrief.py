"""A level of The Mind once it is over, as pages: the picture, each mistake, and your cards."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from trainer.mind.cards import short
from trainer.mind.coach import words
from trainer.mind.coach.judgment import GradedCard, Judgment
from trainer.mind.coach.number_line import MARKS, marks_of, number_line
from trainer.mind.coach.paces import advice, readings
from trainer.mind.coach.par import Par
from trainer.mind.coach.star_review import StarReview
from trainer.mind.rules.record import LevelRecord
from trainer.terminal.size import WIDTH, Size
from trainer.ui.layout import grid, wrap, wrap_wide_lines
from trainer.ui.page import center_in_width, drop_blanks_to_fit, with_foot
from trainer.ui.text import BAD, BLANK, BOLD, FAINT, GOLD, GOOD, Lines, Part, faint, line
from trainer.ui.words import in_seconds


def verdict(level: LevelRecord) -> Text:
    if not level.over:
        return line(f"Level {level.level}, unfinished")
    if level.cleared:
        return line((f"✓ Level {level.level} cleared", f"bold {GOOD}"))
    return line((f"✗ Level {level.level} lost", f"bold {BAD}"))


def par_line(par: Par) -> Text:
    """Return a line with the lives lost and, once it has been computed, an expert's average."""
    if not par.levels:
        return BLANK
    lost = sum(level.lives_lost for level in par.levels)
    if par.lives is None:
        return line(f"Lives lost: {lost}.")
    return line(
        f"Lives lost: {lost}. ",
        faint(f"With your cards, a simulated expert loses {par.lives:.1f} on average."),
    )


class Analysis:
    """The pages that analyze one level, shown after the level and in a review.

    `work` replays the level to compute par and the value of stars. Rows are reserved for its
    results, so that nothing moves on screen when they arrive.
    """

    def __init__(
        self, judgment: Judgment, earlier: Sequence[LevelRecord] = (), new_pace: str = ""
    ) -> None:
        """`earlier` holds the previous levels.

        `new_pace` is a sentence on the next level's pace.
        """
        self._new_pace = new_pace
        self.judgment, settings = judgment, judgment.settings
        self._paces = advice(readings([*earlier, judgment.level], settings), settings)
        self._par = Par(judgment.settings, [judgment.level])
        self._stars = StarReview(judgment)

    def work(self) -> Iterator[None]:
        yield from self._par.steps()
        yield from self._stars.steps()

    def pages(self, room: Size) -> list[Lines]:
        """Return the pages: the number line, then the mistakes, then the player's cards."""
        stars = [line(("★ ", GOLD), star.sentence) for star in self._stars.verdicts]
        rows = min(len(self._stars.moments), 1 + self.judgment.level.stars_thrown)
        foot = [*with_foot(stars, [], rows)]
        par = par_line(self._par)
        if par:
            foot.append(par)
        foot = [*wrap(self._new_pace, f"bold {GOLD}"), *wrap(self._paces, f"bold {GOLD}"), *foot]
        pages, free = [number_line(self.judgment, room.width)], room.height - len(foot)
        cards = your_cards(self.judgment)
        for block in [*accounts(self.judgment), cards]:
            # Blank lines may be dropped to fit a mistake on the page, but not to fit the cards.
            rows_with_text = sum(1 for row in pages[-1] if row)
            taken = len(pages[-1]) + 2 if block is cards else rows_with_text
            if taken + len(block) > free:
                pages.append([])
                free = room.height
            pages[-1] += [BLANK, *center_in_width(block, room.width)]
        pages[0] = [*pages[0], BLANK, *center_in_width(foot, room.width)]
        return [_tightened(page, room.height) for page in pages]


def _tightened(page: Lines, rows: int) -> Lines:
    return drop_blanks_to_fit([BLANK, *page] if page[0] else page, rows)


def accounts(judgment: Judgment) -> list[Lines]:
    """Return blocks of lines that explain a level's mistakes and its face-down misorders."""
    blocks = []
    leans_told = set()
    for number, blame in enumerate(judgment.blames, 1):
        advice = words.advice(blame, judgment)
        cure = faint(words.pace(blame.played))
        if advice not in leans_told:
            cure = line(cure, " ", (advice, GOLD))
        if advice in words.LEANS.values():
            leans_told.add(advice)  # A lean is about the whole level, so once is enough.
        explanation = wrap_wide_lines([line(words.right_waits(blame)), cure], WIDTH - 3)
        head = line((f"✗{number} ", f"bold {BAD}"), (words.headline(blame), BOLD))
        blocks.append([*wrap_wide_lines([head], WIDTH), *(line("   ", row) for row in explanation)])
    rows = []
    for misorder in judgment.misorders:
        sentence = words.misorder(misorder, judgment)
        rows += [line("   ", row) for row in wrap(sentence, width=WIDTH - 3)]
    if rows:
        rows.insert(0, line(("✗  ", f"bold {BAD}"), (words.turned_over(judgment), BOLD)))
    return blocks + [rows[at : at + 4] for at in range(0, len(rows), 4)]


def your_cards(judgment: Judgment) -> Lines:
    """Return a table of the player's cards, each with its gap, its times and its grade."""
    marks = marks_of(judgment)

    def row(card: GradedCard) -> list[Part]:
        held, mark = card.held, MARKS[marks[card.card]]
        figures = ("", "", "")
        if held:
            figures = (str(held.gap), in_seconds(held.due_ms), in_seconds(held.waited_ms))
        note = words.note(card, judgment)
        if note.startswith("nice"):
            style = GOOD
        elif card.luck:
            style = GOLD
        else:
            style = FAINT
        return [short(card.card), *figures, line(mark, f" {words.grade(card)}"), (note, style)]

    head: list[Part] = list(map(faint, ("your card", "gap", "due at", "waited", "", "")))
    rows = [head, *map(row, judgment.cards)]
    if not any(card.held for card in judgment.cards):
        return grid(([cells[0], *cells[4:]] for cells in rows), "><<")
    return [*grid(rows, ">>>><<"), *wrap(words.how_graded(judgment), FAINT)]
