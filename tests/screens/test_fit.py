"""Every screen fits its page, whatever the game has come to."""

import pytest
from msgspec.structs import replace

from tests.rigs import made
from trainer.activities import ACTIVITIES
from trainer.activities.mind.game import drawing as mind_drawing
from trainer.activities.mind.game.figures import MIND_TIPS
from trainer.activities.mind.game.screens import mind_brief
from trainer.activities.mind.rules import mind_rules, tempo_rules
from trainer.activities.mind.tempo.screens import tempo_results
from trainer.activities.mindjob.answers import CardSet
from trainer.activities.mindjob.cards import word_card
from trainer.activities.mindjob.drill.screens import drill_brief, drill_results
from trainer.activities.mindjob.figures import CARD_TIPS
from trainer.activities.mindjob.rules import mindjob_rules
from trainer.activities.mindjob.table import drawing as table_drawing
from trainer.activities.mindjob.table.screens import table_brief, table_results
from trainer.games.mind.game import Game
from trainer.games.mind.settings import Settings
from trainer.games.mind.temperaments import TEMPERAMENTS
from trainer.games.mind.view import View
from trainer.games.mindjob.optional import RULES
from trainer.games.mindjob.settings import DrillSettings, TableSettings
from trainer.games.mindjob.skills import SKILLS
from trainer.games.mindjob.table import Table
from trainer.home import screens
from trainer.play.brief import ready_page
from trainer.progress.history import History
from trainer.storage.decks import built_in, load_all
from trainer.storage.keys import LAYOUTS
from trainer.terminal.painter import HEIGHT, WIDTH
from trainer.ui import overview, stats
from trainer.ui.letters import big
from trainer.ui.records import RESULT_ROWS
from trainer.ui.text import line

MODES = [{}, {"blind": True}, {"extreme": True}]


def card_set(*decks, palette="standard"):
    return CardSet.of(load_all(decks), palette, LAYOUTS["initials"])


def assert_fits(lines, rows=HEIGHT):
    assert len(lines) <= rows
    assert [line.plain for line in lines if line.cell_len > WIDTH or "…" in line.plain] == []


@pytest.mark.parametrize("deck", list(built_in()))
def test_every_word_is_drawn_whole_in_big_letters_on_one_size_of_card(deck):
    cards = card_set(deck)
    for word in cards.decks[0].words:
        rows = big(word.text, cards.width - 4)
        step = len(rows[0]) // len(word.text)
        inked = [
            any(row[at : at + step].strip() for row in rows) for at in range(0, len(rows[0]), step)
        ]
        assert inked == [letter != " " for letter in word.text]
    drawn = [
        word_card(trial, "standard", cards.width, 9) for trial in made.drill(decks=(deck,)).trials
    ]
    assert {(len(card), line.cell_len) for card in drawn for line in card} == {(9, cards.width)}


def test_an_accent_is_drawn_and_a_word_the_font_lacks_is_written_out():
    assert big("GRÜN", 52) != big("GRUN", 52)
    assert "💩" in big("💩", 52)
    assert max(map(len, big("くそ" * 3, 52))) <= 52


@pytest.mark.parametrize("mode", MODES, ids=str)
@pytest.mark.parametrize(("players", "level"), [(2, 12), (4, 8)])
def test_the_mind_from_the_deal_to_the_end(mode, players, level):
    settings = Settings(players, ("hesitant",), first_level=level, lives=5, stars=3, **mode)
    playing = Game(settings, 1, "novice").deal()
    view = View(playing.level, 0)
    while not playing.over:
        playing.wake(playing.due_ms)
        assert_fits(mind_drawing.page(view, list(map(view.see, playing.record.events))))


@pytest.mark.parametrize(
    ("decks", "players", "chosen"),
    [
        (["clean"], 2, ()),
        (["es-mx", "de"], 8, tuple(set(RULES) - {"sudden-death"})),
        (["fr"], 4, ("challenge", "choke")),
    ],
)
def test_the_table_through_a_game(decks, players, chosen):
    cards = card_set(*decks)
    playing = Table(TableSettings(players=players, rules=chosen), cards.decks, 1, SKILLS["novice"])
    for _ in range(250):
        if not playing.over:
            playing.wake(playing.due_ms)
            assert_fits(table_drawing.page(playing.game, cards, "casual"))


@pytest.mark.parametrize("deck", list(built_in()))
def test_the_ready_screens_and_the_rules(deck):
    cards = card_set(deck)
    hard = DrillSettings(rules=("sudden-death", "reverse", "last-word"), focus=("ink", "switch"))
    briefs = [
        drill_brief(hard, cards, ""),
        table_brief(TableSettings(rules=tuple(RULES)), cards),
    ]
    briefs += [mind_brief(Settings(4, (name,), **mode)) for name in TEMPERAMENTS for mode in MODES]
    for brief in briefs:
        page = ready_page(brief, [], notes=["A note."], refusal="")
        assert_fits(page)
        assert all(line in page for line in brief.body if line)
    for _, body in [*mind_rules(), *tempo_rules(), *mindjob_rules(cards, RULES, table=True)]:
        assert_fits(body, rows=20)


def test_under_reverse_the_ready_screen_gives_the_reversed_answer():
    lines = drill_brief(DrillSettings(rules=("reverse",)), card_set("clean"), "").body
    [row] = [line.plain for line in lines if line.plain.startswith("Black swear word")]
    assert "→ PURPLE" in row


@pytest.mark.parametrize("seed", range(3))
def test_results_and_reviews(seed):
    novice = SKILLS["novice"]
    drill, game, tempo = (
        made.drill(seed, skill=novice, cards=48 * seed + 5, decks=("es-mx",)),
        made.table(seed),
        made.tempo(seed),
    )
    assert_fits(drill_results(drill, made.run_of(drill), card_set("es-mx")), RESULT_ROWS)
    assert_fits(table_results(game, made.run_of(game), card_set("clean")), RESULT_ROWS)
    assert_fits(tempo_results(tempo, made.run_of(tempo)), RESULT_ROWS)
    assert_fits([line(tip) for tip in (*CARD_TIPS.values(), *MIND_TIPS.values())])
    minds = [
        made.mind(seed, players=4, team=("novice",), first_level=8, lives=5, **mode)
        for mode in MODES
    ]
    for session in (drill, game, tempo, *minds):
        for step in ACTIVITIES[session.kind].screens.steps(session):
            assert_fits(step.picture(), rows=19)


@pytest.mark.parametrize("days", [0, 1, 25])
def test_stats_and_home_with_no_history_one_day_and_many(tmp_path, days):
    sessions = [each for day in range(days) for each in made.one_of_each(day, day)]
    sessions = [replace(each, terminal=f"term{at % 3}") for at, each in enumerate(sessions)]
    history = History(made.keep(tmp_path, *sessions), ACTIVITIES)
    assert_fits(overview.overview(history))
    for kind in ACTIVITIES:
        screen = stats.of_activity(history, kind, ACTIVITIES[kind].screens.stats)
        assert_fits(screen)
        assert "trainer " in screen[-1].plain
    for at in range(len(screens.ENTRIES)):
        assert_fits(screens.Home(history).page(at))
