"""The page of the MINDJOB table game: the company, the card, and what has just happened."""

from collections.abc import Sequence
from textwrap import wrap

from msgspec import Struct
from msgspec.structs import replace

from trainer.mindjob.answers import CardSet
from trainer.mindjob.cards import CARD_ROWS, chip
from trainer.mindjob.pauses import WIN_IS_VOID
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.company import seat_names, seat_weaknesses
from trainer.mindjob.rules.game import Game, Phase
from trainer.mindjob.rules.record import pauses_in
from trainer.mindjob.rules.settings import TableSettings
from trainer.mindjob.rules.table import Table
from trainer.mindjob.speed import skill_in_words
from trainer.mindjob.table import news, prompts
from trainer.mindjob.table.goal import goal
from trainer.mindjob.table.hints import before_the_first_flip
from trainer.mindjob.table.looks import is_live, is_stopped, seat_looks
from trainer.mindjob.table.narration import does
from trainer.mindjob.table_keys import SUDDEN_DEATH
from trainer.mindjob.tabletop import motion, surface
from trainer.mindjob.tabletop.layout import Layout, keys_under_the_card, lay_out
from trainer.mindjob.tabletop.seats import HIGHLIGHT, SeatLook, draw_opponents, draw_player
from trainer.mindjob.tabletop.sprites import fan, stacks
from trainer.mindjob.tabletop.surface import BRIGHT, LOSS, NOTICE, QUIET, WIN
from trainer.mindjob.voices import SPEAKING, Voices
from trainer.pauses import FREE_PAUSES
from trainer.seats import PLAYER, named
from trainer.terminal.size import Size
from trainer.ui.canvas import ink
from trainer.ui.felt import Felt
from trainer.ui.page import ROOM, Page
from trainer.ui.text import BOLD, Lines, Part, cut_name, faint, line
from trainer.ui.words import exact_seconds

MOST_CARDS_IN_FLIGHT = 6
"""A larger payment is drawn with this many cards."""
ROUNDS_DEALT = 4
RULES_WIDTH = 22
"""The columns beside the card that the rules in play need, to be printed on the felt."""
MOST_NOTES = 5
NOTE_WIDTH = 38
"""A note in the card's place wraps at this width, so that a slapping hand cannot cover it."""
PILE_WIDTH, PILE_ROWS = 15, 6


class Frame(Struct, frozen=True):
    """What the scene adds to the state of the game, for one drawing of it."""

    progress: float = 1.0
    """How far the latest motion has come, from 0 to 1."""
    moving: Sequence[e.Event] = ()
    """The events that the motion shows."""
    heard: str | None = None
    """A spoken answer that can still be disputed."""
    hint: str = ""
    voices: Voices | None = None
    """The game's voices, which know whether a call was only spoken, and so is not written yet."""


STILL = Frame()


def empty_table(settings: TableSettings, room: Size, *message: Part) -> Lines:
    """Return the company at the table before the deal, with a message in the middle."""
    size = Size(room.width, max(room.height, ROOM.height))
    layout = lay_out(size, settings.players - 1, watching=True)
    canvas = surface.table_canvas(layout, surface.FESTIVE)
    looks = [SeatLook(name) for name in seat_names(settings)[1:]]
    draw_opponents(canvas, layout, looks, colored=True)
    first_row = last_row = layout.row_under_the_seats
    for x, weakness in zip(layout.face_xs, seat_weaknesses(settings)[1:], strict=True):
        width = layout.seat_width - 2
        for row, words in enumerate(wrap(weakness, width, break_long_words=False), first_row):
            canvas.write_centered(x, row, (words, ink(surface.FESTIVE.faint)))
            last_row = max(last_row, row)
    free_rows = room.height - last_row - 1
    if free_rows >= len(message) + layout.player_rows + 2:
        hand = fan(9, 31, layout.player_rows + 1, colored=True)
        free_rows -= layout.player_rows
        top = 2 * (room.height - layout.player_rows) + 1
        canvas.draw(layout.middle_x - hand.width // 2, top, hand)
    surface.write_rows(canvas, layout, last_row + 1 + (free_rows - len(message)) // 2, message)
    return canvas.lines()[: room.height]


def page(table: Table, card_set: CardSet, room: Size, frame: Frame = STILL) -> Page:
    game, settings = table.game, table.settings
    speed = f"{skill_in_words(settings.skill)} opponents"
    detail: Part = f"{speed} · {exact_seconds(game.limits.answer_ms)} a card"
    if settings.stage:
        detail = f"Stage {settings.stage} · {goal(settings.stage, settings.players)}"
    if pauses_in(game.events) > FREE_PAUSES:
        detail = WIN_IS_VOID, BOLD
    return Page("MINDJOB", _Picture(table, card_set, room, frame).draw(), detail, _pile(game))


def _pile(game: Game) -> Part:
    """Give the pile's size and, under a rule about pairs, the word that this card falls on."""
    pile = game.board.pile
    under = pile[-1:] if game.phase is Phase.FLIPPING else pile[-2:-1]
    if under and game.rules.invite(e.Shout()):
        word = game.board.cards[under[0]].word
        return line(faint("on "), (f" {word} ", "bold reverse"), f"  pile {len(pile)}")
    return f"pile {len(pile)}"


class _Picture:
    """One drawing of the table, from the back to the front."""

    def __init__(self, table: Table, card_set: CardSet, room: Size, frame: Frame) -> None:
        self._table, self._game, self._card_set = table, table.game, card_set
        self._frame = replace(frame, progress=1.0) if is_live(table.game) else frame
        self._names = seat_names(table.settings)
        self._played = news.latest_turns(self._game)
        self._told = news.tell(self._played, card_set, self._names)
        self._stopped = is_stopped(self._game, self._played)
        self._to_learn_from: news.PlayedTurn | None = None
        """The player's uncaught mistake, which is shown again while the table waits for them."""
        awaits_the_player = self._game.phase is Phase.FLIPPING and self._game.flipper == PLAYER
        if awaits_the_player and not table.plays_itself and not table.offers_sudden_death:
            self._to_learn_from = news.uncaught_mistake(self._game, self._played)
        if self._to_learn_from and (self._told.is_a_correction or not self._told.fresh):
            self._told = news.Told()  # Two right answers at once would be mixed up.
        with_keys = keys_under_the_card(room) and not table.plays_itself
        # The rule above the keys gives way to one more row of the table.
        size = Size(room.width, room.height + 1)
        self._layout = lay_out(size, table.settings.players - 1, with_keys=with_keys)
        self._canvas = surface.table_canvas(self._layout, self._felt())

    def draw(self) -> Lines:
        canvas, layout, game = self._canvas, self._layout, self._game
        if game.board.winner is not None:
            motion.draw_confetti(canvas, layout, self._frame.progress)
        self._draw_rules()
        self._draw_pile()
        self._draw_middle()
        self._draw_motion()  # The seats come after it, so that nothing flies over what they say.
        player, *opponents = self._looks()
        draw_opponents(canvas, layout, opponents, colored=self._stopped)
        draw_player(canvas, layout, player, self._players_note(), colored=self._stopped)
        surface.write_rows(canvas, layout, layout.text_row, self._two_lines())
        if layout.keys_row is not None and game.phase is not Phase.OVER:
            canvas.write_centered(layout.middle_x, layout.keys_row, self._card_set.key_row())
        return canvas.lines()

    def _felt(self) -> Felt:
        if self._game.phase is Phase.OVER:
            return surface.FESTIVE
        if self._to_learn_from:
            return surface.BAD_NEWS
        if not self._stopped:
            return surface.LIVE
        by_mark = {news.RIGHT: surface.GOOD_NEWS, news.WRONG: surface.BAD_NEWS}
        return by_mark.get(self._told.headline[:1], surface.STOPPED)

    def _looks(self) -> list[SeatLook]:
        looks = seat_looks(self._game, self._played, self._card_set, self._names)
        self._show_spoken_calls(looks)
        dealt = self._frame.progress
        if self._played or dealt == 1:
            return looks
        # During the deal the hands grow, and the remarks wait, since cards would fly over them.
        return [replace(look, cards=round((look.cards or 0) * dealt), remark="") for look in looks]

    def _show_spoken_calls(self, looks: list[SeatLook]) -> None:
        """Change the looks so that a spoken call is written only once it can no longer be slapped.

        The next seat usually flips before then, so the call is written during a later turn.
        """
        voices = self._frame.voices
        if voices is None or self._stopped or self._game.phase is Phase.DUEL:
            return
        for age, turn in enumerate(self._played):
            if not voices.only_heard(turn.card, turn.events):
                continue
            if age == 0 and turn.can_be_slapped:
                looks[turn.seat] = replace(looks[turn.seat], call=SPEAKING)
            elif turn.call and not turn.can_be_slapped and not turn.hit:
                said = self._card_set.spoken(turn.card, turn.call.answer)
                looks[turn.seat] = replace(looks[turn.seat], earlier_call=said)
                return

    def _draw_pile(self) -> None:
        """On a wide table, draw the pile from the side, to the right of the card."""
        layout, cards = self._layout, len(self._game.board.pile)
        is_wide = self._room_beside_the_card() >= RULES_WIDTH
        if not is_wide or cards == 0 or self._game.phase is Phase.OVER:
            return
        x = layout.middle_x + layout.table_width // 2 - PILE_WIDTH // 2 - 3
        pile = stacks(cards, PILE_WIDTH, PILE_ROWS, colored=self._stopped)
        label_row = layout.card_row + CARD_ROWS - 1
        self._canvas.draw(x - pile.width // 2, 2 * (label_row - PILE_ROWS), pile)
        self._canvas.write_centered(x, label_row, (f"pile of {cards}", QUIET))

    def _draw_middle(self) -> None:
        canvas, layout, game, card_set = self._canvas, self._layout, self._game, self._card_set
        pile = len(game.board.pile)
        if game.board.winner is not None:
            words = "You win" if game.board.winner == PLAYER else self._names[game.board.winner]
            motion.draw_trophy(canvas, layout, words, surface.FESTIVE.cloth, self._frame.progress)
        elif game.phase is Phase.DUEL:
            surface.draw_open_card(canvas, layout, game.duel.card, card_set, pile)
        elif game.phase in (Phase.OPEN, Phase.ASKING):
            surface.draw_open_card(canvas, layout, game.turn.card, card_set, pile - 1)
        else:
            surface.draw_card_place(canvas, layout, card_set.width, self._notes(), pile)

    def _notes(self) -> list[Part]:
        """Return the rows that stand in the card's place while no card is open. Five rows fit."""
        game, names = self._game, self._names
        if game.phase is Phase.DUEL_CALLED:
            rival = named(game.asked.rival or PLAYER, names)
            challenge = f"{does(game.asked.seat, 'challenge', names)} {rival}!"
            return [(challenge, NOTICE), "One card. The first right answer wins."]
        notes: list[Part] = []
        if not self._played and self._frame.progress < 1:
            return notes
        if self._played and self._played[0].hit and self._played[0].payments:
            turn = self._played[0]
            notes += [chip(turn.card, self._card_set.palette)]
            notes += _rule_rows(turn)
        if game.flipper != PLAYER or self._table.plays_itself:
            return notes
        which = ("last card!", NOTICE) if len(game.board.hands[PLAYER]) == 1 else "card"
        turn_to_flip = line(("Your turn: Enter", BRIGHT), " flips your ", which)
        if self._table.offers_sudden_death:
            offer = line((SUDDEN_DEATH.key, BRIGHT), f" {SUDDEN_DEATH.label}")
            return [turn_to_flip, "", ("Five minutes, and no end?", NOTICE), offer]
        if self._to_learn_from:
            notes = [*self._correction(self._to_learn_from), "", turn_to_flip]
            if self._frame.hint:
                notes.append((self._frame.hint, NOTICE))
            if len(notes) > MOST_NOTES:
                notes.remove("")
            return notes
        if self._frame.hint:
            return [turn_to_flip, "", (self._frame.hint, NOTICE), *self._rules_in_brief()[1:]]
        if notes:
            return [*notes, "", turn_to_flip]
        return [turn_to_flip, *self._rules_in_brief()]

    def _correction(self, turn: news.PlayedTurn) -> list[Part]:
        """Return up to three rows: the card that the player missed, its answer, and the rule."""
        card_set = self._card_set
        face = chip(turn.card, card_set.palette)
        right = card_set.spoken(turn.card, turn.right.expected)
        needed = line((f"{news.WRONG} Your ", LOSS), face, (f" needed {right}", LOSS))
        answer = line(needed, (".", LOSS))
        if turn.call and turn.call.outcome == "wrong":
            in_full = line(needed, (f", not {turn.fault(card_set)}.", LOSS))
            if in_full.cell_len <= card_set.width - 4:
                answer = in_full
        return [answer, *_rule_rows(turn)]

    def _rules_in_brief(self) -> list[Part]:
        """Name the optional rules after a blank row, unless they are printed on the felt."""
        titles = [self._card_set.rule_title(rule.id) for rule in self._game.rules]
        if not titles or self._room_beside_the_card() >= RULES_WIDTH:
            return []
        rows = wrap(f"In play: {', '.join(titles)}.", self._card_set.width - 4)
        if len(rows) > 2:
            rows = [f"{len(titles)} optional rules are on.", "Esc, then ?, explains them."]
        return ["", *((row, QUIET) for row in rows)]

    def _room_beside_the_card(self) -> int:
        return (self._layout.table_width - self._card_set.width) // 2 - 18

    def _draw_rules(self) -> None:
        """On a wide table, print the optional rules on the felt to the left of the card."""
        width, layout = self._room_beside_the_card(), self._layout
        if width < RULES_WIDTH or self._game.phase is Phase.OVER:
            return
        rows: list[Part] = []
        titles: list[Part] = []
        for rule in self._game.rules:
            titles.append((self._card_set.rule_title(rule.id), ink(248, bold=True)))
            summary = wrap(self._card_set.rule_summary(rule.id), width)
            rows += [titles[-1], *((row, ink(245)) for row in summary)]
        most = layout.text_row - layout.row_under_the_calls
        if len(rows) > most:
            rows = titles
        if len(rows) > most:
            rows = [*titles[: most - 1], (f"and {len(titles) - most + 1} more", ink(245))]
        left = layout.middle_x - layout.table_width // 2 + 4
        for at, row in enumerate(rows):
            self._canvas.write(left, layout.text_row - len(rows) + at, row)

    def _draw_motion(self) -> None:
        canvas, layout, frame = self._canvas, self._layout, self._frame
        if not self._played:
            seats = list(range(len(self._names))) * ROUNDS_DEALT
            dealt = [(layout.middle, layout.place_of(seat)) for seat in seats]
            motion.draw_flights(canvas, dealt, frame.progress)
            return
        hit = self._played[0].hit
        if hit and self._hand_stays_down():
            progress = frame.progress if hit in frame.moving else 1.0
            card, width = self._played[0].card, self._card_set.width
            motion.draw_slap(canvas, layout, card, width, hit.seat, self._names, progress)
        flights = []
        for event in frame.moving:
            if isinstance(event, e.Moved):
                way = _place_of(event.source, layout), _place_of(event.target, layout)
                flights += [way] * min(len(event.cards), MOST_CARDS_IN_FLIGHT)
        motion.draw_flights(canvas, flights, frame.progress)

    def _hand_stays_down(self) -> bool:
        """Return whether the hand that slapped is still drawn. It would cover a long note."""
        if self._game.phase is Phase.FLIPPING:
            return not (self._frame.hint or self._to_learn_from or self._table.offers_sudden_death)
        return self._game.phase is Phase.ASKING

    def _players_note(self) -> Part:
        """Return the note by the player's hand: a ban on slapping, or that their call was right."""
        ban = prompts.ban(self._game)
        if ban:
            return ban, BRIGHT
        turn = next((turn for turn in self._played if turn.seat == PLAYER), None)
        if self._stopped:
            return ""
        if turn and turn.settled and turn.call and turn.call.outcome == "correct":
            said = self._card_set.spoken(turn.card, turn.call.answer)
            return f"{news.RIGHT} you said {cut_name(said, 12)}", QUIET
        return ""

    def _two_lines(self) -> list[Part]:
        """Return the headline, and under it a prompt, a hint, or what the headline's event cost."""
        game, told, frame = self._game, self._told, self._frame
        if frame.heard:
            return ["", prompts.disputable(game, self._card_set, frame.heard)]
        if game.board.winner is not None:
            return [(f"{does(game.board.winner, 'win', self._names)}!", NOTICE), self._last_word()]
        if frame.hint and not self._played and frame.progress == 1:
            return [(before_the_first_flip(game, self._card_set), BRIGHT)]
        if game.phase in (Phase.DUEL_CALLED, Phase.DUEL):
            told = news.Told()
        words = told.headline
        if words and not told.fresh and is_live(game):
            words = news.as_earlier(words)
        headline: Part = (words, self._headline_style())
        if told.is_a_correction:
            headline = (f" {told.headline} ", HIGHLIGHT)
        prompt = prompts.prompt(game, self._names)
        if game.phase is Phase.OPEN and game.turn.seat == PLAYER and game.turn.outcome:
            return [prompt or headline]  # The player's call stands in the second row.
        if frame.hint and is_live(game):
            if game.turn.seat == PLAYER:
                return [prompt or headline, (frame.hint, BRIGHT)]
            if not prompt:  # A prompt to slap a stall says all that the hint would.
                return [headline, frame.hint]
        if prompt:
            return [headline, prompt]
        reminder = prompts.call_to_check(game, self._played, self._card_set, self._names)
        if reminder:
            return [headline, (reminder, QUIET)]
        return [headline, (told.detail, "" if told.fresh else QUIET)]

    def _last_word(self) -> str:
        """Say which cards moved on the last turn of the game, if any did."""
        return self._told.detail if self._told.fresh and self._played[0].payments else ""

    def _headline_style(self) -> str:
        if not self._told.fresh:
            return QUIET
        if not self._stopped:
            return BRIGHT
        return {news.RIGHT: WIN, news.WRONG: LOSS}.get(self._told.headline[:1], NOTICE)


def _rule_rows(turn: news.PlayedTurn) -> list[Part]:
    """Return the rule behind a turn's answer, as rows to show where the card was.

    An F-bomb has two rules, and each of them starts a new row.
    """
    rows: list[Part] = []
    for rule in news.rule_behind(turn).replace("; ", ";\n").splitlines():
        rows += ((row, QUIET) for row in wrap(rule, NOTE_WIDTH))
    return rows


def _place_of(location: e.Location, layout: Layout) -> motion.Point:
    """Return the pixel for a seat or the pile. Cards that are set aside leave by the right edge."""
    if isinstance(location, int):
        return layout.place_of(location)
    if location == "pile":
        return layout.middle
    return layout.size.width + 5, layout.middle[1]
