import unicodedata

import pytest

from trainer.errors import Refusal
from trainer.mindjob.decks.files import built_in, load

OWN = """title = "Café"
base = "de"
swears = ["Crème", "Mist"]

[roles]
f-bomb = "Käse"
"""
AS_SAVED = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no-break spaces": lambda text: text.replace(" = ", "\u00a0=\u00a0"),
    "other case": lambda text: (
        text.replace("swears", "Swears")
        .replace("roles", "ROLES")
        .replace('"de"', '"DE"')
        .replace("f-bomb", "F_Bomb")
        .replace("Mist", "mist")
    ),
    "stray spaces": lambda text: text.replace('"Mist"', '" Mist\u00a0"').replace("base", "  base"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
}
FAULTS = {
    "swaers = []": "Did you mean 'swears'",
    'base = "klingon"': "Unknown base deck 'klingon'",
    'base = "clean"\nswears = "poo"': "swears is a list",
    'base = "clean"\n[roles]\nclam = "Oyster"\nswears = ["Arr"]': "move it above the first table",
    '[colors]\nred = "Rot"\nbase = "clean"': "'base' stands below [colors]",
    "base = clean": "straight quotes",
    'base = "clean"\nswears = ["a\\u001b[2J"]': "control character U+001B",
    'base = "clean"\nswears = ["red"]': "'RED' is both the color red",
    'base = "clean"\nswears = [" "]': "a word is empty",
    f'base = "clean"\nswears = ["{"x" * 19}"]': "longer than the 18 letters",
    f'base = "clean"\nswears = {[f"w{n}" for n in range(1000)]}': "limit of 1,000",
    "#" * 1_000_001: "limit of 1 MB",
    built_in()["clean"].read_text().replace('clam = "KITTY"', ""): "missing the role clam",
}


def write(folder, text):
    folder.mkdir(exist_ok=True)
    (folder / "mine.toml").write_bytes(text.encode())
    return str(folder / "mine.toml")


def test_there_are_six_built_in_decks_and_only_clean_is_not_explicit():
    explicit = {name: load(name).explicit for name in built_in()}
    assert explicit == dict.fromkeys(["en-us", "en-gb", "es-mx", "de", "fr"], True) | {
        "clean": False
    }


def test_a_deck_in_the_players_folder_builds_on_a_built_in_one(home):
    write(home / "decks", OWN)
    words = {word.text: word.role for word in load("Mine").words}
    assert words.items() >= {"GRÜN": "color", "CRÈME": "swear", "KÄSE": "f-bomb"}.items()


@pytest.mark.parametrize("saved", AS_SAVED.values(), ids=AS_SAVED)
def test_a_deck_as_people_save_it_is_the_same_deck(tmp_path, saved):
    assert load(write(tmp_path / "a", saved(OWN))) == load(write(tmp_path / "b", OWN))


@pytest.mark.parametrize(("text", "cause"), FAULTS.items(), ids=FAULTS.values())
def test_check_names_the_file_and_the_cause(tmp_path, run, text, cause):
    path = write(tmp_path, text)
    code, _, err = run("decks", "check", path)
    assert (code, err.count("\n")) == (2, 1)
    assert path in err
    assert cause in err


def test_a_file_in_another_encoding_is_refused_and_not_misread(tmp_path):
    (tmp_path / "mine.toml").write_bytes(OWN.encode("latin-1"))
    with pytest.raises(Refusal, match="save it as UTF-8"):
        load(str(tmp_path / "mine.toml"))


def test_a_word_that_looks_like_markup_is_shown_as_typed(tmp_path, run):
    path = write(tmp_path, 'base = "clean"\ntitle = "[/x]"\nswears = ["[red]", "[/x]"]')
    out = run("decks", "show", path).out
    assert (out.count("[red]"), out.count("[/x]")) == (1, 2)


def test_a_file_that_a_built_in_name_hides_is_pointed_out(home, run):
    (home / "decks").mkdir()
    (home / "decks" / "clean.toml").write_text(OWN)
    assert "Rename the file" in run("decks").err


def test_a_joiner_is_spelling_and_not_a_control_character(tmp_path):
    assert load(write(tmp_path, 'base = "clean"\ntitle = "👩\u200d💻"')).title == "👩\u200d💻"


def test_a_file_name_is_found_in_the_decks_folder_unless_the_current_one_has_it(
    home, tmp_path, monkeypatch
):
    write(home / "decks", OWN)
    monkeypatch.chdir(tmp_path)
    assert load("mine.toml").title == "Café"
    write(tmp_path, 'base = "clean"\ntitle = "Here"')
    assert load("mine.toml").title == "Here"


@pytest.mark.parametrize(
    "args", ["drill --deck pirates", "drill --deck pirates.toml", "decks", "decks check pirates"]
)
def test_a_deck_that_notepad_saved_as_text_is_named(home, run, args):
    (home / "decks").mkdir()
    (home / "decks" / "pirates.toml.txt").write_text(OWN, encoding="utf-8")
    assert "pirates.toml.txt was saved with '.txt' added" in run(*args.split()).err


def test_curly_quotes_inside_straight_ones_get_a_warning_and_the_deck_still_loads(tmp_path, run):
    path = write(tmp_path, "base = 'clean'\nswears = ['d’oh']\n[roles]\nf-bomb = '“Scurvy”'")
    for command in (["decks", "check"], ["simulate", "drill", "--games", 1, "--deck"]):
        code, out, err = run(*command, path)
        assert (code, "fine" in out, err.count("curly quotes")) == (0, False, 1)


def test_words_that_are_only_spoken_come_from_the_deck_its_base_or_english(tmp_path):
    (path := tmp_path / "swiss.toml").write_text('base = "de"\n[aloud]\nwait = "Moment"\n')
    spoken = [(deck.black, *deck.asides) for deck in map(load, (str(path), "clean"))]
    assert spoken == [("SCHWARZ", "ÄHM", "MOMENT"), ("BLACK", "UM", "WAIT")]
