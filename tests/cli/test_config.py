import json

import pytest

from trainer.storage.keys import answer_keys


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
    ("text", "cause"),
    [
        ("[drill]\ncrads = 5", "Did you mean 'cards'"),
        ("[dril]\ncards = 5", "Did you mean 'drill'"),
        ('deck = "de"', "such as [drill]"),
        ("[drill]\ncards = 0", "from 1 to 5,000"),
        ("[drill]\ncards = [1, 2]", "takes one value"),
        ('[drill]\ndeck = "klingon"', "Unknown deck"),
        ("[mind]\npace = nan", "number of seconds"),
        ('[mind]\nteam = ["expert", "exprt"]', "Did you mean 'expert'"),
        ('[keys]\nred = "b"', "'b' is bound twice"),
        ('[keys]\nred = "x"', "'x' is bound twice"),
        ('[keys]\nred = "rr"', "one character"),
        ('[keys]\nred = "\\u0007"', "control character"),
        ("[drill", "not valid TOML"),
    ],
)
def test_a_fault_gets_one_line_with_the_file_and_the_cause(configure, run, text, cause):
    configure(text)
    code, out, err = run("stats")
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert "config.toml" in err
    assert cause in err
    assert cause in run("doctor").out
