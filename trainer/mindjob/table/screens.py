"""The table's rules, results, review and stats."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil

from trainer.app.screens import ReviewStep, Screens, Summary
from trainer.mindjob.answers import CardSet
from trainer.mindjob.how_to_play import mindjob_rules
from trainer.mindjob.rules import events as e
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
    Finish,
    Slapping,
    TableFigures,
    TableRun,
    slapping,
    standings_of,
    wins_and_games,
)
from trainer.mindjob.table.narration import off_by
from trainer.mindjob.table.reasons import why
from trainer.progress.groups import Group
from trainer.seats import PLAYER, Names
from trainer.terminal.size import WIDTH, Size
from trainer.ui.layout import LABEL, center_block, grid, labeled
from trainer.ui.page import Chapter, center_in_width
from trainer.ui.text import ACCENT, BLANK, FAINT, KEY, Lines, Part, pack_into_lines
from trainer.ui.words import count_of, in_ms, ordinal

MOST_RACES_LISTED = 8


def _details(session: TableSession, run: TableRun) -> Lines:
    lost_by = [off_by(slap.behind_ms) for slap in session.slaps if slap.behind_ms is not None]
    slap_lines = [" · ".join(slaps_in_words(slapping(session.slaps)))]
    if lost_by:
        more = (
            f" and {len(lost_by) - MOST_RACES_LISTED} more"
            if len(lost_by) > MOST_RACES_LISTED
            else ""
        )
        slap_lines.append(f"You lost by {', '.join(lost_by[:MOST_RACES_LISTED])}{more}.")
    figures = [f"{run.played} answered", answer_facts(run)]
    duels = [event.seats for event in session.events if isinstance(event, e.DuelBegan)]
    if fought := sum(PLAYER in seats for seats in duels):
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
    """A line for each opponent, with its skill and its weakness."""
    names, weaknesses = seat_names(settings), seat_weaknesses(settings)
    for seat, skill in enumerate(skill_names(settings.skill, settings.players), 1):
        yield f"{names[seat]}: {skill}, {weaknesses[seat]}"


def _standings(standings: list[Finish], names: Names, room: Size) -> Lines:
    """A bar for the cards that each seat was left with."""
    most = max((finish.cards or 1 for finish in standings), default=1)

    def row(finish: Finish) -> list[Part]:
        style = KEY if finish.seat == PLAYER else ""
        left = "out" if finish.cards is None else f"{count_of(finish.cards, 'card')} left"
        length = ceil((finish.cards or 0) / most * (room.width - 44))
        stack = ("▇" * length, ACCENT if finish.seat == PLAYER else FAINT)
        return [(ordinal(finish.place), style), (names[finish.seat], style), (left, style), stack]

    return center_block(grid(map(row, standings), "<<><"), room.width) if standings else []


def slaps_in_words(slaps: Slapping) -> list[str]:
    speed = f", typically in {in_ms(slaps.median_rt_ms)}" if slaps.median_rt_ms else ""
    return [
        f"{slaps.hits} won{speed}",
        f"{slaps.beaten + slaps.late} lost",
        f"{slaps.misses} not tried",
        f"{slaps.false} false",
    ]


def _turns(session: TableSession, card_set: CardSet) -> list[ReviewStep]:
    def picture(card: int, story: Callable[[], Lines], room: Size) -> Lines:
        narrated, drawn = story(), card_set.draw(session.cards[card], 9)
        fits = len(drawn) + len(narrated) < room.height
        return center_in_width([*drawn, BLANK, *narrated] if fits else narrated, room.width)

    found = []
    for turn in turns(session.events):
        story = partial(
            narration.story, turn, session.cards, card_set, seat_names(session.settings)
        )
        drawn = partial(picture, flip_of(turn).card, story)
        found.append(ReviewStep("turn", any(map(_players_fault, turn)), drawn, story))
    return found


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
        elif place:
            figure, caption = ordinal(place), f"of {len(standings)} players"
            if run.won:
                caption += ": you won!"
        slaps = count_of(slapping(session.slaps).hits, "slap")
        facts = f"{run.answers.right} of {run.played} right, {slaps} won{void_answers(run)}"
        picture = partial(_standings, standings, seat_names(session.settings))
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
