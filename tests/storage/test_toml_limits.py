"""A TOML file that would stall the parser is refused first, and no ordinary file is."""

import tomllib

import pytest

from trainer.storage.toml import read_toml

LONG_KEY = "a." * 20_000 + "a"
DOTS = "a." * 20
TOO_MUCH = {
    "a key": (f"{LONG_KEY} = 1", "limit of 8 parts"),
    "a table": (f"[{LONG_KEY}]", "limit of 8 parts"),
    "an inline table": (f"x = {{{LONG_KEY} = 1}}", "limit of 8 parts"),
    "quoted parts": ("\"=\" . ',#' . " * 10_000 + "a = 1", "limit of 8 parts"),
    "after text": (f'x = {{a = """ " \' # """", {LONG_KEY} = 1}}', "limit of 8 parts"),
    "many tables": ("".join(f"[t{at}]\n" for at in range(50_000)), "limit of 5,000 settings"),
}


@pytest.mark.parametrize(("text", "limit"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_a_deck_or_a_config_past_a_limit_is_refused_unparsed(home, run, monkeypatch, text, limit):
    def loads(toml, parse=tomllib.loads):
        assert toml != text
        return parse(toml)

    monkeypatch.setattr(tomllib, "loads", loads)
    (home / "deck.toml").write_text(text)
    deck = run("decks", "show", home / "deck.toml")
    (home / "config.toml").write_text(text)
    config = run("simulate", "drill")
    for ran in (deck, config):
        assert (ran.code, limit in ran.err) == (2, True), ran.err


@pytest.mark.parametrize(
    "value",
    [
        f'"{DOTS}\\"{DOTS}"',
        f"'{DOTS}\\' # it's {DOTS}",
        f'"""\n{DOTS}""{DOTS}\\"""{DOTS}"""',
        f"'''\n{DOTS}''{DOTS}'''",
        f"[{'0.5, ' * 20}]",
    ],
)
def test_dots_in_text_comments_and_numbers_are_no_key(tmp_path, value):
    text = f"# {DOTS}\nsimulate.mind.x = {value}"
    (tmp_path / "file.toml").write_text(text)
    assert read_toml(tmp_path / "file.toml")["simulate"]["mind"]["x"]
