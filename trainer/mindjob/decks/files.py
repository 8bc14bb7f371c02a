"""Deck files: the built-in ones, those in the player's folder, and any given by path."""

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

import msgspec

from trainer.errors import Refusal, unknown
from trainer.mindjob.rules.cards import COLORS, SPECIAL_ROLES, Deck, Word
from trainer.mindjob.rules.spelling import dots_its_i, exact, in_capitals
from trainer.storage.paths import decks_folder, expanded
from trainer.storage.toml import naming, read_toml

MAX_WORDS = 1000
MAX_NAME = 60
ALOUD = ("black", "um", "wait")
"""The words that are said but printed on no card, which a deck can translate under [aloud]."""
CURLY_QUOTES = "“”„«»\u2018’\u201a"
MAX_LETTERS = 18
"""The longest word, which is what fits across a card in the smaller of the big letters."""


class _DeckFile(msgspec.Struct):
    """A deck file as it is written. docs/settings.md describes the fields."""

    title: str = ""
    base: str = ""
    explicit: bool = False
    swears: list[str] = []
    colors: dict[str, str] = {}
    roles: dict[str, str] = {}
    aloud: dict[str, str] = {}


def _decks_in(folder: Path) -> dict[str, Path]:
    """Return the deck files in a folder by name, whatever the case of their suffix."""
    found = sorted(folder.glob("[!.]*.[tT][oO][mM][lL]"))
    return {path.stem.lower(): path for path in found}


@cache
def built_in() -> dict[str, Path]:
    return _decks_in(Path(__file__).with_name("built_in"))


def available() -> dict[str, Path]:
    """Return the path of each deck by name. A built-in deck wins over a player's namesake."""
    ours = built_in()
    theirs = _decks_in(decks_folder())
    return ours | {name: path for name, path in theirs.items() if name not in ours}


def every_file() -> list[Path]:
    return [*built_in().values(), *_decks_in(decks_folder()).values()]


def locate(name_or_path: str) -> Path:
    """Return the file of a deck that is given by name or by path, or raise `Refusal`.

    A bare file name is looked for in the current folder, and then among the named decks.
    """
    decks = available()
    path = expanded(name_or_path)
    name = name_or_path.strip().lower()
    if name in decks:
        return decks[name]
    is_a_path = bool(path.suffix) or len(path.parts) > 1
    if is_a_path and os.path.lexists(path):
        return path
    stem = name.removesuffix(".toml")
    if stem in decks:
        return decks[stem]
    for folder in (path.parent, decks_folder()):
        misnamed = saved_as_text(folder).get(path.name.lower().removesuffix(".toml"))
        if misnamed:
            raise Refusal(how_to_rename(misnamed))
    if is_a_path:
        raise Refusal(
            f"There is no file {path}. 'trainer decks' lists the decks, and their folder."
        )
    raise unknown("deck", name_or_path, decks)


def saved_as_text(folder: Path) -> dict[str, Path]:
    """Return, by deck name, the files to which an editor such as Notepad has added ".txt"."""
    with suppress(OSError, ValueError):
        found = sorted(folder.glob("*.[tT][oO][mM][lL].[tT][xX][tT]"))
        return {path.name.lower().removesuffix(".toml.txt"): path for path in found}
    return {}


def how_to_rename(path: Path) -> str:
    return f"{path} was saved with '{path.suffix}' added to its name. Rename it to {path.stem}."


def doubts(deck: Deck) -> list[str]:
    """Return warnings about things in a deck that are allowed but probably unintended."""
    return [
        f"{deck.name}: {word.text} has curly quotes inside its straight ones, so they are printed "
        "on the card. Take them out if that is not meant."
        for word in deck.words
        if word.text[0] in CURLY_QUOTES and word.text[-1] in CURLY_QUOTES
    ]


def load(name_or_path: str) -> Deck:
    """Load a deck by name or path. Raise `Refusal` if it is missing or invalid."""
    path = locate(name_or_path)
    name = path.stem.lower()
    with naming(path):
        if name in built_in() and built_in()[name] != path:
            raise Refusal(f"'{name}' is the name of a built-in deck; rename the file")
        file = _read(path)
        if file.base:
            file = _on_top_of(_base(file.base), file)
        words = _words(name[:MAX_NAME], file)
        black, *asides = (_printed(file.aloud.get(word, word), dotted_i=False) for word in ALOUD)
        return Deck(name[:MAX_NAME], file.title or name, file.explicit, words, black, tuple(asides))


@cache
def _load_built_in(name: str) -> Deck:
    """Load a built-in deck once. A review asks for its session's decks at every step."""
    return load(name)


def load_all(names: Iterable[str]) -> tuple[Deck, ...]:
    """Load each deck once, sorted by name, so that the order of `names` does not matter."""
    decks: dict[str, Deck] = {}
    for deck in map(load, names):
        if deck.name in decks and decks[deck.name] != deck:
            raise Refusal(f"Two different decks are called '{deck.name}'; rename one file.")
        decks[deck.name] = deck
    return tuple(decks[name] for name in sorted(decks))


def paths_among(given: Iterable[str]) -> tuple[str, ...]:
    """Return the absolute path of each given deck that cannot be found by its name."""
    paths = {str(locate(deck).absolute()) for deck in given} - set(map(str, available().values()))
    return tuple(sorted(path for path in paths if path.isprintable()))


def find_again(name: str, paths: Iterable[str]) -> tuple[str, Deck] | None:
    """Find the deck of a saved session, among the session's `paths` and the named decks.

    Return the `--deck` argument that selects the deck, and the deck. Return None if it no longer
    loads.
    """
    if name in built_in():
        return name, _load_built_in(name)
    stems = {path: Path(path).stem.lower() for path in paths}
    stems |= {known: known for known in available()}
    for given, stem in stems.items():
        if stem[:MAX_NAME] == name:
            with suppress(Refusal):
                return given, load(given)
    return None


def load_each() -> dict[str, Deck | None]:
    """Return every named deck by name, with None for a deck whose file has an error."""
    decks: dict[str, Deck | None] = dict.fromkeys(available())
    for name in decks:
        with suppress(Refusal):
            decks[name] = load(name)
    return decks


def _read(path: Path) -> _DeckFile:
    """Parse a deck file. Raise `Refusal` for an unknown key or a value of the wrong type."""
    table: dict[str, Any] = read_toml(path)
    _only("setting", table, _DeckFile.__struct_fields__)
    for section in ("colors", "roles", "aloud"):
        inside = table[section] if isinstance(table.get(section), dict) else {}
        strayed = [name for name in _DeckFile.__struct_fields__ if name in inside]
        if strayed:
            raise Refusal(
                f"'{strayed[0]}' stands below [{section}], and so is taken for part of it; move it "
                "above the first table"
            )
    if not isinstance(table.get("swears", []), list):
        raise Refusal('swears is a list, written like ["ONE", "TWO"]')
    try:
        file = msgspec.convert(table, _DeckFile, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal(str(error).replace("$.", "")) from error
    _only("color", file.colors, COLORS)
    _only("role", file.roles, SPECIAL_ROLES)
    _only("spoken word", file.aloud, ALOUD)
    return file


def _only(what: str, names: Iterable[str], known: tuple[str, ...]) -> None:
    """Raise `Refusal` if any of `names` is not in `known`."""
    for name in names:
        if name not in known:
            raise unknown(what, name, known)


def _base(name: str) -> _DeckFile:
    decks = built_in()
    if name.lower() not in decks:
        raise unknown("base deck", name, decks)
    return _read(decks[name.lower()])


def _on_top_of(base: _DeckFile, file: _DeckFile) -> _DeckFile:
    return _DeckFile(
        title=file.title,
        explicit=file.explicit or base.explicit,
        swears=base.swears + file.swears,
        colors=base.colors | file.colors,
        roles=base.roles | file.roles,
        aloud=base.aloud | file.aloud,
    )


def _words(deck: str, file: _DeckFile) -> tuple[Word, ...]:
    """Return a deck's words. Raise `Refusal` if one is missing or has two meanings."""
    count = len(file.swears) + len(file.colors) + len(file.roles)
    if count > MAX_WORDS:
        raise Refusal(f"it has {count:,} words, past the limit of {MAX_WORDS:,}")
    for what, given, needed in (
        ("color", file.colors, COLORS),
        ("role", file.roles, SPECIAL_ROLES),
    ):
        missing = [name for name in needed if name not in given]
        if missing:
            raise Refusal(
                f"[{what}s] is missing the {what} {', '.join(missing)}; add it, or build on "
                "a deck with base = 'clean'"
            )
    dotted_i = dots_its_i([*file.colors.values(), *file.roles.values(), *file.swears])
    printed = partial(_printed, dotted_i=dotted_i)
    words = [Word(printed(file.colors[color]), "color", deck, color) for color in COLORS]
    words += [Word(printed(file.roles[role]), role, deck) for role in SPECIAL_ROLES]
    words += [Word(printed(text), "swear", deck) for text in file.swears]
    kept: dict[str, Word] = {}
    for word in words:
        first = kept.setdefault(exact(word.text, dotted_i=dotted_i), word)
        # Listing a role's word among the swear words too is natural, and means the same.
        if first is not word and (word.role != "swear" or first.color):
            raise Refusal(f"'{word.text}' is both {_job(first)} and {_job(word)}")
        if not word.color and word.text.lower() in COLORS:
            raise Refusal(f"'{word.text}' cannot be {_job(word)}: it is the id of a color")
    return tuple(kept.values())


def _job(word: Word) -> str:
    return f"the color {word.color}" if word.color else f"the {word.role} word"


def _printed(text: str, *, dotted_i: bool) -> str:
    """Return a word as a card shows it: in capitals, unless the word contains symbols."""
    if all(letter.isalnum() or letter in " -'’" for letter in text):
        text = in_capitals(text, dotted_i=dotted_i)
    if not exact(text):
        raise Refusal("a word is empty")
    if len(text) > MAX_LETTERS:
        raise Refusal(f"'{text[:40]}' is longer than the {MAX_LETTERS} letters that fit on a card")
    return text
