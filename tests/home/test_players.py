"""Adding and choosing players at home."""

import re
from functools import partial

import pytest

from tests.home.test_daily import at_home
from tests.rigs import made, virtual
from tests.rigs.eyes import next_card
from tests.rigs.window import saved
from trainer.home.menu import open_home
from trainer.home.players import PlayersMenu
from trainer.storage import players
from trainer.terminal.inputs import Paste


def test_a_guest_is_added_in_a_few_keys_and_plays_the_mild_deck_into_their_own_history(
    launch, home
):
    (home / "config.toml").write_text('[drill]\ndeck = "en-us"\ncards = 1\ndeadline = 60000')
    window = launch(ready=False)
    window.see("m menu")
    window.choose("m", "p add a player")
    window.choose("p", "new player's name")
    window.press(*"Zoë", "space", "Q")
    window.choose("enter", "(?s) Zoë Q.*› THE MIND")
    window.choose("m", "(?s)MIND TRAINER.* Zoë Q.*p players")
    window.press("right", "down", "down", "down")
    window.choose("enter", "› All stages")
    window.press("down", "down")
    window.choose("enter", "(?s)DRILL.* Zoë Q.*[?] rules")
    window.choose("enter", "(?s)card 1 of 1.* Zoë Q")
    window.choose(next_card(window, 1).key, "RESULTS")
    [drill] = saved(home / "players" / "Zoë Q")
    assert (drill["settings"]["decks"], saved(home)) == (["clean"], [])


@pytest.mark.parametrize(
    "paste",
    ["\x1b[200~Kim Lee\x1b[201~", "\x1b[200~\u202aKim\tLee\u202c\r\n\x1b[201~", "Kim Lee\r"],
    ids=["bracketed", "from a chat", "without brackets"],
)
def test_a_pasted_name_appears_and_waits_for_enter(launch, paste):
    window = launch(ready=False)
    window.see("m menu")
    window.choose("m", "p add a player")
    window.choose("p", "new player's name")
    window.send(paste)
    window.see("Kim Lee▏")
    window.choose("enter", "(?s) Kim Lee.*› THE MIND")
    window.choose("m", "p players")
    window.send("\x1b[200~q\x1b[201~")
    window.choose("p", "Who is playing")


def test_a_pasted_page_is_refused_as_too_long(home):
    def script(terminal):
        yield from (1, "p", (1, Paste("paste", terminal.t_ms + 2000, text="x" * 9000)), "enter", 1)

    assert "at most 40 characters" in at_home(home, script).text


def test_after_a_restart_home_asks_who_is_playing_with_the_last_player_selected(launch):
    window = launch(ready=False)
    window.see("m menu")
    window.choose("m", "p add a player")
    window.choose("p", "new player's name")
    window.press(*"Sam")
    window.choose("enter", "(?s) Sam.*› THE MIND")
    window.press("q")
    assert window.ended() == 0
    window = launch(ready=False)
    window.see(r"(?s)Who is playing\?.*› Sam")
    window.choose("enter", "(?s) Sam.*› THE MIND")


def test_a_game_that_was_started_by_a_command_sets_the_last_player(launch):
    players.add("Sam", {})
    window = launch("--player", "sam", "drill", "--cards", 1, "--deadline", 60_000)
    window.press("enter")
    window.choose(next_card(window, 1).key, "RESULTS")
    window.send("\x03")
    window.ended()
    assert players.last_to_play().name == "Sam"


def test_home_does_not_ask_when_the_player_is_named(launch):
    players.add("Sam", {})
    launch("--player", "host", ready=False).see("(?s) Host.*› THE MIND")


def test_the_last_player_is_selected_under_a_new_name_and_a_hidden_one_is_not_asked_for(home):
    def start(*keys):
        flow = partial(open_home, setup_of=None, player_is_given=False)
        return virtual.in_a_loop(home, lambda _: iter([1, *keys, 1]), flow).text

    players.add("Sam", {})
    assert "› Host" in start()
    start("down", "enter")
    zed = players.rename(players.find("Sam"), "Zed", {})
    assert "› Zed" in start()
    assert "THE MIND" not in start("escape")
    players.set_hidden(zed, hidden=True)
    assert "THE MIND" in start()
    assert "Zed" not in start()


def test_choosing_a_player_shows_their_path(home):
    def script(terminal):
        yield 1
        assert ("Host" in terminal.text, "Stage 2 " in terminal.text) == (True, False)
        yield from ("p", 1, "down", "enter", 1)

    sam = players.add("Sam", {})
    made.keep(sam.sessions.parent, made.simulated("mind", flags="--stage 1"))
    text = at_home(home, script).text
    assert (" Sam" in text.splitlines()[1], "Stage 2 " in text) == (True, True)


def test_a_name_that_is_refused_can_be_corrected(home):
    def script(terminal):
        yield from (1, "p", *"expert", "enter", 1)
        assert "is the name of a built-in teammate" in terminal.text
        yield from ("backspace", "enter", 1)

    assert at_home(home, script).loop.history.player.name == "exper"


def test_a_player_is_renamed_hidden_and_shown_again(home):
    def script(terminal):
        yield from (1, "p", "down", "enter", 1, "p", "r", *"jo", "enter", "h", 1)
        assert re.findall(r"jo(?: ?[\w.])*", terminal.text) == [
            "jo is hidden. Their history is kept."
        ]
        assert terminal.loop.history.player.name == "Host"
        yield from ("a", "down", 1)
        assert "1 session, hidden" in terminal.text
        yield from ("h", 1)

    made.keep(players.add("Sam", {}).sessions.parent, made.drill())
    at_home(home, script)
    assert players.everyone()[1][1:] == ("jo", "players/jo", False)
    assert len(saved(home / "players" / "jo")) == 1


def test_a_session_that_could_not_be_saved_stays_its_players(home):
    def flow(loop):
        (home / "sessions").write_text("in the way")
        loop.save(made.drill())
        (home / "sessions").unlink()
        loop.hand_over(players.add("Sam", {}))
        loop.run(PlayersMenu(loop))

    virtual.in_a_loop(home, lambda _: iter(["escape"]), flow)
    assert (len(saved(home)), saved(home / "players" / "Sam")) == (1, [])


def test_a_friend_is_added_sits_for_their_double_and_hands_the_keyboard_back(home, monkeypatch):
    def script(terminal):
        yield from virtual.point_at(terminal, "› Your friends")
        yield from ("enter", 1, "up", "enter", *"sam", "enter", 1)
        assert " sam" in terminal.text.splitlines()[1]
        yield from virtual.mash(terminal, "double is ready", ("enter", "space"))
        assert re.search(r"(?s) sam.*you wait about .* back to Host", terminal.text)
        yield from ("enter", 1)
        assert re.search(
            r"(?s)Host.*\[✓\] sam +.* s for a gap of ten; a rough guess", terminal.text
        )
        yield from virtual.point_at(terminal, "› Forecast")
        yield from ("enter", 1)

    monkeypatch.setattr("trainer.mind.friends.forecast.GAMES", 60)
    assert re.search(
        r"(?s)This table reaches about level.*sam .* rough guess", at_home(home, script).text
    )
    assert (saved(home), len(saved(home / "players" / "sam")) > 3) == ([], True)


def test_no_more_than_three_friends_are_seated(home):
    def script(terminal):
        yield from virtual.point_at(terminal, "› Your friends")
        yield from ("enter", 1, "up", "up", "up", "enter", 1)
        assert (terminal.text.count("[✓]"), "seats four" in terminal.text) == (3, True)
        yield from ("up", "space", "down", "space", 1)

    for name in "abcd":
        players.add(name, {})
    assert re.findall(r"\[✓\] (\w)", at_home(home, script).text) == list("abd")
