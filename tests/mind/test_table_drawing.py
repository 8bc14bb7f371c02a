"""What the table of The Mind shows while a level is played."""

import re

from tests.rigs import made
from trainer.mind.game import drawing
from trainer.mind.rules import events as e
from trainer.mind.rules.game import Game
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.view import View
from trainer.terminal.size import Size
from trainer.ui.page import ROOM
from trainer.ui.text import BLANK


def shown(room=ROOM, **settings):
    """After each thing that happens in some levels: the view, the latest event, and the text."""
    for seed in range(12):
        table = Game(Settings(first_level=5, **settings), seed, made.PLAYER).deal()
        while not table.over:
            table.wake(table.due_ms)
            view = View(table.level, 0)
            seen = [view.see(event) for event in table.record.events]
            body = drawing.page(view, seen, BLANK, (), room).body
            assert len(body) <= room.height + 1
            assert max(row.cell_len for row in body) <= room.width
            yield view, seen, "\n".join(row.plain for row in body)


def test_the_last_cards_lie_beside_the_pile():
    played = [
        (v.pile(0), text)
        for v, _, text in shown(stars=0)
        if len(v.pile(0)) > 3 and v.floor(0) == v.pile(0)[-1]
    ]
    assert played
    for pile, text in played:
        assert re.search(r" *││ *".join(map(str, pile[-4:-1])), text)


def test_after_a_star_the_large_number_is_the_one_to_count_from():
    after = [
        (min(each.card for each in seen[-1].discards if view.counts[each.seat]), text)
        for view, seen, text in shown(stars=3)
        if seen and isinstance(seen[-1], e.StarThrown) and any(view.counts)
    ]
    assert after
    assert all(f"★ count on from {floor}" in text for floor, text in after)


def test_a_close_call_is_cheered_only_when_both_cards_lie_face_up():
    cheers = [
        (v.pile(0), found)
        for v, _, text in shown()
        if (found := re.search(r"Close call! (\d+), then (\d+)", text))
    ]
    assert cheers
    assert all(pile[-2:] == [int(found[1]), int(found[2])] for pile, found in cheers)
    assert not any(
        "Close call" in text or "played before" in text
        for view, _, text in shown(blind=True)
        if view.face_down
    )


def test_a_large_window_has_a_larger_pile():
    assert all("─" * 46 in text for *_, text in shown(Size(138, 41)))
