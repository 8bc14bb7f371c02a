"""What the table shows while it is played, and what it must not give away."""

import re

import pytest
from msgspec.structs import replace
from rich.style import Style

from tests.rigs import made, virtual
from tests.rigs.staged import Staged, card
from trainer.app.seat import WatchedSeat
from trainer.mindjob.answers import CardSet
from trainer.mindjob.cards import CARD_ROWS, card_shades, swatch, width_for
from trainer.mindjob.decks.files import built_in, load_all
from trainer.mindjob.keys import LAYOUTS
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.cards import Card
from trainer.mindjob.rules.company import seat_names
from trainer.mindjob.rules.game import Phase
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.settings import TableSettings
from trainer.mindjob.rules.table import Table
from trainer.mindjob.table import drawing
from trainer.mindjob.table.hints import WHEN_TO_SLAP, hint
from trainer.mindjob.tabletop import motion, surface
from trainer.mindjob.tabletop.layout import lay_out
from trainer.mindjob.tabletop.seats import CALL_PAPER
from trainer.seats import PLAYER
from trainer.terminal.size import Size
from trainer.ui.pixel_letters import can_letter, lettering
from trainer.ui.playing_cards import PRINT

CARD_SET = CardSet.of(made.CLEAN, "standard", LAYOUTS["initials"])
SMALL, LARGE = Size(78, 18), Size(138, 40)
CORRECTION = "✗ You got away with GREEN. Your card was BLUE."
NEARLY_ALL_RULES = tuple(rule for rule in RULES if rule != "sudden-death")


def picture(staged, room=SMALL, company=(), **frame):
    table = Table(TableSettings(players=len(staged.counts), company=company), made.CLEAN, 0)
    table.game = staged.game
    return drawing.page(table, CARD_SET, room, drawing.Frame(**frame)).body


def words_in(lines):
    """The text of a picture, without its pixels."""
    return " ".join(re.sub("[▄▀█]", " ", " ".join(row.plain for row in lines)).split())


def said(staged, **options):
    return words_in(picture(staged, **options))


def moments(seed, *rules, players=4, skill="novice", events=300):
    """A table that plays itself, after each thing that happens."""
    settings = TableSettings(rules=rules, players=players, skill=skill)
    table = Table(settings, made.CLEAN, seed, made.SKILLS[skill])
    while not table.over and len(table.game.events) < events:
        table.wake(table.due_ms)
        yield table


def colors_in(lines):
    styles = {Style.parse(span.style) for row in lines for span in row.spans}
    colors = {color for style in styles for color in (style.color, style.bgcolor) if color}
    return {color.number for color in colors if len(set(color.get_truecolor())) > 1}


def called_green(seat, *rules, right):
    """A table at which this seat has called GREEN: on a green card, or on one in blue ink."""
    tops = [*[card()] * seat, card(ink="black" if right else "blue")]
    return Staged(*rules, players=4, tops=tops, skill="learner").turns(seat).flip().say("green")


def all_but_the_card(staged):
    top = lay_out(Size(SMALL.width, SMALL.height + 1), 3).card_row
    lines = picture(staged, hint=hint(staged.game, CARD_SET))
    return [*lines[:top], *lines[top + CARD_ROWS :]]


@pytest.mark.parametrize("seat", [0, 1, 2])
@pytest.mark.parametrize("rules", [(), NEARLY_ALL_RULES], ids=["plain", "every rule"])
def test_a_wrong_call_looks_like_a_right_one_for_as_long_as_it_can_be_slapped(seat, rules):
    right, wrong = (called_green(seat, *rules, right=right) for right in (True, False))
    assert (right.game.turn.mistaken, wrong.game.turn.mistaken) == (False, True)
    assert all_but_the_card(right) == all_but_the_card(wrong)

    for table in (right, wrong):
        table.do(seat + 1, e.Flip(), after_ms=table.game.due_ms - table.t_ms - 400)
    assert wrong.game.card_before_is_open
    assert picture(right) == picture(wrong)

    for table in (right, wrong):
        table.do(seat + 1, e.Call("green"), after_ms=300)
    assert wrong.game.card_before_is_open
    assert picture(right) == picture(wrong)


def test_a_mistake_that_stood_is_told_once_it_can_no_longer_be_slapped():
    assert "Bolt got away with GREEN. It was BLUE." in said(called_green(1, right=False).wait())
    assert CORRECTION in said(called_green(0, right=False).wait())
    assert "✓ you said GREEN" in said(called_green(0, right=True).wait())


def test_the_players_uncaught_mistake_stands_out_beside_the_next_card_without_its_rule():
    table = called_green(0, right=False).wait().flip()
    [row] = [row for row in picture(table) if CORRECTION in row.plain]
    at = row.plain.index(CORRECTION)
    [style] = [span.style for span in row.spans if span.start <= at < span.end]
    assert Style.parse(style).bgcolor.number == CALL_PAPER
    assert not re.search("Earlier|say the ink", said(table))


@pytest.mark.parametrize("players", [2, 4, 8])
@pytest.mark.parametrize("rules", [(), ("check-yoself",)])
def test_an_uncaught_mistake_is_shown_once_more_while_the_table_waits_for_the_player(
    players, rules
):
    table = Staged(*rules, players=players, tops=[card(ink="blue")]).flip().say("green").wait()
    text = said(table.turns(players - 1))
    assert "✗ Your COLOR needed BLUE, not GREEN. Colored ink: say the ink. Your turn" in text
    assert "got away" not in text
    assert "needed" not in said(table.flip())
    assert "needed" not in said(table.say().wait().turns(players - 1))


def test_old_news_of_another_card_gives_way_to_the_correction():
    text = said(Staged().err().wait().err().wait().turns(1))
    assert ("needed" in text, "Bolt got away" in text) == (True, False)


def test_the_longest_correction_leaves_room_for_a_hint():
    table = Staged(players=2, tops=[card("f-bomb")]).err().wait().turns(1)
    assert re.search(
        r"needed GREEN, not \w+. F-bomb: treat it as a color word; black ink: say the background. "
        r"Your turn: Enter flips your card Black ink\? Press the key for the background's color.",
        said(table, hint=hint(table.game, CARD_SET)),
    )


def test_a_right_answer_that_came_too_soon_is_called_a_guess():
    table = Staged().flip().do(0, e.Call("green"), after_ms=50).wait()
    assert "You got away with a guess. Your card was GREEN." in said(table)


@pytest.mark.parametrize("first_card", [card(), card("f-bomb")])
def test_a_first_game_tells_the_f_bombs_rule_once_before_any_card_is_flipped(first_card):
    table = Staged(tops=[first_card])
    text = said(table, hint=hint(table.game, CARD_SET))
    assert text.count("is the F-bomb: treat it as a color word.") == 1
    assert "F-bomb" not in said(table)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_mistake_is_kept_secret_for_as_long_as_it_can_be_checked(seat):
    right, wrong = (called_green(seat, "check-yoself", right=right) for right in (True, False))
    for step in (Staged.wait, Staged.flip, lambda t: t.game.pause(t.t_ms), Staged.flip, Staged.say):
        step(right), step(wrong)
        assert picture(right) == picture(wrong)
    assert "called the card before: it was wrong" in said(wrong.do(3, e.Check()))


def test_the_call_that_can_be_checked_is_named_while_the_next_card_is_up():
    reminder = "Was Bolt's GREEN wrong? c calls it."
    table = called_green(1, "check-yoself", right=True).wait().flip()
    assert reminder in said(table)
    assert reminder not in said(table.do(0, e.Check()))
    assert reminder not in said(called_green(1, right=True).wait().flip())


def test_a_mistake_that_was_played_over_is_told_only_when_no_slap_can_win_it():
    table = called_green(1, right=False)
    table.do(2, e.Flip(), after_ms=table.game.due_ms - table.t_ms - 200)
    assert "got away" not in said(table)
    assert "Bolt got away with GREEN." in said(table.do(2, e.Call("green"), after_ms=500))
    assert table.slap(0).game.events[-1].verdict == "false"


def test_only_the_card_has_any_color_while_it_is_live():
    live = stopped = 0
    for table in moments(2, *NEARLY_ALL_RULES):
        game, colors = table.game, colors_in(drawing.page(table, CARD_SET, SMALL).body)
        if game.phase in (Phase.OPEN, Phase.DUEL):
            up = (game.turn if game.phase is Phase.OPEN else game.duel).card
            assert colors <= set(card_shades(up.ink, up.background, "standard"))
            live += 1
        elif game.phase is Phase.ASKING:
            assert len(colors) > 6
            stopped += 1
    assert live > 50
    assert stopped > 2


@pytest.mark.parametrize("players", [2, 5, 8])
def test_a_call_appears_under_the_name_of_the_seat_that_made_it(players):
    company = ("Watt", "Hex", "Relay", "Gizmo", "Flux", "Dial", "Cog")[: players - 1]
    table = Staged(players=players).turns(1)
    for name in company:
        rows = [row.plain for row in picture(table.flip().say("purple"), SMALL, company)]
        [call_x] = [row.index("PURPLE") for row in rows if " PURPLE " in row and "." not in row]
        names_x = {each: next(r.index(each) for r in rows if each in r) for each in company}
        # In a wide seat the name stands to the right of the face.
        assert min(company, key=lambda each: abs(names_x[each] - call_x - 2)) == name
        table.wait()


def pixels_of(lines):
    """A picture's rows of pixels, in which # stands for the ink of a speech bubble."""
    rows = []
    for row in lines:
        upper, lower = [" "] * len(row.plain), [" "] * len(row.plain)
        for start, end, written in row.spans:
            style = Style.parse(written)
            for x in range(start, end):
                below = style.color if row.plain[x] == "▄" else style.bgcolor
                upper[x] = "#" if style.bgcolor and style.bgcolor.number == PRINT else " "
                lower[x] = "#" if below and below.number == PRINT else " "
        rows += ["".join(upper), "".join(lower)]
    return rows


@pytest.mark.parametrize("players", [2, 5, 8])
def test_a_large_table_has_each_call_in_big_letters_under_the_seat_that_made_it(players):
    layout = lay_out(Size(LARGE.width, LARGE.height + 1), players - 1, with_keys=True)
    word = ["".join(" #"[bool(pixel)] for pixel in row) for row in lettering("RED", PRINT).rows]
    table = Staged(players=players).turns(1)
    for face_x in layout.face_xs:
        pixels = pixels_of(picture(table.flip().say("red"), LARGE))[2 * layout.call_row + 2 :]
        [left] = [
            x
            for x in range(LARGE.width)
            if [row[x : x + len(word[0])] for row in pixels[: len(word)]] == word
        ]
        assert left <= face_x < left + len(word[0])
        table.wait()


@pytest.mark.parametrize("deck", list(built_in()))
def test_every_word_of_a_built_in_deck_can_be_called_in_big_letters(deck):
    assert [word.text for word in load_all([deck])[0].words if not can_letter(word.text)] == []


def test_a_call_that_the_big_letters_lack_is_written_out_on_a_large_table():
    odd = Card(word="ЧЁРТ", ink="black", background="green", role="swear")
    table = Staged(tops=[card(), odd]).turns(1).flip().say()
    row = lay_out(Size(LARGE.width, LARGE.height + 1), 2, with_keys=True).call_row + 1
    assert "ЧЁРТ" in picture(table, LARGE)[row].plain


def test_the_key_that_picks_a_seat_stands_before_its_name():
    assert "2 Bolt 3 Cog 4 Dial" in said(Staged(players=4).turns(1).err().slap(0))


def test_a_first_game_tells_a_stall_once():
    table = Staged(skill="novice").turns(1).flip().wait()
    text = said(table, hint=hint(table.game, CARD_SET))
    assert ("Bolt is stalling. Slap!" in text, WHEN_TO_SLAP in text) == (True, False)


def test_the_keys_of_the_game_give_way_to_the_key_for_the_results_once_it_is_won(home):
    def script(terminal):
        yield "enter"
        yield from virtual.mash(terminal, end="Enter results")
        assert re.search("wins?!", terminal.text)
        assert "Space slap" not in terminal.text
        yield from ("enter", 1)

    assert "RESULTS" in virtual.play(home, script, "mindjob --seed 1 --players 2").text


def test_a_slap_is_told_once_with_its_answer_its_rule_and_its_cost():
    table = Staged(players=4).turns(3).flip().wait().slap(1)
    assert said(table).count("stalling") == 1
    text = said(table.give(2), company=("Hex", "Watt", "Flux"))
    assert "SLAP! Hex caught Flux stalling. It was GREEN." in text
    assert "Hex gives 2 cards to Watt. Flux takes the pile (4 cards)." in text
    assert "Black ink: say the background." in text
    assert re.search(r"Hex −2 Watt \+2 Flux \+4 3 cards 7 cards 9 cards", text)
    assert re.search("Ooh, a butterfly!|I forgot my mouth.", text)
    assert not re.search("Bolt|Cog|Dial", text)


def test_a_telling_stays_through_the_next_card_and_ends_with_the_players_own():
    table = Staged().turns(1).err().slap(2).give(1)
    assert "Earlier:" not in said(table)
    assert "Earlier: SLAP! Cog caught Bolt" in said(table.flip())
    assert "Cog caught Bolt" not in said(table.say().wait().turns(1).flip())


@pytest.mark.parametrize(
    ("deeds", "words"),
    [
        (lambda t: t.flip().do(0, e.Slap(), 1000), "✗ Your slap was 0.61 s too early."),
        (lambda t: t.flip().say().slap(0), "✗ False slap: Bolt's GREEN was right."),
        (lambda t: t.flip().say().slap(0).wait(), "no slaps for 1 card"),
        (lambda t: t.err().slap(0), "✓ SLAP! You caught Bolt in 300 ms. It was GREEN."),
        (lambda t: t.err().slap(2).do(0, e.Slap(), 90), "Cog caught Bolt, 0.09 s before you."),
        (lambda t: t.err().do(0, e.Slap(), 1720), "Your slap was 0.12 s too late."),
        (lambda t: t.turns(2).err().slap(1), "✗ SLAP! Bolt caught you. It was GREEN."),
    ],
)
def test_the_player_is_told_what_came_of_each_slap(deeds, words):
    assert words in said(deeds(Staged().turns(1)))


@pytest.mark.parametrize(("skill", "announced"), [("novice", True), ("casual", False)])
def test_a_stall_shows_only_at_a_beginners_table(skill, announced):
    table = Staged(skill=skill).turns(1).flip()
    thinking = picture(table)
    assert (picture(table.wait()) != thinking) == announced
    assert ("Bolt is stalling. Slap!" in said(table)) == announced


def test_a_last_card_is_announced_and_a_win_is_celebrated():
    table = Staged(hand=2).turns(3)
    assert said(table).count("LAST CARD") == 3
    assert "Enter flips your last card!" in said(table)
    assert re.search("Rematch! Now!.*You win!", said(table.turns(1)))
    table = Staged(hand=2).turns(3).err().slap(2).give(0)
    assert re.search("As calculated.*Cog wins!", said(table))
    table = Staged("have-another-one", hand=2).turns(2).flip().say().slap(0).turns(1)
    assert re.search("LAST CARD.*One more! Hurry!", said(table))


@pytest.mark.parametrize("deck", ["clean", "de"])
@pytest.mark.parametrize("players", [3, 8])
def test_with_every_rule_on_each_payment_is_told_and_everything_fits(deck, players):
    cards, named = CardSet.of(load_all([deck]), "standard", LAYOUTS["initials"]), set()
    for table in moments(players, *NEARLY_ALL_RULES, players=players, events=600):
        last = table.game.events[-2:][0]
        if isinstance(last, e.Moved) and last.reason in RULES:
            body = drawing.page(table, cards, SMALL).body
            assert (len(body), max(row.cell_len for row in body)) == (19, 78)
            assert re.search(rf"{cards.rule_title(last.reason)}[:,].*\.$", words_in(body[16:17]))
            named.add(last.reason)
    assert len(named) > 1


def test_hints_come_before_a_new_kind_of_card_and_end_once_they_are_followed():
    table = Staged(players=2, tops=[card(), card(), card(), card(), card("swear")])

    def hinted():
        return hint(table.game, CARD_SET)

    assert hinted() == "Black ink? Press the key for the background's color."
    assert hinted() in said(table, hint=hinted())
    table.turns(1).flip()
    assert hinted() == WHEN_TO_SLAP
    table.say().wait()
    assert hinted() == ""
    table.turns(1).err().slap(0).give(1).flip()
    assert hinted() == ""


def test_a_player_who_is_out_gets_no_hint():
    table = Staged("sudden-death").err().slap(1).flip()
    assert hint(table.game, CARD_SET) == ""


def test_cards_are_dealt_and_travel_only_while_no_card_is_live(home):
    frames = []

    def script(terminal):
        terminal.animates = True
        terminal.show_frame = lambda lines: frames.append("\n".join(row.plain for row in lines))
        yield "enter"
        yield from virtual.until(terminal, " the pile (", 500)
        yield 1000

    virtual.play(home, script, "mindjob --seed 1 --skill novice", seat=WatchedSeat)
    dealt = [int(re.search(r"You +(\d+)", page)[1]) for page in frames[1:8] if "LAST" not in page]
    assert dealt == sorted(dealt) != dealt[::-1]
    assert len({page for page in frames if " the pile (" in page}) > 10
    assert not any("· · ·" in page or "Your answer?" in page for page in frames)


@pytest.mark.parametrize("room", [Size(78, 15), SMALL, LARGE], ids=str)
@pytest.mark.parametrize("players", [2, 4, 8])
def test_the_empty_table_names_its_company_and_fills_its_room(players, room):
    settings = TableSettings(players=players, company=("Gizmo",))
    lines = drawing.empty_table(settings, room, "Stage 3", "Win (1.8 s to answer)")
    assert Size(max(row.cell_len for row in lines), len(lines)) == room
    assert re.search(r"Gizmo.*trips on.*Stage 3 Win \(1.8 s to answer\)", words_in(lines))


def test_a_swear_word_is_introduced_the_first_time_that_another_seat_flips_it():
    table = Staged(players=3, tops=[card(), card("swear"), card("swear")]).turns(1).flip()
    assert hint(table.game, CARD_SET) == "SWEAR is a swear word, so it is said."
    table.say().wait().flip()
    assert hint(table.game, CARD_SET) == WHEN_TO_SLAP


def test_no_card_flies_over_what_the_robots_say_at_a_win():
    table = Staged(hand=2).turns(3).err().slap(2).give(0)
    moving = [event for event in table.game.events if isinstance(event, e.Moved)]
    call_row = lay_out(Size(SMALL.width, SMALL.height + 1), 2).call_row
    at_rest = picture(table)[call_row]
    lines = re.findall(r"[A-Z][a-z ,'!.?]+[!.?]", at_rest.plain)
    assert lines
    for step in range(30):
        row = picture(table, progress=step / 30, moving=moving)[call_row].plain
        assert [words for words in lines if words not in row] == []


@pytest.mark.parametrize("word", ["ORANGE", "AMARILLO", "ANARANJADO", "DONNERWETTERNOCH"])
@pytest.mark.parametrize("seat", [PLAYER, 1])
def test_a_slapping_hand_leaves_the_whole_word_in_view(word, seat):
    layout = lay_out(Size(SMALL.width, SMALL.height + 1), 3)
    card_set = replace(CARD_SET, width=width_for([word]))
    canvas = surface.table_canvas(layout)
    slapped = Card(word=word, ink="red", background="blue")
    surface.draw_open_card(canvas, layout, slapped, card_set)
    ink, paper = card_shades("red", "blue", "standard")

    def letters():
        cells = []
        for row in canvas.lines():
            for span in row.spans:
                if Style.parse(span.style) == Style.parse(f"color({ink}) on color({paper})"):
                    cells += row.plain[span.start : span.end].replace(" ", "")
        return cells

    before = letters()
    motion.draw_slap(canvas, layout, slapped, card_set.width, seat, ("You", "Bolt", "Hex", "Dial"))
    assert before
    assert letters() == before


def test_the_white_key_has_an_edge_on_a_light_theme():
    assert swatch("w", "white", "colorblind").plain == "[w]"


def test_a_first_game_shows_the_keys_and_the_slap_and_opens_with_a_color_word(home):
    def script(terminal):
        yield 100
        assert re.search(
            r"→  (.)  \1.*→  (.)  \2.*→  s .*Space slaps mistakes",
            terminal.text,
            re.DOTALL | re.IGNORECASE,
        )
        yield from ("enter", 3000)
        yield from virtual.until(terminal, "Your turn")
        assert re.search("Press the key for the (ink|background)'s color", terminal.text)

    for attempt in range(8):
        virtual.play(home / str(attempt), script, "mindjob --stage 1")


def test_at_eight_seats_in_the_smallest_window_every_name_and_call_stays_whole():
    for table in moments(3, players=8, events=400):
        words = words_in(drawing.page(table, CARD_SET, SMALL).body[:7]).split()
        assert [name for name in seat_names(table.settings)[1:] if name not in words] == []
