"""The table's rules, results, review and stats."""

from collections.abc import Callable
from functools import partial

from trainer.activities.mindjob import narration
from trainer.activities.mindjob.answers import CardSet
from trainer.activities.mindjob.rules import mindjob_rules
from trainer.activities.mindjob.screens import (
    answer_figures,
    card_set_of,
    card_stats,
    card_steps,
    example_set,
    missed_cards,
)
from trainer.activities.mindjob.table.figures import Slapping, TableFigures, TableRun, slapping
from trainer.games.mindjob import events as e
from trainer.games.mindjob.optional import RULES
from trainer.play.screens import Picture, Screens, Step
from trainer.progress.groups import Group
from trainer.seats import PLAYER
from trainer.storage.formats import TableSession
from trainer.terminal.size import WIDTH, Size
from trainer.ui.layout import LABEL, centered, labeled
from trainer.ui.page import Chapter, indented
from trainer.ui.records import headline
from trainer.ui.stats import Details
from trainer.ui.text import BLANK, BOLD, GOOD, Lines, faint, flowed
from trainer.ui.words import in_ms


def table_results(session: TableSession, run: TableRun, card_set: CardSet, room: Size) -> Lines:
    titles = {"won": ("✓ You won!", f"bold {GOOD}"), "lost": ("Not this time.", BOLD)}
    slaps = slapping(session.slaps)
    lines = [
        BLANK,
        centered(titles.get(session.result, ("Stopped.", BOLD))),
        BLANK,
        *headline(("you answered", str(run.played)), *answer_figures(run)),
        centered(faint("slaps  "), " · ".join(slaps_in_words(slaps))),
        BLANK,
    ]
    return indented(
        lines + missed_cards(session.trials, card_set, room.height - len(lines)), room.width
    )


def slaps_in_words(of: Slapping) -> list[str]:
    speed = f", typically in {in_ms(of.median_rt_ms)}" if of.median_rt_ms else ""
    return [
        f"{of.hits} won{speed}",
        f"{of.beaten} lost",
        f"{of.misses} missed",
        f"{of.false} false",
    ]


def _turns(session: TableSession, card_set: CardSet) -> list[Step]:
    def picture(card: int, story: Callable[[], Lines], room: Size) -> Lines:
        told, drawn = story(), card_set.draw(session.cards[card], 9)
        fits = len(drawn) + len(told) < room.height
        return indented([*drawn, BLANK, *told] if fits else told, room.width)

    found = []
    for turn in narration.turns(session.events):
        story = partial(narration.story, turn, session.cards, card_set)
        drawn = partial(picture, narration.flip_of(turn).card, story)
        found.append(Step("turn", any(map(_players_fault, turn)), drawn, story))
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

    def results(self, session: TableSession) -> Picture:
        card_set = card_set_of(session, session.trials)
        return Picture(partial(table_results, session, TableRun(session), card_set))

    def steps(self, session: TableSession) -> list[Step]:
        card_set = card_set_of(session, [*session.trials, *session.cards])
        return _turns(session, card_set) if session.events else card_steps(session, card_set)

    def stats(self, figures: TableFigures, group: Group[TableRun]) -> Details:
        side, details, _ = card_stats(figures, group)
        slaps = flowed(slaps_in_words(figures.slapping(group)), " · ", WIDTH - LABEL)
        return Details(side, details + labeled("Slaps", *slaps))
