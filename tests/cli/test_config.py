import json

import pytest

from tests.rigs import made
from trainer.activities import ACTIVITIES
from trainer.errors import Refusal
from trainer.mindjob.keys import answer_keys


@pytest.fixture
def configure(home):
    return lambda text: (home / "config.toml").write_bytes(text.encode())


def cards_played(run, tmp_path, *flags):
    assert run("simulate", "drill", "--games", 1, "--save", tmp_path / "out", *flags).code == 0
    [path] = (tmp_path / "out" / "sessions").iterdir()
    return json.loads(path.read_text())["settings"]


@pytest.mark.parametrize(
    "text",
    [
        '[simulate.drill]\ncards = 7\ndeck = ["de"]\nfocus = false\n',
        '\ufeff[Simulate.DRILL]\r\n  Cards = " 7 "\r\ndeck = "DE "\r\nfocus = "no"\r\n',
    ],
)
def test_any_flag_gets_its_default_from_the_file_however_it_was_saved(
    configure, run, tmp_path, text
):
    configure(text)
    settings = cards_played(run, tmp_path)
    assert (settings["cards"], settings["decks"], settings["focus"]) == (7, ["de"], [])


def test_a_flag_beats_the_file_even_where_the_two_exclude_each_other(configure, run, tmp_path):
    configure("[simulate.drill]\ncards = 7")
    settings = cards_played(run, tmp_path, "--seconds", 5)
    assert (settings["cards"], settings["seconds"]) == (None, 5)


def test_keys_can_be_remapped_in_any_case_and_alphabet(configure):
    configure('[keys]\nRed = "К"\nswear = "o\u0308"')
    assert answer_keys("initials").items() >= {"red": "к", "swear": "ö", "blue": "b"}.items()


@pytest.mark.parametrize(
    ("text", "stopped", "cause"),
    [
        ("[drill]\ncardz = 10", "drill", "Did you mean 'cards'"),
        ("[dril]\ncards = 5", "", "Did you mean 'drill'"),
        ('deck = "de"', "", "such as [drill]"),
        ("[drill]\ncards = 0", "drill", "from 1 to 5,000"),
        ("[drill]\ncards = [1, 2]", "drill", "takes one value"),
        ('[drill]\ndeck = "klingon"', "drill", "Unknown deck"),
        ('[drill]\ndeck = "gone.toml"', "drill", "deck under [drill]: There is no file gone.toml"),
        ("[mind]\npace = nan", "mind", "number of seconds"),
        ('[mind]\nteam = ["expert", "exprt"]', "mind", "Did you mean 'expert'"),
        ('[keys]\nred = "b"', "drill slap stroop mindjob", "'b' is bound twice"),
        ('[drill]\nkeys = "home-row"\n[keys]\nred = "j"', "drill", "'j' is bound twice"),
        ('keys = "home-row"', "drill slap stroop mindjob", "a layout goes under [drill]"),
        ('[keys]\nred = "rr"', "drill slap stroop mindjob", "one character"),
        ('[terminal]\npause-when-unfocused = "no"', "", "true or false"),
        ('[keys]\nred = "\\u0007"', " ".join(ACTIVITIES), "control character"),
        ("[drill", " ".join(ACTIVITIES), "not valid TOML"),
    ],
)
def test_a_fault_stops_only_what_uses_it_and_the_rest_warn(configure, run, text, stopped, cause):
    configure(text)
    for command in ("stats", "rules mind", "rules drill", "decks", ""):
        code, out, err = run(*command.split())
        assert (code, bool(out), err.count("\n")) == (0, True, 1)
        assert "config.toml" in err
        assert cause in err
    for kind in ACTIVITIES:
        err = run(kind).err
        assert (cause in err, "needs a terminal" in err) == (True, kind not in stopped.split())
    assert cause in run("doctor").out


def test_a_flag_leaves_a_faulty_line_unused(configure, run):
    configure("[simulate.drill]\ncards = 0")
    assert run("simulate", "drill", "--games", 1).code == 2
    assert run("simulate", "drill", "--games", 1, "--cards", 5).code == 0


@pytest.mark.parametrize(
    ("line", "name"), [('team = "expert,novice"', "team"), ("level = 13", "level")]
)
def test_a_setting_that_fails_only_with_the_others_is_traced_to_the_file(
    configure, run, line, name
):
    configure(f"[mind]\n{line}")
    assert f"from {name} under [mind] in " in run("mind").err


def test_a_digit_answers_in_a_drill_and_the_table_says_what_it_clashes_with(configure, home):
    configure('[keys]\nred = "1"')
    drill = made.setup(home, "drill")
    drill.check()
    assert drill.card_set.keys["red"] == "1"
    with pytest.raises(Refusal, match=r"config.toml: red = '1' under \[keys\] clashes with seat 1"):
        made.setup(home, "mindjob").check()


def test_a_line_that_was_not_understood_is_pointed_out_on_the_ready_screen(launch, home):
    (home / "config.toml").write_text("[mnid]\nplayers = 3")
    launch("mind").see("! config.toml: .*Did you mean 'mind'")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("```toml\n[teammates.sam]\n```", "take out the lines"),
        ("[teammates.Ana María]", "straight quotes"),
        ("[teammates.“Ana”]", "straight quotes"),
    ],
)
def test_a_friend_who_was_pasted_from_a_chat_is_refused_with_the_cure(home, run, text, advice):
    (home / "config.toml").write_text(text, "utf-8")
    assert advice in run("players").err


def test_a_config_that_notepad_saved_as_text_is_named(home, run):
    (home / "config.toml.txt").write_text("[drill]")
    ran = run("players")
    assert (ran.code, "Rename it to config.toml." in ran.err) == (0, True)


@pytest.mark.posix
def test_a_config_that_is_a_broken_link_is_named(home, run):
    (home / "config.toml").symlink_to("gone")
    assert "config.toml: it cannot be read" in run("players").err
