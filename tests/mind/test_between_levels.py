"""What the team says between levels, and what it remembers."""

import re
from types import SimpleNamespace

import pytest

from tests.mind.coach.levels import judged
from tests.rigs import made, virtual
from trainer.cast.characters import character
from trainer.mind.coach.talk import afterword
from trainer.mind.game.between_levels import bests_together, cards_in_order, headline
from trainer.mind.rules.settings import Settings
from trainer.mind.table_picture import TablePicture
from trainer.seats import CAST
from trainer.terminal.size import Size
from trainer.ui.text import line

LONGEST = {
    "mine": "red 48",
    "theirs": "Christopher's red 47",
    "Theirs": "Christopher's red 47",
    "first": "red 47",
    "then": "red 48",
    "level": 12,
    "best": 11,
    "streak": 104,
}


@pytest.mark.parametrize("name", CAST)
def test_a_robots_line_names_the_same_cards_as_the_common_one(name):
    common = character("A friend").says
    for occasion, lines in character(name).says.items():
        for said in lines if occasion in common else ():
            named, usual = (
                set(re.findall(r"{(\w+)}", text.lower())) for text in (said, common[occasion][0])
            )
            assert named == usual, said


@pytest.mark.parametrize("name", [*CAST, "A friend"])
def test_the_longest_line_is_shown_whole_above_the_cards(name):
    said = max(
        (text.format(**LONGEST) for lines in character(name).says.values() for text in lines),
        key=len,
    )
    picture = TablePicture(Size(78, 20), 4, foot_rows=2, talk_rows=3)
    picture.talk({1: said, 3: "Yes."})
    rows = [row.plain[:39] for row in picture.lines()[7 : picture.layout.pile_row]]
    assert re.sub("[▀▄█]", " ", " ".join(rows)).split() == said.split()


def test_the_picture_marks_the_card_at_fault_and_the_headline_says_why():
    judgment = judged([(30,), (20,)], (2, 0))
    marks = [(laid.card, line(laid.notes[0]).plain) for laid in cards_in_order(judgment, 12)]
    assert marks == [(20, "Bolt skipped"), (30, "You ✗")]
    assert headline(judgment).plain.startswith("✗ You were early with 30")


@pytest.mark.parametrize(
    ("level", "bests", "said"),
    [
        (1, {}, "I'm Bolt, by the way! No time to chat!"),
        (1, {"Cog": 5}, "I'm Bolt, by the way! No time to chat!"),
        (1, {"Bolt": 5}, "Our best is level 5. Let's smash it!"),
        (3, {"Bolt": 5}, ""),
        (5, {"Bolt": 5}, ""),
        (6, {"Bolt": 5}, "Level 6! Our best ever! More!"),
        (1, {"Bolt": 0}, ""),
        (1, None, ""),
    ],
)
def test_a_teammate_remembers_the_best_level_together(level, bests, said):
    judgment = judged([(10,), (20,)], (4, 0), (1, 1))
    judgment.level.level = level
    game = SimpleNamespace(settings=Settings(), seed=0, result="unfinished", lives=2)
    assert afterword(judgment, game, 1, bests) == (1, said)


def test_the_best_is_that_of_earlier_whole_games_with_that_teammate(home):
    easy = {"lives": 5, "stars": 3}
    earlier = made.mind(team=("Hex",), last_level=2, **easy)
    late_start = made.mind(team=("Hex",), first_level=4, last_level=4, **easy)
    other = made.mind(team=("Dial",), last_level=1, **easy)
    current = made.mind(team=("Hex",), last_level=3, **easy)
    history = made.history_of(made.keep(home, earlier, late_start, other, current))
    assert bests_together(history, but=current.id) == {"Hex": 2, "Dial": 1}


def test_the_coachs_details_are_one_key_further(home):
    def script(terminal):
        yield from virtual.mash(terminal, "d details", ("enter", "space"))
        assert "your card" not in terminal.text
        yield from ("d", 1)
        assert "your card" in terminal.text
        yield from ("enter", "enter", 1)

    assert "Level 2 of" in virtual.play(home, script, "mind --seed 1 --lives 5").text


def test_a_name_that_does_not_fit_below_a_card_is_left_out_and_not_cut():
    cards = cards_in_order(judged([(30,), (20,)], (2, 0)), 4)
    assert [laid.notes[0].plain for laid in cards] == ["○", "You✗"]
