"""The table's rules, results, review and stats."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from trainer.app.screens import ReviewStep, Screens, Summary
from trainer.cast.characters import Mood
from trainer.mindjob.answers import CardSet
from trainer.mindjob.how_to_play import mindjob_rules
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.cards import Card
from trainer.mindjob.rules.company import seat_names, seat_weaknesses
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.record import flip_of, turns
from trainer.mindjob.rules.settings import TableSettings
from trainer.mindjob.rules.skills import skill_names
from trainer.mindjob.screens import (
    answer_facts,
    card_details,
    card_set_of,
    card_steps,
    example_set,
    missed_cards,
    void_answers,
)
from trainer.mindjob.sessions import TableSession
from trainer.mindjob.table import narration
from trainer.mindjob.table.figures import (
    Slapping,
    TableFigures,
    TableRun,
    slapping,
    standings_of,
    wins_and_games,
)
from trainer.mindjob.table.lineup import lineup
from trainer.mindjob.table.narration import off_by
from trainer.mindjob.table.reasons import why
from trainer.mindjob.tabletop.seats import THINKING, SeatLook
from trainer.mindjob.tabletop.still import TEXT_WIDTH, still_table
from trainer.mindjob.tabletop.surface import BAD_NEWS, GOOD_NEWS, STOPPED
from trainer.progress.groups import Group
from trainer.seats import PLAYER, Names
from trainer.terminal.size import WIDTH, Size
from trainer.ui.layout import LABEL, labeled, widest
from trainer.ui.page import Chapter
from trainer.ui.text import BLANK, Lines, pack_into_lines, pad_or_cut
from trainer.ui.words import count_of, in_ms, ordinal

MOST_RACES_LISTED = 8


def _details(session: TableSession, run: TableRun) -> Lines:
    lost_by = [off_by(slap.behind_ms) for slap in session.slaps if slap.behind_ms is not None]
    slap_lines = [" · ".join(slaps_in_words(slapping(session.slaps)))]
    if lost_by:
        margins = ", ".join(lost_by[:MOST_RACES_LISTED])
        if len(lost_by) > MOST_RACES_LISTED:
            margins += f" and {len(lost_by) - MOST_RACES_LISTED} more"
        slap_lines.append(f"You lost by {margins}.")
    figures = [f"{run.played} answered", answer_facts(run)]
    duels = [event.seats for event in session.events if isinstance(event, e.DuelBegan)]
    fought = sum(PLAYER in seats for seats in duels)
    if fought:
        won = sum(
            isinstance(event, e.DuelEnded) and event.winner == PLAYER for event in session.events
        )
        figures.append(f"challenges won {won} of {fought}")
    return [
        *labeled("Slaps", *slap_lines),
        *labeled("Cards", " · ".join(figures)),
        *labeled("Seats", *_opponents(session.settings)),
        BLANK,
        *missed_cards(session.trials, card_set_of(session, [*session.trials, *session.cards])),
    ]


def _opponents(settings: TableSettings) -> Iterator[str]:
    """Yield a line for each opponent, with its skill and its weakness."""
    names, weaknesses = seat_names(settings), seat_weaknesses(settings)
    for seat, skill in enumerate(skill_names(settings.skill, settings.players), 1):
        yield f"{names[seat]}: {skill}, {weaknesses[seat]}"


def slaps_in_words(slaps: Slapping) -> list[str]:
    speed = f", typically in {in_ms(slaps.median_rt_ms)}" if slaps.median_rt_ms else ""
    return [
        f"{slaps.hits} won{speed}",
        f"{slaps.beaten + slaps.late} lost",
        f"{slaps.misses} not tried",
        f"{slaps.false} false",
    ]


def _turns(session: TableSession, card_set: CardSet) -> list[ReviewStep]:
    names, steps = seat_names(session.settings), []
    for turn in turns(session.events):
        picture = partial(_picture_of_turn, turn, session.cards, card_set, names)
        in_print = partial(narration.story, turn, session.cards, card_set, names)
        steps.append(ReviewStep("turn", any(map(_players_fault, turn)), picture, in_print))
    return steps


def _picture_of_turn(
    turn: Sequence[e.Event], cards: Sequence[Card], card_set: CardSet, names: Names, room: Size
) -> Lines:
    """Return the table with a turn's card, its call and its winning slap, above the story."""
    flip = flip_of(turn)
    card, slapper = cards[flip.card], None
    looks = [SeatLook(name) for name in names]
    for event in turn:
        if isinstance(event, e.Called):
            said = card_set.spoken(card, event.answer)
            looks[flip.seat] = replace(looks[flip.seat], mood=Mood.HAPPY, call=said)
        elif isinstance(event, e.Stalled):
            looks[flip.seat] = replace(looks[flip.seat], mood=Mood.WORRIED, call=THINKING)
        elif isinstance(event, e.Slapped) and event.verdict == "hit":
            slapper = event.seat
            looks[slapper] = replace(looks[slapper], mood=Mood.HAPPY)
            looks[flip.seat] = replace(looks[flip.seat], mood=Mood.SHOCKED, caught=True)
    felt = STOPPED
    if any(map(_players_fault, turn)):
        felt = BAD_NEWS
    elif slapper == PLAYER:
        felt = GOOD_NEWS
    story = narration.story(turn, cards, card_set, names, TEXT_WIDTH)
    aligned = [pad_or_cut(row, widest(story)) for row in story]
    return still_table(room, card_set, card, looks[1:], aligned, felt=felt, slapper=slapper)


def _players_fault(event: e.Event) -> bool:
    match event:
        case e.Called(seat=seat, outcome="wrong" | "early") | e.Stalled(seat=seat):
            return seat == PLAYER
        case e.Slapped(seat=seat, verdict="false" | "early"):
            return seat == PLAYER
    return False


class TableScreens(Screens[TableSession, TableFigures]):
    def rules(self, deck: str, palette: str) -> list[Chapter]:
        return mindjob_rules(example_set(deck, palette), RULES, table=True)

    def results(self, session: TableSession) -> Summary:
        run, standings = TableRun(session), standings_of(session)
        place = next((finish.place for finish in standings if finish.seat == PLAYER), None)
        figure, caption = "–", "You won!" if run.won else "Not this time"
        if not session.completed:
            caption = "Stopped"
        elif place and run.won:  # In the big letters, "1st" would read as "lst".
            figure, caption = "WIN", f"against {count_of(len(standings) - 1, 'opponent')}"
        elif place:
            figure, caption = ordinal(place), f"of {len(standings)} players"
        slaps = count_of(slapping(session.slaps).hits, "slap")
        facts = f"{run.answers.right} of {run.played} right, {slaps} won{void_answers(run)}"
        picture = partial(
            lineup, standings, seat_names(session.settings), finished=session.completed
        )
        details = partial(_details, session, run)
        return Summary(figure, caption, facts, picture, details, run.won, why(session))

    def steps(self, session: TableSession) -> list[ReviewStep]:
        card_set = card_set_of(session, [*session.trials, *session.cards])
        return _turns(session, card_set) if session.events else card_steps(session, card_set)

    def details(self, figures: TableFigures, group: Group[TableRun]) -> Lines:
        slaps = pack_into_lines(slaps_in_words(figures.slapping(group)), " · ", WIDTH - LABEL)
        wins, games = wins_and_games(group.runs)
        won = f"{wins} of {count_of(games, 'game')}"
        return [*card_details(figures, group), *labeled("Slaps", *slaps), *labeled("Won", won)]
