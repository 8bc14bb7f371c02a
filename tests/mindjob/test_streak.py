"""The drills are played on the table too, and show a streak building."""

import re

import pytest

from tests.mindjob.test_table_picture import CARD_SET, colors_in, words_in
from tests.rigs import made, virtual
from trainer.mindjob.cards import card_shades
from trainer.mindjob.drill import drawing as drill_drawing
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.drill import Drill, Phase
from trainer.mindjob.rules.judging.calls import SlapSettings
from trainer.mindjob.rules.judging.drill import Phase as SlapPhase
from trainer.mindjob.rules.judging.drill import SlapDrill
from trainer.mindjob.rules.settings import DrillSettings
from trainer.mindjob.slap import drawing as slap_drawing
from trainer.mindjob.tabletop.streak import FILLED
from trainer.ui.page import ROOM


def slots_filled(row):
    return sum(span.style == f"on color({FILLED})" for span in row.spans)


def test_each_right_answer_adds_a_card_to_the_streak_and_a_miss_clears_it():
    drill, filled = Drill(DrillSettings(cards=24), made.CLEAN, 1), []
    for number in range(14):
        while drill.phase is not Phase.CARD:
            drill.wake(t_ms := drill.due_ms)
        *table, _keys = drill_drawing.page(drill, CARD_SET, t_ms).body
        filled.append(slots_filled(table[-1]))
        assert words_in(table[-1:]) == f"{number % 12} in a row"
        shades = card_shades(drill.card.ink, drill.card.background, "standard")
        assert colors_in(table) <= set(shades)
        drill.answer(t_ms + 500, "white" if number == 11 else drill.right.expected)
    assert filled == [*range(12), 0, 1]


@pytest.mark.parametrize("skill", ["novice", "casual"])
def test_in_the_slap_drill_faces_do_not_tell_a_wrong_call_from_a_right_one(skill):
    drill, faces, mistakes = SlapDrill(SlapSettings(skill=skill), made.CLEAN, 1), {}, 0
    while not drill.over:
        drill.wake(t_ms := drill.due_ms)
        if drill.phase is SlapPhase.TURN and e.Called in map(type, drill.turn.events):
            body, up = slap_drawing.page(drill, CARD_SET, ROOM).body, drill.script.position.card
            assert faces.setdefault(drill.script.seat, body[:5]) == body[:5]
            assert colors_in(body) <= set(card_shades(up.ink, up.background, "standard"))
            assert words_in(body[15:18]) == ""
            if drill.turn.turn.mistaken:
                mistakes += 1
                drill.act(t_ms + 400, e.Slap())
    assert mistakes > 5


@pytest.mark.parametrize("kind", ["drill", "slap", "stroop"])
def test_a_larger_window_gets_a_larger_table(home, kind):
    def table_width(size):
        text = virtual.play(home, lambda _: iter(["enter", 1]), f"{kind} --seed 1", size).text
        return max(map(len, re.findall("[▄▀].*[▄▀]", text)))

    assert table_width((140, 45)) > 1.5 * table_width((80, 24))


@pytest.mark.parametrize("size", [(80, 23), (140, 45)])
def test_in_the_slap_drill_each_name_stands_under_its_own_face(home, size):
    text = virtual.play(home, lambda _: iter(["enter", 1]), "slap --seed 1", size).text
    [names] = [row for row in text.splitlines() if "Bolt" in row]
    middles = [(name.start() + name.end()) // 2 for name in re.finditer("Bolt|Cog|Dial", names)]
    width = size[0] - 2
    assert middles == pytest.approx([width / 6, width / 2, 5 * width / 6], abs=2)
